-- What besiegers set up. A ladder's or a sap's variant is the quarter in which its wall lies.
local make = require("art.ruins.parts.make")

---Builds against the north edge, and turns that to the variant's quarter.
---@param key string
---@param build fun(m: Model)
local function against_a_wall(key, build)
    make.prop(key, function(m, variant)
        m:placed({ turn = (variant - 1) * 90 }, function()
            build(m)
        end)
    end, 4)
end

against_a_wall("siege_ladder", function(m)
    local FOOT, HEAD, TALL = 7, -6, 88
    for x = -4.5, 4.5, 9 do
        m:of("wood"):beam({ x, FOOT, 0 }, { x, HEAD, TALL }, 0.9)
        m:of("iron"):curve({ x, HEAD, TALL - 2 }, { x, HEAD - 2, TALL + 9 }, { x, HEAD - 6, TALL },
            0.8)
    end
    for z = 7, TALL - 4, 8 do
        local y = FOOT + (HEAD - FOOT) * z / TALL
        m:of({ ramp = "hay", tone = 4.6 }):rod({ -4.5, y, z }, { 4.5, y, z }, 0.9)
    end
end)

local function pit(m, timber)
    m:of({ ramp = "dirt", tone = 3.4, pattern = "rock" })
    m:heap({ -8, 4, 0 }, 6, 9)
    m:heap({ 8, 5, 0 }, 5, 7)
    m:of({ ramp = "shade", tone = 0.4 }):box({ -5, -6, 0 }, { 5, 4, 1 })
    m:box({ -5, -6, 0 }, { 5, -5, 15 })
    m:of(timber)
    for x = -6, 6, 12 do
        m:beam({ x, -4, 0 }, { x, -4, 18 }, 1.3)
        m:beam({ x, 4, 0 }, { x, -4, 16 }, 0.9)
    end
    m:beam({ -8, -4, 18 }, { 8, -4, 18 }, 1.4)
end

against_a_wall("sap_mouth", function(m)
    pit(m, "wood")
    m:of("wood"):rod({ -8, 4, 7 }, { -10, 6, 22 }, 0.7)
end)

against_a_wall("sap_fired", function(m)
    pit(m, "char")
    m:of({ ramp = "lava", tone = 4, glow = "fire" }):box({ -4, -5, 1 }, { 4, 3, 2 })
    m:anchor("fire", { 0, 0, 2 })
    m:anchor("fx_fire_field", { 0, 0, 0 })
    m:anchor("smoke", { 0, -2, 18 })
end)

make.prop("war_standard", function(m)
    m:of("stone"):tumble({ 0, 0, 0 }, 7, 7)
    m:of("beam"):rod({ 0, 0, 0 }, { 0, 0, 92 }, 1.2)
    m:rod(make.seen(-15, 2, 84), make.seen(15, 2, 84), 0.9)
    m:of("gold"):turned({ 0, 0, 92 }, { 1, 0, 2.6, 4, 0, 13 })
    m:of({ ramp = "red", tone = 3.4, accent = "gold" })
    m:stand(make.seen(0, 4, 47), [[
        eeeeeeeeeeeeeeeeeeeeeeeee
        e44444444444444444444444d
        e65556655555555555665544d
        e655f5555555555555555f44d
        e6555gf555555555555fg544d
        e65556gf5555555555fg5544d
        e655566gf55555555fg65544d
        e6555665gf555555fg665544d
        e65556655gf5555fg5665544d
        e655566555gf55fg55665544d
        e6555665555gffg555665544d
        e65556655555gg5555665544d
        e6555665555fggf555665544d
        e655566555fg55gf55665544d
        e6555e655fg5555gf56e5544d
        e65556eefg555555gfe65544d
        e655566ee55555555ee65544d
        e65556d5ee555555ee5d5544d
        e6555d655e555555e566d544d
        e655ee65555555555566ee44d
        e65556655555555555665544d
        e655566555e5e5e555665544d
        e655566555eeeee555665544d
        e655566555eeeee555665544d
        e65556655555555555665544d
        e65556655555555555665544d
        e6555665555ee55555665544d
        e655566555e..d5555665544d
        e65556655e....d555665544d
        e6555665e......dd5665544d
        e655566e.........d665544d
        e6555ee...........dd5544d
        e65ee...............dd44d
        eee...................ddd]])
end)

-- The furniture of orc warrens and sunken temples.

local anatomy = require("art.remains.parts.anatomy")
local flames = require("art.village.parts.flames")
local lights = require("art.dungeon.parts.lights")
local make = require("art.ruins.parts.make")

local seen = make.seen
local JADE = { ramp = "teal", tone = 3.8, pattern = function(_, _, _, surface)
    return (surface.u // 2 + surface.v // 2) % 2 * 0.7 - 0.3
end }

make.prop("warren_bed", function(m)
    m:of({ ramp = "hay", tone = 2.2, pattern = "thatch" }):heap({ 8, 8, 0 }, 11, 1)
    for i, ramp in ipairs({ "leather", "fur" }) do -- pelts, spread with their heads on
        m:of({ ramp = ramp, tone = 2.2 + i, pattern = "thatch" })
        m:posed({ at = { 2 + i * 4, 2 + i * 4, i * 2 }, turn = i * 160 - 200 }, function()
            m:ball({ 0, 0, 0 }, { 8, 4.4, 1.2 })
            m:ball({ 10, 0, 1 }, { 3.4, 2.4, 2.6 })
            m:rod({ -7, 0, 0 }, { -15, 1, 0 }, 1.5, 0.5)
            for side = -1, 1, 2 do
                m:rod({ -4, 0, 0 }, { -8, side * 9, 0 }, 2, 1)
                m:rod({ 4, 0, 0 }, { 7, side * 9, 0 }, 2, 1)
                m:rod({ 9, side * 1.6, 2 }, { 8, side * 2.6, 6 }, 1, 0.3)
            end
        end)
    end
end)

make.prop("warren_stewpot", function(m)
    m:of("char"):round({ 8, 8, 1 }, 12, 9, function(at)
        m:rod(at, { 8, 8, 3 }, 1.5)
    end)
    m:of("iron"):turned({ 8, 8, 5 }, { 4, 0, 9, 4, 10, 11, 8.5, 16, 10, 18, 8, 18 })
    m:of({ ramp = "lime", tone = 3.6, pattern = "plaster" }):drum({ 8, 8, 18 }, 8.4, 3)
    anatomy.long_bone(m, { 7, 6, 20 }, { 10, 0, 32 }, 0.9)
    anatomy.skull(m, { 9, 13, 21 })
    flames.fire(m, { 17, 17, 2 })
end)

make.round("warren_cage", function(m)
    m:of("straw"):heap({ 0, 0, 0 }, 8, 1)
    anatomy.skull(m, { 0, 2, 2 })
    m:of("old_bone"):round({ 0, 0, 0 }, 8, 7, function(at)
        m:curve(at, { at[1] * 1.5, at[2] * 1.5, 26 }, { -at[1] / 4, -at[2] / 4, 38 }, 1, 0.6)
    end)
    m:of("hide"):hoop({ 0, 0, 12 }, 9, 0.7)
end)

make.twins("warren_war_hide", function(m)
    m:posed({ turn = -25 }, function()
        m:of("beam"):rod({ -9, 0, 0 }, { -8, 0, 42 }, 1, 0.4)
        m:rod({ 9, 0, 0 }, { 8, 0, 42 }, 1, 0.4)
        m:of({ ramp = "sand", tone = 3, pattern = "plaster" })
        m:panel({ -8, 36, 8, 36, 5, 23, -5, 23 }, 0, 1)
        m:panel({ -8, 9, 8, 9, 5, 23, -5, 23 }, 0, 1)
        m:of("red")
        m:mark({ 0, 1.5, 24 }, [[
            ..5.5.... ..5.5.5.. ..5.5.5.5 5.55555.5 555555555 .5555555. ..55555.. ..5.5....
            ..5......]])
    end)
end)

make.prop("warren_torch", function(m)
    m:of("beam"):rod({ 0, 0, 0 }, { 0, 0, 26 }, 1.1)
    m:of("bone"):stand({ 2, 2, 20 }, anatomy.HORNED_SKULL)
    lights.flame(m, { 1, 1, 28 }, "lava")
end)

make.prop("fighting_pit", function(m)
    m:of({ ramp = "sand", tone = 2.8, pattern = "plaster" }):heap({ 24, 24, 0 }, 27)
    m:of("blood"):heap({ 18, 26, 0.3 }, 6)
    m:heap({ 32, 17, 0.3 }, 3)
    m:of("bone"):round({ 24, 24, 0 }, 29, 18, function(at)
        m:curve(at, { at[1], at[2], 8 }, { at[1] * 0.88 + 3, at[2] * 0.88 + 3, 12 }, 1.5, 0.2)
    end)
    anatomy.litter(m, { 28, 28, 1 }, 12, 3)
end)

make.twins("warchiefs_throne", function(m)
    for y = -4, 32, 6 do
        m:of("bark"):rod({ m:random(-6, 0), y, 3 }, { m:random(48, 54), y, 3 }, 3.2)
    end
    m:of({ ramp = "fur", tone = 3.4, pattern = "thatch" }):heap({ 24, 22, 7 }, 13, 1)
    m:of("red"):panel({ 14, 8, 34, 8, 38, 54, 10, 54 }, -2, 0)
    m:of("hide"):block({ 24, 6, 7 }, 9, 6, 11)
    for side = -1, 1, 2 do
        for tusk = 0, 2 do
            local bend = { 24 + side * (38 - tusk * 5), tusk * 5, 22 }
            local tip = { 24 + side * (16 + tusk * 3), tusk * 6, 78 - tusk * 19 }
            m:of("bone"):curve({ 24 + side * 10, tusk * 5, 7 }, bend, tip, 2.8, 0.3)
        end
        lights.cresset(m, { 24 + side * 23, 30, 6 }, "lava")
    end
    m:posed({ at = { 24, 2, 44 }, turn = -20, pitch = 15, scale = 0.75 }, function()
        anatomy.great_skull(m, { -4.4, 4.4 })
    end)
end)

local function serpent_head(m, at, size)
    m:posed({ at = at, turn = -35, scale = size, pitch = 25 }, function()
        m:of(JADE):ball({ 0, -2, -5 }, { 8, 1.8, 11 })
        m:of({ ramp = "lime", tone = 4.6, pattern = "boards" }):ball({ 0, -1, -9 }, { 3, 1.4, 8 })
        m:of({ ramp = "teal", tone = 4.6 }):ball({ 0, 2, 3 }, { 4.2, 6.5, 3 })
        m:of("hollow"):ball({ 0, 4.5, 0 }, { 2.8, 3.4, 2 })
        m:of({ ramp = "red", tone = 3.6 }):rod({ 0, 7, 0 }, { 0, 11, -3 }, 0.6)
        for side = -1, 1, 2 do
            m:of({ ramp = "red", tone = 4.6 }):ball({ side * 2.4, 4, 5 }, 1)
            m:of("bone"):rod({ side * 2.2, 7, 2 }, { side * 2.2, 7.5, -2 }, 0.7, 0.1)
        end
    end)
end

local function coil(m, centre, radius, narrowing, height, girth)
    local path = {}
    for i = 0, 30 do
        local out, angle = radius - narrowing * i / 30, i * 0.55
        local x, y = centre[1] + math.cos(angle) * out, centre[2] + math.sin(angle) * out
        path[i + 1] = { x, y, centre[3] + height * i / 30, girth * math.min(1, 0.3 + i / 6) }
    end
    m:of(JADE):tube(path)
end

make.prop("serpent_pillar", function(m)
    m:of("sandstone"):block({ 0, 0, 0 }, 6, 6, 4)
    m:drum({ 0, 0, 4 }, 3.6, 44)
    m:block({ 0, 0, 48 }, 5, 5, 3)
    coil(m, { 0, 0, 6 }, 4.4, 0, 34, 1.5)
    serpent_head(m, { 4, 5, 44 }, 0.55)
end)

make.prop("serpent_idol", function(m)
    m:of(lights.glowing("blue", 3.6)):drum({ 24, 24, 0 }, 28, 2)
    m:of("sandstone"):ring_wall({ 24, 24, 0 }, 32, 4, { 5, 5, 3, 5, 5, 5, 5, 7, 7, 7, 7, 5 })
    coil(m, { 22, 22, 5 }, 19, 13, 20, 5)
    m:curve({ 19, 20, 22 }, { 10, 14, 46 }, { 21, 21, 66 }, 5, 4.2)
    serpent_head(m, { 24, 25, 76 }, 1.9)
    m:of(lights.glowing("snow", 5.6)):ball({ 33, 36, 112 }, 3) -- or its head is lost in the dark
end)

make.prop("temple_pool", function(m)
    m:of("sandstone"):block({ 16, 16, 0 }, 22, 22, 3)
    m:of(JADE):block({ 16, 16, 3 }, 19.5, 19.5, 0.2)
    m:of("water"):block({ 16, 16, 3 }, 17.5, 17.5, 0.4)
    m:strew({ 16, 16, 4 }, 15, 7, function(at, i)
        m:of({ ramp = "leaf", tone = 4.2, accent = "rose" })
        m:stand(
            at,
            i % 2 == 0 and "..f.f../.fgfgf./6efffe5/5555554/.44444." or ".666./665.5/55554/.444."
        )
    end)
end)

make.round("pearl_lamp", function(m)
    m:of("sandstone"):turned({ 0, 0, 0 }, { 4.6, 0, 2.4, 4, 2.4, 12, 4, 14 })
    m:of("rope"):ball({ 0, 0, 15 }, { 5.5, 5.5, 2 })
    for rib = -3, 3 do
        m:of({ ramp = "rose", tone = 4.6 + rib % 2 * 0.6 })
        m:rod(seen(0, -4, 15), seen(rib * 2.6, -5, 28 - rib * rib * 0.7), 0.8, 1.4)
    end
    m:of(lights.glowing("snow", 5.4)):ball({ 1, 1, 19 }, 2.8)
end)

make.twins("temple_gong", function(m)
    m:posed({ turn = -25 }, function()
        m:of("red"):beam({ -9, 0, 0 }, { -9, 0, 34 }, 1.1)
        m:beam({ 9, 0, 0 }, { 9, 0, 34 }, 1.1)
        m:curve({ -12, 0, 37 }, { 0, 0, 30 }, { 12, 0, 37 }, 1.2)
        m:of("gold"):ball({ 0, 0, 18 }, { 7, 0.8, 11 })
        m:of("bronze"):ball({ 0, 0.8, 18 }, { 2.6, 1, 4 })
    end)
end)

make.twins("temple_spout", function(m)
    m:of("sandstone"):block({ 0, 0, 0 }, 7, 7, 6)
    m:of("water"):block({ 0, 0, 6 }, 5.4, 5.4, 0.3)
    m:of(JADE):panel({ -4, 22, 4, 22, 7, 36, 5, 45, -5, 45, -7, 36 }, -8, -5)
    m:of("gold"):box({ -5, -5, 36 }, { -1.5, -4.4, 39 })
    m:box({ 1.5, -5, 36 }, { 5, -4.4, 39 })
    m:of("hollow"):box({ -2, -5, 25 }, { 2, -4.6, 30 })
    m:of(lights.glowing("blue", 5.4)):curve({ 0, -5, 27 }, { 0, 0, 27 }, { 0, 1, 6 }, 1.1)
end)

make.prop("temple_flood", function(m)
    m:of("water"):turned({ 16, 16, 0.3 }, { 20, 0, 0, 0.1 }, { wobble = 0.7, sides = 20 })
    m:of({ ramp = "lime", tone = 3.4 }):strew({ 16, 16, 1 }, 16, 6, function(at)
        m:lay(at, ".65../6554./.4.65/...54")
    end)
end, 2)

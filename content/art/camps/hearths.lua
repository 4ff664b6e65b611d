-- Fires, and what stands round them.

local flames = require("art.village.parts.flames")
local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

---Sticks leaning together.
---@param b Bench
---@param stuff Stuff
---@param count integer
---@param radius number
---@param height number
local function cone_of_sticks(b, stuff, count, radius, height)
    b:round(count, radius, function(x, y)
        b:rod(stuff, 0.6 + radius / 12, { x, y, 1 }, { -x / 6, -y / 6, height * b:random(0.85, 1) })
    end)
end

make.facing("fire_laid", function(b)
    pieces.hearth(b, 7.5, "thatch")
    cone_of_sticks(b, "pale", 6, 5, 15)
end)

make.facing("fire_embers", function(b)
    pieces.hearth(b, 7.5)
    b:strew({ 0, 0, 1 }, 3.5, 7, { "+*/f+", "r+f", ".+./+*r" })
    b.m:anchor("smoke", { 0, 0, 5 })
end)

make.facing("fire_cold", function(b)
    pieces.hearth(b, 7.5, "ash")
    b:rod("char", 1.1, { -4, -2, 2 }, { 4, 2, 3 })
    b:rod("char", 1.1, { -3, 3, 2 }, { 3, -3, 4 })
end)

make.facing("fire_tripod", function(b)
    pieces.hearth(b, 6.5)
    for _, foot in ipairs({ { -10, 4, 0 }, { 10, 4, 0 }, { 5, -10, 0 } }) do
        b:rod("beam", 0.7, foot, { -foot[1] / 7, -foot[2] / 7, 36 })
    end
    b:draw({ 0, 2, 1 }, pieces.FLAME)
    b:draw({ 0, 2, 8 }, [[
        .....s.....
        .....s.....
        .....s.....
        .....s.....
        ...sssss...
        ..s.....s..
        .siiiiiiis.
        iiAAHAAEAii
        .iiiiiiiii.
        iisiiiiiiii
        iisiiiiiiii
        .iiiiiiiii.
        ..iiiiiii..
    ]])
    b.m:anchor("fire", { 0, 0, 3 })
    b.m:anchor("smoke", { 0, 0, 20 })
end)

make.facing("fire_spit", function(b)
    pieces.hearth(b, 7.5)
    flames.fire(b.m, { 0, 1, 1 })
    pieces.goal(b, 11, 19)
    b:draw({ 0, 3, 14 }, [[
        .....AAAAAAAA..a..
        ...AAAHHAAAAAAAaa.
        ..AAAAAAAAAAAAAkAA
        .aaAAAAAAAAAaAAAAR
        ..aaaaaaaaaaaaaa..
        ..aa.aaaaaa.aa....
        .aa..........aa...
    ]])
    b.m:anchor("smoke", { 0, 0, 24 })
end)

make.facing("fire_skillet", function(b)
    pieces.hearth(b, 7.5)
    b:draw({ 0, 3, 1 }, pieces.FLAME)
    b:draw({ 2, 3, 8 }, [[
        ..iiiiiii.......
        .ikCCkkRRi....ww
        ikCGGCkMRkiiiww.
        ikkCCkRRkki.....
        .iiiiiiiii......
    ]])
    b.m:anchor("smoke", { 0, 0, 10 })
end)

make.facing("bonfire", function(b)
    pieces.hearth(b, 13)
    cone_of_sticks(b, "bark", 9, 10, 24)
    for _, at in ipairs({ { 0, 3, 19 }, { -3, 6, 10 }, { 3, 6, 12 }, { 0, 9, 3 } }) do
        flames.fire(b.m, at)
    end
    b.m:anchor("smoke", { 0, 0, 34 })
end, { size = { 2, 2 } })

make.square("beacon_pyre", function(b)
    b:box("masonry", { -12, -12, 0 }, { 12, 12, 6 })
    for layer = 0, 6 do
        local half = 9 - layer * 0.6
        b:at({ 0, 0, 0 }, layer % 2 * -90, function()
            for _, x in ipairs({ -half + 1, half - 1 }) do
                pieces.log(b, { x, half + 3, 8 + layer * 4 }, 2, half * 2 + 6)
            end
        end)
    end
    b:lathe("thatch", { 0, 0, 6 }, { 6, 0, 5, 28, 0, 40 })
end, { size = { 2, 2 } })

make.facing("beacon_basket", function(b)
    b:rock("rock", { 0, 0, 2 }, 5, 5)
    b:rod("beam", 1.5, { 0, 0, 0 }, { 0, 0, 38 })
    b:lathe({ ramp = "lava", tone = 3.6, glow = "fire" }, { 0, 0, 38 }, { 2, 0, 4.5, 7, 0, 7 })
    b:round(7, 5.5, function(x, y)
        b:rod("iron", 0.6, { x / 4, y / 4, 36 }, { x, y, 42 }, { x * 1.1, y * 1.1, 49 })
    end)
    flames.fire(b.m, { 0, 1, 45 })
    b.m:anchor("smoke", { 0, 0, 58 })
end)

make.facing("torch_stake", function(b)
    b:rod("pole", 0.8, { 0, 0, 0 }, { 0, 0, 26 })
    b:draw({ 0, 1, 22 }, pieces.FLAME .. "/.ttttt./.hhhhh./..ttt../..hhh..")
end)

make.facing("lantern_crook", function(b)
    b:rod("pole", 0.8, { -2, 0, 0 }, { -3, 0, 28 }, { 0, 0, 35 }, { 4, 0, 34 }, { 5, 0, 30 })
    b:draw({ 5, 1, 23 }, pieces.LANTERN)
end)

make.twins("log_seat", function(b, variant)
    b:at({ 0, 0, 0 }, -90, function() pieces.log(b, { 0, 13, 4 }, 3.6, 26) end)
    b:box("pale", { -12, -2, 8 }, { 12, 2.5, 9 })
    if variant == 1 then
        b:draw({ 7, 0, 9 }, "sCCs./ssssi/sss.i/ssssi")
    else
        b:box(variant == 2 and "fur" or "blue", { -9, -3, 2 }, { -1, 4.2, 9.6 })
    end
end, { size = { 2, 1 }, variants = 3 })

make.facing("firewood_bundle", function(b)
    for stick = 0, 8 do
        local y, z = stick % 3 * 2 - 2, stick // 3 * 2.4 + 1
        b:rod(stick % 2 == 0 and "pole" or "beam", 0.9,
            { -b:random(6, 9), y * 1.4, z }, { b:random(6, 9), y * 1.4, z + b:random(0, 2) })
    end
    for _, x in ipairs({ -3, 3 }) do
        b:rod("rope", 0.7, { x, 4, 0 }, { x, 4, 7 }, { x, 0, 9 }, { x, -4, 7 })
    end
end)

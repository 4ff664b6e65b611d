-- The lights and little houses of the fey.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local SPOT = "CC./CCC/.C."

make.facing("wisp", function(b)
    b:draw({ 0, 0, 14 }, [[
        ....1....
        ...11....
        ...121...
        ..12221..
        .1233321.
        .2333332.
        .2333332.
        ..23332..
        ...222...
    ]], "ice")
    b:draw({ 3, 0, 7 }, "2../.../..2/.../.1.", "ice")
end)

make.facing("fey_lights", function(b, variant)
    magic.motes(b, { 0, 0, 6 }, 7, 24, ({ "gold", "rose" })[variant])
end, { variants = 2 })

make.facing("lantern_flower", function(b)
    for _, stem in ipairs({ { -1, 26 }, { 1, 17 } }) do
        local side, z = stem[1], stem[2]
        b:rod({ ramp = "leaf", tone = 3.6, sway = 1 }, 0.6, { 0, 0, 0 }, { side, 0, z - 4 },
            { side * 4, 0, z }, { side * 6, 0, z - 2 })
        b:draw({ side * 6, 1, z - 9 }, [[
            ..eEe..
            .12221.
            .22322.
            .23332.
            .23332.
            2223222
            1..3..1
        ]], "gold")
    end
    b:draw({ 0, 2, 0 }, "EE.....EE/eEE...EEe/.eEE.EEe./...eee...")
end)

make.facing("fey_door", function(b)
    b:lathe("mossy_bark", { 0, 0, 0 }, { 10, 0, 7, 6, 6.5, 22 })
    b:lathe("turf", { 0, 0, 21 }, { 7.6, 0, 5, 4, 0, 5 })
    b:draw({ -1, 10, 1 }, "..OOO../.ORRRO./" .. ("ORRrRRO/"):rep(2) .. "ORRrRGO/"
        .. ("ORRrRRO/"):rep(3))
    b:draw({ 3, 8, 14 }, ".WWW./W3W3W/WWWWW/W3W3W/.WWW.")
    b:draw({ -2, 0, 25 }, ".RRR./RCRRR/..C../..C..")
end)

make.facing("toadstool_house", function(b)
    b:lathe("linen", { 0, 0, 0 }, { 9, 0, 10, 6, 8, 28 })
    b:lathe({ ramp = "red", tone = 3.4 }, { 0, 0, 27 }, { 8, 0, 16, 0, 15, 6, 10, 14, 0, 19 })
    for _, at in ipairs({
        { -9, 10, 38 }, { 1, 14, 35 }, { 9, 9, 39 }, { -2, 5, 46 }, { -9, 0, 44 }, { 6, -1, 46 },
    }) do
        b:draw(at, SPOT)
    end
    b:panel("teal", { -5, 0, 1, 0, 1, 10, -2, 13, -5, 10 }, 8, 10.4)
    b:draw({ 5, 10, 9 }, ".www./w3w3w/wwwww/w3w3w/.www.")
    b:rod("clay", 1.4, { 8, -3, 38 }, { 10, -3, 50 })
    b.m:anchor("smoke", { 10, -3, 52 })
end, { size = { 2, 2 } })

make.facing("moon_toadstool", function(b)
    for _, cap in ipairs({ { -2, 27, 10 }, { 7, 12, 5 } }) do
        local x, z, radius = table.unpack(cap)
        b:rod("linen", radius / 5, { x / 2, 1, 0, radius / 3 }, { x * 1.2, 1, z / 2 }, { x, 0, z })
        b:lathe(magic.shining("ice", 2.6, "plaster"), { x, 0, z },
            { radius, 0, radius * 0.8, radius * 0.5, 0, radius * 0.9 })
        b:strew({ x, 1, z + radius * 0.8 }, radius * 0.65, radius // 2, { "33/33", "3" }, "ice")
    end
end)

make.facing("fey_tea_table", function(b)
    for _, stool in ipairs({ { 0, 9, 6 }, { -9, 4, 2.6 }, { 9, 4, 2.6 } }) do
        local x, z, radius = table.unpack(stool)
        b:rod("linen", radius / 3, { x, 0, 0 }, { x, 0, z })
        b:lathe(x == 0 and "pale" or "red", { x, 0, z }, { radius, 0, radius * 0.8, 2, 0, 2.5 })
    end
    b:draw({ 0, 2, 11 }, ".....U...../..U.UUU.U../...UUCUU.U./CC.UUUUUU../Cc..uuu..CC")
end)

make.drawn("crock_of_gold", [[
    .....3.......
    ....GGGG...3.
    ..GGGgGGGG...
    .GGgGGGgGGG..
    fffffffffffff
    .fffffffffff.
    ffFffffffffff
    ffFffEfEfffff
    ffffffEffffff
    .ffffEefffff.
    G.fffffffff.G
    Gg.f.....f.GG
]], "gold")

make.drawn("pixie_jar", [[
    ...WWWWW...
    ...hhhhh...
    ..S.....s..
    .S..333..s.
    S.C.333.C.s
    S.CC.2.CC.s
    S..C222C..s
    S...222...s
    S...2.2...s
    S.3.....3.s
    .sssssssss.
]], "rose")

make.twins("fey_garland", function(b)
    for _, x in ipairs({ -21, 21 }) do
        b:rod("mossy_bark", 1, { x, 0, 0 }, { x * 1.05, 0, 22 }, { x * 0.95, 0, 36 })
    end
    b:rod("turf", 0.6, { -20, 0, 35 }, { -8, 0, 29 }, { 8, 0, 29 }, { 20, 0, 35 })
    for index, light in ipairs({ "rose", "gold", "teal", "violet", "gold" }) do
        local x = index * 7 - 21
        b:draw({ x, 1, 23 + math.max(0, math.abs(x) - 8) / 2 }, "EeE/.e./222/232/232/.2.", light)
    end
end, { size = { 3, 1 } })

make.facing("fey_harp", function(b)
    pieces.stump(b, 5, 5)
    b:rod("brass", 1, { 0, 0, 6 }, { -5, 0, 16 }, { -5, 0, 30 }, { -1, 0, 29 }, { 3, 0, 24 },
        { 7, 0, 25 }, { 0, 0, 6, 1.5 })
    for x = -3, 3, 2 do
        b:rod(magic.shining("ice", 5.6), 0.36, { x, 0, 8 + math.abs(x) * 2 }, { x, 0, 26 - x })
    end
    b:draw({ 8, 1, 29 }, "..33/..3./..3./333./33..", "ice")
end)

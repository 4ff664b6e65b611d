-- The larger things that sea and river shape or throw up: rocks, trunks and a whale's bones.

local bench = require("art.camps.parts.bench")
local kit = require("art.kit")
local tackle = require("art.shore.parts.tackle")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, twins, large, box = make.prop, make.round, make.twins, make.large, make.box
local ball, rock, pole, turned, hoop = make.ball, make.rock, make.pole, make.turned, make.hoop
local draw, heap, ink, leafy, grassy = make.draw, make.heap, make.ink, make.leafy, make.grassy
local polar = kit.vector.polar

local WET = { ramp = "slate", tone = 3.2, pattern = "rock" }

large("rock_pool", 2, function(m)
    turned(m, P.water, { 0, 0, 1 }, { 12, 0, 0, 0 })
    for i = 1, 11 do
        rock(
            m,
            WET,
            polar(i * 0.571, m:random(11, 13), 1),
            m:random(3.5, 5),
            4 + 2 * math.sin(i * 0.571 - 2.4)
        )
    end
    draw(m, ink("red", 4.2), { -2, 3, 2 }, "..6../66655/.554./5...4", "flat")
    heap(m, leafy("rose", 4.2), { 0, -4, 3 }, { 6, 3, 0 }, 2, { "7.7.7/.656./.343." })
    heap(m, leafy("moss", 3), { 3, 3, 6 }, { 12, 12, 0 }, 4, tackle.WEED)
end)
round("barnacle_rock", function(m)
    local function crusted(x, y, z, surface)
        local shade = kit.patterns.rock(x, y, z, surface)
        if z < 3 + kit.noise((x - y) / 4, 0, 1) * 6 then
            return kit.hash((x - y) / 2, (x + y - z) / 2, 2) > 0.45 and 1.6 or -0.8, "bone"
        end
        return shade
    end
    local CRUSTED = { ramp = "stone", tone = 3.2, pattern = crusted }
    rock(m, CRUSTED, { -1, -1, 4 }, 8, 14)
    rock(m, CRUSTED, { -3, 7, 2 }, 4.5, 6)
    heap(m, ink("blue", 1.8), { 6, 3, 1 }, { 3, 4, 2 }, 4, { "..76/6654/54.." })
end, 2)
round("weed_rock", function(m)
    rock(m, WET, { 0, 0, 3 }, 9, 10)
    heap(m, leafy("moss", 3.4), { 1, 1, 5 }, { 8, 8, 9 }, 20, tackle.WEED)
end, 2)
large("sea_stack", 2, function(m)
    rock(m, WET, { 0, 0, 4 }, 16, 16)
    for z = 16, 56, 10 do
        rock(m, P.rock, { m:random(-2, 2), m:random(-2, 2), z }, 14.5 - z / 12, 14)
    end
    heap(m, leafy("grass", 4.4, "rose"), { 0, 0, 66 }, { 6, 6, 2 }, 12, { "7.7./6655", ".f./656" })
end)
twins("sea_arch", 4, 1, function(m)
    for i = 0, 8 do
        local out = polar(i * math.pi / 8, 1)
        local girth = i % 8 == 0 and 11 or 9 - out[2]
        rock(m, i % 8 == 0 and WET or P.rock, { out[1] * 23, 0, 4 + out[2] * 44 }, girth, 14)
    end
    heap(m, leafy("grass", 4.4), { 0, 0, 55 }, { 12, 4, 4 }, 16, { "7.7./6655" })
end)
prop("stepping_stone", function(m)
    rock(m, P.stone, { 0, 0, 1 }, 6.5, 3)
    tackle.ripple(m, 7, 7)
end, 2)
prop("shingle", function(m)
    for _, ramp in ipairs({ "slate", "bone", "stone" }) do
        heap(
            m,
            ink(ramp, 4),
            { 0, 0, 1 },
            { 9, 9, 0 },
            5,
            { ".76./6554/.33.", "76/43", "765/.43" },
            "flat"
        )
    end
end, 3)
round("clam_pail", function(m)
    make.turned(m, P.planks, { 0, 0, 0 }, { 3.6, 0, 4.8, 8, 0, 8 })
    make.hoop(m, P.iron, { 0, 0, 3 }, 4.3, 0.6)
    make.heap(m, ink("rose", 5.2), { 0, 0, 9 }, { 3, 3, 2 }, 5, { ".787./76765/.545." })
    make.pole(m, P.ash, 0.7, { 5, -5, 6 }, { 6, -7, 26 })
    make.draw(m, P.steel, { 6, -4, 0 }, "7777777/6.6.6.6/6.6.6.6/5.5.5.5/4.4.4.4")
end)
prop("ice_floe", function(m)
    m:paint({ ramp = "snow", tone = 4.2, pattern = "plaster" })
    m:lathe({ 0, 0, 0 }, { { 9, 0 }, { 9, 4 }, { 0, 4 } }, { sides = 7, wobble = 0.9, flat = true })
    tackle.ripple(m, 10, 10)
end, 3)
twins("drift_trunk", 3, 1, function(m)
    local SILVER = { ramp = "bone", tone = 2.9, pattern = "bark" }
    pole(m, SILVER, 4, { -16, 0, 5, 5 }, { -4, 1, 4 }, { 10, -1, 3, 3 }, { 22, 2, 3, 1.5 })
    pole(m, SILVER, 1.4, { 4, 0, 5 }, { 9, -3, 14 }, { 14, -3, 18, 0.6 })
    for i = 0, 5 do
        local out = polar(i * 0.75 - 0.4, m:random(9, 13))
        pole(m, SILVER, 1.8, { -15, 0, 5 }, { -19, out[1] * 0.6, 5 + out[2] * 0.7 }, {
            -18, out[1], 6 + out[2] * 1.3, 0.6,
        })
    end
    heap(m, leafy("moss", 2.8), { 0, 3, 6 }, { 10, 2, 0 }, 3, tackle.WEED)
end)
prop("drowned_snag", function(m)
    pole(m, P.bark, 3, { 0, 0, 0 }, { -1, 1, 12, 2.4 }, { 2, -2, 28, 1 })
    pole(m, P.bark, 1.4, { -1, 1, 11 }, { -6, 6, 18 }, { -7, 7, 25, 0.6 })
    pole(m, P.bark, 1.1, { 1, -1, 19 }, { 6, -6, 21, 0.6 })
    draw(m, leafy("moss", 4), { -4, 6, 10 }, "665/5.5/5.4/4../4../3..")
    tackle.ripple(m, 5, 5)
end)
twins("whale_ribs", 4, 2, function(m)
    for x = -28, 28, 4 do
        pole(m, P.bone, 2.6 - math.abs(x - 16) / 30, { x, 0, 2 }, { x + 3, 0, 2 })
    end
    for x = -12, 24, 9 do
        local size = 1 - ((x - 12) / 36) ^ 2
        for side = -size, size, 2 * size do
            local tip = { x - 2, side * 6, m:random(30, 38) * size, 0.7 }
            pole(
                m,
                P.bone,
                1.4,
                { x, 0, 2 },
                { x, side * 10, 5 },
                { x, side * 14, 16 * size },
                { x - 1, side * 12, 27 * size },
                tip
            )
        end
    end
end)
twins("whale_skull", 3, 2, function(m)
    for side = -1, 1, 2 do
        pole(m, P.bone, 2.2, { -16, side * 11, 2 }, { -2, side * 13, 2 }, { 12, side * 9, 2 }, {
            23, side * 3, 2, 1.2,
        })
    end
    ball(m, P.bone, { -13, 0, 5 }, { 8, 10, 10 })
    pole(m, P.bone, 6, { -10, 0, 9 }, { 4, 0, 11, 4 }, { 16, 0, 8, 2.4 }, { 23, 0, 4, 1 })
    ball(m, P.dark, { -10, 8, 8 }, { 3, 1.6, 3 })
    for x = 0, 16, 4 do
        pole(m, P.white, 1, { x, 12 - x * 0.3, 3 }, { x, 12 - x * 0.3, 8, 0.4 })
    end
end)
large("beaver_lodge", 2, function(m)
    turned(m, P.muck, { 0, 0, 0 }, { 15, 0, 10, 10, 0, 16 })
    for i = 1, 46 do
        local low, angle = m:random(0, 1), i * 2.4
        local foot = polar(angle, 8 + low * 10, 14 - low * 13)
        local head = polar(angle + m:random(-0.9, 0.9), 2 + low * 9, 20 - low * 9)
        pole(m, m:pick({ P.ash, P.oak, P.bleached }), 0.7, foot, head)
    end
end)
round("gnawed_stump", function(m)
    turned(m, P.bark, { 0, 0, 0 }, { 5.5, 0, 4, 3, 4, 9 })
    turned(m, ink("wood", 5.4), { 0, 0, 9 }, { 4, 0, 0.4, 9 })
    heap(m, ink("wood", 5.4), { 1, 1, 1 }, { 9, 9, 0 }, 14, { "65", "6/4" }, "flat")
end)
prop("peat_stack", function(m)
    for layer = 0, 3 do -- turves, stacked with gaps for the wind
        for x = -8 + layer * 2.6, 4 - layer * 2.6 + 1, 5.2 do
            box(m, ink("timber", 2.8 + (layer + x // 5) % 2), { x, -4, layer * 5 }, {
                x + 4, 3, layer * 5 + 4.6,
            })
        end
    end
    pole(m, P.ash, 0.7, { 7, -6, 6 }, { 7, -7, 28 })
    pole(m, P.ash, 0.7, { 5, -5, 28 }, { 9, -9, 28 })
    box(m, P.steel, { 5, -6.4, 0 }, { 9, -5.6, 9 })
end)
twins("peat_cutting", 3, 1, function(m)
    box(m, ink("timber", 1.2), { -22, -4, 0 }, { 22, 6, 0.5 })
    box(m, ink("slate", 2), { -18, 0, 0 }, { 10, 5, 0.8 })
    box(m, { ramp = "timber", tone = 2.8, pattern = "planks" }, { -22, -8, 0 }, { 22, -4, 6 })
    box(m, P.turf, { -22, -8, 6 }, { 22, -4, 7 })
    pole(m, P.ash, 0.8, { 15, 1, 6 }, { 17, 0, 24 }, { 14, 0, 24 })
    box(m, P.steel, { 13, 1, 0 }, { 17, 2, 8 })
end)
twins("duckboards", 1, 1, function(m)
    for x = -8, 4, 4 do
        box(m, P.bleached, { x, m:random(-7, -5) // 1, 1 }, { x + 3, m:random(5, 8) // 1, 2 })
    end
    box(m, P.oak, { -8, 2, 0 }, { 8, 4, 1 })
end)
round("reed_bundles", function(m)
    for _, x in ipairs({ -4, 0, 4 }) do
        local y = x == 0 and 4 or -x
        pole(m, P.reed, 3, { x * 1.3, y * 1.3, 0 }, { x * 0.5, y * 0.5, 16, 2 }, { 0, 0, 28, 2.4 })
    end
    hoop(m, P.oak, { 0, 1, 17 }, 4, 0.8)
    heap(m, grassy("sand", 4.6), { 0, 0, 29 }, { 4, 4, 2 }, 9, { ".77/76./5../4.." })
end)
bench.twins("washing_stone", function(b)
    b:draw({ 2, 2, 0 }, [[
        .........WWWWWWWWW....
        .........WsSsSsSsw....
        ...CC....WSsSsSsSw..C.
        ..C..C...WsSsSsSsw.C.C
        ...CC....WSsSsSsSw..C.
        .....CCC.WsSsSsSsw....
        ..WWCCCCCWSsSsSsSwWW..
        .WUUUCCUUCCCUUUCCUUUw.
        .WUUUUUUUUUUUUUUUUUUw.
        .WWRRRRRWWWWWWWWWWwww.
        .iiRRRRriiiiiiiiiiiii.
        .WWRRRRrWwWWwWWwWwwww.
        ..WRrRRrWwWWwWWwWwww..
        ..iRiiRriiiiiiiiiiii..
        ...WWWwWWwWWwWWwWww...
    ]])
end)

-- Hand tools as they are left between jobs, and the small furniture of a field or garden.

local gear = require("art.farm.parts.gear")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, twins, box, ball = make.prop, make.round, make.twins, make.box, make.ball
local pole, turned, plate, bar, draw = make.pole, make.turned, make.plate, make.bar, make.draw
local heap, ink, leafy, grassy = make.heap, make.ink, make.leafy, make.grassy

prop("pitchfork", function(m)
    gear.litter(m, 6, 6, 26)
    pole(m, P.ash, 0.7, { 0, 0, 0 }, { 0, 0, 26 })
    draw(m, P.steel, { 0, 0, 25 }, "7..7..7/6..6..6/6..6..5/5..5..5/5..5..4/.44443./...3...")
end)
prop("scythe", function(m)
    pole(m, P.ash, 0.7, { -3, 3, 0 }, { -1, 1, 12 }, { -2, 2, 21 }, { 0, 0, 31 })
    pole(m, P.oak, 0.7, { -1, 1, 14 }, { -4, 4, 16 })
    draw(m, P.steel, { 4, -3, 26 }, [[
        34444443.......
        456666654443...
        .788877776654..
        .......8887764.
        ...........8875
        .............87
    ]])
    gear.litter(m, 6, 6, 7)
end)
twins("hay_rake", 1, 1, function(m)
    pole(m, P.ash, 0.7, { 10, 0, 1 }, { -8, 0, 2 })
    pole(m, P.oak, 0.9, { -8, -7, 2 }, { -8, 7, 2 })
    for y = -6, 6, 3 do
        pole(m, P.bleached, 0.5, { -8, y, 2 }, { -8, y, 7 })
    end
end)
prop("spade_in_earth", function(m)
    draw(
        m,
        ink("dirt", 2.6),
        { 1, 1, 0 },
        ".......66..../..6.666555.../.655655545544/5544454443.33"
    )
    draw(m, ink("wood", 4, "steel"), { 1, 3, 2 }, [[
        66665
        6...4
        .654.
        ..5..
        ..5..
        ..5..
        ..5..
        ..5..
        ..5..
        ..5..
        ..4..
        ..d..
        feddc
        fedcc
        eedcc
        edccb
    ]])
end)
prop("sickle_dropped", function(m)
    draw(m, ink("steel", 4.4, "timber"), { 3, 3, 1 }, [[
        ...66665..
        ..67...75.
        .66.....7.
        .65.......
        ..54......
        ...54.....
        ...ed.....
        ..ed......
        .ed.......
    ]])
end)
round("winnowing_fan", function(m)
    gear.basket(m, { -2, -2, 0 }, 6.5, 3)
    turned(m, P.grain, { -2, -2, 2 }, { 4.5, 0, 0, 3 })
    pole(m, P.ash, 0.7, { -8, 8, 1 }, { 8, 6, 1 })
    pole(m, P.oak, 1.1, { 9, 5, 1 }, { 9, -5, 1 })
end)
twins("orchard_ladder", 1, 1, function(m)
    pole(m, P.oak, 0.9, { 0, -8, 0 }, { 0, -1, 38 })
    gear.ladder(m, { 0, 7, 0 }, { 0, -1, 40 })
    gear.basket(m, { 7, 1, 20 }, 3, 5)
    heap(m, ink("red", 3.6), { 7, 1, 26 }, { 2, 2, 1 }, 3, gear.FRUIT)
end)
prop("watering_can", function(m)
    draw(m, ink("teal", 3.8, "gold"), { 0, 0, 0 }, [[
        .......444....
        fe....4...4...
        ed4..777775...
        ..54.655554444
        ...546555543.4
        ....56555543.4
        .....65555434.
        .....5444432..
    ]])
end)
twins("cold_frame", 2, 1, function(m)
    gear.bin(m, P.boards, { -13, -6, 0 }, { 13, 6, 6 })
    box(m, P.earth, { -12, -5, 0 }, { 12, 5, 4 })
    heap(m, leafy("lime", 4), { 6, 0, 6 }, { 5, 3, 0 }, 6, { "7.7/655/.3." })
    bar(m, { ramp = "water", tone = 5, pattern = "panes" }, { -6, 10, 6, 6, 6, 7, -6, 11 }, -13, 0)
    for x = -13, 0, 6.5 do
        pole(m, P.white, 0.7, { x, -6, 11 }, { x, 6, 7 })
    end
end)
prop("crow_clapper", function(m)
    pole(m, P.oak, 0.9, { 0, 0, 0 }, { 0, 0, 34 })
    pole(m, P.ash, 0.7, { -6, 6, 27 }, { 6, -6, 27 })
    for i, ramp in ipairs({ "red", "plaster", "blue", "gold" }) do
        local out = ({ -5, -2, 2.5, 5.5 })[i]
        draw(m, grassy(ramp, 4), { out + 1, 1 - out, 18 }, "65./65./.65/.54/54./54./.4./.3.")
    end
    draw(
        m,
        ink("wood", 4.6, "red"),
        { 1, 1, 30 },
        "...ee..../...ed..../....5..66/66.535.54/54..5..../....ee.../....ed..."
    )
end)
round("scarecrow_pumpkin", function(m)
    pole(m, P.oak, 1, { 0, 0, 0 }, { 0, 0, 30 })
    pole(m, P.oak, 0.8, { -10, 10, 30 }, { 10, -10, 26 })
    local RAGS = { ramp = "violet", tone = 1.8, pattern = "plaster", sway = 1 }
    pole(m, RAGS, 2, { -7, 7, 28 }, { 7, -7, 26 })
    turned(m, RAGS, { 0, 0, 12 }, { 5.5, 0, 3, 10, 3.6, 17 }, 0.5)
    draw(m, RAGS, { 3, 3, 9 }, "55.555.55.5/5..45..4..4/4...4......")
    ball(m, ink("autumn", 3.8), { 0, 0, 35 }, { 5, 5, 5 })
    draw(m, P.dark, { 4, 4, 39 }, "55...55/.5...5./......./5.5.5.5/.55555.", "decal")
end)
prop("corn_dolly", function(m)
    pole(m, P.oak, 0.9, { 0, 0, 0 }, { 0, 0, 16 })
    draw(m, ink("hay", 4.4, "red"), { 1, 1, 10 }, [[
        ....7.7.7....
        .....676.....
        ....67654....
        ....66554....
        .....ded.....
        76.6765654.67
        6676566545665
        7...66554...6
        ....edddc....
        ...67d5c54...
        ...76d6c54...
        ..767565454..
        ..765656544..
        .76756565454.
        .6.6.5.5.4.4.
    ]])
end)
twins("root_cellar", 2, 2, function(m)
    ball(m, P.turf, { 0, -2, 0 }, { 16, 14, 23 })
    plate(m, P.masonry, { -11, 0, 11, 0, 9, 20, 0, 25, -9, 20 }, 6, 12)
    gear.opening(m, P.planks, 12, { -4, 0 }, { 4, 16 })
    pole(m, P.clay, 1.6, { -3, -5, 20 }, { -3, -5, 29 })
    heap(m, leafy("gold", 4.6), { 0, -4, 14 }, { 11, 8, 10 }, 7, { "7.7/.5." })
end)
twins("farm_privy", 1, 1, function(m)
    bar(m, P.planks, { -6, 0, 6, 0, 6, 38, -6, 42 }, -6, 6)
    gear.opening(m, { ramp = "teal", tone = 3.6, pattern = "planks" }, 6, { -4, 1 }, { 4, 31 })
    draw(m, P.dark, { 0, 7, 24 }, ".55/55./55./.55", "decal")
    bar(m, P.slates, { -8, 43, 8, 38, 8, 40, -8, 45 }, -8, 8)
end)

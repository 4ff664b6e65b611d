-- A ship in pieces, and what came ashore from her or is still adrift.

local kit = require("art.kit")
local gear = require("art.farm.parts.gear")
local hull = require("art.shore.parts.hull")
local tackle = require("art.shore.parts.tackle")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, twins, box, pole = make.prop, make.round, make.twins, make.box, make.pole
local turned, plate, bar, hoop, draw = make.turned, make.plate, make.bar, make.hoop, make.draw
local heap, ink, leafy = make.heap, make.ink, make.leafy
local polar = kit.vector.polar

local OAK, WEEDY, OCHRE = ink("timber", 4), ink("moss", 2.8), ink("amber", 3.6)
local STRAKES = { WEEDY, WEEDY, OAK, OAK, OAK, OCHRE, OAK, ink("blue", 3) }

twins("wreck_bow", 6, 4, function(m)
    local shape = {
        size = { 72, 25, 38 },
        sheer = 14,
        from = 0,
        heel = -0.2,
        pitch = 12,
        lift = -4,
        strakes = STRAKES,
    }
    m:placed({ at = { -46, 0, 0 }, scale = 1.3 }, function()
        hull.plank(m, shape)
        hull.ribs(m, shape, P.oak, 0.1, true)
        hull.deck(m, shape, P.tarred, 0.15, 0.08, 0.5)
        hull.deck(m, shape, P.boards, 0.85, 0.36, 0.99)
        local stem = hull.point(shape, 1, 1, 0)
        pole(m, P.oak, 2.4, hull.point(shape, 1, 0, 0), stem)
        pole(m, P.ash, 2, hull.point(shape, 0.8, 1, 0), kit.vector.add(stem, { 18, 0, 26 }))
        pole(m, P.ash, 3, hull.point(shape, 0.5, 0.8, 0), hull.point(shape, 0.5, 1.6, 0))
        pole(m, P.rope, 0.7, kit.vector.add(stem, { 16, 0, 22 }), { 80, 0, 34 }, { 68, 3, 22 })
        for along = 0.2, 0.9, 0.07 do
            local at = hull.point(shape, along, m:random(0.3, 0.55), 1.08)
            draw(m, leafy("moss", 3.2), at, m:pick(tackle.WEED), "decal")
        end
    end)
end)
twins("wreck_stern", 6, 4, function(m)
    local shape = {
        size = { 72, 25, 38 },
        sheer = 20,
        to = 0,
        transom = 0.7,
        heel = 0.12,
        pitch = -8,
        lift = -5,
        strakes = STRAKES,
    }
    m:placed({ at = { -44, 0, 0 }, turn = 180, scale = 1.3 }, function()
        hull.plank(m, shape)
        hull.ribs(m, shape, P.oak, 0.1, true)
        hull.deck(m, shape, P.tarred, 0.15, -0.5, -0.08)
        hull.deck(m, shape, P.boards, 0.88, -1, -0.42)
        for side = -0.75, 0.4, 0.55 do
            local corners = {}
            for i, corner in ipairs({ { 0.62, 0 }, { 0.62, 0.4 }, { 0.82, 0.4 }, { 0.82, 0 } }) do
                corners[i] = hull.point(shape, -1.01, corner[1], side + corner[2])
            end
            m:paint({ ramp = "water", tone = 4.4, pattern = "panes" })
            m:face(corners)
        end
        local taffrail = hull.point(shape, -1, 1, 0)
        pole(m, P.brass, 1.4, hull.point(shape, -1, 1, -1), hull.point(shape, -1, 1, 1))
        pole(m, P.oak, 2.4, hull.point(shape, -1.04, 0, 0), hull.point(shape, -1.02, 0.5, 0))
        turned(m, P.brass, taffrail, { 1, 0, 1, 6, 3.4, 8, 3.4, 15, 0, 19 })
        pole(m, P.ash, 2.6, hull.point(shape, -0.6, 0.8, 0), hull.point(shape, -0.6, 2, 0))
        local x, y, z = table.unpack(hull.point(shape, -0.6, 1.95, 0))
        plate(
            m,
            { ramp = "red", tone = 2.8, sway = 3 },
            { x, z, x - 22, z - 9, x, z - 14 },
            y,
            y + 0.5
        )
    end)
end)
twins("wreck_ribs", 5, 3, function(m)
    local shape = {
        size = { 42, 20, 32 },
        lift = -3,
        heel = -0.15,
        from = -0.8,
        to = 0.8,
        strakes = { ink("timber", 2.6), OAK, OAK, false, false, false },
    }
    hull.plank(m, shape)
    hull.ribs(m, shape, P.oak, 0.2, true)
    pole(m, P.oak, 2.2, { 28, 0, 0 }, { 38, 2, 14 }, { 41, 4, 40, 1.4 })
    heap(m, leafy("moss", 2.8), { 0, 0, 3 }, { 24, 7, 0 }, 10, tackle.WEED)
end)
twins("mast_fallen", 4, 1, function(m)
    pole(m, P.oak, 2.6, { -30, 0, 3 }, { 34, 0, 8, 1.4 })
    pole(m, P.oak, 1.3, { 8, -16, 1 }, { 12, 0, 9 }, { 16, 18, 1 })
    m:paint({ ramp = "plaster", tone = 3.8, pattern = "planks" })
    m:sheet(6, 8, function(row, column)
        local y = column * 3.6 - 13
        local x = 11 + y / 4 - row * (column % 3 == 1 and 2.4 or 3.8)
        return { x, y, 1 + math.max(0, 6 - row - math.abs(y) * 0.3) + math.sin(column * 2) }
    end)
    pole(m, P.planks, 5, { 22, 0, 6 }, { 26, 0, 7, 6 })
end)
twins("sail_torn", 2, 2, function(m)
    local function stripes(x)
        return 0, x % 10 < 5 and "red" or nil
    end
    m:paint({ ramp = "plaster", tone = 4.2, pattern = stripes })
    m:sheet(5, 8, function(row, column)
        return { column * 3 - 12, row * (column % 2 * 0.9 + 3.6) - 10, 1.6 + math.sin(
            row * 1.9 + column * 0.6
        ) }
    end)
    pole(m, P.oak, 1.2, { -16, -11, 2 }, { 15, -10, 2 })
end)
round("figurehead", function(m)
    pole(m, P.oak, 2.6, { 5, -5, 0 }, { 3, -3, 12 }, { 2, -2, 20, 1.6 })
    draw(m, ink("teal", 3.6, "skin"), { 1, 3, 0 }, [[
        ..eeeed......
        .efeeedd.....
        e777655dd....
        e.66554.d....
        ..feedd.d....
        ...eedd......
        ...76554.....
        ...756454....
        ....65545....
        ....756454...
        .....65544...
        .....76454...
        .76..6554....
        .6657554.....
        ..66544......
        .7654........
        .65..........
    ]])
    draw(m, ink("gold", 4, "skin"), { 1, 3, 17 }, [[
        ..77665.....
        .7766555....
        .6ffe5554...
        .faefa554...
        .ffee65544..
        ..eed55443..
        ...ed.5443..
    ]])
end)
twins("ships_wheel", 1, 1, function(m)
    gear.wheel(m, { 0, 0, 7 }, 6.5, ink("leather", 3.6))
    for spoke = 0, 7 do
        local out = polar(spoke * math.pi / 4 + 0.3, 1)
        pole(m, P.brass, 0.8, { out[1] * 7, 0, 7 + out[2] * 9 }, {
            out[1] * 10, 0, 7 + out[2] * 13,
        })
    end
end)
round("ships_bell", function(m)
    turned(m, { ramp = "teal", tone = 4, pattern = "plaster" }, { 0, 0, 0 }, {
        6.5, 0, 4.6, 4, 3.6, 11, 2, 14, 0, 14,
    })
    turned(m, P.brass, { 0, 0, 2 }, { 6, 0, 5.2, 2 })
    hoop(m, P.iron, { 0, 0, 16 }, 1.8, 0.7, true)
    pole(m, P.rope, 0.7, { 0, 0, 17 }, { 5, -5, 10 }, { 8, -8, 1 }, { 11, -2, 1 })
end)
prop("hatch_grating", function(m)
    for at = -7, 6, 4 do
        box(m, P.ash, { at, -7, 0 }, { at + 2, 7, 2 })
        box(m, P.oak, { -7, at, 0 }, { 7, at + 2, 1.6 })
    end
end)
prop("wreck_planks", function(m)
    for i, paint in ipairs({ P.oak, ink("blue", 3.2), P.bleached }) do
        m:placed(
            { at = { m:random(-3, 3), i * 4 - 8, i * 0.6 }, turn = m:random(-35, 35) },
            function()
                m:paint(paint)
                m:prism(
                    { { -8, -1.5, 0 }, { 8, -1.5, 0 }, { 5, 1.5, 0 }, { -7, 1.5, 0 } },
                    { 0, 0, 1 }
                )
            end
        )
    end
end, 3)
twins("chest_buried", 1, 1, function(m)
    local LID = { -5, 0, 5, 0, 6, 5, 3, 10, -2, 11, -5, 8 }
    bar(m, { ramp = "leather", tone = 3, pattern = "boards" }, LID, -7, 6)
    for _, x in ipairs({ -6, 3 }) do
        bar(m, P.brass, { -5, 0, 5.5, 0, 6.5, 5, 3.4, 10.5, -2, 11.5, -5.4, 8 }, x, x + 1.5)
    end
    heap(m, P.brass, { 0, 9, 1 }, { 6, 2, 0 }, 5, { "87/54" })
end)
twins("cask_stove", 1, 1, function(m)
    gear.cask(m, { -2, 0, 4 }, 5.5)
    pole(m, P.dark, 3.4, { 5, 0, 4 }, { 5.8, 0, 4 })
    heap(m, ink("autumn", 4.2), { 9, 2, 2 }, { 4, 5, 0 }, 6, gear.FRUIT)
end)
round("amphorae", function(m)
    turned(m, P.clay, { -2, -3, 0 }, { 1.5, 0, 4.4, 9, 4, 14, 1.5, 17, 1.5, 21, 2.4, 22 })
    turned(m, P.dark, { -2, -3, 21 }, { 1.8, 0, 0, 0 })
    for side = -1, 1, 2 do
        pole(m, P.clay, 0.6, { side - 2, -3 - side, 20 }, { side * 3.4 - 2, -3 - side * 3.4, 19 }, {
            side * 3 - 2, -3 - side * 3, 14,
        })
    end
    pole(m, P.clay, 3.8, { 8, 1, 2, 1 }, { 3, 4, 3 }, { -1, 6, 3 }, { -4, 8, 3, 1.4 }, {
        -7, 9, 3, 2,
    })
    heap(m, P.white, { 2, 5, 7 }, { 3, 1, 0 }, 3, { "76/54" })
end)
twins("cask_adrift", 1, 1, function(m)
    gear.cask(m, { 0, 0, 1 }, 5.5)
    tackle.ripple(m, 9, 7)
end)
prop("crate_adrift", function(m)
    bar(m, P.boards, { -6, 0, 6, 0, 4, 4, -5, 8 }, -5, 5)
    for _, x in ipairs({ -5.5, 4 }) do
        bar(m, P.oak, { -6, 0, 6.5, 0, 4.5, 4.6, -5.4, 8.6 }, x, x + 1.6)
    end
    tackle.ripple(m, 8, 8)
end)
prop("mast_sunken", function(m)
    pole(m, P.oak, 2, { 0, 0, 0 }, { 5, -5, 50, 1.2 })
    turned(m, P.planks, { 2, -2, 18 }, { 4, 0, 5.5, 7, 4.5, 7, 4, 2 })
    pole(m, P.ash, 1, { -6, 8, 41 }, { 13, -13, 35 })
    draw(
        m,
        { ramp = "plaster", tone = 4.2, sway = 2 },
        { -1, 6, 28 },
        "6666.../666555./6555554/555.544/55..44./5....4./4......"
    )
    tackle.ripple(m, 5, 5)
end)

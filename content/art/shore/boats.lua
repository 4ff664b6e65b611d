-- Small craft: afloat, hauled out, half built and rotting.

local gear = require("art.farm.parts.gear")
local hull = require("art.shore.parts.hull")
local tackle = require("art.shore.parts.tackle")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local round, twins, box, ball, pole = make.round, make.twins, make.box, make.ball, make.pole
local turned, plate, bar, hoop, draw = make.turned, make.plate, make.bar, make.hoop, make.draw
local heap, ink, grassy = make.heap, make.ink, make.grassy

local WOOD, TAR, GREY = ink("wood", 3.6), ink("timber", 3), ink("bone", 3)

twins("rowing_boat", 3, 1, function(m)
    local shape = { size = { 22, 9, 10 }, sheer = 3, transom = 0.6, strakes = {
        P.white,
        P.white,
        P.white,
        P.red,
    } }
    hull.boat(m, shape, { -0.75, -0.15, 0.45 })
    tackle.oar(m, { 8, 2, 11 }, { -17, -4, 12 })
end)
twins("boat_upturned", 3, 1, function(m)
    local strakes = { P.teal, P.teal, P.teal, P.teal, P.white }
    hull.plank(m, {
        size = { 22, 9, 11 }, transom = 0.6, heel = math.pi, lift = 13, strakes = strakes,
    })
    for _, x in ipairs({ -12, 10 }) do
        pole(m, P.bark, 1.8, { x, -11, 1 }, { x, 12, 1 })
    end
end)
twins("fishing_smack", 4, 2, function(m)
    local shape = { size = { 31, 13, 15 }, sheer = 6, transom = 0.4, strakes = {
        TAR,
        TAR,
        P.blue,
        P.blue,
        P.white,
    } }
    hull.boat(m, shape, { -0.7, 0.3 })
    turned(m, P.green_net, { -8, 0, 5 }, { 8, 0, 5, 5, 0, 7 }, 0.6)
    pole(m, P.oak, 1.3, { 9, 0, 4 }, { 9, 0, 84 })
    pole(m, P.ash, 0.9, { 14, 2, 64 }, { -14, 2, 86 })
    pole(m, P.ash, 0.9, { 11, 2, 28 }, { -26, 2, 30 })
    plate(
        m,
        { ramp = "russet", tone = 3.8, pattern = "planks", sway = 1 },
        { 11, 29, -25, 31, -13, 84, 12, 65 },
        2,
        2.5
    )
    plate(m, P.canvas, { 12, 70, 14, 28, 30, 27 }, 0, 0.5)
end)
twins("longboat", 5, 2, function(m)
    local shape = { size = { 38, 12, 11 }, sheer = 12, strakes = { TAR, TAR, WOOD, WOOD } }
    hull.boat(m, shape, { -0.55, -0.2, 0.2, 0.55 })
    pole(m, P.oak, 2, { 37, 0, 20 }, { 41, 0, 31 }, { 38, 0, 40 }, { 41, 0, 44, 2.8 }, {
        47, 0, 42, 1.4,
    })
    draw(m, P.red, { 42, 3, 45 }, "55", "decal")
    pole(m, P.oak, 1.6, { -37, 0, 20 }, { -41, 0, 32 }, { -37, 0, 37 }, { -35, 0, 32, 0.8 })
    for i = 1, 6 do
        local x, y, z = table.unpack(hull.point(shape, (i - 3.5) * 0.2, 0.9, 1))
        pole(m, i % 2 == 0 and P.red or ink("gold", 4.4), 3.8, { x, y + 1, z }, { x, y + 2, z })
        ball(m, P.iron, { x, y + 2, z }, 1.2)
    end
    pole(m, P.oak, 1.4, { 0, 0, 3 }, { 0, 0, 68 })
    pole(m, P.ash, 1, { -19, 2, 63 }, { 19, 2, 63 })
    for x = -17, 16, 6.8 do
        local cloth = x // 6.8 % 2 == 0 and P.canvas or P.red
        bar(m, cloth, { 2, 63, 5, 48, 4, 35, 2, 48 }, x, x + 6.8)
    end
end)
round("coracle", function(m)
    turned(m, ink("leather", 2.2), { 0, 0, 0 }, { 7, 0, 10, 4, 10, 8 })
    turned(m, P.wicker, { 0, 0, 0 }, { 9.6, 8, 7, 3, 0, 2 })
    hoop(m, P.ash, { 0, 0, 8 }, 10, 0.9)
    box(m, P.ash, { -2, -9, 7 }, { 2, 9, 8 })
    tackle.oar(m, { -9, 5, 12 }, { 8, -4, 9 })
end)
twins("punt", 3, 1, function(m)
    local GREEN = { ramp = "pine", tone = 3.8, pattern = "boards" }
    box(m, P.boards, { -17, -5, 0 }, { 17, 5, 2 })
    for _, y in ipairs({ -6, 5 }) do
        plate(m, GREEN, { -17, 0, 17, 0, 23, 6, 23, 7, -23, 7, -23, 6 }, y, y + 1)
    end
    box(m, P.planks, { -23, -5, 6 }, { -14, 5, 7 })
    box(m, P.planks, { 17, -5, 5 }, { 23, 5, 7 })
    box(m, P.red, { 3, -5, 2 }, { 8, 5, 5 })
    pole(m, P.bleached, 0.7, { -26, 4, 9 }, { 20, -4, 9 })
end)
twins("dugout", 3, 1, function(m)
    hull.boat(m, { size = { 23, 5, 7 }, sheer = 3, strakes = { TAR, ink("leather", 3.6) } }, {})
    pole(m, P.ash, 1.6, { -13, 13, 2, 0.8 }, { -6, 13, 1 }, { 8, 13, 1 }, { 14, 13, 2, 0.8 })
    for _, x in ipairs({ -6, 7 }) do
        pole(m, P.bleached, 0.7, { x, -4, 8 }, { x, 8, 8 }, { x, 13, 2 })
    end
end)
twins("reed_boat", 3, 1, function(m)
    for _, y in ipairs({ 0, -4, 4 }) do
        local z = y == 0 and 1 or 4
        pole(
            m,
            P.straw,
            2.8,
            { -21, 0, 17, 0.8 },
            { -19, y / 3, 8, 2 },
            { -10, y, z },
            { 10, y, z },
            { 19, y / 3, 8, 2 },
            { 22, 0, 19, 0.8 }
        )
    end
    for x = -9, 9, 6 do
        pole(m, P.oak, 0.6, { x, 2, 6 }, { x, 4, 7.4 }, { x, 7, 4 }, { x, 6, 1 })
        pole(m, P.oak, 0.6, { x, -1, 3 }, { x, -2, 6 }, { x, -4, 7.4 }, { x, -7, 5 })
    end
end)
twins("log_raft", 2, 2, function(m)
    for y = -10, 10, 4 do
        pole(m, P.bark, 2.2, { m:random(-16, -13), y, 2 }, { m:random(13, 16), y, 2 })
    end
    for _, x in ipairs({ -10, 10 }) do
        pole(m, P.rope, 0.8, { x, -12, 5 }, { x, 12, 5 })
    end
    pole(m, P.ash, 1, { 0, -2, 4 }, { 0, -2, 44 })
    pole(m, P.ash, 0.7, { -10, -1, 40 }, { 10, -1, 40 })
    plate(m, P.canvas, { -9, 39, 9, 39, 8, 22, -6, 18 }, -0.5, 0)
    plate(m, P.blue, { 0, 33, 5, 33, 5, 27, 0, 27 }, 0, 0.4)
end)
twins("boat_on_stocks", 4, 2, function(m)
    local NEW = ink("wood", 5)
    local shape =
        { size = { 28, 12, 16 }, sheer = 5, lift = 6, strakes = { NEW, NEW, false, false, false } }
    for x = -16, 16, 16 do
        box(m, P.oak, { x - 2, -12, 0 }, { x + 2, 13, 5 })
    end
    hull.plank(m, shape)
    hull.ribs(m, shape, P.oak, 0.2)
    for way = -1, 1, 2 do
        pole(m, P.oak, 1.3, hull.point(shape, way, 0, 0), hull.point(shape, way, 1.3, 0))
    end
end)
twins("boat_rotten", 3, 1, function(m)
    local strakes = { ink("moss", 3), GREY, ink("slate", 4), false }
    local shape =
        { size = { 22, 9, 13 }, sheer = 4, heel = -0.15, lift = 1, from = -0.7, strakes = strakes }
    hull.plank(m, shape)
    hull.ribs(m, shape, P.oak, 0.25, true)
    pole(m, P.oak, 1.1, hull.point(shape, 1, 0, 0), hull.point(shape, 1, 1.2, 0))
    heap(
        m,
        grassy("grass", 4.4),
        { 0, 0, 3 },
        { 12, 4, 0 },
        6,
        { "7.7/6.6/.5./.4./.3." },
        "upright"
    )
end)
twins("boat_sunken", 2, 1, function(m)
    local strakes = { TAR, P.blue, P.blue, P.white }
    hull.boat(m, { size = { 20, 9, 10 }, sheer = 3, pitch = 14, lift = -3, strakes = strakes }, {
        0, 0.5,
    })
    tackle.ripple(m, 12, 9)
end)
twins("hull_hut", 4, 2, function(m)
    local strakes = { TAR, TAR, TAR, TAR, TAR, P.teal }
    box(m, P.masonry, { -24, -11, 0 }, { 17, 12, 27 })
    hull.plank(m, {
        size = { 33, 17, 20 }, transom = 0.75, heel = math.pi, lift = 46, strakes = strakes,
    })
    gear.opening(m, { ramp = "red", tone = 3, pattern = "planks" }, 12, { -14, 0 }, { -5, 20 })
    gear.opening(m, P.pane, 12, { 3, 9 }, { 10, 16 })
    pole(m, P.iron, 1.5, { -14, -2, 42 }, { -14, -2, 58 })
    m:anchor("smoke", { -14, -2, 59 })
end)
twins("oar_rack", 1, 1, function(m)
    pole(m, P.oak, 1, { 0, -1, 0 }, { 0, -1, 20 })
    for side = -1, 1, 2 do
        local tip = { side * 6, 1 - side * 6, 37 }
        pole(m, ink("wood", 5), 0.7, { -side * 5, 2 + side * 5, 0 }, tip)
        pole(m, side < 0 and P.red or P.white, 1.7, { side * 3.3, 1 - side * 3.3, 28 }, tip)
    end
end)

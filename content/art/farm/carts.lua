-- What is pushed and drawn, and the engines that crush and grind a crop.

local gear = require("art.farm.parts.gear")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local round, twins, large, box, ball = make.round, make.twins, make.large, make.box, make.ball
local pole, turned, plate, hoop, draw = make.pole, make.turned, make.plate, make.hoop, make.draw
local heap, ink, grassy = make.heap, make.ink, make.grassy

local wheel = gear.wheel

---A four-wheeled wagon with a ladder at each end.
---@type fun(m: Model)
local function wain(m)
    for _, y in ipairs({ -10, 10 }) do
        wheel(m, { -12, y, 11 }, 7.5, P.red)
        wheel(m, { 8, y, 9 }, 6, P.red)
        pole(m, P.ash, 0.9, { 14, y * 0.4, 11 }, { 28, y * 0.4, 1 })
    end
    gear.bin(m, { ramp = "blue", tone = 3.6, pattern = "boards" }, { -20, -8, 12 }, { 16, 8, 21 })
    box(m, P.boards, { -19, -7, 13 }, { 15, 7, 15 })
    for _, way in ipairs({ -1, 1 }) do
        m:placed({ mirror = true }, function()
            gear.ladder(m, { 0, way * 17 - 2, 20 }, { 0, way * 23 - 2, 36 })
        end)
    end
end
twins("hay_wain", 3, 2, function(m)
    wain(m)
    gear.mound(m, P.straw, { -2, -1, 29 }, { 19, 11, 15 })
end)
twins("wain_empty", 3, 2, wain)
twins("wain_broken", 3, 2, function(m)
    wheel(m, { -10, -9, 11 }, 7.5)
    local FADED = { ramp = "slate", tone = 4, pattern = "boards" }
    m:paint(P.boards)
    m:prism({ { -19, -8, 13 }, { 14, -8, 1 }, { 14, 8, 1 }, { -19, 8, 13 } }, { 0, 0, 2 })
    plate(m, FADED, { -19, 13, 14, 1, 16, 9, -17, 22 }, -8, -7)
    plate(m, FADED, { -19, 13, 6, 4, 0, 15, -17, 22 }, 7, 8)
    box(m, FADED, { -19, -8, 13 }, { -18, 8, 22 })
    wheel(m, { -11, 10, 11 }, 7.5, ink("russet", 3))
    hoop(m, P.oak, { 14, 15, 1 }, 6, 1.1)
    pole(m, P.ash, 0.6, { 8, 15, 1 }, { 20, 15, 1 })
    pole(m, P.ash, 0.6, { 14, 9, 1 }, { 14, 21, 1 })
    pole(m, P.ash, 1, { 14, -4, 2 }, { 26, -6, 1 })
    gear.mound(m, P.straw, { 7, 0, 5 }, { 5, 5, 3 })
    heap(
        m,
        grassy("grass", 4.4),
        { -4, 12, 0 },
        { 16, 3, 0 },
        9,
        { "7.7/6.6/.5./.4./.3." },
        "upright"
    )
end)

---The wheels, shafts and prop of a cart.
---@type fun(m: Model)
local function two_wheels(m)
    for _, side in ipairs({ -1, 1 }) do
        wheel(m, { -4, side * 8, 10 }, 7)
        pole(m, P.ash, 1, { -13, side * 5, 11 }, { 20, side * 4, 10 })
    end
    pole(m, P.oak, 0.9, { 13, 4, 10 }, { 13, 4, 0 })
end
twins("tumbril", 2, 1, function(m)
    two_wheels(m)
    gear.bin(m, P.tarred, { -14, -6, 11 }, { 7, 6, 21 })
    heap(m, ink("plaster", 4.6, "violet"), { -4, 0, 22 }, { 9, 4, 6 }, 22, gear.TURNIPS)
end)
twins("water_cart", 2, 1, function(m)
    two_wheels(m)
    gear.cask(m, { -3, 0, 20 }, 7.5)
    turned(m, P.brass, { -3, 0, 27 }, { 1, 0, 3, 4, 0, 3 })
    draw(m, ink("water", 5, "gold"), { 8.5, 0, 9 }, "eee/.ed/.6./.../.5./.6.")
end)
twins("wheelbarrow", 2, 1, function(m)
    wheel(m, { -11, 0, 5 }, 3.6)
    for _, side in ipairs({ -1, 1 }) do
        pole(m, P.ash, 0.9, { -11, side * 1.5, 5 }, { 4, side * 4, 8 }, { 14, side * 5, 12 })
        pole(m, P.oak, 0.9, { 4, side * 4, 8 }, { 5, side * 4, 0 })
    end
    gear.bin(m, P.boards, { -6, -5, 7 }, { 6, 5, 14 })
    heap(m, ink("lime", 4, "pine"), { 0, 0, 16 }, { 4, 3, 2 }, 5, { ".777./76466/e555e/.ddd." })
end)
twins("plough", 2, 1, function(m)
    pole(m, P.oak, 1.4, { -14, 0, 8 }, { -4, 0, 13 }, { 6, 0, 8 })
    wheel(m, { -12, 3, 5 }, 3.6, P.iron)
    for _, side in ipairs({ -1, 1 }) do
        pole(m, P.ash, 0.9, { 3, 0, 2 }, { 10, side * 3, 17 }, { 16, side * 4, 21 })
    end
    pole(m, P.ash, 0.7, { 9, -3, 14 }, { 9, 3, 14 })
    pole(m, P.iron, 0.8, { -4, 0, 14 }, { -6, 0, 3 })
    m:paint(P.steel)
    m:prism({ { -6, 1, 0 }, { 7, 6, 0 }, { 8, 5, 8 }, { 1, 1, 8 } }, { 0, -1, 0 })
    ball(m, P.earth, { 1, 7, 0 }, { 7, 2, 2 })
end)
twins("harrow", 2, 1, function(m)
    for x = -12, 12, 6 do
        pole(m, P.oak, 0.9, { x, -7, 5 }, { x, 7, 5 })
        for y = -6, 6, 6 do
            pole(m, P.steel, 0.6, { x, y, 0 }, { x, y, 9 })
        end
    end
    for y = -5, 5, 10 do
        box(m, P.ash, { -14, y - 1, 5 }, { 14, y + 1, 7 })
    end
end)
twins("field_roller", 2, 1, function(m)
    pole(m, P.stone, 5.5, { -7, -7, 6 }, { -7, 7, 6 })
    for _, side in ipairs({ -1, 1 }) do
        pole(m, P.oak, 1, { -9, side * 8, 6 }, { 2, side * 8, 8 }, { 8, 0, 6 })
    end
    ball(m, P.iron, { -7, 8.5, 6 }, 1.6)
    pole(m, P.ash, 1, { 7, 0, 6 }, { 17, 0, 1 })
end)
twins("spare_wheel", 1, 1, function(m)
    box(m, P.oak, { -1, -3, 0 }, { 1, -1, 23 })
    wheel(m, { 0, 1, 10 }, 7, P.red)
end)
twins("cider_press", 2, 2, function(m)
    box(m, P.boards, { -12, -9, 0 }, { 12, 9, 5 })
    gear.tub(m, { 0, 0, 5 }, 8, 12, ink("red", 3))
    turned(m, P.ash, { 0, 0, 18 }, { 5.5, 0, 5.5, 2, 0, 2 })
    for z = 21, 47, 3 do
        turned(m, P.ash, { 0, 0, z }, { 1.2, 0, 2.2, 1.5, 1.2, 3 })
    end
    for _, x in ipairs({ -13, 10 }) do
        box(m, P.oak, { x, -2, 0 }, { x + 3, 2, 42 })
    end
    box(m, P.oak, { -15, -2.5, 36 }, { 15, 2.5, 41 })
    pole(m, P.bleached, 0.9, { -8, 8, 48 }, { 8, -8, 48 })
    gear.tub(m, { 3, 13, 0 }, 4, 5, ink("amber", 4.4))
end)
large("apple_mill", 2, function(m)
    turned(m, P.masonry, { 0, 0, 0 }, { 14, 0, 14, 9 })
    turned(m, P.stone, { 0, 0, 9 }, { 14, 0, 11, 0 })
    turned(m, ink("amber", 2.6), { 0, 0, 7 }, { 12, 0, 0, 0 })
    heap(m, ink("red", 3.4), { 0, 0, 9 }, { 9, 9, 0 }, 12, gear.FRUIT)
    pole(m, P.oak, 1.8, { 0, 0, 7 }, { 0, 0, 26 })
    pole(m, P.stone, 8, { 0, 4, 17 }, { 0, 8, 17 })
    pole(m, P.ash, 1.2, { 0, -3, 17 }, { 0, 21, 17 })
end)
large("wine_vat", 2, function(m)
    gear.tub(m, { 0, 0, 0 }, 13, 17, ink("rose", 1.4))
    heap(m, ink("violet", 2.8), { 0, 0, 17 }, { 10, 10, 1 }, 26, { "7575/5454/.63." })
    gear.ladder(m, { 0, 20, 0 }, { 0, 13, 20 })
end)
round("sack_barrow", function(m)
    m:placed({ turn = -45 }, function()
        for x = -4, 4, 8 do
            pole(m, P.oak, 0.9, { x, 1, 2 }, { x, -2, 26 }, { x, -4, 28 })
            pole(m, P.iron, 2.6, { x * 1.4, 0, 3 }, { x * 1.75, 0, 3 })
        end
        box(m, P.oak, { -4, -2, 21 }, { 4, -1, 23 })
        box(m, P.iron, { -4, 1, 0 }, { 4, 5, 1 })
        local sacking = ink("sand", 4.2)
        ball(m, sacking, { 0, 3, 5 }, { 5.4, 3.4, 5 })
        ball(m, sacking, { 0, 1.5, 13 }, { 4.8, 3, 5 })
        turned(m, sacking, { 0, 1.5, 17 }, { 1, 0, 2.4, 4 })
    end)
end)
twins("millstone", 1, 1, function(m)
    local function dressing(x, _, z)
        local furrow = math.atan(z - 9, x * 1.2) * 10 / math.pi % 2 < 0.5
        return furrow and -1.2 or 0
    end
    pole(m, { ramp = "stone", tone = 4.5, pattern = dressing }, 9, { 0, -3, 8 }, { 0, 1, 9.5 })
    box(m, P.dark, { -1.5, 1, 8 }, { 1.5, 2, 12 })
end)

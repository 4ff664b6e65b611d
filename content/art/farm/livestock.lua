-- Where beasts, fowl and bees are kept, and what they are fed and milked with.

local kit = require("art.kit")
local gear = require("art.farm.parts.gear")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, twins, box, ball = make.prop, make.round, make.twins, make.box, make.ball
local rock, pole, turned, bar, draw = make.rock, make.pole, make.turned, make.bar, make.draw
local heap, ink = make.heap, make.ink
local polar = kit.vector.polar

local shed, opening = gear.shed, gear.opening

twins("hen_coop", 2, 2, function(m)
    gear.legs(m, 9, 6, 10)
    local RED = { ramp = "red", tone = 3, pattern = "planks" }
    shed(m, { size = { 10, 7, 29 }, wall = RED, roof = P.thatch, floor = 9 })
    opening(m, P.dark, 7, { -6, 11 }, { -1, 20 })
    bar(m, P.boards, { 7, 9, 18, 0, 18, 1, 7, 10 }, -6, -1)
    box(m, P.boards, { 10, -5, 11 }, { 15, 5, 18 })
    gear.mound(m, P.straw, { 12.5, 0, 18 }, { 2.5, 4, 1 })
    heap(m, P.white, { 13, 0, 21 }, { 1, 3, 0 }, 2, { ".7./776/654" })
    gear.litter(m, 14, 14, 16)
end)
twins("pigsty", 3, 2, function(m)
    ball(m, P.muck, { 8, 0, 0 }, { 15, 13, 1.5 })
    ball(m, ink("slate", 3), { 10, 3, 1 }, { 6, 4, 1 })
    m:placed({ at = { -12, 0, 0 }, mirror = true }, function()
        shed(m, { size = { 11, 9, 20 }, wall = P.masonry, roof = P.thatch })
        opening(m, P.dark, 9, { -5, 0 }, { 4, 11 })
    end)
    for _, y in ipairs({ -13, 13 }) do
        box(m, P.oak, { 21, y - 1, 0 }, { 23, y + 1, 15 })
        for z = 3, 9, 6 do
            box(m, P.boards, { -3, y, z }, { 22, y + 1, z + 3 })
            box(m, P.boards, { 22, -13, z }, { 23, 13, z + 3 })
        end
    end
end)
prop("dovecote", function(m)
    box(m, P.oak, { -1.5, -1.5, 0 }, { 1.5, 1.5, 32 })
    box(m, P.limewash, { -6, -6, 32 }, { 6, 6, 54 })
    for _, mirror in ipairs({ false, true }) do
        m:placed({ mirror = mirror }, function()
            pole(m, P.oak, 0.8, { 0, 0, 22 }, { 0, 5, 32 })
            for z = 34, 44, 10 do
                box(m, P.ash, { -6, 6, z - 1 }, { 6, 7.5, z })
                box(m, P.dark, { -4, 6, z + 1 }, { -1, 6.3, z + 5 })
                box(m, P.dark, { 1, 6, z + 1 }, { 4, 6.3, z + 5 })
            end
        end)
    end
    m:paint(P.clay)
    m:lathe({ 0, 0, 54 }, { { 10, 0 }, { 0, 15 } }, { sides = 4, flat = true })
    ball(m, P.brass, { 0, 0, 70 }, 1.5)
end)
twins("rabbit_hutch", 2, 1, function(m)
    gear.legs(m, 10, 4, 10)
    box(m, P.boards, { -11, -5, 9 }, { 11, 5, 24 })
    opening(m, P.dark, 5, { -3, 11 }, { 9, 20 })
    box(m, P.straw, { -3, 5, 11 }, { 9, 5.9, 13 })
    for x = -1, 8, 3 do
        box(m, P.steel, { x, 6, 11 }, { x + 0.8, 6.2, 20 })
    end
    bar(m, ink("slate", 3.4), { -6, 27, 6, 24, 6, 25, -6, 28 }, -12, 12)
    draw(m, ink("autumn", 4, "leaf"), { 0, 0, 27 }, "e.e...../.d66655./e.554...", "decal")
end)
twins("bee_shelter", 2, 1, function(m)
    box(m, P.planks, { -14, -6, 0 }, { 14, -5, 34 })
    gear.legs(m, 13, 3, 30)
    box(m, P.boards, { -14, -5, 7 }, { 14, 7, 9 })
    for x = -8, 8, 8 do
        for coil = 0, 3 do
            local radius = 3.9 - coil * coil * 0.22
            ball(m, ink("hay", 4.6), { x, 3, 10 + coil * 2.4 }, { radius, radius, 2 })
        end
        draw(m, P.dark, { x + 0.5, 7.2, 10 }, "55", "decal")
    end
    bar(m, P.reed, { -7, 34, 4, 29, 4, 32, -7, 37 }, -15, 15)
end)
twins("hay_manger", 2, 1, function(m)
    for _, x in ipairs({ -12, 12 }) do
        pole(m, P.oak, 1, { x, -5, 0 }, { x, 6, 22 })
        pole(m, P.oak, 1, { x, 5, 0 }, { x, -6, 22 })
    end
    gear.mound(m, P.hay, { 0, 0, 18 }, { 12, 4.5, 8 })
    pole(m, P.oak, 1, { -13, 6, 21 }, { 13, 6, 21 })
    for x = -9, 9, 4.5 do
        pole(m, P.oak, 0.7, { x, 2, 9 }, { x, 6, 21 })
    end
    gear.litter(m, 13, 8, 14)
end)
twins("swill_trough", 1, 1, function(m)
    bar(m, P.boards, { 0, 1, 4, 7, -4, 7 }, -7, 7)
    box(m, P.muck, { -7, -3, 7 }, { 7, 3, 7.2 })
    for _, x in ipairs({ -8, 7 }) do
        box(m, P.oak, { x, -4.5, 0 }, { x + 1, 4.5, 8 })
    end
    heap(m, ink("lime", 4, "autumn"), { 0, 0, 9 }, { 5, 1.5, 0 }, 5, { "76/54", "fe/.d" })
end)
round("feed_pail", function(m)
    turned(m, P.planks, { 0, 0, 0 }, { 4, 0, 5.2, 9, 0, 9 })
    make.hoop(m, P.iron, { 0, 0, 3 }, 4.6, 0.6)
    local carrot = "e.f.e/.ede./.765./.764./.65../.64../.5..."
    for _, at in ipairs({ { -2, 1, 9 }, { 1, -2, 9 }, { 2, 2, 9 }, { 4, 10, 0 } }) do
        draw(m, ink("autumn", 4, "leaf"), at, carrot)
    end
end)
round("milk_churns", function(m)
    for _, at in ipairs({ { 3, -4, 0 }, { -3, 3, 0 } }) do
        turned(m, P.steel, at, { 3.8, 0, 3.8, 10, 2, 14, 2, 16, 3, 18, 0, 19 })
        turned(m, P.brass, at, { 4, 7, 4, 8.5 })
    end
end)
round("milking_stool", function(m)
    for i = 0, 2 do
        pole(m, P.oak, 0.8, polar(i * 2.1 + 0.8, 5, 0), polar(i * 2.1 + 0.8, 2, 7))
    end
    turned(m, P.ash, { 0, 0, 7 }, { 4, 0, 4, 2, 0, 2 })
    gear.tub(m, { -4, 7, 0 }, 3.6, 7, P.white)
end)
twins("yoke_and_pails", 1, 1, function(m)
    for _, side in ipairs({ -1, 1 }) do
        gear.tub(m, { side * 5, -side * 4, 0 }, 3.6, 8, P.water)
        pole(m, P.rope, 0.5, { side * 5, -side * 4, 8 }, { side * 5, -side * 4, 14 })
    end
    pole(m, P.ash, 1, { -7, 5, 13 }, { -2, 2, 16, 1.5 }, { 2, -2, 16, 1.5 }, { 7, -5, 13 })
end)
twins("ox_yoke", 1, 1, function(m)
    m:placed({ turn = -45 }, function()
        box(m, P.oak, { -1, -2, 0 }, { 1, 0, 28 })
        pole(m, P.ash, 1.5, { -11, 1, 22 }, { -6, 1, 25 }, { 0, 1, 22 }, { 6, 1, 25 },
            { 11, 1, 22 })
        for x = -6, 6, 12 do
            pole(m, P.red, 0.7, { x - 3, 2, 29 }, { x - 3, 2, 15 }, { x, 2, 11 }, { x + 3, 2, 15 },
                { x + 3, 2, 29 })
        end
    end)
end)
prop("crook_and_bell", function(m)
    rock(m, P.rock, { 0, 0, 2 }, 5, 5)
    pole(m, P.ash, 0.7, { 2, 4, 0 }, { 0, 0, 30 }, { 1, -1, 35 }, { 3, -3, 35 }, { 4, -4, 31 }, {
        3, -3, 28,
    })
    draw(m, P.brass, { 3, -2, 21 }, "..3../.765./.765./76554/..2..")
end)
twins("fleece_rail", 2, 1, function(m)
    gear.gallows(m, 13, 18)
    for _, x in ipairs({ -6, 6 }) do
        m:paint(x < 0 and ink("birch", 4.8) or ink("fur", 3))
        for i = 0, 23 do
            local at = { x + i % 4 * 2.2 - 3.3, 2.5, 19 - i // 4 * 2.4 + m:random(-1, 1) }
            m:stamp(at, ".77./7665/6554/.43.")
        end
    end
end)

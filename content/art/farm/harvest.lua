-- What is cut, gathered, stacked and hung to dry.

local bench = require("art.camps.parts.bench")
local kit = require("art.kit")
local gear = require("art.farm.parts.gear")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local prop, round, twins, large, box = make.prop, make.round, make.twins, make.large, make.box
local ball, rock, pole, turned, plate = make.ball, make.rock, make.pole, make.turned, make.plate
local draw, heap, ink = make.draw, make.heap, make.ink
local leafy = make.leafy
local polar = kit.vector.polar

local EARS = { ".8./787/575/.2.", "8./77/65/2." }

---A bound sheaf from its butt to its ears.
---@type fun(m: Model, butt: Vector, head: Vector, paint: Paint)
local function sheaf(m, butt, head, paint)
    local function along(share, radius)
        local point = kit.vector.mix(butt, head, share)
        return { point[1], point[2], point[3], radius }
    end
    pole(m, paint, 3, along(0, 3.4), along(0.55, 1.8), along(1, 3.4))
    pole(m, ink("timber", 3.4), 2.3, along(0.5), along(0.6))
    heap(m, ink(paint.ramp, paint.tone), along(1.12), { 4, 4, 3 }, 10, EARS)
end

round("stook", function(m)
    for i = 0, 3 do
        sheaf(m, polar(i * 1.57, 7.5, 0), polar(i * 1.57, 2.5, 19), P.straw)
    end
end, 2)
twins("sheaf", 1, 1, function(m)
    sheaf(m, { 6, -4, 3 }, { -4, 4, 3 }, P.straw)
end)
round("flax_bundles", function(m)
    for _, at in ipairs({ { -4, -4 }, { 5, -3 }, { -3, 5 } }) do
        local x, y = at[1], at[2]
        turned(m, P.hay, { x, y, 0 }, { 4, 0, 1.2, 12, 2.6, 17, 0, 17 }, 0.2)
        turned(m, P.oak, { x, y, 11 }, { 1.7, 0, 1.7, 2 })
        heap(m, ink("hay", 3), { x, y, 18 }, { 2, 2, 1 }, 4, { "76/54" })
    end
end)
round("haycock", function(m)
    turned(m, P.straw, { 0, 0, 0 }, { 9, 0, 8, 7, 4, 16, 0, 20 }, 0.2)
    for z = 1, 16, 5 do
        for i = 0, 9 do
            local out = polar(i * 0.4 - 1 + m:random(0, 0.3), 1, 0.5)
            local at =
                { out[1] * (10 - z * z / 50), out[2] * (10 - z * z / 50), z + m:random(0, 3) }
            m:stamp(at, m:pick({ "7./66/.5/.2", ".7/65/5./2." }), { normal = out })
        end
    end
    pole(m, P.oak, 0.8, { 0, 0, 18 }, { 0, 0, 28 })
end, 2)
twins("windrow", 1, 1, function(m)
    heap(m, leafy("hay", 4.2, nil, 0), { 0, -1, 1 }, { 11, 3.5, 6 }, 46, {
        "7..../.76../...53", "....7/..66./35...", "..7../.6.6./4...3", "77665/..332",
    })
end)
prop("straw_litter", function(m)
    gear.litter(m, 8, 8, 18)
end, 3)
twins("rick_thatched", 3, 2, function(m)
    gear.shed(m, { size = { 19, 11, 24 }, wall = P.hay, roof = P.thatch })
    for x = -15, 15, 10 do
        pole(m, P.oak, 0.6, { x, 0, 41 }, { x, 14.5, 27 }, { x, 14.5, 15 })
        ball(m, P.stone, { x, 14.5, 14 }, 2)
    end
    gear.litter(m, 24, 17, 40)
end)
twins("rick_cut", 2, 2, function(m)
    m:placed({ at = { -6, 0, 0 } }, function()
        gear.shed(m, { size = { 7, 11, 24 }, wall = P.straw, roof = P.thatch })
    end)
    box(m, P.straw, { 1, -11, 0 }, { 13, 0, 17 })
    box(m, P.straw, { 1, 0, 0 }, { 13, 11, 8 })
    plate(m, P.steel, { 5, 8, 10, 8, 10, 19, 8, 19 }, 5, 5.6)
    pole(m, P.oak, 0.9, { 9, 5, 19 }, { 9, 5, 23 }, { 4, 5, 23 })
    gear.ladder(m, { -7, 20, 0 }, { -7, 14, 30 })
    gear.litter(m, 18, 17, 40)
end)

---A mushroom of stone, which keeps rats from what it carries.
---@type fun(m: Model, at: Vector)
local function staddle(m, at)
    turned(m, P.stone, at, { 2.8, 0, 1.6, 8, 4.2, 8, 3.6, 10, 0, 11 })
end
large("corn_rick", 2, function(m)
    for i = 0, 4 do
        staddle(m, polar(i * 1.26 - 0.5, 12, 0))
    end
    turned(m, P.straw, { 0, 0, 11 }, { 13, 0, 15, 21 }, 0.05)
    turned(m, P.thatch, { 0, 0, 31 }, { 17, 0, 9, 13, 1, 26 }, 0.05)
    draw(m, ink("hay", 4.4), { 0, 0, 56 }, "7.....66/76...665/.666665./..5554../...4..../...4....")
end)
round("staddle_stone", function(m)
    m:placed({ scale = 1.3 }, function()
        staddle(m, { 0, 0, 0 })
    end)
    draw(m, ink("moss", 4), { 1, 1, 14 }, ".66./5554", "decal")
end)
twins("hay_rack", 3, 1, function(m)
    gear.gallows(m, 20, 30)
    for z = 8, 24, 8 do
        for x = -12, 12, 12 do
            gear.mound(m, z == 16 and P.hay or P.straw, { x, 1, z }, { 7, 3.5, 4 })
        end
    end
end)
large("threshing_floor", 3, function(m)
    turned(m, { ramp = "sand", tone = 3.8, pattern = "flags" }, { 0, 0, 0 }, { 21, 0, 21, 1, 0, 1 })
    for i = 1, 22 do
        rock(m, P.stone, polar(i * 0.2856, 22, 1), 3, 3)
    end
    turned(m, P.grain, { -6, -6, 1 }, { 8, 0, 4, 6, 0, 9 })
    sheaf(m, { 12, -4, 4 }, { 4, 6, 4 }, P.straw)
    heap(m, ink("hay", 4.4), { 0, 0, 2 }, { 17, 17, 0 }, 50, gear.WISPS, "flat")
end)
round("grain_heap", function(m)
    box(m, P.canvas, { -8, -8, 0 }, { 8, 8, 0.6 })
    turned(m, P.grain, { 0, 0, 0 }, { 7.5, 0, 4, 7, 0, 12 })
    pole(m, P.oak, 0.9, { 2, 0, 7 }, { 6, -4, 21 })
end)
twins("turnip_clamp", 2, 1, function(m)
    ball(m, P.earth, { -6, 0, 0 }, { 10, 8, 7 })
    ball(m, P.straw, { -4, 0, 3 }, { 11, 6.5, 9 })
    heap(m, ink("plaster", 5.4, "violet"), { 7, 1, 2 }, { 7, 6, 9 }, 11, {
        "..ded../.deeed./deefeed/6777776/.67776./..666../...5...",
    })
    for _, top in ipairs({ { 5, -1, 17 }, { 9, 5, 12 }, { 13, 0, 10 } }) do
        draw(m, ink("leaf", 4.4), top, "7...7/66.66/.555./..4..")
    end
end)
large("muck_heap", 2, function(m)
    turned(m, P.muck, { 0, 0, 0 }, { 15, 0, 11, 8, 5, 14, 0, 16 }, 0.35)
    heap(m, ink("hay", 3.4), { 0, 0, 4 }, { 13, 13, 14 }, 40, gear.WISPS)
    pole(m, P.ash, 0.8, { 2, 0, 14 }, { 6, -4, 38 })
    m:anchor("smoke", { 0, 0, 16 })
end)
round("pumpkin_heap", function(m)
    local PUMPKIN = [[
        ....dc....
        .667c6665.
        7758785644
        6656775644
        5545665433
        .44355433.
        ..223322..
    ]]
    for i, at in ipairs({ { -4, -4, 0 }, { 5, -2, 0 }, { -3, 5, 0 }, { 6, 6, 0 }, { 2, 2, 7 } }) do
        draw(m, ink(i == 2 and "gold" or "autumn", 3.6, "leaf"), at, PUMPKIN)
    end
end)
round("apple_basket", function(m)
    gear.basket(m, { 0, 0, 0 }, 5, 8)
    heap(m, ink("red", 3.6), { 0, 0, 9 }, { 3.6, 3.6, 3 }, 8, gear.FRUIT)
    draw(m, ink("red", 3.6), { 8, 2, 0 }, gear.FRUIT[1])
end)
round("grape_pannier", function(m)
    gear.basket(m, { 0, 0, 0 }, 4.6, 15)
    heap(m, ink("violet", 2.8), { 0, 0, 16 }, { 3.4, 3.4, 3 }, 8, { "7575/5454/.63." })
    draw(m, leafy("leaf", 4), { 4, 2, 13 }, ".6.6./66655/.554.", "decal")
    pole(m, ink("leather", 2.6), 0.7, { 0, 4.6, 13 }, { 0, 7, 7 }, { 0, 4, 2 })
end)
round("egg_basket", function(m)
    gear.basket(m, { 0, 0, 0 }, 4.4, 5)
    heap(m, ink("plaster", 5), { 0, 0, 7 }, { 2.8, 2.8, 1 }, 4, { ".7./776/654" })
    pole(m, P.oak, 0.6, { 3, -3, 5 }, { 2, -2, 13 }, { -2, 2, 13 }, { -3, 3, 5 })
end)
prop("windfalls", function(m)
    heap(m, ink("red", 3.4, "lime"), { 0, 0, 1 }, { 8, 8, 0 }, 4, { "76./554/.3.", ".f6/e54/.3." })
end, 2)
bench.twins("woolsack", function(b)
    b:draw({ 2, 2, 0 }, [[
        ..............i..........
        .....BBB..RRRi..i........
        ....BBbBBRRrRRRi.........
        ..UUBbBBBRrRRriR.........
        .UUuUUBbBRRRrRRrGG.......
        .UuUUuUBbbRrRRrGgGG......
        WWWWWWWWWWWWWWWWWWWW.....
        .HhHhHhHhHhHhHRhHhh......
        .hHhHhHhHhHhHhRHhhh......
        ..HhHhHhHhHhHhRhHh.......
        ..hHhHhHhHhHhHhRhh.......
        ...HhHhHhHhHhHhR.....RRR.
        ...wwwwwwwwwwwwwR...RRrRR
        .................RRRRrRRr
        .....................rrr.
    ]])
end)
twins("onion_rack", 2, 1, function(m)
    gear.gallows(m, 13, 28)
    for x = -8, 8, 8 do
        pole(m, P.straw, 0.6, { x, 1, 28 }, { x, 1, 10 })
        for z = 9, 22, 3 do
            draw(
                m,
                ink(x == 0 and "bone" or "amber", 4.2),
                { x + z % 2 * 2 - 1, 2.5, z },
                ".6../7765/6654/.43."
            )
        end
    end
end)
twins("cheese_rack", 2, 1, function(m)
    gear.legs(m, 12, 3, 22)
    for z = 5, 19, 14 do
        box(m, P.boards, { -13, -4, z }, { 13, 4, z + 2 })
        for x = -8, 8, 8 do
            turned(m, ink(x + z == 13 and "red" or "gold", 4.4), { x, 1, z + 2 }, {
                3, 0, 3.4, 2, 3, 4, 0, 4,
            })
        end
    end
end)

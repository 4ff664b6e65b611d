-- What is planted and clipped.

local kit = require("art.kit")
local w = require("art.town.parts.wright")

local P, FOOT = w.paints, { 0, 0, 0 }
local BLOSSOM = { "red", "gold", "violet" }
local CLIPPED = {
    ramp = "deep_leaf", tone = 3.6, kind = "leaf",
    pattern = function(x, y, z)
        return kit.hash((x - y) / 2, (z - x - y) / 2, 1) * 1.8 - 0.9
    end,
}
local polar = kit.vector.polar

w.round("garden_topiary_balls", function(m)
    w.tub(m, P.clay, FOOT, 4.6, 8, P.soil)
    w.post(m, P.beam, FOOT, 0.7, 34)
    w.ball(m, CLIPPED, { 0, 0, 20 }, { 6, 6, 6 })
    w.ball(m, CLIPPED, { 0, 0, 35 }, { 4, 4, 4 })
end)

w.round("garden_topiary_cone", function(m)
    w.post(m, P.marble, FOOT, 4.6, 7)
    w.turn(m, CLIPPED, { 0, 0, 9 }, { 3, 0, 6.4, 2, 0, 32 })
end)

w.round("garden_topiary_bird", function(m)
    w.turn(m, CLIPPED, FOOT, { 7, 0, 7, 9, 0, 11 })
    w.post(m, P.beam, FOOT, 0.7, 20)
    w.facing(m, FOOT, function()
        w.ball(m, CLIPPED, { 0, 0, 23 }, { 5, 3, 4 })
        w.rod(m, CLIPPED, 1.6, { -3, 0, 24 }, { -5, 0, 34, 2 }, { -9, 0, 33, 0.4 })
        w.plate(m, CLIPPED, { 2, 22, 11, 24, 11, 32, 6, 36 }, 0, 1.5)
    end)
end)

w.round("garden_cypress", function(m, variant)
    w.post(m, P.log, FOOT, 1.4, 10)
    for tier = 0, 4 do
        local girth = 6.4 - tier * tier * 0.27
        w.shrub(m, { 0, 0, 18 + tier * (11 + variant * 2) }, { girth, girth, 13 }, nil, "pine")
    end
end, 2)

w.round("garden_lemon_tree", function(m)
    w.tub(m, P.clay, FOOT, 5.5, 10, P.soil)
    w.rod(m, P.log, 0.9, { 0, 0, 9 }, { 1, 0, 18 }, { 0, 0, 28 })
    w.shrub(m, { 0, 0, 32 }, { 8, 8, 8 }, "gold", "deep_leaf")
end)

w.round("garden_urn", function(m, variant)
    w.post(m, P.stone, FOOT, 3.6, 7)
    w.turn(m, P.marble, { 0, 0, 7 }, { 3, 0, 1.2, 3, 4.4, 7, 4, 11, 5.6, 13 })
    w.shrub(m, { 0, 0, 23 }, { 4.6, 4.6, 3.4 }, BLOSSOM[variant])
end, 3)

w.twins("garden_planter", function(m, variant)
    w.box(m, P.boards, { -7, -3, 0 }, { 7, 3, 7 })
    for x = -4, 4, 4 do
        w.shrub(m, { x, 0, 9 }, { 2.6, 2.2, 3 }, BLOSSOM[variant])
    end
end, 3)

w.large("garden_flower_bed", 2, function(m)
    w.tub(m, P.stone, FOOT, 15, 4, P.soil)
    for i = 0, 8 do
        w.shrub(m, polar(i * 0.7, 9.5, 5), { 3, 3, 2.4 }, i % 3 == 0 and "plaster" or "red")
    end
    w.shrub(m, { 0, 0, 9 }, { 4.4, 4.4, 6 }, "gold")
end)

w.prop("garden_herb_bed", function(m)
    w.post(m, P.wicker, FOOT, 7, 4)
    w.post(m, P.soil, { 0, 0, 4 }, 6, 0.3)
    for i = 0, 3 do
        w.draw(m, i % 3 == 0 and "violet pine" or "lime pine", { i % 2 * 6 - 2, i // 2 * 6 - 2, 5 },
            "..8..../7.7.8../6.6.7.6/.5e6.5./.edede./..dcd..")
    end
end)

w.twins("garden_rose_arch", function(m)
    for y = -3, 3, 6 do
        w.rod(m, P.linen, 0.7, { -8, y, 0 }, { -8, y, 40 }, { -4, y, 50 }, { 4, y, 50 },
            { 8, y, 40 },
            { 8, y, 0 })
    end
    for _, at in ipairs({ { -8, 8 }, { -8, 24 }, { -7, 42 }, { 0, 51 }, { 7, 43 }, { 8, 14 } }) do
        w.shrub(m, { at[1], 0, at[2] }, { 2.6, 3.6, 5 }, "rose")
    end
end)

w.large("garden_pergola", 2, function(m)
    for corner = 0, 3 do
        w.turn(m, P.marble, polar((corner + 0.5) * math.pi / 2, 17, 0), { 2.4, 0, 1.5, 3, 1.4, 46 })
    end
    w.box(m, P.pale, { -9, -10, 6 }, { 9, -5, 8 })
    for along = -12, 12, 8 do
        w.box(m, P.beam, { along - 0.7, -15, 48 }, { along + 0.7, 15, 50 })
        w.shrub(m, { along, m:random(-9, 6), 52 }, { 4.6, 6, 2.6 }, "violet", "lime")
    end
    for y = -12, 12, 24 do
        w.box(m, P.beam, { -15, y - 1, 46 }, { 15, y + 1, 48 })
    end
end)

w.large("garden_gazebo", 3, function(m)
    w.turn(m, P.stone, FOOT, { 21, 0, 21, 4, 0, 4 }, w.OCTAGON)
    for corner = 0, 5 do
        w.turn(m, P.marble, polar(corner * 1.047 + 0.26, 17, 4), { 2.4, 0, 1.5, 3, 1.3, 54 })
    end
    w.turn(m, P.marble, { 0, 0, 4 }, { 2, 0, 1.5, 10, 6, 12, 0, 12 })
    w.turn(m, { ramp = "teal", tone = 3.8, pattern = "tiles" }, { 0, 0, 58 },
        { 21, 0, 12, 10, 5, 24, 0, 44 }, w.OCTAGON)
    w.ball(m, P.gold, { 0, 0, 102 }, 1.8)
    w.shrub(m, { -4, 18, 12 }, { 4, 4, 9 }, "rose")
end)

w.large("garden_pool", 2, function(m)
    w.post(m, P.marble, FOOT, 15, 4)
    w.post(m, P.water, { 0, 0, 4 }, 12, 0.2)
    for _, at in ipairs({ { -5, -4, 5 }, { 7, 3, 5 } }) do
        w.draw(m, "leaf rose", at, "...f.f../..6fgf6./6666e655/.655.54.", 4.2)
    end
    w.draw(m, "autumn", { -3, 7, 5 }, ".776..6/777665./.65...5", 4.2)
end)

w.round("garden_birdbath", function(m)
    w.turn(m, P.stone, FOOT, { 4.4, 0, 1.6, 3, 1.6, 13, 5, 15 })
    w.tub(m, P.stone, { 0, 0, 15 }, 7, 3, P.water)
    w.draw(m, "blue autumn", { 5, -3, 19 }, ".66.../e606../.ee655/..e54.")
end)

w.edge("garden_hedge", function(m)
    w.box(m, CLIPPED, { -8, -2, 0 }, { 8, 2, 13 })
end)

w.edge("town_railings", function(m)
    w.box(m, P.stone, { -8, -1, 0 }, { 8, 1, 4 })
    w.box(m, P.iron, { -8, 0, 16 }, { 8, 0.4, 17 })
    for x = -8, 4, 4 do
        w.box(m, P.iron, { x, 0, 4 }, { x + 0.8, 0.3, 20 })
        w.box(m, P.gold, { x, 0, 20 }, { x + 0.8, 0.3, 22 })
    end
end)

w.edge("town_balustrade", function(m)
    w.box(m, P.sandstone, { -8, -1.5, 0 }, { 8, 1.5, 2 })
    w.box(m, P.marble, { -8, -1.2, 15 }, { 8, 1.2, 17 })
    for x = -5.3, 6, 5.3 do
        w.turn(m, P.marble, { x, 0, 2 }, { 0.7, 0, 1.4, 4, 0.6, 9, 1, 13 }, { sides = 6 })
    end
end)

w.edge("town_stake_fence", function(m)
    for x = -6, 6, 4 do
        local top = m:random(15, 23)
        w.rod(m, x == 2 and P.bone or P.log, 1.1, { x, 0, 0 }, { x, 0, top - 5 },
            { x + 1, 0, top, 0.2 })
    end
    w.box(m, P.hide, { -8, 1, 7 }, { 8, 1.4, 9 })
end)

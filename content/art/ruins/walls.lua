-- Broken walls and railings, on tile edges.

local make = require("art.ruins.parts.make")

local function masonry(m, steps)
    m:of("wall"):wall(-8, -2, 2, steps)
end

make.edge("old_wall_high", function(m, variant)
    masonry(m, variant == 1 and { 45, 50, 50, 40 } or { 45, 40, 35, 45 })
    m:weeds({ variant * 6 - 9, 3 })
end, 2)

make.edge("old_wall_rising", function(m)
    masonry(m, { 15, 20, 35, 40 })
    m:of("stone"):tumble({ -4, 5, 0 }, 2, 1)
end)

make.edge("old_wall_toothed", function(m)
    masonry(m, { 45, { 25, 30, 35 }, { 15, 20, 25 }, 10 })
    m:ivy({ -5, 2, 2 }, { -6, 2, 26 }, 2)
end)

make.edge("old_wall_low", function(m, variant)
    masonry(m, ({ { 15, 15, 10, 10 }, { 10, 15, 20, 15 }, { 15, 10, 5, 10 } })[variant])
    m:weeds({ variant * 4 - 8, 3 })
end, 3)

make.edge("old_wall_window", function(m)
    masonry(m, { 45, { 15, 35, 50 }, { 15, 35, 45 }, 45 })
    m:of("marble"):box({ -6, -2, 34 }, { 6, 2.6, 38 })
    m:box({ -5, -2, 13 }, { 5, 3.5, 16 })
end)

make.edge("old_wall_lancet", function(m)
    masonry(m, { 45, 15, 15, 45 })
    m:of("marble"):panel({ -8, 45, -4, 42, 0, 56, 0, 64 }, -2, 2.4)
    m:panel({ 8, 45, 4, 42, 0, 56, 0, 64 }, -2, 2.4)
    m:of("blue"):panel({ -4, 15, 1, 15, -4, 28 }, 1, 1.5)
    m:of("red"):panel({ 4, 43, 0, 55, -1, 47, 4, 35 }, 1, 1.5)
end)

make.edge("old_wall_slit", function(m)
    masonry(m, { 45, 50, 45, 45 })
    m:of("marble"):box({ -4, 0, 16 }, { 4, 2.3, 40 })
    m:of("hollow"):box({ -1, 0, 19 }, { 1, 2.5, 37 })
    m:box({ -3, 0, 28 }, { 3, 2.5, 31 })
end)

make.edge("old_wall_ivied", function(m)
    masonry(m, { 40, 45, 40, 35 })
    m:ivy({ -8, 1, 44 }, { 8, 1, 39 }, 4)
    m:ivy({ -2, 3, 40 }, { -5, 3, 6 }, 6)
    m:ivy({ 5, 3, 2 }, { 6, 3, 30 }, 3)
end)

make.edge("old_wall_breached", function(m)
    masonry(m, { { 20, 30, 45 }, { 10, 35, 45 }, { 5, 35, 40 }, 40 })
    m:of("stone"):tumble({ -1, 6, 0 }, 5, 3)
end)

make.edge("old_wall_hearth", function(m)
    masonry(m, { 40, 55, 60, 45 })
    m:of("char"):panel({ -5, 0, 5, 0, 5, 20, 0, 42, -5, 20 }, 0, 2.3)
    m:of("stone"):block({ -6.5, 4, 0 }, 1.5, 2, 19)
    m:block({ 6.5, 4, 0 }, 1.5, 2, 19)
    m:of("beam"):block({ 0, 3.5, 19 }, 8, 2, 4)
    m:of("ash"):heap({ 0, 6, 0 }, 5, 2)
end)

make.edge("old_wall_niche", function(m)
    masonry(m, { 40, 45, 50, 45 })
    m:of("hollow"):panel({ -4, 14, 4, 14, 4, 33, 0, 41, -4, 33 }, 0, 2.3)
    m:of("marble"):block({ 0, 3, 11 }, 5, 2, 3)
    m:of("clean_marble"):turned({ 0, 3, 14 }, { 2.2, 0, 1.5, 7, 2.2, 12, 0, 15 })
    m:of("gold"):ball({ 0, 3, 31 }, 1.7)
end)

make.edge("old_wall_buttress", function(m)
    masonry(m, { 45, 55, 55, 50 })
    m:prism({ { -2.5, 2, 0 }, { -2.5, 9, 0 }, { -2.5, 9, 22 }, { -2.5, 2, 42 } }, { 5, 0, 0 })
    m:weeds({ -4, 8, 4, 4 })
end)

make.edge("old_battlement", function(m)
    masonry(m, { 55, 45, 45, 55 })
    m:of("stone"):box({ -8, -3, 38 }, { 8, 3.5, 42 })
    m:of("red"):panel({ -3, 42, 4, 42, 4, 22, 1, 28, -3, 14 }, 3.5, 4)
    m:of("gold"):mark({ 0.5, 4, 33 }, "6.6.6/66666/.555.")
end)

make.edge("old_wall_joists", function(m)
    masonry(m, { 50, 60, 55, 50 })
    m:of("beam"):beam({ -5, 0, 42 }, { -5, 11, 42 }, 1.3)
    m:beam({ 4, 2, 42 }, { 5, 13, 0 }, 1.3)
    m:of("boards"):box({ -8, 2, 43 }, { 1, 8, 45 })
end)

make.edge("old_brick_wall", function(m, variant)
    m:of("brick"):wall(-8, -2, 2, variant == 1 and { 35, 40, 30, 25 } or { 25, 20, 30, 35 })
    m:of("plaster"):panel({ -8, 4, 2, 2, 6, 11, 1, 19, -8, 21 }, 1, 2.5)
end, 2)

make.edge("old_fresco_wall", function(m)
    m:of("brick"):wall(-8, -2, 2, { 35, 40, 40, 35 })
    m:of("red"):box({ -8, 0, 2 }, { 8, 2.3, 10 })
    m:of("linen"):panel({ -8, 10, 8, 10, 8, 28, 3, 36, -8, 33 }, 0, 2.4)
    m:of({ ramp = "blue", tone = 3.4, accent = "autumn" })
    m:mark({ 0, 2.5, 22 }, [[
        ..ee...e. ..ee..ee. .5555ee.. e5555.... e.554.... ..554.... .5554.... .55544...
        555544... .e..e.... .e..ee...]])
end)

local function balusters(m, heights)
    m:of("marble"):box({ -8, -2, 0 }, { 8, 2, 3 })
    for i, top in ipairs(heights) do
        m:turned({ i * 5.33 - 10.67, 0, 3 }, { 0.9, 0, 1.7, top * 0.3, 0.8, top, 0, top })
    end
end

make.edge("old_balustrade", function(m)
    balusters(m, { 13, 13, 13 })
    m:box({ -8, -1.5, 16 }, { 8, 1.5, 19 })
end)

make.edge("old_balustrade_broken", function(m)
    balusters(m, { 13, 5, 8 })
    m:beam({ -7, 3, 12 }, { 6, 5, 1 }, 1.4)
    m:weeds({ 2, 7 })
end)

--- Three spear-headed bars, whose tops are bent east by `bends`.
local function bars(m, bends)
    for i, bend in ipairs(bends) do
        local x = i * 5.33 - 10.67
        local top = { x + bend, 0, 23 - math.abs(bend) }
        m:of("rust"):curve({ x, 0, 0 }, { x, 0, 16 }, top, 0.6)
        m:of("steel"):stand(top, ".6./565/.4.")
    end
end

make.edge("rusty_railing", function(m)
    m:of("wall"):box({ -8, -1.5, -2 }, { 8, 1.5, 5 })
    bars(m, { 0, 0, 0 })
    m:of("rust"):box({ -8, -0.5, 17 }, { 8, 0.5, 18 })
end)

make.edge("rusty_railing_bent", function(m)
    m:of("wall"):box({ -8, -1.5, -2 }, { 8, 1.5, 5 })
    bars(m, { -3, 7, 2 })
    m:ivy({ -5, 1, 2 }, { -7, 1, 18 }, 3)
end)

make.edge("burnt_wall", function(m, variant)
    m:of("wall"):box({ -8, -2, -2 }, { 8, 2, 6 })
    m:of("plaster"):panel({ -8, 6, 8, 6, 8, 12 + variant * 4, -8, 34 - variant * 5 }, -1, 1)
    m:of("char"):beam({ -7, 0, 6 }, { -7, 0, 44 - variant * 4 }, 1.5)
    m:beam({ 6, 0.5, 6 }, { -6, 0.5, 32 }, 1.1)
    m:beam({ 7, 0, 6 }, { 7, 0, 20 + variant * 8 }, 1.3)
end, 2)

make.edge("burnt_studs", function(m, variant)
    m:of("wall"):box({ -8, -2, -2 }, { 8, 2, 5 })
    for x = -6, 6, 6 do
        m:of("char"):rod({ x, 0, 5 }, { x + variant - 1.5, 0, m:random(12, 28) }, 1.5, 0.7)
    end
end, 2)

make.edge("wattle_wall_bare", function(m)
    for z = 4, 22, 3 do
        m:of({ ramp = "wood", tone = 3 + z % 2 }):rod({ -8, z % 2, z }, { 10 - z / 2, 0, z }, 0.9)
    end
    m:of("plaster"):panel({ -8, 0, 5, 0, 0, 9, -8, 15 }, 0, 2)
    m:of("beam"):beam({ -7, 0, 0 }, { -7, 0, 32 }, 1.4)
    m:beam({ 7, 0, 0 }, { 7, 0, 20 }, 1.2)
end)

-- These stand on an edge too, but can be walked through.

make.twins("old_doorway", function(m)
    m:of("wall"):block({ -8, -8, 0 }, 2, 2.5, 38)
    m:block({ 8, -8, 0 }, 2, 2.5, 38)
    m:of("marble"):arch({ 0, -8, 38 }, 6, 3.6, 2.6)
    m:of("stone"):block({ 0, -8, 0 }, 6, 3, 1)
end)

make.twins("burnt_doorframe", function(m)
    m:of("char"):beam({ -7, -8, 0 }, { -7, -8, 46 }, 1.4)
    m:beam({ 7, -8, 0 }, { 7, -8, 42 }, 1.4)
    m:beam({ -9, -8, 43 }, { 9, -8, 40 }, 1.4)
    m:of("planks"):posed({ at = { -6, -7, 1 }, turn = 65, roll = 9 }, function()
        m:panel({ 0, 0, 10, 0, 10, 16, 5, 29, 0, 33 }, 0, 1)
    end)
end)

make.twins("lychgate", function(m)
    for x = -7, 23, 30 do
        m:of("wall"):block({ x, -8, 0 }, 2.5, 4, 10)
        m:of("beam"):beam({ x, -8, 10 }, { x, -8, 46 }, 1.6)
        m:beam({ x, -8, 32 }, { x + (x < 0 and 8 or -8), -8, 45 }, 1.1)
    end
    m:of("slates"):prism({ { -11, -16, 46 }, { -11, 0, 46 }, { -11, -8, 61 } }, { 38, 0, 0 })
    m:of("beam"):beam({ -12, -8, 61 }, { 28, -8, 61 }, 1)
end)

make.twins("old_footings", function(m)
    m:of("wall"):wall(-8, -2, 2, { 3, m:pick({ 2, 5 }), m:pick({ 0, 3 }), 3 })
    m:weeds({ 2, 3 })
end, 2)

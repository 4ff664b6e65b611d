-- Each people's heroes and beasts. A figure is modelled facing the viewer, x across the screen.

local w = require("art.town.parts.wright")

local P, FOOT = w.paints, { 0, 0, 0 }
local BRONZE = { ramp = "amber", tone = 3.2, kind = "metal" }
local GREY = { ramp = "stone", tone = 4.7 }

---@param m Model
---@param paint Paint
---@param half number
---@param height number
local function plinth(m, paint, half, height)
    w.post(m, paint, FOOT, half + 1.5, 3)
    w.post(m, paint, { 0, 0, 3 }, half, height - 5)
    w.post(m, paint, { 0, 0, height - 2 }, half + 1, 2)
    w.box(m, { ramp = "gold", tone = 2.6, pattern = "boards" }, { -half / 2, half, 6 },
        { half / 2, half + 0.3, height - 5 })
end

--- A body 44 high whose hands are at two points.
---@param m Model
---@param paint Paint
---@param pose { left: Vector, right: Vector, robed?: boolean, broad?: number }
local function body(m, paint, pose)
    local broad = pose.broad or 4.4
    if pose.robed then
        local folds = { ramp = paint.ramp, tone = paint.tone, pattern = "planks" }
        w.turn(m, folds, FOOT, { 4.6, 0, 3.4, 14, 2.8, 24 })
    else
        for side = -1, 1, 2 do
            w.rod(m, paint, 1.6, { 3 * side, 0, 0 }, { 2.4 * side, 0, 10 }, { side, 0, 20, 2 })
        end
        w.turn(m, paint, { 0, 0, 15 }, { 3.8, 0, 2.6, 8 })
    end
    w.ball(m, paint, { 0, 0, 28 }, { broad, 2.2, 7 })
    for side, hand in pairs({ [-1] = pose.left, [1] = pose.right }) do
        local elbow = { (broad * side + hand[1]) / 2 + side * 1.5, 1, (30 + hand[3]) / 2 - 1 }
        w.rod(m, paint, 1.3, { broad * side, 0, 32, 1.7 }, elbow, hand)
    end
    w.ball(m, paint, { 0, 0.5, 39.5 }, { 2.7, 2, 3.8 })
    w.draw(m, paint.ramp, { 0, 3, 41 }, "1..1", paint.tone)
end

---@param key string
---@param base Paint
---@param build fun(m: Model)
local function statue(key, base, build)
    w.prop("statue_" .. key, function(m)
        plinth(m, base, 5.5, 18)
        w.facing(m, { 0, 0, 18 }, function() build(m) end)
    end)
end

statue("king", P.granite, function(m)
    w.plate(m, { ramp = "stone", tone = 3.2 }, { -7, 0, 7, 0, 5, 33, -5, 33 }, -2.5)
    body(m, GREY, { left = { -1, 4, 27 }, right = { 1, 4, 27 }, broad = 5 })
    w.plate(m, P.steel, { 0, 2, 1.1, 6, 1.1, 22, -1.1, 22, -1.1, 6 }, 5)
    w.box(m, P.gold, { -3.5, 5, 22 }, { 3.5, 5.8, 24 })
    w.draw(m, "stone", { 0, 4, 36 }, "988887/.8877./..76..", 4.2)
    w.draw(m, "gold", { 0, 2, 45 }, "8..87..5/87.76.54/77766554")
end)

statue("archer", P.marble, function(m)
    body(m, P.verdigris, { left = { -2, 3, 35 }, right = { 11, 1, 35 }, broad = 3.6 })
    w.rod(m, P.gold, 0.7, { 6, 1, 17 }, { 10, 1, 25 }, { 11.5, 1, 35 }, { 10, 1, 45 }, { 6, 1, 53 })
    w.rod(m, P.gold, 0.4, { -2, 4, 38 }, { 15, 2, 36 })
    w.plate(m, P.verdigris, { -2, 42, -7, 30, -8, 14, -3, 22 }, -2)
end)

statue("orator", P.sandstone, function(m)
    body(m, P.marble, { left = { -10, 1, 45 }, right = { 4, 4, 24 }, robed = true })
    w.rod(m, P.violet, 1.1, { 4, 1.5, 34 }, { 0, 3, 27 }, { -3, 3, 20 })
    w.rod(m, P.gold, 0.9, { 3, 5, 24 }, { 7, 5, 29 })
    w.draw(m, "gold", { 0, 3, 44 }, "8......6/.87..65.")
end)

statue("warlord", { ramp = "stone", tone = 2.8, pattern = "rock" }, function(m)
    body(m, { ramp = "moss", tone = 3.2 }, { left = { -8, 2, 18 }, right = { 10, 1, 38 },
        broad = 6 })
    w.rod(m, P.beam, 0.9, { 10, 2, 20 }, { 10, 2, 58 })
    w.plate(m, P.steel, { 10, 54, 16, 60, 17.5, 52, 16, 44, 10, 50 }, 2.5)
    for side = -1, 1, 2 do
        w.rod(m, P.bone, 1, { 2 * side, 1, 42 }, { 5 * side, 1, 44 }, { 5 * side, 1, 51, 0.3 })
    end
    w.box(m, P.red, { -2, 3, 10 }, { 2, 4, 23 })
end)

statue("saint", P.stone, function(m)
    for side = -1, 1, 2 do
        local feathers = { ramp = "birch", tone = 4.2, pattern = "planks" }
        w.plate(m, feathers, { 2 * side, 30, 8 * side, 46, 12 * side, 38, 9 * side, 12 }, -2.5)
    end
    w.hoop(m, P.gold, { 0, -1.5, 40 }, 4.4, 0.6)
    body(m, P.marble, { left = { -0.6, 4, 32 }, right = { 0.6, 4, 32 }, robed = true, broad = 3.6 })
end)

--- Four legs and a trunk, with the head to the left.
---@param m Model
---@param paint Paint
---@param half number of its length
---@param back number height
---@param girth number
local function beast(m, paint, half, back, girth)
    w.ball(m, paint, { 0, 0, back }, { half + 2, girth * 0.55, girth })
    local legs = { { -half, 1, -1 }, { -half + 2, -1, 1 }, { half - 2, -1, -1 }, { half, 1, 1 } }
    for _, leg in ipairs(legs) do
        local x, y, lean = table.unpack(leg)
        w.rod(m, paint, girth / 4.5, { x * 0.85, y, back, girth / 2.6 }, { x + lean, y, back / 2 },
            { x + lean, y, 0 })
    end
end

statue("stag", P.marble, function(m)
    beast(m, P.verdigris, 5.5, 16, 4.4)
    w.rod(m, P.verdigris, 1.7, { -5, 0, 17, 2.2 }, { -7, 0, 28 })
    w.rod(m, P.verdigris, 1.7, { -6, 0, 29 }, { -11, 0, 27, 0.9 })
    w.draw(m, "gold", { -6.5, 1, 32 }, [[
        8..8.....7..6 8..8.....7..6 .8.7.8.7.6.6. .877.7.6.665. ...777.666... ....76.65....
        .....7.5.....]])
end)

statue("lion", P.sandstone, function(m)
    w.ball(m, P.gold, { 3, 0, 6 }, { 5, 2.6, 6 })
    w.rod(m, P.gold, 3, { 2, 0, 7 }, { -2, 0, 17 })
    for x = -5, -1, 3.5 do
        w.rod(m, P.gold, 1.3, { x + 1, 2, 15 }, { x, 2, 2 }, { x - 1.5, 2.5, 1 })
    end
    w.rod(m, P.gold, 0.6, { 7, 0, 3 }, { 10, 0, 8 }, { 9, 0, 16, 1.1 })
    w.ball(m, { ramp = "amber", tone = 2.6, pattern = "thatch" }, { -3, 1, 22 }, { 5.4, 2.6, 7 })
    w.draw(m, "gold", { -3, 5, 23 }, "7.....5/.88776./8087065/.88765./.81165./..765..", 4.2)
end)

statue("bear", P.granite, function(m)
    w.ball(m, BRONZE, { 0, 0, 18 }, { 5.6, 3, 12 })
    for side = -1, 1, 2 do
        w.rod(m, BRONZE, 2.2, { 3 * side, 0, 12 }, { 4 * side, 1, 0 })
        w.rod(m, BRONZE, 1.8, { 4 * side, 1, 26 }, { 8 * side, 1, 26 }, { 9 * side, 2, 34, 1.4 })
        w.ball(m, BRONZE, { 3 * side, 1, 39 }, 1.3)
    end
    w.ball(m, BRONZE, { 0, 1, 34 }, { 3.8, 2.4, 4.4 })
    w.draw(m, "amber", { 0, 4, 34 }, "0...0/.999./.909./.717.")
    w.plate(m, P.red, { -3, 23, 3, 23, 3, 14, 0, 9, -3, 14 }, 4)
end)

w.large("statue_rider", 3, function(m)
    w.post(m, P.stone, FOOT, 22, 4)
    w.post(m, P.stone, { 0, 0, 4 }, 17, 4)
    plinth(m, P.sandstone, 12, 30)
    m:placed({ at = { 0, 0, 30 }, turn = -45, scale = 1.25 }, function()
        local paint = P.verdigris
        beast(m, paint, 8, 19, 6)
        w.rod(m, paint, 2.4, { -7, 0, 21, 3.2 }, { -11, 0, 34, 2 })
        w.rod(m, paint, 2, { -10.5, 0, 35 }, { -16, 0, 29, 1.2 })
        w.rod(m, P.gold, 0.9, { -10, 0, 39 }, { -7, 0, 34 }, { -5, 0, 27 })
        w.rod(m, paint, 1.4, { 9, 0, 22 }, { 13, 0, 20 }, { 14, 0, 8, 0.6 })
        w.box(m, P.gold, { -3, 3, 19 }, { 4, 3.6, 27 })
        m:placed({ at = { 0.5, 2, 14 }, scale = 0.8 }, function()
            body(m, paint, { left = { -10, 1, 42 }, right = { -2, 3, 24 } })
            w.rod(m, P.gold, 0.8, { -10, 1, 40 }, { -14, 1, 62, 0.4 })
            w.draw(m, "gold", { 0, 2, 45 }, "8.7.5/77654")
        end)
    end)
end)

w.round("statue_bust", function(m)
    w.turn(m, P.sandstone, FOOT, { 4.6, 0, 4.6, 3, 3, 4, 2.8, 21, 4.4, 23, 4.4, 25, 0, 25 })
    w.draw(m, "birch gold", { 1, 1, 26 }, [[
        ....8887.... ...fe8ed6... ...888765... ...828725... ...887765... ....8465.... .....75.....
        .8888776654. 887877656543 .7767665543. ....6554....]], 4.2)
end)

w.prop("town_obelisk", function(m)
    plinth(m, P.sandstone, 6, 14)
    w.turn(m, { ramp = "tile", tone = 4.6 }, { 0, 0, 14 }, { 6.4, 0, 4, 60 }, w.SQUARE)
    w.turn(m, P.gold, { 0, 0, 74 }, { 4, 0, 0, 11 }, w.SQUARE)
    w.emblem(m, { ramp = "tile", tone = 2.2 }, { 0, 4.4, 52 },
        ".#. #.# .#. ... ### .#. ... #.# ### ... .## ##. ... ### #.#")
end)

w.prop("town_law_stone", function(m)
    w.turn(m, P.granite, FOOT, { 8, 0, 7, 4, 0, 4 }, w.OCTAGON)
    w.facing(m, FOOT, function()
        w.plate(m, { ramp = "stone", tone = 5.6, pattern = "plaster" },
            { -7, 3, 7, 3, 6, 36, 2, 46, -4, 42, -7, 30 }, -1, 2.5)
        w.hoop(m, P.red, { 0, 1.5, 31 }, 3.6, 0.6)
        w.emblem(m, P.red, { 0, 1.5, 22 },
            "#.#.#..## ##..##.#. #.#.#..#. ......... ##.#.#.#. #..###.## #..#.#.#.")
    end)
end)

w.large("town_market_cross", 2, function(m)
    for step = 0, 2 do
        local radius = 15 - 4 * step
        w.turn(m, P.stone, { 0, 0, 4 * step }, { radius, 0, radius, 4, 0, 4 }, w.OCTAGON)
    end
    w.turn(m, P.sandstone, { 0, 0, 12 }, { 3.5, 0, 2, 6, 1.7, 44 }, w.OCTAGON)
    w.facing(m, { 0, 0, 60 }, function()
        w.hoop(m, P.sandstone, FOOT, 4.6, 1)
        w.box(m, P.sandstone, { -7, -0.5, -1.5 }, { 7, 1, 1.5 })
        w.box(m, P.sandstone, { -1.2, -0.5, -8 }, { 1.2, 1, 10 })
    end)
    w.shrub(m, { 0, 9, 10 }, { 2.5, 2, 2 }, "red")
end)

w.large("town_moonwell", 3, function(m)
    w.tub(m, P.marble, FOOT, 20, 7, { ramp = "ice", tone = 3.6, glow = "window",
        pattern = "panes" })
    w.facing(m, FOOT, function()
        for side = -1, 1, 2 do
            w.rod(m, P.marble, 2, { 19 * side, -4, 0, 3 }, { 20 * side, -4, 26 },
                { 13 * side, -4, 52, 1.5 }, { -3 * side, -4, 72, 0.6 })
            w.shrub(m, { 19 * side, -3, 14 }, { 4, 3, 9 }, "rose", "lime")
            w.shrub(m, { 15 * side, -3, 46 }, { 4, 2, 5 }, "rose", "lime")
        end
        w.turn(m, { ramp = "ice", tone = 5.2, glow = "lamp" }, { 0, -4, 32 },
            { 0, 0, 4, 9, 0, 24 }, { sides = 5, flat = true })
    end)
end)

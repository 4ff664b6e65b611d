-- What encloses a field, and the ways through it. Each piece runs along one edge of a tile.

local kit = require("art.kit")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local edge, box, pole, plate, bar = make.edge, make.box, make.pole, make.plate, make.bar
local ink, leafy = make.ink, make.leafy
local polar = kit.vector.polar

---A length of hedge that is `height` high, with `spots` of blossom or fruit in the paint's accent.
---@type fun(m: Model, paint: Paint, height: number, spots?: string[])
local function hedge(m, paint, height, spots)
    box(m, leafy(paint.ramp, 1.2), { -8, -1.5, 0 }, { 8, 1.5, height - 7 })
    m:paint(paint)
    for x = -6, 6, 4 do
        for z = 4, height - 3, 6 do
            local centre = { x + m:random(-1, 1), m:random(-1, 1), z + m:random(-1.5, 2) }
            m:clump(centre, 3.8, 4.5, { leaves = kit.leaves.small, shade = z / height * 1.6 - 1 })
            if spots and z > 4 then
                local at = kit.vector.add(centre, { m:random(0, 3), 3.5, m:random(1, 6) })
                m:stamp(at, m:pick(spots), { style = "decal" })
            end
        end
    end
end

edge("hedgerow", function(m)
    hedge(m, leafy("leaf", 3.4), 19)
end, 3)
edge("hawthorn_hedge", function(m)
    hedge(m, leafy("deep_leaf", 3.4, "plaster"), 20, { ".g./gff/.e.", "gf../feg./..fe" })
end, 3)
edge("laid_hedge", function(m)
    for x = -8, 4, 4 do
        pole(m, P.bark, 0.9, { x, 1, 0 }, { x + 3, 1, 6 }, { x + 9, 1, 11 })
    end
    for x = -4, 4, 8 do
        pole(m, P.ash, 0.8, { x, 2, 0 }, { x, 2, 17 })
    end
    pole(m, P.rope, 0.8, { -8, 2, 14 }, { 8, 2, 14 })
    m:paint(leafy("lime", 3.2))
    for x = -6, 6, 4 do
        m:clump({ x, -1.5, m:random(7, 13) }, 2.6, 3, { leaves = kit.leaves.small })
    end
end, 2)

---A woven panel between pointed stakes.
---@type fun(m: Model, left: number, right: number) its height at each end
local function wattle(m, left, right)
    plate(m, P.wicker, { -8, 1, 8, 1, 8, right, -8, left }, -0.5, 0.5)
    for _, x in ipairs({ -7, 1 }) do
        pole(m, P.oak, 0.9, { x, 0.6, 0 }, { x, 0.6, m:random(17, 19) })
    end
end
edge("hurdle", function(m)
    wattle(m, 14, 14)
end, 2)
edge("hurdle_broken", function(m)
    plate(m, P.wicker, { -8, 1, 0, 1, -3, 9, -8, 14 }, -0.5, 0.5)
    pole(m, P.oak, 0.9, { -7, 0.6, 0 }, { -7, 0.6, 18 })
    pole(m, P.oak, 0.9, { 5, 0, 0 }, { 8, 2, 12 })
    bar(m, P.wicker, { 1, 3, 10, 0, 10, 1, 1, 4 }, -2, 7)
end)

---Courses of field stones from `west` to `east`, under a cope of stones set on edge.
---@type fun(m: Model, west: number, east: number)
local function walling(m, west, east)
    box(m, ink("stone", 2), { west, -1.5, 0 }, { east, 2.2, 12 })
    for course = 0, 2 do
        local x = west
        while x < east do
            local finish = math.min(east, x + math.floor(m:random(4, 8)))
            local ramp =
                m:pick({ "stone", "stone", "stone", "bone", course == 0 and "moss" or "stone" })
            local paint = ink(ramp, m:random(3.4, 4.8) - (ramp == "bone" and 0.8 or 0))
            box(m, paint, { x, -2, course * 4 }, { finish - 1, 2.4, course * 4 + 3 })
            x = finish
        end
    end
    for x = west, east - 2, 4 do
        bar(
            m,
            ink("stone", m:random(3.6, 4.8)),
            { -2, 12, 2, 12, 1, m:random(15, 18), -1, 16 },
            x,
            x + 3
        )
    end
end
edge("field_wall", function(m)
    walling(m, -8, 8)
end, 3)
edge("squeeze_stile", function(m)
    plate(m, P.stone, { -8, 0, -3, 0, -5, 21, -8, 19 }, -2, 2)
    plate(m, P.stone, { 3, 0, 8, 0, 8, 19, 5, 21 }, -2, 2)
    box(m, P.stone, { -3, -4, 0 }, { 3, 5, 2 })
end)

edge("split_rails", function(m)
    pole(m, P.bleached, 0.9, { -8, -3, 0 }, { -8, 2, 19 })
    pole(m, P.bleached, 0.9, { -8, 3, 0 }, { -8, -2, 19 })
    for z = 4, 14, 5 do
        pole(m, P.bleached, 0.9, { -9, 0, z + m:random(-1, 1) }, { 9, 0, z + m:random(-1, 1) })
    end
end, 2)
edge("stile", function(m)
    for _, x in ipairs({ -7, 7 }) do
        box(m, P.oak, { x - 1, -1, 0 }, { x + 1, 1, 23 })
    end
    box(m, P.ash, { -6, 0, 11 }, { 6, 1, 13 })
    box(m, P.oak, { -1, 4, 0 }, { 1, 6, 5 })
    box(m, P.boards, { -3, -7, 5 }, { 2, 8, 7 })
end)
edge("field_gate", function(m)
    box(m, P.oak, { -10, -1.5, 0 }, { -7, 1.5, 25 })
    box(m, P.oak, { 7, -1.5, 0 }, { 10, 1.5, 22 })
    m:placed({ at = { -8, 1, 0 }, turn = 110 }, function()
        for z = 3, 19, 5 do
            box(m, P.white, { 0, 0, z }, { 15, 0.6, z + 1.6 })
        end
        box(m, P.white, { 14, -0.4, 2 }, { 15.5, 1, 22 })
        pole(m, P.white, 0.7, { 1, -0.6, 20 }, { 14, -0.6, 4 })
    end)
end)
edge("hedge_arch", function(m)
    for i = 0, 14 do
        local out = polar(i * math.pi / 14, 1)
        local at = { out[1] * 10, 0, 3 + (7 - math.abs(i - 7)) * 3 + out[2] * 19 }
        m:paint(leafy("leaf", 3.5, "rose"))
        m:clump(at, 2.2, 4, { leaves = kit.leaves.small })
        m:stamp(kit.vector.add(at, { 1, 3, 3 }), "fe/ed", { style = "decal" })
    end
end)

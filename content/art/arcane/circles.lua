-- Circles and signs on the ground.

local magic = require("art.arcane.parts.magic")
local make = require("art.camps.parts.bench")
local pieces = require("art.camps.parts.pieces")

local FLATTENING = 0.8 -- of a circle's height, to match the round things that stand in it

---A drawing made with compasses and a ruler, in texels from its middle.
---@class Diagram
---@field rows string[][]
---@field half integer
local Diagram = {}
Diagram.__index = Diagram

function Diagram:dot(x, y, ink)
    self.rows[math.floor(y + 0.5) + self.half + 1][math.floor(x + 0.5) + self.half + 1] = ink
end

---@param turn number whole turns clockwise from the top
local function polar(turn, radius)
    return radius * math.sin(turn * 2 * math.pi),
        -radius * math.cos(turn * 2 * math.pi) * FLATTENING
end

function Diagram:arc(ink, radius, from, to)
    for turn = from or 0, to or 1, 0.1 / radius do
        local x, y = polar(turn, radius)
        self:dot(x, y, ink)
    end
end

function Diagram:line(ink, x, y, to_x, to_y)
    local steps = math.ceil(math.max(math.abs(to_x - x), math.abs(to_y - y)))
    for step = 0, steps do
        self:dot(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps, ink)
    end
end

---Joins each of `points` to the one `skip` further round.
function Diagram:star(ink, radius, points, skip)
    for point = 1, points do
        local x, y = polar(point / points, radius)
        self:line(ink, x, y, polar((point + skip) / points, radius))
    end
end

function Diagram:runes(ink, radius, count)
    for index = 1, count do
        local x, y = polar(index / count, radius)
        for at in magic.RUNES[index % #magic.RUNES + 1]:gmatch("()2") do
            self:dot(x + (at - 1) % 4 - 1, y + (at - 1) // 4 - 2, ink)
        end
    end
end

---@param key string
---@param tiles integer each way
---@param light? string
---@param plot fun(d: Diagram, b: Bench)
local function diagram(key, tiles, light, plot)
    make.square(key, function(b)
        local d = setmetatable({ rows = {}, half = tiles * 12 + 2 }, Diagram)
        for y = 1, d.half * 2 + 1 do
            d.rows[y] = {}
            for x = 1, d.half * 2 + 1 do
                d.rows[y][x] = "."
            end
        end
        plot(d, b)
        local rows = {}
        for y, row in ipairs(d.rows) do
            rows[y] = table.concat(row)
        end
        b:trace(table.concat(rows, "/"), light)
    end, { size = { tiles, tiles } })
end

---Stands a drawing at each of `count` points of a diagram's circle.
---@param b Bench
local function stand_round(b, radius, count, drawing)
    for point = 1, count do
        local across, down = polar(point / count, radius)
        b:draw({ (down + across) / 2, (down - across) / 2, 1 }, drawing)
    end
end

diagram("circle_summoning", 3, "violet", function(d)
    d:arc("2", 36)
    d:arc("1", 35)
    d:arc("2", 25)
    d:runes("3", 30, 16)
    d:star("2", 25, 7, 3)
end)

diagram("circle_warding", 3, "ice", function(d)
    d:arc("2", 34)
    d:arc("2", 31)
    d:star("2", 31, 8, 2)
    d:runes("3", 9, 5)
end)

diagram("circle_blood", 3, nil, function(d, b)
    for radius = 28, 30 do
        d:arc("r", radius)
    end
    d:star("r", 26.5, 5, 2)
    d:star("R", 29, 5, 2)
    stand_round(b, 30, 5, pieces.CANDLE)
end)

diagram("circle_chalk", 2, nil, function(d)
    d:arc("C", 23, 0.05, 0.92)
    d:arc("C", 11)
    d:star("C", 23, 3, 1)
    d:runes("C", 0, 1)
end)

diagram("circle_salt", 2, nil, function(d, b)
    for radius = 17, 19, 0.5 do
        d:arc("C", radius, 0.42, 1.33)
    end
    for _ = 1, 26 do
        local x, y = polar(b:random(0.33, 0.42), b:random(10, 24))
        d:dot(x, y, "C")
    end
end)

diagram("circle_scorched", 2, "lava", function(d, b)
    for ray = 1, 90 do
        d:line(ray % 4 == 0 and "t" or "f", 0, 0, polar(ray / 90, b:random(14, 25)))
    end
    d:arc("k", 13)
    d:runes("1", 8, 4)
end)

diagram("ground_spiral", 2, "ice", function(d)
    for turn = 0, 3.5, 0.004 do
        local x, y = polar(turn, 2 + turn * 6)
        d:dot(x, y, "2")
        d:dot(x, y + 1, "1")
    end
end)

diagram("pebble_labyrinth", 3, nil, function(d)
    for ring = 1, 4 do
        local gap = ring % 2 * 0.5 + 0.5
        for thick = 0, 1, 0.5 do
            d:arc("o", ring * 8 + thick + 1, gap + 0.1 / ring, gap + 1 - 0.1 / ring)
            d:arc("B", ring * 8 + thick, gap + 0.1 / ring, gap + 1 - 0.1 / ring)
        end
    end
    d:line("B", 8, 0, 16, 0)
    d:line("B", -16, 0, -24, 0)
    d:arc("G", 1.5)
end)

diagram("star_chart", 3, "gold", function(d, b)
    for radius = 0.5, 33, 0.5 do
        d:arc(radius > 30 and "O" or "u", radius)
    end
    d:arc("g", 30)
    d:arc("U", 14)
    for group = 1, 5 do
        local x, y = polar(group / 5, 8)
        for star = 1, 3 do
            local to_x, to_y = polar(group / 5 + b:random(-0.07, 0.07), 8 + star * 6)
            d:line("U", x, y, to_x, to_y)
            d:line("3", x - 1, y, x + 1, y)
            d:line("3", x, y - 1, x, y + 1)
            x, y = to_x, to_y
        end
    end
end)

diagram("ley_crack", 2, "ice", function(d, b)
    local y = 6
    for x = -24, 18, 6 do
        local to_y = -x / 4 + b:random(-5, 5)
        for offset, ink in ipairs({ "t", "1", "3", "t" }) do
            d:line(ink, x, y + offset, x + 6, to_y + offset)
        end
        d:line("1", x + 3, y + 2, x + 5, y + 2 + (x % 12 - 3) * 2.5)
        y = to_y
    end
end)

---A flagstone that bears a sign.
local function glyph(key, light, sign)
    make.facing(key, function(b)
        b:lathe("basalt", { 0, 0, 0 }, { 9, 0, 9, 1.5, 0, 1.5 }, 7)
        b:draw({ 0, 0, 2 }, sign, light, "flat")
    end)
end

glyph("glyph_fire", "lava", [[
    ....2....
    ...22....
    ...232.2.
    .2.2322..
    .2233322.
    223...322
    .23...32.
    ..22222..
]])
glyph("glyph_frost", "ice", [[
    ..2.3.2..
    ...232...
    2...3...2
    .2..3..2.
    333333333
    .2..3..2.
    2...3...2
    ...232...
    ..2.3.2..
]])
glyph("glyph_storm", "gold", [[
    ....3332
    ...332..
    ..332...
    .3333332
    ....332.
    ...332..
    ..32....
    .3......
]])

make.facing("fairy_ring", function(b)
    b:round(15, 20, function(x, y, index)
        b:draw({ x + b:random(-1, 1), y, 0 },
            index % 3 == 0 and [[
                ..RRR..
                .RCRRR.
                RRRRCRR
                ..CCc..
                ..CC...
                ..CC...
            ]] or ".232./22222/..C../..C..",
            "rose")
    end)
end, { size = { 3, 3 }, squash = 0.8 })

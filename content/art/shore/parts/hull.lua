-- Clinker-built hulls, whole or in pieces. They lie along x with the bow to the east.

local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local pole, ink = make.pole, make.ink

---@class Hull
---@field size Vector half its length, half its beam, and its height amidships
---@field sheer? number how much higher its ends are
---@field strakes (Paint|false)[] from the keel up; false where one is missing
---@field from? number where a piece starts, from -1 at the stern; it ends at `to`
---@field to? number
---@field heel? number radians that it leans to the south; pi turns it over
---@field pitch? number how far its bow is raised
---@field lift? number
---@field transom? number the width of a square stern, as a share of the beam

local hull = {}

local STATIONS = 14

---Heels, pitches and lifts a point of the upright hull.
---@type fun(shape: Hull, point: Vector): Vector
function hull.posed(shape, point)
    local x, y, z = table.unpack(point)
    local sin, cos = math.sin(shape.heel or 0), math.cos(shape.heel or 0)
    local lift = (shape.lift or 0) + (shape.pitch or 0) * x / shape.size[1]
    return { x, y * cos + z * sin / make.TALL, z * cos - y * sin * make.TALL + lift }
end

---A point of the skin. `along` runs from -1 to 1, and `up` from the keel to 1 at the rail.
---@type fun(shape: Hull, along: number, up: number, side: number): Vector
function hull.point(shape, along, up, side)
    local length, beam, height = table.unpack(shape.size)
    local narrowing = math.abs(along) ^ 2.4 * (along < 0 and 1 - (shape.transom or 0) or 1)
    return hull.posed(
        shape,
        {
            length * along * (0.86 + 0.14 * up),
            side * beam * (1 - narrowing) * up ^ 0.4,
            up * (height + (shape.sheer or 0) * along ^ 2),
        }
    )
end

---@type fun(m: Model, shape: Hull, paint: Paint, radius: number, up: number, side: number)
local function stringer(m, shape, paint, radius, up, side)
    local path, from, to = {}, shape.from or -1, shape.to or 1
    for station = 0, STATIONS do
        path[station + 1] = hull.point(shape, from + (to - from) * station / STATIONS, up, side)
    end
    pole(m, paint, radius, table.unpack(path))
end

---Planks both sides. Broken ends are ragged.
---@type fun(m: Model, shape: Hull)
function hull.plank(m, shape)
    local count = #shape.strakes
    for side = -1, 1, 2 do
        for strake, paint in ipairs(shape.strakes) do
            local from = shape.from and shape.from + m:random(0, 0.22) or -1
            local to = shape.to and shape.to - m:random(0, 0.22) or 1
            local function at(along, row, hand)
                return hull.point(shape, along, (strake - 1 + row) / count, hand)
            end
            if paint then
                m:paint(ink(paint.ramp, paint.tone - strake % 2 * 0.6))
                m:sheet(1, STATIONS, function(row, column)
                    return at(from + (to - from) * column / STATIONS, row, side)
                end)
                if shape.transom and not shape.from and side == 1 then
                    m:face({ at(-1, 0, -1), at(-1, 0, 1), at(-1, 1, 1), at(-1, 1, -1) })
                end
            end
        end
        if shape.strakes[count] then
            stringer(m, shape, P.ash, 0.6 + shape.size[2] / 40, 1, side)
        end
    end
    stringer(m, shape, P.oak, 0.6 + shape.size[2] / 20, 0, 0)
end

---Frames every `step` along it. Those that are `broken` end at any height.
---@type fun(m: Model, shape: Hull, paint: Paint, step: number, broken?: boolean)
function hull.ribs(m, shape, paint, step, broken)
    for along = shape.from or -0.8, shape.to or 0.8, step do
        for side = -0.94, 1, 1.88 do
            local path, top = {}, broken and m:random(0.6, 1.15) or 1.05
            for i = 0, 5 do
                path[i + 1] = hull.point(shape, along, (i / 5) ^ 2 * top, side)
            end
            pole(m, paint, 0.5 + shape.size[2] / 22, table.unpack(path))
        end
    end
end

---Boards laid across it at `up`, between two stations: a deck, a floor or a thwart.
---@type fun(m: Model, shape: Hull, paint: Paint, up: number, from: number, to: number)
function hull.deck(m, shape, paint, up, from, to)
    m:paint(paint)
    m:sheet(1, 8, function(row, column)
        return hull.point(shape, from + (to - from) * column / 8, up, row * 2 - 1)
    end)
end

---An open boat with a floor and `thwarts`.
---@type fun(m: Model, shape: Hull, thwarts: number[])
function hull.boat(m, shape, thwarts)
    hull.plank(m, shape)
    hull.deck(m, shape, P.boards, 0.3, -0.97, 0.97)
    local half = 2 / shape.size[1]
    for _, along in ipairs(thwarts) do
        hull.deck(m, shape, ink("wood", 4.8), 0.85, along - half, along + half)
    end
    pole(m, P.oak, 1.1, hull.point(shape, 1, 0, 0), hull.point(shape, 1, 1.25, 0))
end

return hull

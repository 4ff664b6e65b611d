-- Things that many farm and shore props are put together from. Units are texels.

local kit = require("art.kit")
local make = require("art.farm.parts.make")
local P = require("art.farm.parts.paints")

local box, ball, pole, turned, bar = make.box, make.ball, make.pole, make.turned, make.bar
local hoop, heap, ink, grassy = make.hoop, make.heap, make.ink, make.grassy
local polar = kit.vector.polar

local gear = {}

gear.FRUIT = { ".76./7855/5554/.33." }
gear.WISPS = { "665", "6../.55", "..6/55.", "66../..55" }
gear.TURNIPS = { ".ded./deeed/67776/.665./..5..", ".dd../deed./6776./.6655" }

---A spoked wheel that faces south, with its hub at `at`.
---@type fun(m: Model, at: Vector, radius: number, paint?: Paint)
function gear.wheel(m, at, radius, paint)
    local x, y, z = table.unpack(at)
    hoop(m, paint or P.oak, at, radius, 1.1, true)
    for spoke = 0, 3 do
        local out = polar(spoke * math.pi / 4 + 0.3, radius)
        local rise = out[2] * make.TALL
        pole(m, P.ash, 0.55, { x - out[1], y, z - rise }, { x + out[1], y, z + rise })
    end
    ball(m, P.iron, { x, y + 0.5, z }, 1.6)
end

---An open box.
---@type fun(m: Model, paint: Paint, low: Vector, high: Vector)
function gear.bin(m, paint, low, high)
    box(m, paint, low, { high[1], high[2], low[3] + 1 })
    m:box(low, { high[1], low[2] + 1, high[3] })
    m:box({ low[1], high[2] - 1, low[3] }, high)
    m:box(low, { low[1] + 1, high[2], high[3] })
    m:box({ high[1] - 1, low[2], low[3] }, high)
end

---A hooped tub, filled nearly to the brim.
---@type fun(m: Model, at: Vector, radius: number, height: number, filling: Paint)
function gear.tub(m, at, radius, height, filling)
    turned(m, P.planks, at, { radius * 0.85, 0, radius, height })
    turned(m, ink("wood", 5), at, { radius, height, radius - 0.9, height + 0.1 })
    turned(m, filling, at, { radius - 0.5, height - 1, 0, height - 1 })
    turned(m, P.iron, at, {
        radius * 0.9 + 0.3, height * 0.3, radius * 0.92 + 0.3, height * 0.3 + 1.4,
    })
end

---@type fun(m: Model, at: Vector, radius: number, height: number)
function gear.basket(m, at, radius, height)
    turned(m, P.wicker, at, { radius * 0.75, 0, radius, height })
    turned(m, ink("wood", 2), at, { radius, height - 1, 0, height - 1 })
    hoop(m, ink("wood", 4.8), { at[1], at[2], at[3] + height }, radius, 0.8)
end

---A barrel on its side, along x, with its middle at `at`.
---@type fun(m: Model, at: Vector, radius: number)
function gear.cask(m, at, radius)
    local x, y, z = table.unpack(at)
    local half, narrow = radius * 1.3, radius * 0.8
    local function ring(share, size)
        return { x + share * half, y, z, size }
    end
    pole(m, P.planks, radius, ring(-1, narrow), ring(-0.4), ring(0.4), ring(1, narrow))
    pole(m, ink("wood", 4.8), narrow - 0.8, ring(1), ring(1.04))
    for _, share in ipairs({ -0.6, 0.45 }) do
        pole(m, P.iron, radius + 0.15, ring(share), ring(share + 0.17))
    end
end

---Posts at the four corners of a plot about the origin.
---@type fun(m: Model, x: number, y: number, height: number, half?: number)
function gear.legs(m, x, y, height, half)
    half = half or 1
    for _, corner in ipairs({ { -x, -y }, { x, -y }, { -x, y }, { x, y } }) do
        box(m, P.oak, { corner[1] - half, corner[2] - half, 0 }, {
            corner[1] + half, corner[2] + half, height,
        })
    end
end

---Two posts and the rail between them, along x.
---@type fun(m: Model, half: number, height: number, paint?: Paint)
function gear.gallows(m, half, height, paint)
    for _, x in ipairs({ -half, half }) do
        pole(m, paint or P.oak, 1.2, { x, 0, 0 }, { x, 0, height + 3 })
    end
    pole(m, P.ash, 1, { -half - 3, 1, height }, { half + 3, 1, height })
end

---@type fun(m: Model, foot: Vector, head: Vector) it is as wide as a man, along x
function gear.ladder(m, foot, head)
    local add, rungs = kit.vector.add, (head[3] - foot[3]) // 6
    for _, x in ipairs({ -3, 3 }) do
        pole(m, P.ash, 0.8, add(foot, { x, 0, 0 }), add(head, { x, 0, 0 }))
    end
    for rung = 1, rungs do
        local at = kit.vector.mix(foot, head, (rung - 0.4) / rungs)
        pole(m, P.oak, 0.7, add(at, { -3, 0, 0 }), add(at, { 3, 0, 0 }))
    end
end

---Loose straw about the origin.
---@type fun(m: Model, x: number, y: number, count: integer)
function gear.litter(m, x, y, count)
    heap(m, grassy("hay", 4.4, nil, 0), { 0, 0, 0.5 }, { x, y, 0 }, count, gear.WISPS, "flat")
end

local TUFTS = { "7../.66/..3", "..7/66./3..", "7.7/.5./.2.", "776/.33", ".7/6./5./2." }

---A shaggy mound of straw or hay.
---@type fun(m: Model, paint: Paint, at: Vector, size: Vector)
function gear.mound(m, paint, at, size)
    ball(m, paint, at, size)
    for _ = 1, math.floor(size[1] * size[2] * 0.8) do
        local out = m:direction()
        out[3] = math.abs(out[3])
        local point =
            kit.vector.add(at, { out[1] * size[1], out[2] * size[2], out[3] * size[3] }, 1.15)
        m:stamp(point, m:pick(TUFTS), { normal = out, shade = m:random(-0.9, 0.4) })
    end
end

---@class Shed
---@field size Vector half its length, half its depth, and the height of its eaves
---@field wall? Paint without one it is only a roof
---@field roof Paint
---@field floor? number the height at which its walls start

---Walls under a pitched roof whose ridge runs along x.
---@type fun(m: Model, shed: Shed)
function gear.shed(m, shed)
    local x, y, eaves = table.unpack(shed.size)
    local thatched = shed.roof.pattern == "thatch"
    local ridge, low = eaves + y * 0.8, shed.floor or 0
    local lip, thick = math.min(3, y / 4), math.min(thatched and 5 or 2, y / 3)
    local drip = eaves - lip * 0.8
    if shed.wall then
        bar(m, shed.wall, { -y, low, y, low, y, eaves, 0, ridge, -y, eaves }, -x, x)
    end
    for _, out in ipairs({ -y - lip, y + lip }) do
        local slope = { 0, ridge, out, drip, out, drip + thick, 0, ridge + thick }
        bar(m, shed.roof, slope, -x - lip, x + lip)
        if not thatched then
            bar(
                m,
                P.oak,
                { 0, ridge - 1, out, drip - 1, out, drip + thick, 0, ridge + thick },
                x + lip,
                x + lip + 1
            )
        end
    end
    local cap = ink(shed.roof.ramp, thatched and 3 or 4.6)
    pole(m, cap, thick * 0.6 + 0.3, { -x - lip, 0, ridge + thick - 0.5 }, {
        x + lip, 0, ridge + thick - 0.5,
    })
end

---A framed door, window or hole in a south wall at `y`.
---@type fun(m: Model, paint: Paint, y: number, low: number[], high: number[]) corners are x, z
function gear.opening(m, paint, y, low, high)
    box(m, P.oak, { low[1] - 1, y, math.max(low[2] - 1, 0) }, { high[1] + 1, y + 0.5, high[2] + 2 })
    box(m, paint, { low[1], y, low[2] }, { high[1], y + 0.7, high[2] })
    if paint.glow then
        local middle = (low[1] + high[1]) // 2
        box(m, P.oak, { middle, y, low[2] }, { middle + 1, y + 1, high[2] })
    end
end

return gear

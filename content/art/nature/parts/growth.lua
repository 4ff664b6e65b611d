-- Shapes that grow: arching leaves, rosettes of them, forking twigs and ribbed cactus stems.
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

local vector, joint = kit.vector, trunk.joint

local growth = {}

---@class Leaf
---@field length number
---@field width number from the midrib to the edge
---@field rise number degrees above level at its foot
---@field bend number degrees by which it has sunk at its tip
---@field stalk? number the share of its length that is bare
---@field widest? number 1 is in the middle, and less is nearer the foot
---@field leaflets? integer cuts it into this many on each side

---A leaf is lighter towards its tip and along its midrib, and one half is darker.
---@type Pattern
function growth.veined(_, _, _, surface)
    local rib = math.abs(surface.u) < 0.6 and 0.9 or surface.u < 0 and -0.5 or 0
    return rib + surface.v * 1.6 - 0.9
end

---A fern's frond: leaflets with dark gaps between them.
---@type Pattern
function growth.feathered(x, y, z, surface)
    local gap = math.abs(surface.u) > 0.8 and surface.v * 8 % 1 < 0.4
    return growth.veined(x, y, z, surface) - (gap and 1.6 or 0)
end

---The paint of green things.
---@param m Model
---@param ramp string
---@param tone number
---@param pattern? Pattern veined unless given
function growth.green(m, ramp, tone, pattern)
    m:paint({
        ramp = ramp, tone = tone, pattern = pattern or growth.veined,
        kind = "leaf", vanishes = true, sway = 1,
    })
end

---One leaf. Its pattern's `u` is texels from the midrib, and `v` runs from 0 to 1 along it.
---@param m Model
---@param from Vector
---@param angle number
---@param leaf Leaf
function growth.leaf(m, from, angle, leaf)
    local steps, stalk = leaf.leaflets or 7, leaf.stalk or 0
    local side = vector.polar(angle + math.pi / 2, 1)
    local function heading(share)
        local pitch = math.rad(leaf.rise - leaf.bend * share)
        return vector.polar(angle, math.cos(pitch), math.sin(pitch))
    end
    local spine = { [0] = vector.add(from, heading(0), leaf.length * stalk) }
    for step = 1, steps do
        spine[step] =
            vector.add(spine[step - 1], heading(step / steps), leaf.length * (1 - stalk) / steps)
    end
    local function corner(step, across, swept)
        local share = step / steps
        local width = leaf.width * math.sin((0.04 + share * 0.94) ^ (leaf.widest or 0.8) * math.pi)
        local point = vector.add(spine[step], side, across * width)
        point = vector.add(point, heading(share), swept * width)
        point[3] = point[3] - math.abs(across) * width * 0.4
        local normal = vector.add(vector.polar(angle, 0.4, 1), side, across * 0.5)
        return point, normal, m:in_texels(across * width), share
    end
    m:part(function()
        if stalk > 0 then
            m:tube({ joint(from, 0.035), joint(spine[1], 0.028) }, { sides = 3 })
        end
        m:sheet(steps, 2, function(step, column)
            return corner(step, (column - 1) * (leaf.leaflets and 0.25 or 1), 0)
        end)
        for step = 1, leaf.leaflets and steps - 1 or 0 do
            for across = -1, 1, 2 do
                local behind, ahead = m:vertex(corner(step - 1, 0, 0)), m:vertex(corner(step, 0, 0))
                local tip = m:vertex(corner(step, across, 0.35))
                m:triangle(behind, ahead, tip)
                m:triangle(behind, m:vertex(corner(step, across * 0.7, -0.1)), tip)
            end
        end
    end)
end

---Leaves all round a point. They rise ever more steeply, from the leaf's own rise to `steepest`.
---@param m Model
---@param from Vector
---@param count integer
---@param leaf Leaf
---@param steepest number
function growth.rosette(m, from, count, leaf, steepest)
    local start, lowest, length = m:random(0, 7), leaf.rise, leaf.length
    for index = 1, count do
        leaf.rise = lowest + (steepest - lowest) * (index - 1) / count
        leaf.length = length * m:random(0.82, 1.08)
        growth.leaf(m, from, start + index * 2.4, leaf)
    end
    leaf.rise, leaf.length = lowest, length
end

---A crooked branch that forks `forks` times, mostly across the view. Returns the tips.
---@param m Model
---@param from number[] x, y, z and radius
---@param lean number radians to the right of upright
---@param length number
---@param forks integer
---@param tips? Vector[]
---@return Vector[]
function growth.branch(m, from, lean, length, forks, tips)
    tips = tips or {}
    local heading = { math.sin(lean), m:random(-0.45, 0.45), math.cos(lean) }
    local tip = joint(vector.add(from, heading, length), math.max(0.026, from[4] * 0.66))
    local elbow = vector.add(vector.mix(from, tip, 0.5), m:direction(), length * 0.13)
    m:tube({
        from, joint(elbow, (from[4] + tip[4]) / 2), tip,
    }, { sides = from[4] > 0.1 and 7 or 4 })
    if forks == 0 then
        tips[#tips + 1] = tip
        return tips
    end
    for side = -1, 1, 2 do
        local turned = lean * 0.8 + side * m:random(0.3, 0.8)
        growth.branch(m, tip, turned, length * m:random(0.58, 0.85), forks - 1, tips)
    end
    return tips
end

---The ribs of a cactus, with pale spines along them.
---@type Pattern
function growth.ribbed(_, _, _, surface)
    local rib, round = math.floor(surface.u) % 3, (surface.normal_y - surface.normal_x) * 0.5
    if rib == 1 and (math.floor(surface.v) + math.floor(surface.u)) % 5 == 0 then
        return 1.4 + round, "sage"
    end
    return (rib == 0 and -0.9 or 0.3) + round
end

---A fleshy stem through { x, y, z, radius } points, with a rounded end.
---@param m Model
---@param path number[][]
function growth.stem(m, path)
    local last = path[#path]
    path[#path + 1] = joint(vector.add(last, { 0, 0, last[4] * 0.6 }), last[4] * 0.75)
    path[#path + 1] = joint(vector.add(last, { 0, 0, last[4] * 0.9 }), last[4] * 0.3)
    m:tube(path, { sides = 10 })
end

return growth

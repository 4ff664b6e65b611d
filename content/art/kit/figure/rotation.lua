-- Rotations as unit quaternions, in a figure's axes: x forward, y to its right, z up.
local vector = require("art.kit.vector")

local rotation = {}

---@alias Rotation number[] x, y, z, w

rotation.NONE = { 0, 0, 0, 1 }

---@param axis Vector of length 1
---@param degrees number
---@return Rotation
local function about(axis, degrees)
    local half = math.rad(degrees) / 2
    local sine = math.sin(half)
    return { axis[1] * sine, axis[2] * sine, axis[3] * sine, math.cos(half) }
end

---Turns by `inner`, then by `outer`.
---@param outer Rotation
---@param inner Rotation
---@return Rotation
function rotation.combine(outer, inner)
    local x, y, z, w = outer[1], outer[2], outer[3], outer[4]
    local a, b, c, d = inner[1], inner[2], inner[3], inner[4]
    return {
        y * c - z * b + x * d + a * w,
        z * a - x * c + y * d + b * w,
        x * b - y * a + z * d + c * w,
        w * d - (x * a + y * b + z * c),
    }
end

---@param turn Rotation
---@return Rotation
function rotation.inverse(turn)
    return { -turn[1], -turn[2], -turn[3], turn[4] }
end

---@param turn Rotation
---@param point Vector
---@return Vector
function rotation.apply(turn, point)
    local x, y, z, w = turn[1], turn[2], turn[3], turn[4]
    local u, v, t = point[1], point[2], point[3]
    local a, b, c = 2 * (y * t - z * v), 2 * (z * u - x * t), 2 * (x * v - y * u)
    return { u + a * w + (y * c - z * b), v + b * w + (z * a - x * c), t + c * w + (x * b - y * a) }
end

---Leans right by `roll`, then bows forward by `pitch`, then turns right by `yaw`, all in degrees.
---@param angles {roll: number?, pitch: number?, yaw: number?}
---@return Rotation
function rotation.from_angles(angles)
    if not (angles.roll or angles.pitch or angles.yaw) then
        return rotation.NONE
    end
    local leaning = about({ -1, 0, 0 }, angles.roll or 0)
    local bowing = about({ 0, 1, 0 }, angles.pitch or 0)
    return rotation.combine(about({ 0, 0, 1 }, angles.yaw or 0), rotation.combine(bowing, leaning))
end

---The least rotation that takes one direction to another.
---@param from Vector
---@param to Vector
---@return Rotation
function rotation.between(from, to)
    local cosine = vector.dot(vector.normalise(from), vector.normalise(to))
    local angle = math.deg(math.acos(math.max(-1, math.min(1, cosine))))
    return about(vector.normalise(vector.cross(from, to)), angle)
end

return rotation

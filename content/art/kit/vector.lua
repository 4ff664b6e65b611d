-- Points and directions. x is east, y south and z up.
local vector = {}

---@alias Vector number[] x, y, z

---a + b, or a + b * factor.
---@param a Vector
---@param b Vector
---@param factor? number
---@return Vector
function vector.add(a, b, factor)
    factor = factor or 1
    return { a[1] + b[1] * factor, a[2] + b[2] * factor, a[3] + b[3] * factor }
end

---@param a Vector
---@param b Vector
---@return Vector
function vector.subtract(a, b)
    return vector.add(a, b, -1)
end

---@param a Vector
---@param factor number
---@return Vector
function vector.scale(a, factor)
    return { a[1] * factor, a[2] * factor, a[3] * factor }
end

---The point `share` of the way from a to b.
---@param a Vector
---@param b Vector
---@param share number
---@return Vector
function vector.mix(a, b, share)
    return vector.add(a, vector.subtract(b, a), share)
end

---@param a Vector
---@param b Vector
---@return number
function vector.dot(a, b)
    return a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
end

---@param a Vector
---@param b Vector
---@return Vector
function vector.cross(a, b)
    return { a[2] * b[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1] }
end

---@param a Vector
---@return number
function vector.length(a)
    return math.sqrt(vector.dot(a, a))
end

---The same direction with length 1; straight up if `a` has no length.
---@param a Vector
---@return Vector
function vector.normalise(a)
    local length = vector.length(a)
    return length > 0 and vector.scale(a, 1 / length) or { 0, 0, 1 }
end

---The point `distance` from the z axis, `angle` radians clockwise from east.
---@param angle number
---@param distance number
---@param z? number
---@return Vector
function vector.polar(angle, distance, z)
    return { math.cos(angle) * distance, math.sin(angle) * distance, z or 0 }
end

return vector

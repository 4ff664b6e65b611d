-- What the foot of every tree shares.
local kit = require("art.kit")

local vector = kit.vector

local trunk = {}

---A point of a tube.
---@param point Vector
---@param radius number
---@return number[]
function trunk.joint(point, radius)
    return { point[1], point[2], point[3], radius }
end

---Roots that spread from a trunk of this radius and sink into the ground.
---@param m Model
---@param girth number
---@param count integer
function trunk.roots(m, girth, count)
    local start = m:random(0, math.pi)
    for root = 1, count do
        local angle = start + (root + m:random(-0.25, 0.25)) / count * 2 * math.pi
        local bend, reach = m:random(-0.35, 0.35), girth * m:random(2.1, 2.9)
        m:tube({
            trunk.joint(vector.polar(angle, girth * 0.45, girth * 2.3), girth * 0.45),
            trunk.joint(vector.polar(angle, girth * 0.85, girth * 0.95), girth * 0.5),
            trunk.joint(vector.polar(angle + bend / 2, girth * 1.5, girth * 0.25), girth * 0.38),
            trunk.joint(vector.polar(angle + bend, reach, -0.02), girth * 0.14),
        })
    end
end

return trunk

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

---Fins of wood that prop a tree up in soft ground.
---@param m Model
---@param count integer
---@param reach number
---@param height number
function trunk.buttresses(m, count, reach, height)
    for fin = 1, count do
        local angle = (fin + m:random(-0.2, 0.2)) / count * 2 * math.pi
        local far = reach * m:random(0.8, 1.1)
        m:part(function()
            for layer = 1, 3 do
                local out, up = far * (0.4 + layer * 0.2), height * (0.4 + layer * 0.2)
                m:tube({
                    trunk.joint(vector.polar(angle, far * 0.14, up), 0.12),
                    trunk.joint(vector.polar(angle, out * 0.36, up * 0.45), 0.17),
                    trunk.joint(vector.polar(angle, out * 0.62, up * 0.15), 0.15),
                    trunk.joint(vector.polar(angle + 0.12, out, 0), 0.08),
                }, { sides = 5 })
            end
        end)
    end
end

return trunk

-- What a broadleaf carries on its clumps. Each function here makes a `dress`.
local kit = require("art.kit")

local vector = kit.vector

local hangings = {}

---Fruit or blossom on the side that shows.
---@param count integer on each clump
---@param drawings string[]
---@param paint? Paint the leaves' own unless given
---@return fun(m: Model, clump: Clump)
function hangings.studs(count, drawings, paint)
    return function(m, clump)
        if paint then
            m:paint(paint)
        end
        for index = 1, count do
            local angle = (index - m:random(0, 1)) / count * 3.6 - 1
            local out = vector.polar(angle, 0.9, m:random(0, 0.45))
            local point = vector.add(clump.centre, out, clump.radius * 1.1)
            m:stamp(point, m:pick(drawings), { style = "decal" })
        end
    end
end

---Strands that hang from the rim, each a chain of one drawing.
---@param strands { count: integer, length: number[], paint: Paint, links: string[], tip?: string }
---@return fun(m: Model, clump: Clump)
function hangings.strands(strands)
    return function(m, clump)
        m:paint(strands.paint)
        for index = 1, strands.count do
            local out = vector.polar((index + m:random(0, 1)) / strands.count * 2 * math.pi, 1)
            local point = vector.add(clump.centre, out, clump.radius * 1.02)
            local length = m:random(strands.length[1], strands.length[2]) * (1 - clump.rise * 0.45)
            local options = { normal = vector.add(out, { 0, 0, 0.9 }) }
            local top, shade = point[3], m:random(-0.5, 0.5)
            while top - point[3] < length and point[3] > 0.9 do
                options.shade = shade + 0.4 - (top - point[3]) * 0.45
                m:stamp(point, m:pick(strands.links), options)
                point[3] = point[3] - 0.21
            end
            if strands.tip then
                m:stamp(point, strands.tip, options)
            end
        end
    end
end

return hangings

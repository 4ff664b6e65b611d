-- Bakes a low plant: drawn stems, planted in a loose bunch.
local kit = require("art.kit")

local vector = kit.vector

local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

---@class Bunch
---@field key string
---@field paint Paint
---@field ramps? string[] replaces the paint's ramp, by variant
---@field variants? integer 4 unless given
---@field radius number
---@field count integer
---@field stems string[]
---@field leaves? string[] planted between the stems
---@field style? string "upright" unless given

---Places that fill a disc evenly, with no two alike.
---@param m Model
---@return Vector
local function place(m, index, count, radius)
    local angle = index * GOLDEN_ANGLE + m.seed
    local point = vector.polar(angle, radius * math.sqrt((index - 0.5) / count))
    return vector.add(point, { m:random(-1, 1), m:random(-1, 1), 0 }, radius * 0.12)
end

---@param bunch Bunch
return function(bunch)
    bunch.paint.vanishes = true
    kit.sprite({
        key = bunch.key,
        variants = bunch.variants or 4,
        squash = 0.7,
        occlusion = 0,
        build = function(m, variant)
            local count, style = bunch.count + variant % 3 - 1, bunch.style or "upright"
            bunch.paint.ramp = bunch.ramps and bunch.ramps[variant] or bunch.paint.ramp
            m:paint(bunch.paint)
            for index = 1, count do
                local options = { style = style, shade = m:random(-0.4, 0.4) }
                m:stamp(place(m, index, count, bunch.radius), m:pick(bunch.stems), options)
                if bunch.leaves then
                    local beside = place(m, index + 0.5, count, bunch.radius * 0.9)
                    m:stamp(beside, m:pick(bunch.leaves), options)
                end
            end
        end,
    })
end

local kit = require("art.kit")

local vector = kit.vector

local TUFTS = { "7...7/.6.6./.545.", "..7../7.6.7/.545.", ".7./6.6/454" }

---A main stone with smaller ones and grass at its foot.
---@param m Model
---@param radius number
---@param companions integer
local function outcrop(m, radius, companions)
    m:paint({ ramp = "stone", tone = 3.6, pattern = "rock", accent = "moss" })
    m:rock({ 0, 0, radius * 0.3 }, radius, radius * m:random(0.7, 0.95))
    local start = m:random(-1.2, 0)
    for index = 1, companions do
        local size = radius * m:random(0.3, 0.5)
        local centre = vector.polar(start + index * m:random(1, 1.4) - 1, radius * 0.95, size * 0.2)
        m:rock(centre, size, size * 0.8)
    end
    m:paint({ ramp = "grass", tone = 3.6, kind = "tuft", vanishes = true })
    for _ = 1, companions + 1 do
        local foot = vector.polar(m:random(-0.8, 2.4), radius * 0.95)
        m:stamp(foot, m:pick(TUFTS), { style = "upright" })
    end
end

kit.sprite({
    key = "boulder",
    variants = 4,
    squash = 0.58,
    build = function(m)
        outcrop(m, m:random(0.85, 1.05), 3)
    end,
})

kit.sprite({
    key = "rock",
    variants = 5,
    squash = 0.58,
    build = function(m, variant)
        outcrop(m, m:random(0.48, 0.62), variant % 3)
    end,
})

kit.sprite({
    key = "pebbles",
    variants = 4,
    squash = 0.7,
    occlusion = 1,
    build = function(m, variant)
        for index = 0, 2 + variant % 3 do
            local size = index == 0 and 0.21 or m:random(0.09, 0.15)
            m:paint({ ramp = "stone", tone = m:random(3.5, 4.3) })
            local centre = vector.polar(index * 2.4 + variant, 0.26 * math.sqrt(index), 0.02)
            m:rock(centre, size, size * 0.7)
        end
    end,
})

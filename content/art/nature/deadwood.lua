local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

local vector = kit.vector

local BARK = { ramp = "timber", tone = 3.8, pattern = "bark", accent = "moss" }
local BRACKET_FUNGUS = ".666./66554/.3.3."

---Growth rings about a centre.
---@param centre Vector
---@return Pattern
local function rings(centre)
    return function(x, y, z)
        local radius = vector.length(vector.subtract({ x, y, z }, centre))
        return radius % 0.15 < 0.05 and -0.8 or 0
    end
end

---Bark with moss along its top.
---@type Pattern
local function mossy_bark(x, y, z, surface)
    local moss = kit.noise(surface.u / 4, surface.v / 7, surface.seed) + surface.normal_z * 0.5
    if moss > 0.98 then
        return moss > 1.15 and 0.3 or -0.5, "moss"
    end
    return kit.patterns.bark(x, y, z, surface)
end

kit.sprite({
    key = "stump",
    variants = 3,
    squash = 0.65,
    build = function(m, variant)
        local girth, top = m:random(0.3, 0.38), m:random(0.52, 0.62)
        m:paint(BARK)
        m:lathe({ 0, 0, 0 }, { { girth * 1.3, 0 }, { girth * 1.05, top * 0.4 }, { girth, top } })
        m:lathe({ 0, 0, 0 }, { { girth, top }, { girth - 0.04, top } })
        m:placed({ at = { 0, 0, -0.14 } }, function()
            trunk.roots(m, girth * 0.85, 6)
        end)
        m:paint({ ramp = "wood", tone = 4.6, pattern = rings({ 0, 0, top }) })
        m:lathe({ 0, 0, 0 }, { { girth - 0.04, top }, { 0, top } })
        if variant > 1 then
            m:paint({ ramp = variant == 2 and "autumn" or "bone", tone = 4, vanishes = true })
            m:stamp(vector.polar(1.7, girth * 1.2, 0.34), BRACKET_FUNGUS, { style = "decal" })
        end
    end,
})

-- Cut low, so that it is stepped over, with the hinge still standing and chips all round.
kit.sprite({
    key = "stump_felled",
    variants = 2,
    squash = 0.65,
    build = function(m)
        local girth, top = m:random(0.3, 0.36), 0.26
        m:paint(BARK)
        m:lathe({ 0, 0, 0 }, { { girth * 1.3, 0 }, { girth, top }, { girth - 0.04, top } })
        m:placed({ at = { 0, 0, -0.2 } }, function()
            trunk.roots(m, girth * 0.8, 5)
        end)
        m:paint({ ramp = "wood", tone = 5.2, pattern = rings({ 0, 0, top }) })
        m:lathe({ 0, 0, 0 }, { { girth - 0.04, top }, { 0, top } })
        m:paint({ ramp = "wood", tone = 5, vanishes = true })
        m:stamp({ -0.12, -0.12, top }, "..7... 7.76.6 766655", { style = "upright" })
        for chip = 1, 7 do
            local at = vector.polar(chip * 0.9, m:random(0.6, 0.9), 0.03)
            m:stamp(at, m:pick({ "76", ".7 64", "765" }), { style = "flat" })
        end
    end,
})

---A trunk along x: sawn at the near end, splintered at the far one.
---@param m Model
---@param angle number by which it is placed
local function log(m, angle)
    local half, girth = m:random(0.72, 0.9), m:random(0.2, 0.26)
    local z, round = girth * 0.8, { sides = 12 }
    m:paint({ ramp = "timber", tone = 3.6, pattern = mossy_bark })
    m:tube({ { -half, 0, z, girth * 0.8 }, { 0, 0.04, z, girth }, { half, 0, z, girth } }, round)
    local stub, side = m:random(-0.5, 0.3), m:pick({ -1, 1 })
    m:tube({ { stub, 0, z, 0.1 }, { stub - 0.25, side * 0.4, z + m:random(0.1, 0.35), 0.045 } })
    for splinter = 1, 4 do
        local out = vector.polar(splinter * 1.6, girth * 0.5)
        local y, height, tip = out[1], z + out[2], -half - m:random(0.1, 0.35)
        m:tube({ { -half + 0.1, y, height, 0.09 }, { tip, y, height, 0.02 } }, { sides = 4 })
    end
    m:paint({ ramp = "wood", tone = 4.6, pattern = rings(vector.polar(angle, half, z)) })
    m:tube({ { half, 0, z, girth - 0.05 }, { half + 0.02, 0, z, girth - 0.05 } }, round)
    m:paint({ ramp = m:pick({ "autumn", "bone" }), tone = 4, vanishes = true })
    m:stamp({ m:random(-0.4, 0.3), side * girth, z + 0.1 }, BRACKET_FUNGUS, { style = "decal" })
end

local TURNS = { -20, 105, 8, 80, 120 }

kit.sprite({
    key = "log_fallen",
    variants = 5,
    squash = 0.8,
    build = function(m, variant)
        local turn = TURNS[variant]
        m:placed({ turn = turn }, function()
            log(m, math.rad(turn))
        end)
    end,
})

kit.sprite({
    key = "driftwood",
    variants = 3,
    squash = 0.75,
    build = function(m, variant)
        m:paint({ ramp = "bone", tone = 3.2, pattern = "bark" })
        m:placed({ turn = variant * 38 - 120 }, function()
            local bend = m:random(0.08, 0.2)
            m:tube({
                { -0.7, 0, 0.08, 0.13 },
                { -0.25, bend, 0.1, 0.11 },
                { 0.25, 0, 0.08, 0.085 },
                { 0.75, bend, 0.2, 0.035 },
            })
            m:tube({ { -0.15, bend, 0.1, 0.07 }, { 0.1, 0.4, 0.2, 0.05 }, { 0.4, 0.5, 0.2, 0.03 } })
            m:tube({ { -0.6, 0, 0.1, 0.07 }, { -0.8, -0.1, 0.38, 0.03 } })
        end)
    end,
})

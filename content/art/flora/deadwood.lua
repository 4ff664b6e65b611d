-- What is left of trees, and what small creatures build among them.
local facing = require("art.nature.parts.facing")
local growth = require("art.nature.parts.growth")
local kit = require("art.kit")
local trunk = require("art.nature.parts.trunk")

local vector = kit.vector

local BARK = { ramp = "timber", tone = 3.8, pattern = "bark", accent = "moss" }
local HEART = { ramp = "wood", tone = 4.8 }
local HOLLOW = { ramp = "timber", tone = 0.5 }
local FOOT, DECAL, FEW_SIDES = { 0, 0, 0 }, { style = "decal" }, { sides = 4 }

---Bark under a coat of moss or snow.
---@param ramp string
---@param tone number
---@return Paint
local function coated(ramp, tone)
    local function pattern(x, y, z, surface)
        if kit.noise(x * 5, y * 5, surface.seed) * 0.6 + surface.normal_z > 0.9 then
            return tone - 3.4, ramp
        end
        return kit.patterns.bark(x, y, z, surface)
    end
    return { ramp = "timber", tone = 3.4, pattern = pattern }
end

local CHARCOAL = {
    ramp = "fur", tone = 1.4,
    pattern = function(_, _, _, surface)
        local crack = surface.v % 5 < 1 or surface.u % 4 < 1
        if crack and kit.noise(surface.u / 5, surface.v / 6, surface.seed) > 0.6 then
            return 2.2, "lava"
        end
        return crack and -0.9 or 0.3
    end,
}

---A log whose near end shows `core`. `extra` builds on it, along x.
---@param key string
---@param bark Paint
---@param core Paint
---@param girth number
---@param extra? fun(m: Model)
local function log(key, bark, core, girth, extra)
    facing(key, 2, function(m, variant)
        m:placed({ turn = variant == 1 and 38 or 142 }, function()
            local z, round = girth * 0.85, { sides = 10 }
            m:paint(bark)
            m:tube({
                { -0.9, 0, z, girth * 0.85 }, { 0, 0.03, z, girth }, { 0.8, 0, z, girth },
            }, round)
            m:tube({ { -0.3, 0, z, 0.09 }, { -0.5, 0.1, z + girth + 0.25, 0.05 } })
            m:paint(core)
            m:tube({ { 0.8, 0, z, girth * 0.74 }, { 0.82, 0, z, girth * 0.74 } }, round)
            if extra then
                extra(m)
            end
        end)
    end, { squash = 0.8 })
end

log("log_hollow", coated("moss", 3.8), HOLLOW, 0.38)
log("log_snowy", coated("snow", 5.2), HEART, 0.26)
log("log_charred", CHARCOAL, { ramp = "lava", tone = 2.6, pattern = "rock" }, 0.22)
log("log_birch", { ramp = "birch", tone = 4.7, pattern = "birch" }, HEART, 0.17)
log("log_nurse", coated("lime", 3), { ramp = "leather", tone = 2.6 }, 0.28, function(m)
    m:paint({
        ramp = "leaf", tone = 4.2, accent = "wood", kind = "leaf", vanishes = true, sway = 2,
    })
    for x = -0.6, 0.6, 0.55 do
        local rows = "..77... .7665.. 76.e.76 54.e654 .77d.4. 765d... .4.c... ...c..."
        m:stamp({ x, 0, 0.5 }, rows, { style = "upright" })
    end
end)

---A broken trunk with a crown of splinters.
---@param m Model
---@param bark Paint
---@param core Paint
local function stump(m, bark, core, girth, height)
    m:paint(bark)
    m:lathe(FOOT, { { girth * 1.25, 0 }, { girth, height * 0.4 }, { girth * 0.95, height } })
    m:placed({ at = { 0, 0, -girth * 0.5 } }, function()
        trunk.roots(m, girth * 0.8, 5)
    end)
    for splinter = 1, 9 do
        local x, y = table.unpack(vector.polar(splinter * 0.7, girth * 0.78))
        local top = height + m:random(0.1, 0.35) - y * 0.9
        m:tube({ { x, y, height - 0.15, girth * 0.3 }, { x, y, top, 0.03 } }, FEW_SIDES)
    end
    m:paint(core)
    m:lathe(FOOT, { { girth * 0.9, height + 0.01 }, { 0, height + 0.01 } })
end

facing("stump_hollow", 2, function(m)
    stump(m, BARK, HOLLOW, 0.48, 0.8)
    m:paint(HOLLOW)
    m:stamp({ 0.05, 0.62, 0.26 }, "...5... ..555.. .55555. .55555. 5555555 5555555 5555555", DECAL)
end)

facing("stump_charred", 2, function(m)
    stump(m, CHARCOAL, { ramp = "lava", tone = 3.4, pattern = "rock" }, 0.3, 0.55)
end)

facing("stump_fungus", 2, function(m)
    stump(m, BARK, HEART, 0.3, 1.3)
    m:paint({ ramp = "autumn", tone = 4, accent = "bone", vanishes = true })
    for shelf = 1, 5 do
        local point = { (shelf % 2 - 0.5) * m:random(0.3, 0.6), 0.35, 0.2 + shelf * 0.21 }
        m:stamp(point, "..4455.. .566665. 67777765 .gffffe.", DECAL)
    end
end)

facing("snag", 2, function(m, variant)
    stump(m, { ramp = "bone", tone = 3, pattern = "bark" }, HEART, 0.26, 2 + variant * 0.4)
    m:paint({ ramp = "bone", tone = 3 })
    growth.branch(m, { 0, 0, 1.7, 0.09 }, variant * 2.2 - 3.3, 0.65, 1)
    m:paint(HOLLOW)
    for hole = 1, 2 do
        m:stamp({ hole * 0.08 - 0.12, 0.3, 0.8 + hole * 0.55 }, ".55. 5555 5555 .55.", DECAL)
    end
end)

facing("root_plate", 2, function(m, variant)
    m:placed({ turn = variant == 1 and 50 or 130 }, function()
        m:paint(BARK)
        m:tube({ { 0.2, 0, 0.6, 0.36 }, { -0.5, 0, 0.4, 0.27 }, { -1.5, 0, 0.22, 0.22 } })
        m:paint({ ramp = "dirt", tone = 2.2, pattern = "rock" })
        m:ball({ 0.3, 0, 0.62 }, { 0.2, 0.66, 0.66 })
        m:paint({ ramp = "wood", tone = 3.8 })
        for root = 1, 11 do
            local y, z, reach = math.cos(root * 0.57), math.sin(root * 0.57), m:random(0.8, 1.1)
            m:tube({
                { 0.5, 0, 0.62, 0.07 },
                { 0.5, y * 0.5, 0.62 + z * 0.5 + m:random(-0.1, 0.1), 0.06 },
                { m:random(0.3, 0.7), y * reach, 0.62 + z * reach, 0.025 },
            }, FEW_SIDES)
        end
    end)
end, { squash = 0.8 })

facing("branch_fallen", 3, function(m, variant)
    m:paint({ ramp = "wood", tone = 2.8 })
    m:placed({ turn = variant * 115 }, function()
        m:tube({ { -0.6, 0, 0.05, 0.06 }, { 0, 0.1, 0.08, 0.05 }, { 0.65, 0, 0.05, 0.03 } })
        for twig = 1, 3 do
            local x, side = twig * 0.25 - 0.55, twig % 2 * 2 - 1
            m:tube({ { x, 0.07, 0.07, 0.04 }, { x + 0.35, side * 0.4, 0.14, 0.026 } }, FEW_SIDES)
        end
    end)
end)

facing("roots_bare", 3, function(m)
    m:paint(BARK)
    for root = -1, 1 do
        local path = {}
        for step = 0, 6 do
            local y, z = root * step * 0.11 + m:random(-0.1, 0.1), math.sin(step * 1.1 + root) * 0.1
            path[step + 1] = {
                step * 0.24 - 0.72, y, step % 6 == 0 and -0.08 or z + 0.05, 0.11 - step * 0.01,
            }
        end
        m:tube(path, { sides = 6 })
    end
end)

facing("anthill", 2, function(m)
    m:paint({
        ramp = "leather", tone = 3.8,
        pattern = function(x, y, z)
            return kit.hash((x - y) * 9, z * 23 - (x + y) * 9) * 1.8 - 0.9
        end,
    })
    m:lathe(FOOT, { { 0.6, 0 }, { 0.45, 0.35 }, { 0.22, 0.72 }, { 0, 0.82 } }, { wobble = 0.2 })
    m:paint({ ramp = "timber", tone = 0.5 })
    m:stamp({ 0, 0.35, 0.55 }, ".55. 5555", DECAL)
    for ant = 1, 5 do
        m:stamp({
            ant * 0.15 - 0.1, 0.45 + ant * 0.08, math.max(0.03, 0.5 - ant * 0.14),
        }, "55", DECAL)
    end
end)

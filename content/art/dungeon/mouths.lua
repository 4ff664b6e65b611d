-- The ways in that are rock, wood or bare wall; gates.lua has the rest. Each covers five tiles by
-- four, and is modelled from the middle of its south side, where the opening is. Units are metres.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local stuffs = require("art.dungeon.parts.stuffs")

local DARK = { ramp = "fur", tone = 0, pattern = function() return -3 end }

local function mouth(name, build)
    kit.sprite({
        key = "mouth_" .. name,
        occlusion = 1.2,
        build = function(m)
            m:placed({ at = { 2, 3.5, 0 } }, function()
                build(m)
            end)
        end,
    })
end

local function opening(m, half, height, paint)
    m:paint(paint or DARK)
    local shoulder = height * 0.7
    joinery.panel(m, {
        { -half, 0 }, { half, 0 }, { half, shoulder },
        { half / 2, height }, { -half / 2, height }, { -half, shoulder },
    }, -0.9, -0.3)
end

local OUTCROP = { -- x, y, z, radius, height
    { 0, -2.3, 0.5, 2, 2.9 }, { -1.6, -2.6, 0.2, 1.3, 1.9 }, { 1.6, -2.5, 0.2, 1.3, 1.7 },
    { -1.7, -0.8, 0.5, 1, 1.9 }, { 1.75, -1, 0.4, 0.95, 1.6 }, { 0, -0.9, 2.35, 1.45, 0.65 },
    { -2.2, -0.1, 0.1, 0.45, 0.5 }, { 2.1, -0.2, 0.05, 0.4, 0.35 },
}

local function outcrop(m, stuff, within)
    m:paint(stuffs.rough(stuff))
    for _, rock in ipairs(OUTCROP) do
        m:rock({ rock[1], rock[2], rock[3] }, rock[4], rock[5])
    end
    opening(m, 1, 2.1, within)
end

local function frame(m, paint, thickness)
    m:paint(paint)
    for _, x in ipairs({ -0.8 - thickness, 0.8 }) do
        m:box({ x, -0.5, 0 }, { x + thickness, -0.05, 1.9 })
    end
    m:box({ -1.05 - thickness, -0.6, 1.9 }, { 1.05 + thickness, 0, 1.9 + thickness })
end

mouth("cave", function(m)
    outcrop(m, stuffs.rocks.rock)
end)

mouth("mine", function(m)
    outcrop(m, stuffs.rocks.rock)
    frame(m, joinery.paints.trim, 0.25)
    for sleeper = 0, 5 do
        m:box({ -0.55, sleeper * 0.45 - 0.2, 0 }, { 0.55, sleeper * 0.45, 0.05 })
    end
    m:paint({ ramp = "steel", tone = 2.6 })
    for _, x in ipairs({ -0.35, 0.28 }) do
        m:box({ x, -0.3, 0.05 }, { x + 0.07, 2.4, 0.11 })
    end
end)

mouth("ice", function(m)
    outcrop(m, { ramp = "snow", tone = 3.6 })
    m:paint({ ramp = "blue", tone = 5.4 })
    for i = -3, 3 do
        m:lathe({ i * 0.27, -0.1, 2.1 }, { { 0, -m:random(0.3, 0.8) }, { 0.1, 0 } }, { sides = 5 })
    end
end)

mouth("fire", function(m)
    outcrop(m, stuffs.rocks.basalt, {
        ramp = "lava",
        tone = 4.5,
        glow = "fire",
        pattern = function(x, _, z)
            return kit.noise(x * 4, z * 2, 1) * 1.5 - z * 2.6
        end,
    })
    m:anchor("smoke", { 0, -2.3, 2.6 })
end)

mouth("roots", function(m)
    m:paint({ ramp = "timber", tone = 3.8, pattern = "bark", accent = "moss" })
    local trunk = {
        { 2.1, 0 }, { 1.7, 0.7 }, { 1.5, 2 }, { 1.45, 3.6 }, { 1.15, 3.7 }, { 1, 2.8 }, { 0, 2.8 },
    }
    m:lathe({ 0, -2.1, 0 }, trunk, { wobble = 0.25, sides = 18 })
    local root = { { 1.1, 2.6, 0.45 }, { 1.7, 1.1, 0.42 }, { 2.3, 0.3, 0.3 }, { 2.9, 0, 0.1 } }
    for _, angle in ipairs({ -0.6, 0.2, 0.95, 2.2, 2.9, 3.8 }) do
        local path = {}
        for i, ring in ipairs(root) do
            path[i] = kit.vector.add({ 0, -2.1, 0 }, kit.vector.polar(angle, ring[1], ring[2]))
            path[i][4] = ring[3]
        end
        m:tube(path)
    end
    m:placed({ at = { 0, 0.3, 0 } }, function()
        opening(m, 0.7, 1.9)
    end)
end)

local function coursed(stuff)
    return { ramp = stuff.ramp, tone = stuff.tone + 0.3, pattern = "courses", accent = "moss" }
end

mouth("keep", function(m)
    m:paint(coursed(stuffs.masonries.ashlar))
    for i = 0, 7 do
        local west, north = i * 0.55 - 2.2, i * 0.42 - 3.8
        m:box({ west, -3.8, 0 }, { west + 0.55, -3.3, m:random(4.2, 5.2) - i * 0.15 })
        m:box({ -2.2, north, 0 }, { -1.7, north + 0.42, m:random(4.4, 5.2) - i * 0.15 })
        m:box({ 1.7, north, 0 }, { 2.2, north + 0.42, m:random(3, 3.8) - i * 0.25 })
        m:box({ west, -0.9, 0 }, { west + 0.55, -0.4, m:random(3.4, 4) - i * 0.15 })
    end
    m:paint({ ramp = "stone", tone = 2.6, pattern = "flags" })
    m:box({ -1.8, -3.4, 0 }, { 1.8, -0.8, 1.2 })
    opening(m, 0.75, 2.1)
end)

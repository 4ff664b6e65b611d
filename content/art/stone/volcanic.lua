-- The burning lands.
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local BASALT, patch, pile, pillar = rocks.basalt, rocks.patch, rocks.pile, rocks.pillar
local MOLTEN = { ramp = "lava", tone = 4.4, glow = "window", pattern = "plaster" }
local FOOT, ROUGH = { 0, 0, 0 }, { sides = 9, wobble = 0.35, flat = true }

---@type Pattern
local function jointed(_, _, z, surface)
    local joint = (z * 2.2 + kit.hash(surface.part)) % 1 < 0.1
    return kit.hash(surface.part, 1) * 0.6 + (surface.normal_z > 0.8 and 1.2 or joint and -1 or 0)
end

local COLUMNS = { ramp = "stone", tone = 1.9, pattern = jointed }

facing("basalt_columns", 3, function(m)
    m:paint(COLUMNS)
    for cell = 0, 8 do
        local x, y = cell % 3 * 0.42 - 0.52 + cell // 3 % 2 * 0.21, cell // 3 * 0.37 - 0.37
        local top = (1.7 - y * 2.6) * m:random(0.55, 1)
        m:lathe({ x, y, 0 }, { { 0.24, 0 }, { 0.24, top }, { 0, top } }, { sides = 6, flat = true })
    end
end)

facing("basalt_fan", 1, function(m)
    m:paint(COLUMNS)
    for ray = -3, 3 do
        local length, y = m:random(1, 1.5), ray % 2 * 0.2
        local x, z = math.sin(ray * 0.36) * length, math.cos(ray * 0.36) * length
        pillar(m, { { ray * 0.1, y, 0, 0.16 }, { x, y, z, 0.22 } })
    end
end)

facing("obsidian_spire", 2, function(m)
    m:paint(rocks.gem("violet", 0.9))
    for index, lean in ipairs({ 0.1, -0.4, 0.5 }) do
        rocks.crystal(m, { lean * 0.6, index * 0.15 - 0.2, 0 }, lean, 2.9 - index * 0.7,
            0.36 - index * 0.05)
    end
end)

facing("lava_bomb", 3, function(m, variant)
    pile(m, rocks.seamed({ ramp = "fur", tone = 1.6 }, "lava", 2, 0.05), {
        { 0, 0, 0.2, 0.35 + variant * 0.13 },
    })
end)

facing("clinker_heap", 3, function(m)
    m:paint({ ramp = "timber", tone = 2.2, pattern = "rock", accent = "russet" })
    for lump = 1, 9 do
        local reach = 0.2 * math.sqrt(lump - 1)
        m:rock(kit.vector.polar(lump * 2.4, reach, 0.55 - reach * 0.85), m:random(0.22, 0.32))
    end
end)

facing("spatter_cone", 2, function(m)
    m:paint({
        ramp = "fur", tone = 1.9,
        pattern = function(x, y, z, surface)
            if kit.noise((x - y) * 7, z * 0.8, surface.seed) + z * 0.42 > 0.98 then
                return 1.6, "lava"
            end
            return (kit.patterns.rock(x, y, z, surface))
        end,
    })
    m:lathe(FOOT, { { 0.95, 0 }, { 0.55, 0.55 }, { 0.36, 1.15 }, { 0.25, 1.1 } }, ROUGH)
    patch(m, MOLTEN, 0.27, 1.13)
    m:anchor("smoke", { 0, 0, 1.2 })
end)

facing("fumarole", 2, function(m)
    patch(m, { ramp = "amber", tone = 3, kind = "tuft", pattern = "rock" }, 0.7)
    m:paint({ ramp = "bone", tone = 3.4, pattern = "rock", accent = "gold" })
    m:lathe(FOOT, { { 0.52, 0 }, { 0.3, 0.4 }, { 0.2, 0.38 } }, ROUGH)
    patch(m, rocks.hole, 0.2, 0.39)
    m:anchor("smoke", { 0, 0, 0.45 })
end)

facing("sulphur_chimneys", 2, function(m)
    for index, height in ipairs({ 1.6, 1, 0.55 }) do
        m:placed({ at = { ({ 0, 0.42, -0.36 })[index], index * 0.2 - 0.3, 0 } }, function()
            m:paint({
                ramp = "gold", tone = 4.2,
                pattern = function(x, y, z)
                    local drip = z + kit.noise((x - y) * 9, 0, 1) * 0.5 < height * 0.7
                    return drip and -1.4 or 0, drip and "dirt" or nil
                end,
            })
            m:lathe(FOOT, {
                { 0.34, 0 }, { 0.2, height * 0.5 }, { 0.17, height }, { 0, height },
            }, ROUGH)
            patch(m, rocks.hole, 0.1, height + 0.01)
        end)
    end
end)

facing("mud_pot", 1, function(m)
    m:paint({ ramp = "dirt", tone = 3.6, pattern = "rock" })
    m:lathe(FOOT, { { 0.85, 0 }, { 0.68, 0.2 }, { 0.55, 0.1 } }, ROUGH)
    patch(m, { ramp = "fur", tone = 3 }, 0.62, 0.11)
    m:paint({ ramp = "fur", tone = 4 })
    m:ball({ -0.15, 0, 0.14 }, 0.17)
    m:ball({ 0.25, -0.15, 0.12 }, 0.09)
    rocks.mark(m, { ramp = "fur", tone = 4 }, { 0.22, 0.3, 0.16 }, ".666. 61116 .555.")
end, { squash = 0.7 })

facing("geyser", 1, function(m)
    m:paint({ ramp = "bone", tone = 4, pattern = "rock", accent = "ochre" })
    for tier = 0, 2 do
        rocks.slab(m, { 0, 0, tier * 0.17 }, 0.85 - tier * 0.25, 0.8 - tier * 0.24, 0.18)
    end
    m:paint({ ramp = "ice", tone = 5, pattern = "bark", kind = "tuft", vanishes = true, sway = 2 })
    m:tube({ { 0, 0, 0.5, 0.07 }, { 0, 0, 1.4, 0.12 }, { 0, 0, 2.1, 0.2 } })
    m:paint({ ramp = "snow", tone = 5.2, kind = "tuft", vanishes = true, sway = 3 })
    for drop = 1, 22 do
        local x = m:random(-1, 1) * (0.15 + drop * 0.022)
        local rows = drop < 10 and ".777. 76665 65554 .444." or "7 6"
        m:stamp({ x, 0.25, 2.4 - x * x * 4 - m:random(0, 0.3) }, rows)
    end
end)

facing("hot_spring", 1, function(m)
    patch(m, { ramp = "ochre", tone = 3.6, pattern = "plaster" }, 1)
    patch(m, { ramp = "water", tone = 4.8, pattern = "plaster" }, 0.82, 0.04)
    patch(m, { ramp = "water", tone = 3.6, pattern = "plaster" }, 0.5, 0.05)
    m:paint(rocks.limestone)
    for stone = 1, 11 do
        local size = m:random(0.12, 0.26)
        rocks.slab(m, kit.vector.polar(stone * 0.57, m:random(0.92, 1.05)), size, 0.18, size * 0.7)
    end
    m:anchor("smoke", { 0, 0, 0.1 })
end, { squash = 0.7, wide = true })

facing("ash_drift", 3, function(m, variant)
    m:paint({ ramp = "birch", tone = 2.6, pattern = "plaster" })
    for hump = 0, variant do
        local size, x = 0.55 - hump * 0.11, (hump % 2 * 2 - 1) * hump * 0.24
        local profile = { { size, 0 }, { size * 0.3, size * 0.7 }, { 0, size * 0.78 } }
        m:lathe({ x, hump * 0.14, 0 }, profile, { wobble = 0.3 })
    end
    local embers = { m:random(-0.3, 0.3), 0.4, 0.25 }
    rocks.mark(m, { ramp = "lava", tone = 3.5 }, embers, "6.... ...4. .3...")
end)

facing("slag_crag", 3, function(m, variant)
    rocks.massif(m, rocks.seamed(BASALT, "lava", 1.2, 0.014), 1.4 + variant * 0.7)
end, { wide = true })

facing("lava_tube", 1, function(m)
    pile(m, BASALT, { { 0, -0.3, 0.3, 0.9, 0.8 } })
    m:placed({ at = { 0, 0.45, -0.15 } }, function()
        rocks.arch(m, 0.55, 0.7, 0.2)
        m:paint({ ramp = "lava", tone = 1.6 })
        m:ball({ 0, 0, 0.25 }, { 0.45, 0.08, 0.55 })
    end)
    m:placed({ at = { 0, 0.8, 0 } }, function()
        patch(m, MOLTEN, 0.4)
    end)
end)

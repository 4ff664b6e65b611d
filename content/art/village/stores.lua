-- What a village keeps in its yards: barrels, crates, sacks, hay and firewood.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local paints = joinery.paints

local function barrel(m, holds_water)
    m:paint({ ramp = "wood", tone = 3.6, pattern = "planks" })
    m:lathe(
        { 0, 0, 0 },
        { { 0.29, 0 }, { 0.36, 0.22 }, { 0.38, 0.44 }, { 0.36, 0.66 }, { 0.3, 0.88 } }
    )
    m:paint({ ramp = "wood", tone = 4.6 })
    m:lathe({ 0, 0, 0.88 }, { { 0.3, 0 }, { 0.24, 0.01 } })
    m:paint(holds_water and { ramp = "water", tone = 3 } or paints.planks)
    m:lathe({ 0, 0, 0.83 }, { { 0.28, 0 }, { 0, 0 } })
    m:paint({ ramp = "steel", tone = 2.3, kind = "metal" })
    m:lathe({ 0, 0, 0.16 }, { { 0.355, 0 }, { 0.378, 0.08 } })
    m:lathe({ 0, 0, 0.62 }, { { 0.38, 0 }, { 0.36, 0.08 } })
end

kit.sprite({
    key = "barrel",
    variants = 3,
    squash = 0.75,
    occlusion = 1.2,
    build = function(m, variant)
        barrel(m, variant == 3)
    end,
})

--- A framed box, `half` texels from its middle to each side.
local function crate(m, half, height)
    m:paint({ ramp = "wood", tone = 3.5, pattern = "boards" })
    m:box({ 1 - half, 1 - half, 0 }, { half - 1, half - 1, height - 1 })
    m:paint({ ramp = "wood", tone = 4.5, pattern = "beam" })
    for _, mirror in ipairs({ false, true }) do
        m:placed({ mirror = mirror }, function()
            for _, y in ipairs({ -half, half - 1.5 }) do
                m:box({ -half, y, height - 2 }, { half, y + 1.5, height })
            end
            m:box({ -half, half - 1, 0 }, { half, half, 2 })
            m:box({ -half, half - 1, 0 }, { 2 - half, half, height })
            m:box({ half - 2, half - 1, 0 }, { half, half, height })
            joinery.brace(m, { 2.5 - half, 2 }, { half - 2.5, height - 2 }, half - 1, half - 0.4)
        end)
    end
end

kit.sprite({
    key = "crate",
    units = "texels",
    variants = 2,
    occlusion = 1,
    build = function(m, variant)
        crate(m, 4 + variant, 10 + 2 * variant)
    end,
})

kit.sprite({
    key = "crate_stack",
    units = "texels",
    occlusion = 1,
    build = function(m)
        crate(m, 7, 14)
        m:placed({ at = { -1, -1, 14 } }, function()
            crate(m, 5, 11)
        end)
    end,
})

kit.sprite({
    key = "crate_apples",
    units = "texels",
    variants = 2,
    occlusion = 1,
    build = function(m, variant)
        crate(m, 6, 11)
        for i = 0, 11 do
            m:paint({
                ramp = variant == 1 and "red" or "lime",
                tone = m:random(3.2, 4),
                vanishes = true,
            })
            local at = i < 9 and { i % 3 * 3 - 3, i // 3 * 3 - 3, 12 }
                or { m:random(-2, 2), m:random(-2, 2), 15 }
            m:stamp(at, ".76./7855/5554/.33.")
        end
    end,
})

kit.sprite({
    key = "sacks",
    variants = 2,
    squash = 0.7,
    occlusion = 1.5,
    build = function(m, variant)
        for i, at in ipairs({ { -0.22, -0.15, 0 }, { 0.22, -0.2, 0 }, { 0.02, 0.24, 0 } }) do
            local height = m:random(0.5, 0.68)
            m:paint({ ramp = "dirt", tone = m:random(4.2, 5), pattern = "plaster" })
            m:lathe(
                at,
                {
                    { 0.18, 0 },
                    { 0.26, 0.14 },
                    { 0.23, height * 0.7 },
                    { 0.07, height },
                    { 0.13, height + 0.12 },
                    { 0, height + 0.1 },
                },
                { wobble = 0.25 }
            )
            m:paint({ ramp = i == variant and "red" or "timber", tone = 3 })
            m:lathe(at, { { 0.1, height - 0.04 }, { 0.1, height + 0.02 } })
        end
    end,
})

--- Straw that hangs in strands, paler towards the tips.
local function strands(_, _, _, surface)
    return (kit.hash(surface.u, surface.v / 9, surface.part) - 0.5) * 1.5
end

kit.sprite({
    key = "haystack",
    variants = 2,
    squash = 0.7,
    occlusion = 1.3,
    build = function(m)
        local TIERS =
            { { 1.02, 0 }, { 1.05, 0.42 }, { 0.95, 0.84 }, { 0.74, 1.22 }, { 0.46, 1.56 } }
        m:placed({ at = { 0.5, 0.5, 0 } }, function()
            for i, tier in ipairs(TIERS) do
                local radius, z = table.unpack(tier)
                local above = TIERS[i + 1] or { 0.12, 1.95 }
                m:paint({ ramp = "hay", tone = 3.6 + i * 0.2, pattern = strands, vanishes = true })
                m:lathe(
                    { 0, 0, 0 },
                    { { radius, z }, { above[1] - 0.08, above[2] + 0.05 } },
                    { sides = 20, wobble = 0.12 }
                )
                for _ = 1, math.floor(46 * radius) do
                    local out = kit.vector.polar(m:random(-1, 2.6), 1, 0.6)
                    m:stamp(
                        {
                            out[1] * (radius + 0.05),
                            out[2] * (radius + 0.05),
                            z + m:random(0.05, 0.14),
                        },
                        m:pick({ "6/6/5/5/3", "7./66/.5/.3", ".6/65/5./3." }),
                        { normal = out }
                    )
                end
            end
            m:paint(paints.beam)
            m:tube({ { 0, 0, 1.8, 0.055 }, { 0.05, 0, 2.45, 0.04 } })
            m:paint({ ramp = "hay", tone = 4.2, kind = "tuft", vanishes = true })
            for _ = 1, 50 do
                m:stamp(
                    kit.vector.polar(m:random(-1.5, 3), m:random(1.05, 1.45), 0.03),
                    m:pick({ "665", "6../.55", "..6/55.", "6/5" })
                )
            end
        end)
    end,
})

kit.sprite({
    key = "hay_bale",
    units = "texels",
    variants = 2,
    occlusion = 1,
    build = function(m, variant)
        m:placed({ mirror = variant == 2 }, function()
            m:paint({
                ramp = "hay",
                tone = 4.3,
                vanishes = true,
                pattern = function(_, _, _, surface)
                    return (kit.hash(surface.u / 4, surface.v, 1) - 0.5) * 1.4
                end,
            })
            joinery.bar(
                m,
                { { -5, 0 }, { -5, 8 }, { -4, 10 }, { 4, 10 }, { 5, 8 }, { 5, 0 } },
                -7,
                7
            )
            m:paint({ ramp = "timber", tone = 3.6 })
            for _, x in ipairs({ -4, 3 }) do
                m:box({ x, -5, 0 }, { x + 1, 5.3, 10.2 })
            end
        end)
    end,
})

-- Split logs between stakes, with their sawn ends to the front.
kit.twins({
    key = "woodpile", units = "texels",
    occlusion = 1.4,
    build = function(m)
        for layer = 0, 3 do
            for x = -4 + layer % 2 * 2.3 + layer // 3 * 4.6, 21 - layer * 1.5, 4.6 do
                local z, front = 2.5 + layer * 4.6, m:random(1, 3)
                m:paint({ ramp = "timber", tone = m:random(3, 4) })
                m:tube({ { x, -7, z, 2.6 }, { x, front, z, 2.6 } })
                m:paint({ ramp = "wood", tone = m:random(4.4, 5.4) })
                m:tube({ { x, front, z, 1.9 }, { x, front + 0.3, z, 1.9 } })
            end
        end
        m:paint(paints.trim)
        for _, x in ipairs({ -8, 22.5 }) do
            m:box({ x, -1, 0 }, { x + 1.5, 0.5, 20 })
        end
    end,
})

kit.sprite({
    key = "chopping_block",
    squash = 0.7,
    occlusion = 1.2,
    build = function(m)
        m:paint({ ramp = "timber", tone = 3.8, pattern = "bark" })
        m:lathe({ 0, 0, 0 }, { { 0.34, 0 }, { 0.29, 0.12 }, { 0.28, 0.4 } })
        m:paint({ ramp = "wood", tone = 4.8 })
        m:lathe({ 0, 0, 0.4 }, { { 0.28, 0 }, { 0, 0 } })
        m:paint({ ramp = "wood", tone = 4.2 })
        m:tube({ { 0, 0, 0.55, 0.04 }, { 0.3, -0.3, 0.9, 0.04 } })
        m:paint({ ramp = "steel", tone = 4, kind = "metal" })
        m:stamp({ 0, 0.1, 0.58 }, "433../4455./.5567/.677.")
        m:paint({ ramp = "wood", tone = 5, kind = "tuft" })
        for _ = 1, 9 do
            m:stamp(
                kit.vector.polar(m:random(-1, 3), m:random(0.4, 0.65), 0.03),
                m:pick({ "65", "6/4" })
            )
        end
    end,
})

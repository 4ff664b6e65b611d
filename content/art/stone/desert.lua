-- What wind and salt make in the drylands.
local bench = require("art.camps.parts.bench")
local facing = require("art.nature.parts.facing")
local kit = require("art.kit")
local rocks = require("art.stone.parts.rocks")

local SANDSTONE, pile, pillar, slab = rocks.sandstone, rocks.pile, rocks.pillar, rocks.slab
local CAPROCK = { ramp = "sand", tone = 3.4, pattern = "rock" }

facing("hoodoo", 3, function(m, variant)
    local side = variant % 2 * 2 - 1
    for spire, share in ipairs({ 1, 0.55 }) do
        local x, y, rings = side * (spire * 0.75 - 1), spire * 0.25 - 0.3, {}
        local height = (1.4 + variant * 0.4) * share
        for index, width in ipairs({ 0.75, 0.5, 0.42, 0.28, 0.3, 0.16 }) do
            rings[index] = { x + m:random(-0.07, 0.07), y, (index - 1) / 5 * height, width }
        end
        m:paint(SANDSTONE)
        pillar(m, rings, 7)
        m:paint(CAPROCK)
        slab(m, { x + side * 0.08, y, height }, 0.3 + share * 0.42, 0.32, 0.2)
    end
end)

facing("mushroom_rock", 1, function(m)
    m:paint(SANDSTONE)
    pillar(m, {
        { 0, 0, 0, 0.6 }, { 0, 0, 0.35, 0.28 }, { 0, 0, 1.1, 0.22 }, { 0, 0, 1.4, 0.5, 0.4 },
        { 0.1, 0, 1.6, 1.05, 0.55 }, { 0.1, 0, 1.95, 0.9, 0.5 },
    }, 8)
end)

facing("sandstone_arch", 1, function(m)
    m:paint(SANDSTONE)
    m:part(function()
        rocks.arch(m, 1.2, 2.3, 0.46)
    end)
end, { wide = true })

facing("butte", 2, function(m)
    m:paint(SANDSTONE)
    pillar(m, { { 0, 0, 0, 1.3, 1 }, { 0, 0, 0.6, 0.8, 0.6 }, { 0, 0, 2.3, 0.7, 0.55 } }, 9)
    local x = m:pick({ -0.85, 0.85 })
    pillar(m, { { x, 0.2, 0, 0.35 }, { x, 0.2, 0.7, 0.2 }, { x, 0.2, 1.7, 0.13 } })
end, { wide = true })

facing("sandstone_crag", 3, function(m, variant)
    rocks.massif(m, SANDSTONE, 1.2 + variant * 0.6)
end, { wide = true })

facing("sandstone_boulder", 3, function(m)
    pile(m, SANDSTONE, {
        { 0, 0, 0.25, m:random(0.55, 0.8) }, { m:pick({ -0.6, 0.6 }), 0.35, 0.05, 0.28 },
    })
end)

facing("sandstone_ledges", 2, function(m)
    m:paint(SANDSTONE)
    for layer = 0, 3 do
        slab(m, { layer * 0.13 - 0.15, -layer * 0.08, layer * 0.2 }, 1 - layer * 0.16, 0.55, 0.2)
    end
end)

facing("sandstone_fin", 2, function(m, variant)
    local side = variant * 2 - 3
    m:paint(SANDSTONE)
    pillar(m, {
        { 0, 0, 0, 0.95, 0.4 }, { -side * 0.25, 0, 0.7, 0.6, 0.3 }, { 0, 0, 1.3, 0.6, 0.25 },
        { side * 0.5, 0, 1.7, 0.45, 0.15 },
    }, 7)
end)

facing("honeycomb_rock", 1, function(m)
    pile(m, { ramp = "sand", tone = 3.8, pattern = "rock" }, { { 0, 0, 0.4, 0.75, 0.85 } })
    for hole = 1, 9 do
        local out = kit.vector.polar(hole * 2.4, 0.16 * math.sqrt(hole))
        local rows = hole % 2 == 0 and ".111. 10012 20134 .999." or ".11. 1013 .99."
        rocks.mark(m, { ramp = "sand", tone = 2.8 }, { out[1], 0.75, 0.72 + out[2] }, rows)
    end
end)

bench.drawn("desert_rose", [[
    .........CC.........
    ....CC..CCLl..CC....
    ...CCLl.CLLl.CCLl...
    ...CLLLlCLLlCCLll...
    .CC.CLLlCLLlCLLl.CC.
    CCLLlCLLlCllCLlCCLLl
    .CLLLLlLlCllLlCLLll.
    ..llLLLlCCCClCLLll..
    .CCCCllCLLLLlllCCCl.
    CLLLLLlCLLLllCLLLLll
    .lllll..llll..lllll.
]])

local STONE_BARK = { ramp = "bone", tone = 2.8, pattern = "bark" }

facing("petrified_log", 1, function(m)
    m:placed({ turn = 40 }, function()
        for piece = -1, 1 do
            local x, y = piece * 0.68, piece % 2 * 0.12
            m:paint(STONE_BARK)
            m:tube({ { x - 0.2, y, 0.24, 0.27 }, { x + 0.2, y, 0.24, 0.27 } })
            for ring, ramp in ipairs({ "red", "gold", "violet" }) do
                local radius = 0.29 - ring * 0.07
                m:paint({ ramp = ramp, tone = 4.4 })
                m:tube({ { x, y, 0.24, radius }, { x + 0.2 + ring * 0.01, y, 0.24, radius } })
            end
        end
    end)
end, { squash = 0.8 })

facing("petrified_stump", 1, function(m)
    m:paint(STONE_BARK)
    m:lathe({ 0, 0, 0 }, {
        { 0.62, 0 }, { 0.44, 0.2 }, { 0.38, 0.75 }, { 0, 0.75 },
    }, { wobble = 0.3 })
    for ring, ramp in ipairs({ "red", "gold", "violet" }) do
        rocks.patch(m, { ramp = ramp, tone = 3.8 }, 0.42 - ring * 0.1, 0.75 + ring * 0.015)
    end
end)

facing("termite_mound", 2, function(m)
    m:paint({ ramp = "tile", tone = 4, pattern = "bark" })
    for spire = 1, 5 do
        local height, foot = 2.3 - spire * 0.34, kit.vector.polar(spire * 2.4, (spire - 1) * 0.13)
        m:lathe(foot, {
            { 0.36, 0 }, { 0.22, height * 0.45 }, { 0.11, height * 0.93 }, { 0, height },
        },
            { sides = 8, wobble = 0.5 })
    end
    rocks.mark(m, { ramp = "tile", tone = 0.5 }, { 0, 0.5, 0.7 },
        "55.... 55.... ...... ....55 ....55")
end)

facing("salt_pillars", 2, function(m)
    local salt = { ramp = "birch", tone = 5, pattern = "rock" }
    rocks.patch(m, salt, 0.7)
    for index, height in ipairs({ 1.4, 0.85, 0.45 }) do
        local x, y = ({ 0, -0.4, 0.35 })[index], index * 0.18 - 0.25
        for layer = 0, height, 0.2 do
            slab(m, { x + m:random(-0.04, 0.04), y, layer }, m:random(0.18, 0.3) - layer * 0.06,
                0.2, 0.2)
        end
    end
end)

facing("dry_waterhole", 1, function(m)
    rocks.patch(m, { ramp = "dirt", tone = 2.8, kind = "tuft", pattern = "flags" }, 0.85)
    rocks.patch(m, { ramp = "moss", tone = 2.4, kind = "tuft" }, 0.33, 0.04)
    m:paint(SANDSTONE)
    for stone = 1, 7 do
        slab(m, kit.vector.polar(2.4 + stone * 0.6, 0.85), m:random(0.16, 0.28), 0.2,
            m:random(0.15, 0.35))
    end
end, { squash = 0.7 })

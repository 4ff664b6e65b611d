-- What is added to a piece of any wall set, on the same tile: doors, a footing and a lantern.

local kit = require("art.kit")
local arches = require("art.architecture.parts.arches")
local joinery = require("art.architecture.parts.joinery")
local masonry = require("art.architecture.parts.masonry")
local openings = require("art.architecture.parts.openings")

local paints, EDGE = joinery.paints, joinery.EDGE

local FACE = EDGE + 2 -- of the thickest wall
local LEAF = { head = "shouldered", half = 5, foot = 1, top = 42 }

local function fitting(stem, variants, build)
    kit.twins({
        key = stem, units = "texels",
        variants = variants,
        occlusion = 0.8,
        tiling = stem == "plinth",
        build = build,
    }, true)
end

--- A door shut, and open square to its wall. `build` models it shut, with its hinge to the west.
local function door(stem, variants, build)
    fitting(stem, variants, function(m, variant)
        m:placed({ at = { -7, FACE + LEAF.half + 1, 0 }, mirror = true }, function()
            build(m, variant)
        end)
    end)
    fitting(stem .. "_shut", variants, function(m, variant)
        m:placed({ at = { 0, EDGE, 0 } }, function()
            build(m, variant)
        end)
    end)
end

local function boarded_leaf(m, colour, straps)
    openings.paint_boards(m, colour)
    joinery.panel(m, arches.outline(LEAF), 0, 1)
    m:paint(paints.iron)
    for _, z in ipairs(straps) do
        m:box({ -LEAF.half, 0, z }, { LEAF.half - 2, 1.3, z + 2 })
    end
    m:paint({ ramp = "gold", tone = 4.4 })
    m:stamp({ LEAF.half - 1.5, 2, 22 }, "76/43")
end

door("door", #joinery.colours, function(m, variant)
    boarded_leaf(m, joinery.colours[variant], { 9, 30 })
end)

door("door_oak", 1, function(m)
    boarded_leaf(m, { ramp = "timber", tone = 4.2 }, { 6, 15, 26, 34 })
end)

door("door_carved", 1, function(m)
    m:paint({ ramp = "teal", tone = 3.2 })
    joinery.panel(m, arches.outline(LEAF), 0, 1)
    m:paint({ ramp = "gold", tone = 4.4 })
    m:box({ -0.5, 0, 6 }, { 0.5, 1.3, 36 })
    for z = 12, 28, 8 do
        for side = -1, 1, 2 do
            joinery.panel(m, { { 0, z }, { 4 * side, z + 3 }, { 4 * side, z + 7 } }, 0, 1.3)
        end
    end
end)

door("door_panelled", #joinery.colours, function(m, variant)
    local colour = joinery.colours[variant]
    m:paint({ ramp = colour.ramp, tone = colour.tone - 0.8 })
    joinery.panel(m, arches.outline(LEAF), 0, 1)
    m:paint({ ramp = colour.ramp, tone = colour.tone + 0.8 })
    for panel = 0, 5 do
        local x, z = panel % 2 * 4.5 - 4, panel // 2 * 11 + 4
        m:box({ x, 0, z }, { x + 3.5, 1.3, z + 9 })
    end
    m:paint({ ramp = "gold", tone = 4.4 })
    m:stamp({ LEAF.half - 1.5, 2, 22 }, "76/43")
end)

door("door_hide", 1, function(m)
    m:paint({ ramp = "leather", tone = 4, pattern = "plaster" })
    m:box({ -LEAF.half, 0, 3 }, { LEAF.half, 0.6, LEAF.top - 3 })
    m:paint({ ramp = "bone", tone = 4.6 })
    for side = -1, 1, 2 do
        m:tube({ { 4.5 * side, 1, 1, 0.8 }, { -4.5 * side, 1, LEAF.top, 0.8 } })
    end
end)

door("door_bars", 1, function(m)
    m:paint({ ramp = "steel", tone = 2.6, kind = "metal" })
    for x = -LEAF.half, LEAF.half, 3 do
        m:box({ x, 0, LEAF.foot }, { x + 1, 0.3, LEAF.top })
    end
    for _, z in ipairs({ 4, 20, 36 }) do
        m:box({ -LEAF.half, 0, z }, { LEAF.half, 0.5, z + 2 })
    end
end)

fitting("plinth", joinery.PHASES, function(m, variant)
    joinery.ground(m)
    m:paint({ ramp = "stone", tone = 4, pattern = masonry.courses(variant, true) })
    m:box({ -8, EDGE, -1 }, { 8, FACE + 1, 10 })
end)

fitting("wall_lantern", 1, function(m)
    m:paint(paints.iron)
    m:box({ 0, EDGE, 45 }, { 1, FACE + 6, 46 })
    openings.lantern(m, { 0.5, FACE + 5, 33 }, 6)
end)

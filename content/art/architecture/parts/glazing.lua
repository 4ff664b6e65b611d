-- The windows of the wall sets, centred on x = 0 in a face that looks south from y = `face`.

local arches = require("art.architecture.parts.arches")
local joinery = require("art.architecture.parts.joinery")
local openings = require("art.architecture.parts.openings")

local paints, colours = joinery.paints, joinery.colours

local glazing = {}

glazing.INDOORS = #colours + 1 -- the variant that is seen from the room

local function glass(m, arch, face, pattern)
    m:paint({ ramp = "glow", tone = 4.3, glow = "window", pattern = pattern })
    joinery.panel(m, arches.outline(arch), face - 1, face + 0.1)
end

local function frame(m, style, arch, face)
    m:paint(style.trim)
    arches.surround(m, arch, 1.5, face, face + 0.5)
    m:box({ -arch.half - 2, face, arch.foot - 2 }, { arch.half + 2, face + 2, arch.foot })
end

local function bars(m, arch, face, uprights, levels)
    m:part(function()
        for _, x in ipairs(uprights) do
            m:box({ x, face, arch.foot }, { x + 1, face + 0.2, arch.top - math.abs(x) })
        end
        for _, z in ipairs(levels) do
            m:box({ -arch.half, face, z }, { arch.half, face + 0.2, z + 1 })
        end
    end)
end

local function shaded_from_above(arch)
    return function(_, _, z)
        return z > arch.top - 4 and -1 or z < arch.foot + 5 and 0.7 or 0
    end
end

function glazing.shuttered(m, _, face, variant)
    local window = { x = -1, face = face, sill = 25, half_width = 3, height = 16 }
    openings.window(m, window)
    if variant < glazing.INDOORS then
        openings.shutters(m, window, colours[variant])
        openings.flower_box(m, window)
        return
    end
    openings.paint_boards(m, { ramp = "red", tone = 3.3 })
    joinery.panel(m, { { -7, 23 }, { -5, 23 }, { -3, 42 }, { -7, 42 } }, face, face + 1.5)
    joinery.panel(m, { { 5, 23 }, { 7, 23 }, { 7, 42 }, { 3, 42 } }, face, face + 1.5)
end

function glazing.leaded(m, style, face)
    local arch = { head = style.head, half = 4, foot = 23, top = 45 }
    glass(m, arch, face, shaded_from_above(arch))
    m:paint(paints.iron)
    bars(m, arch, face, { -1 }, { 30, 37 })
    frame(m, style, arch, face)
end

function glazing.sash(m, style, face, variant)
    local arch = { head = style.head, half = 4, foot = 22, top = 43 }
    glass(m, arch, face, shaded_from_above(arch))
    m:paint({ ramp = "timber", tone = 2.8 })
    bars(m, arch, face, { -1 }, { 29, 36 })
    frame(m, style, arch, face)
    joinery.panel(m, { { -1, 43 }, { 1, 43 }, { 2, 49 }, { -2, 49 } }, face, face + 1)
    if variant % 2 == 0 then
        openings.flower_box(m, { x = -1, face = face, sill = arch.foot, half_width = 4 })
    end
end

function glazing.lattice(m, style, face)
    local arch = { head = style.head, half = 4, foot = 22, top = 46 }
    glass(m, arch, face, shaded_from_above(arch))
    m:paint({ ramp = "teal", tone = 2.8 })
    bars(m, arch, face, { -2, 1 }, { 25, 29, 33, 37 })
    frame(m, style, arch, face)
end

local STAINS = { "blue", "red", "glow", "teal", "glow", "violet" }

function glazing.stained(m, style, face)
    local arch = { head = style.head, half = 4, foot = 19, top = 47 }
    glass(m, arch, face, function(_, _, z, surface)
        if z > arch.top - 8 then
            return 0 -- the topmost pane colours the light that the whole window casts
        end
        local column = math.floor(surface.u) // 2
        return 0, STAINS[(math.floor(z) // 4 + column % 2 * 3) % #STAINS + 1]
    end)
    m:paint({ ramp = "gold", tone = 2.4 })
    bars(m, arch, face, { -1 }, { 27, 39 })
    frame(m, style, arch, face)
end

function glazing.barred(m, style, face)
    local arch = { head = "round", half = 4, foot = 26, top = 43 }
    m:paint(paints.soot)
    joinery.panel(m, arches.outline(arch), face - 1, face + 0.1)
    m:paint({ ramp = "steel", tone = 2.8, kind = "metal" })
    bars(m, arch, face, { -2, 1 }, { 33 })
    frame(m, style, arch, face)
end

--- A cross-shaped loop for an archer.
function glazing.slit(m, style, face)
    m:paint(style.trim)
    joinery.panel(m, arches.outline({ head = "shouldered", half = 4, foot = 21, top = 47 }), face,
        face + 0.5)
    m:paint(paints.soot)
    m:part(function()
        m:box({ -1, face, 24 }, { 1, face + 0.6, 44 })
        m:box({ -3, face, 35 }, { 3, face + 0.6, 37 })
    end)
end

return glazing

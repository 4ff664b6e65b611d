-- The pieces of a pitched roof. Each is modelled with its ridge along x as part of a longer
-- roof, of which the baker keeps one tile's worth, so neighbours meet without a seam.
--
-- A key is roof_COVERING_ROW_AXIS, with _start or _end added where the piece carries a verge.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")
local coverings = require("art.architecture.parts.coverings")
local masonry = require("art.architecture.parts.masonry")
local openings = require("art.architecture.parts.openings")

local bar, paints = joinery.bar, joinery.paints
local TILE, RISE = joinery.TILE, joinery.ROOF_RISE

local PITCH = RISE / TILE
local CLEARANCE = 5.75 -- of the roof's surface above the wall's top
local EAVES, VERGE = 5, 5 -- how far the roof overhangs the walls
local BEYOND = 10 -- where the model ends if the roof goes on
local ALL = 24 -- as the bound of what is kept: everything on that side
local CAP_HALF_WIDTH, SADDLE_HALF_WIDTH = 2.5, 5

---@class RoofRow
---@field ridge number y of the ridge; far away for a row that does not reach it
---@field low number y of the row's low edge
---@field index integer rows below this one, for the pattern
---@field keep number[] the range of y that is this piece's own

---@type table<string, RoofRow>
local ROWS = {
    eaves = { ridge = -40, low = 8, index = 0, keep = { -8, ALL } },
    slope = { ridge = -40, low = 8, index = 1, keep = { -8, 8 } },
    crest = { ridge = -8, low = 8, index = 1, keep = { -14, 8 } }, -- tops a span of four
    low_ridge = { ridge = 0, low = 8, index = 1, keep = { -8, 8 } }, -- tops a span of three
    ridge = { ridge = 0, low = 8, index = 2, keep = { -8, 8 } }, -- tops a span of five
    back_slope = { ridge = 40, low = -8, index = 1, keep = { -8, 8 } },
    back_eaves = { ridge = 40, low = -8, index = 0, keep = { -ALL, 8 } },
}

local ENDS = {
    [""] = { west = -BEYOND, east = BEYOND, keep = { -8, 8 } },
    _start = { west = -8 - VERGE, east = BEYOND, keep = { -ALL, 8 }, verge = -1 },
    _end = { west = -BEYOND, east = 8 + VERGE, keep = { -8, ALL }, verge = 1 },
}

--- How far up the slope y is from the row's low edge, measured level.
local function climb(row, y)
    return math.abs(row.low - row.ridge) - math.abs(y - row.ridge)
end

local function surface_height(row, y)
    return CLEARANCE + climb(row, y) * PITCH
end

--- The outlines, as {y, z}, of a layer on each slope that the row touches.
local function layers(row, below, above)
    local outlines = {}
    for _, side in ipairs({ -1, 1 }) do
        if side * row.ridge < TILE then
            local top = math.max(-BEYOND, math.min(BEYOND, row.ridge))
            local foot = side * (row.index == 0 and 8 + EAVES or BEYOND - math.min(top, 0) / 2)
            local high, low = surface_height(row, top), surface_height(row, foot)
            table.insert(
                outlines,
                {
                    { top, high + above },
                    { foot, low + above },
                    { foot, low + below },
                    { top, high + below },
                }
            )
        end
    end
    return outlines
end

--- Paints the covering. `locate` turns a point of the model into the pattern's `along` and `up`.
local function paint_covering(m, covering, locate)
    m:paint({
        ramp = covering.ramp,
        tone = covering.tone,
        pattern = function(x, y, _, surface)
            if surface.normal_z < 0.2 then
                local along = locate(x, y)
                return covering.soft and kit.hash(math.floor(along), 0, 1) * 1.2 - 1.8 or -1.3
            end
            return covering.pattern(locate(x, y))
        end,
    })
end

--- Half-round tiles that overlap along the ridge.
local function cap_pattern(along, from_ridge)
    local LENGTH = 8
    if from_ridge > CAP_HALF_WIDTH - 0.3 or along % LENGTH < 1 then
        return -1.1
    end
    local own = kit.hash(along % (joinery.PHASES * TILE) / LENGTH, 0, 9)
    return 0.2 + own * 0.7 + (from_ridge < 1.2 and 0.5 or 0)
end

--- The saddle of a thatched ridge, pegged down with crossed hazel rods.
local function saddle_pattern(along, from_ridge)
    local zigzag = 1.5 + math.abs(along % 8 - 4) / 2
    if from_ridge > SADDLE_HALF_WIDTH - 0.4 or math.abs(from_ridge - zigzag) < 0.25 then
        return -1.2
    end
    return 0.3 + kit.hash(along % TILE, 0, 9) * 0.7
end

local function ridge_cap(m, covering, row, ends, locate)
    local y, z = row.ridge, surface_height(row, row.ridge)
    local half = covering.soft and SADDLE_HALF_WIDTH or CAP_HALF_WIDTH
    local pattern = covering.soft and saddle_pattern or cap_pattern
    local top = select(2, locate(y, y))
    m:paint({
        ramp = covering.ramp,
        tone = covering.tone,
        pattern = function(at_x, at_y)
            local along, up = locate(at_x, at_y)
            return pattern(along, top - up)
        end,
    })
    local skirt = z - half * PITCH
    bar(m, {
        { y - half, skirt },
        { y - half, skirt + 2.5 },
        { y - 1, z + 1.5 },
        { y + 1, z + 1.5 },
        { y + half, skirt + 2.5 },
        { y + half, skirt },
    }, ends.west, ends.east)
end

local function verge(m, covering, row, ends)
    local outer = ends.verge * (8 + VERGE)
    if covering.soft then
        m:paint({
            ramp = covering.ramp,
            tone = covering.tone,
            pattern = function(_, _, z)
                return kit.hash(math.floor(z / 2) % (RISE // 2), 0, 2) * 1.2 - 0.6
            end,
        })
    else
        m:paint(paints.trim)
    end
    local width = covering.soft and 1.5 or 1
    for _, outline in ipairs(layers(row, -covering.thickness - 2, ends.verge > 0 and 1.5 or 0.3)) do
        bar(m, outline, outer - width, outer + width)
    end
    if math.abs(row.ridge) < TILE and not covering.soft then
        local z = surface_height(row, row.ridge)
        m:box({ outer - 0.5, row.ridge - 1, z - 12 }, { outer + 1.5, row.ridge + 1, z + 10 })
    end
end

local function roof_piece(m, covering, row, ends, phase, mirrored)
    local along, across = ends.keep, row.keep
    if mirrored then
        along, across = across, along
    end
    m.keep = { along[1], across[1], along[2], across[2] }
    local function locate(x, y)
        if mirrored then
            x, y = y, x
        end
        return x + phase * TILE, climb(row, y) + row.index * TILE + EAVES
    end
    paint_covering(m, covering, locate)
    for _, outline in ipairs(layers(row, -covering.thickness, 0)) do
        bar(m, outline, ends.west, ends.east)
    end
    if math.abs(row.ridge) < TILE then
        ridge_cap(m, covering, row, ends, locate)
    end
    if ends.verge then
        verge(m, covering, row, ends)
    end
end

--- The gutter where a wing's roof runs into a south slope. Variant 1 lies east of the wing's
--- ridge, 2 west of it, and 3 is where the two meet under it.
local function valley(m, covering, variant)
    m:paint({ ramp = covering.ramp, tone = covering.tone - 1.6 })
    local function height(y)
        return surface_height(ROWS.slope, y) + 1.5
    end
    local top = variant == 3 and 0 or -8
    for _, side in ipairs(({ { 1 }, { -1 }, { 1, -1 } })[variant]) do
        m:face({
            { side * 8, 8, height(8) },
            { side * 9.5, 8, height(8) },
            { side * (top + 1.5), top, height(top) },
            { side * top, top, height(top) },
        })
    end
end

--- A small gabled window on the lowest row of a south slope.
local function dormer(m, covering, mirrored, pitch)
    local HALF, FACE, SHOULDER, DORMER_PITCH = 7, 6, 29, 1.3
    local peak = SHOULDER + HALF * DORMER_PITCH
    local back = 8 - (peak + 4) / pitch
    m:paint({ ramp = "plaster", tone = 5, pattern = masonry.plaster(1) })
    joinery.panel(
        m,
        { { -HALF, 4 }, { HALF, 4 }, { HALF, SHOULDER }, { 0, peak }, { -HALF, SHOULDER } },
        back,
        FACE
    )
    m:paint(paints.beam)
    m:box({ -HALF, FACE - 1, 4 }, { -HALF + 1, FACE + 0.5, SHOULDER })
    m:box({ HALF - 1, FACE - 1, 4 }, { HALF + 0.5, FACE + 0.5, SHOULDER })
    openings.window(m, { x = -1, face = FACE, sill = 13, half_width = 3, height = 11 })
    for _, side in ipairs({ -1, 1 }) do
        local edge, low = side * (HALF + 2), SHOULDER - 2 * DORMER_PITCH
        paint_covering(m, covering, function(x, y)
            if mirrored then
                x, y = y, x
            end
            return y, HALF + 2 - math.abs(x)
        end)
        joinery.panel(
            m,
            { { 0, peak + 3 }, { edge, low + 3 }, { edge, low }, { 0, peak } },
            back,
            FACE + 2
        )
        m:paint(covering.soft and { ramp = covering.ramp, tone = covering.tone } or paints.trim)
        joinery.panel(
            m,
            { { 0, peak + 4 }, { edge, low + 4 }, { edge, low }, { 0, peak } },
            FACE + 2,
            FACE + 3
        )
    end
end

local roofing = { dormer = dormer }

--- Defines every piece in one covering.
---@param name string a key of coverings.lua
function roofing.define(name)
    local covering = coverings[name]
    local function define(part, suffix, variants, build)
        kit.twins({
            key = ("roof_%s_%s*%s"):format(name, part, suffix), units = "texels",
            variants = variants,
            tiling = true,
            below_ground = true,
            occlusion = 0,
            build = build,
        }, true)
    end
    for row_name, row in pairs(ROWS) do
        for suffix, ends in pairs(ENDS) do
            define(row_name, suffix, joinery.PHASES, function(m, variant, mirrored)
                roof_piece(m, covering, row, ends, variant - 1, mirrored)
            end)
        end
    end
    define("valley", "", 3, function(m, variant)
        valley(m, covering, variant)
    end)
    define("dormer", "", 1, function(m, _, mirrored)
        dormer(m, covering, mirrored, PITCH)
    end)
end

return roofing

-- Hip roofs, which cover any plan in rings of one-tile pieces. A piece is the lowest of a few
-- planes, or in a valley the highest. It does not know its ring, so every piece has eaves and every
-- slope half a ridge: both lie just under where the next ring would be, which hides them.

local kit = require("art.kit")
local coverings = require("art.architecture.parts.coverings")
local covers = require("art.architecture.parts.hip_covers")
local joinery = require("art.architecture.parts.joinery")
local roofing = require("art.architecture.parts.roofing")

local TILE, PHASES = joinery.TILE, joinery.PHASES

local PITCH = joinery.HIP_RISE / TILE
local CLEARANCE = 7 -- of the roof's surface above the wall's top
local EAVES, DROOP = 5, 0.25
local BEYOND, ALL = 13, 24 -- where the model ends; and, as a bound of what is kept, everything

-- A plane is the level distance up its slope from the eaves: x * [1] + y * [2] + [3].
local N, E, S, W = { 0, 1, 8 }, { -1, 0, 8 }, { 0, -1, 8 }, { 1, 0, 8 }

-- Without these, slopes that meet are alike under a high sun.
local SHADES = { [E] = -0.5, [N] = -0.7, [W] = -0.4 }

--- Cuts a corner off, steeply enough to pass outside the eaves of the ring above.
local function chamfer(first, second)
    return { (first[1] + second[1]) * 1.5, (first[2] + second[2]) * 1.5, 5 }
end

local PARTS = {
    n = { N }, e = { E }, s = { S }, w = { W },
    ne = { N, E }, se = { S, E }, sw = { S, W }, nw = { N, W },
    inner_ne = { N, E, valley = true }, inner_se = { S, E, valley = true },
    inner_sw = { S, W, valley = true }, inner_nw = { N, W, valley = true },
    diag_ne = { N, E, chamfer(N, E) }, diag_se = { S, E, chamfer(S, E) },
    diag_sw = { S, W, chamfer(S, W) }, diag_nw = { N, W, chamfer(N, W) },
    ridge_x = { N, S }, ridge_y = { E, W },
    end_n = { N, E, W }, end_e = { N, E, S }, end_s = { E, S, W }, end_w = { N, S, W },
    peak = { N, E, S, W },
}

local function climb(plane, point)
    return plane[1] * point[1] + plane[2] * point[2] + plane[3]
end

local function height(up)
    return CLEARANCE + up * PITCH + math.min(up, 0) * DROOP
end

--- The part of a convex polygon where `measure` is not negative.
local function clip(polygon, measure)
    local kept = {}
    for i, corner in ipairs(polygon) do
        local following = polygon[i % #polygon + 1]
        local here, there = measure(corner), measure(following)
        if here >= 0 then
            table.insert(kept, corner)
        end
        if here * there < 0 then
            table.insert(kept, kit.vector.mix(corner, following, here / (here - there)))
        end
    end
    return kept
end

--- The plan of the ground that one plane of a part roofs.
local function facet(part, plane)
    local polygon = {
        { -BEYOND, -BEYOND, 0 }, { BEYOND, -BEYOND, 0 }, { BEYOND, BEYOND, 0 },
        { -BEYOND, BEYOND, 0 },
    }
    for _, other in ipairs(part) do
        polygon = clip(polygon, function(point)
            if other == plane then
                return climb(plane, point) + EAVES
            end
            return (climb(other, point) - climb(plane, point)) * (part.valley and -1 or 1)
        end)
    end
    return #part > 1 and polygon or clip(polygon, function(point)
        return TILE - climb(plane, point)
    end)
end

local function paint_slope(m, cover, part, plane, origin)
    local steepness = math.max(math.abs(plane[1]), math.abs(plane[2]))
    local up_x, up_y = plane[1] / steepness, plane[2] / steepness
    local stretch = up_x + up_y < 0 and 2 + PITCH or 2 - PITCH
    m:paint({
        ramp = cover.ramp,
        tone = cover.tone + (SHADES[plane] or 0),
        pattern = function(x, y, _, surface)
            local east, south = x + origin[1], y + origin[2]
            local along = up_y == 0 and south or east - south * up_x * up_y
            if surface.normal_z < 0.2 then
                return kit.hash(math.floor(along) % TILE, 0, 1) * 0.8 - 1.7
            elseif part.valley
                and math.abs(climb(part[1], { x, y }) - climb(part[2], { x, y })) < 0.8 then
                return -1.6
            end
            return cover.pattern(along, east * up_x + south * up_y, stretch)
        end,
    })
end

local function slab(m, cover, plane, plan)
    for _, side in ipairs({ 1, -1 }) do
        local corners = {}
        local function on_side(point)
            return climb(plane, point) * side
        end
        for i, point in ipairs(clip(plan, on_side)) do
            corners[i] = { point[1], point[2], height(climb(plane, point)) }
        end
        if #corners >= 3 then
            m:prism(corners, { 0, 0, -cover.thickness })
        end
    end
end

--- Paints ridge tiles whose joints are counted along x (axis 1) or y (axis 2).
local function paint_cap(m, cover, axis, length)
    m:paint({
        ramp = cover.ramp,
        tone = cover.tone + 1,
        pattern = function(x, y)
            return (axis == 1 and x or y) % length < length / 5 and -1.2 or 0
        end,
    })
end

--- Caps each edge of a facet along which it meets `other`.
local function cap_hips(m, cover, plane, other, plan)
    -- The far hip is seen along its length, where a full cap would stand up like a spire.
    local far = plane == N and other == W
    local radius, lowest = far and 1 or cover.cap, far and -2 or 1 - EAVES
    plan = clip(plan, function(point)
        return climb(plane, point) - lowest
    end)
    local function on_cap(point)
        local up = climb(plane, point)
        local z = CLEARANCE + up * PITCH - 0.3
        return math.abs(up - climb(other, point)) < 0.01 and { point[1], point[2], z, radius }
    end
    for i, corner in ipairs(plan) do
        local from, to = on_cap(corner), on_cap(plan[i % #plan + 1])
        if from and to and math.abs(from[1] - to[1]) + math.abs(from[2] - to[2]) > 0.1 then
            local level = math.abs(from[3] - to[3]) < 0.1
            paint_cap(m, cover, math.abs(from[1] - to[1]) > 0.1 and 1 or 2, level and 8 or 4)
            m:tube({ from, to })
        end
    end
end

--- The far half of the ridge that a slope makes where it meets its opposite.
local function half_ridge(m, cover, plane)
    local top, near, far = height(TILE) - 0.1, 8, 8 + cover.cap
    local sign = plane[1] + plane[2]
    paint_cap(m, cover, plane[1] == 0 and 1 or 2, 8)
    m:placed({ mirror = plane[1] ~= 0 }, function()
        m:box({ -BEYOND, near * sign, top - 4 }, { BEYOND, far * sign, top })
    end)
end

--- A piece's own tile, and all beyond each side that it slopes to or, if it is a slope, from.
local function plot(part)
    local keep = { -8, -8, 8, 8 }
    for side, plane in ipairs({ W, N, E, S }) do
        for _, own in ipairs(part) do
            local opposite = own[1] == -plane[1] and own[2] == -plane[2]
            if not part.valley and (own == plane or #part == 1 and opposite) then
                keep[side] = keep[side] / 8 * ALL
            end
        end
    end
    return keep
end

local function roof_piece(m, cover, part, variant)
    local place = variant - 1
    local origin = { place % PHASES * TILE + 8, place // PHASES * TILE + 8 }
    m.keep = plot(part)
    m:part(function()
        for _, plane in ipairs(part) do
            paint_slope(m, cover, part, plane, origin)
            slab(m, cover, plane, facet(part, plane))
        end
        if #part == 1 then
            half_ridge(m, cover, part[1])
        end
    end)
    for i = 1, part.valley and 0 or #part do
        for j = i + 1, #part do
            cap_hips(m, cover, part[i], part[j], facet(part, part[i]))
        end
    end
    if part == PARTS.peak then
        m:paint({ ramp = "gold", tone = 3.6, kind = "metal" })
        m:lathe({ 0, 0, height(8) }, { { 2, 0 }, { 0.8, 5 }, { 2, 8 }, { 0.7, 11 }, { 0, 18 } })
    end
end

-- Sheets of lead, with a rolled seam every half tile.
local function lead_flat(m)
    m.keep = { -8, -8, 8, 8 }
    m:paint({
        ramp = "slate",
        tone = 3.6,
        pattern = function(x, y)
            local sheet = x // 8 % 2
            return x % 8 < 1 and 0.8 or (x % 8 < 2 or (y + sheet * 8) % TILE < 0.5) and -0.7 or 0
        end,
    })
    m:box({ -BEYOND, -BEYOND, CLEARANCE - 3 }, { BEYOND, BEYOND, CLEARANCE + 0.5 })
end

local function define(key, variants, build)
    kit.sprite({
        key = key,
        units = "texels",
        variants = variants,
        tiling = true,
        below_ground = true,
        occlusion = 0,
        build = build,
    })
end

local function define_parts(name, corners)
    for part_name, part in pairs(PARTS) do
        -- The rare parts are small on the screen, and do without the weathering of their place.
        local variants = (#part > 2 or part.valley) and 1 or PHASES * PHASES
        if (#part > 1) == corners then
            define(("hip_%s_%s"):format(name, part_name), variants, function(m, variant)
                roof_piece(m, covers[name], part, variant)
            end)
        end
    end
end

local hip = {}

--- Defines the pieces in which slopes meet.
---@param name string a key of hip_covers.lua
function hip.corners(name)
    define_parts(name, true)
end

--- Defines all the other pieces.
---@param name string a key of hip_covers.lua
function hip.slopes(name)
    define_parts(name, false)
    define(("hip_%s_flat"):format(name), 1, lead_flat)
    kit.twins({
        key = ("hip_%s_dormer"):format(name), units = "texels",
        tiling = true,
        occlusion = 0,
        build = function(m, _, mirrored)
            roofing.dormer(m, coverings[name], mirrored, PITCH)
        end,
    })
end

return hip

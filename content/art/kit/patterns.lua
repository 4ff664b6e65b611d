-- Surface patterns. Each is asked once for each texel and answers with a change of tone, and
-- another ramp where it wants one. They depend on position alone, so slices of one wall match.
local noise = require("art.kit.noise")

local hash, smooth, ragged = noise.hash, noise.smooth, noise.ragged
local floor = math.floor

---@class Surface
---@field u number texels across the surface
---@field v number texels up the surface
---@field x number metres, whatever the sprite's units; y and z likewise
---@field normal_x number normal_y and normal_z likewise
---@field part integer
---@field seed integer differs between sprites and variants
---@field accent? string the paint's accent

---@alias Pattern fun(x: number, y: number, z: number, surface: Surface): number, string?

---@type table<string, Pattern>
local patterns = {}

local BOARD_WIDTH = 4

---@param across number
---@param along number
---@return number
local function board(across, along)
    if floor(across) % BOARD_WIDTH == 0 then
        return -1.2
    end
    local streak = smooth(floor(across), along / 7, 1) > 0.74 and -0.5 or 0
    return hash(across / BOARD_WIDTH, 0, 2) - 0.5 + streak
end

---Upright boards; on a floor they run north to south.
function patterns.planks(_, _, _, surface)
    return board(surface.u, surface.v)
end

---Level boards; on a floor they run east to west.
function patterns.boards(_, _, _, surface)
    return board(surface.v, surface.u)
end

---Hewn timber, each piece with a tone of its own.
function patterns.beam(_, _, _, surface)
    local knot = smooth(surface.u / 2, surface.v / 4, 3) > 0.72 and -0.5 or 0
    return (hash(surface.part, 0, 4) - 0.5) * 0.6 + knot
end

---Which stone of a row holds `u`, and how many texels into it. Stones average `length`.
---@return integer, integer
local function stone_at(u, row, length)
    local position = floor(u) + row % 2 * (length // 2)
    local stone = position // length
    local function joint(index)
        return index * length + floor(hash(index, row, 5) * 3)
    end
    if position < joint(stone) then
        stone = stone - 1
    end
    return stone, position - joint(stone)
end

---@return number, string?
local function masonry(surface, length, height)
    local row, up = floor(surface.v / height), floor(surface.v) % height
    local stone, into = stone_at(surface.u, row, length)
    if up == 0 or into == 0 then
        return -1.4
    end
    local shade = (hash(stone, row, 6) - 0.5) * 1.4
    if up == height - 1 then
        shade = shade + (into == 1 and -0.6 or 0.7)
    end
    if hash(stone, row, 7) > 0.84 then
        return shade - 1.2, "plaster"
    end
    return shade
end

---Dressed stone, with the accent growing at its foot.
function patterns.courses(_, _, _, surface)
    local shade, ramp = masonry(surface, 8, 5)
    if surface.accent and ragged(surface.u / 6, surface.v / 4, 8) - surface.z * 0.8 > 0.48 then
        return shade - 0.6, surface.accent
    end
    return shade, ramp
end

---Paving.
function patterns.flags(_, _, _, surface)
    return masonry(surface, 8, 8)
end

local TILE_WIDTH, TILE_HEIGHT = 6, 11

---Roof tiles, with patches of the accent.
function patterns.tiles(_, _, _, surface)
    local row, up = floor(surface.v / TILE_HEIGHT), floor(surface.v) % TILE_HEIGHT
    local across = floor(surface.u) + row % 2 * (TILE_WIDTH // 2)
    local tile, at_joint = across // TILE_WIDTH, across % TILE_WIDTH == 0
    local shade = (hash(tile, row, 9) - 0.5) * 0.7 + (smooth(tile / 4, row / 3, 10) - 0.5) * 1.3
    if up < (at_joint and 4 or 2) then
        return shade - 1.6
    elseif surface.accent and ragged(surface.u / 14, surface.v / 18, 11) - up / 80 > 0.68 then
        return shade, surface.accent
    elseif at_joint then
        return shade - 0.6
    end
    return shade + (up < 5 and 0.6 or 0)
end

function patterns.plaster(_, _, _, surface)
    local stain = ragged(surface.u / 7, surface.v / 8, 12)
    return stain > 0.63 and -0.5 or stain < 0.25 and 0.4 or 0
end

function patterns.thatch(_, _, _, surface)
    local layers = (surface.v + smooth(surface.u / 1.5, 0, 13) * 5) / 10
    local straw = (smooth(floor(surface.u), surface.v / 6, floor(layers)) - 0.5) * 1.6
    local up = layers % 1
    return straw + (up > 0.8 and -1.1 or up < 0.35 and 0.5 or 0)
end

---A trunk mostly stands in its own crown's shadow, where only this keeps it from looking flat.
---@param surface Surface
---@return number
local function roundness(surface)
    return (surface.normal_y - surface.normal_x) * 0.45
end

---Furrowed bark, with the accent growing low down.
function patterns.bark(_, _, _, surface)
    local drift = smooth(surface.u / 7, surface.v / 12, 14) * 3
    local ridge = smooth((surface.u + drift) / 1.7, surface.v / 11, surface.seed)
    local shade = ridge < 0.32 and -1.1 or ridge > 0.64 and 0.7 or 0
    shade = shade + roundness(surface)
    local growth = ragged(surface.u / 6, surface.v / 8, surface.seed) + surface.normal_z * 0.12
    if surface.accent and growth - surface.z * 0.2 > 0.58 then
        return shade * 0.6 - 0.5, surface.accent
    end
    return shade
end

---White bark with dark scars, which thicken towards the ground.
function patterns.birch(_, _, _, surface)
    local scar = smooth(surface.u / 4.5, surface.v / 1.6, surface.seed)
    scar = scar + math.max(0, 0.55 - surface.z) * 0.7
    return (scar > 0.76 and -3.4 or scar > 0.68 and -1.2 or 0) + roundness(surface)
end

---Weathered stone, with the accent growing on top.
function patterns.rock(_, _, _, surface)
    local across, up = (surface.x - surface.y) * 16, surface.z * 23 - (surface.x + surface.y) * 10
    local growth = ragged(across / 9, up / 7, surface.seed) + surface.normal_z * 0.55
    local weathering = surface.normal_z * 1.5 - 0.7 - (surface.z < 0.12 and 0.6 or 0)
    if surface.accent and growth > 1.08 then
        return weathering + (growth > 1.14 and -0.2 or -1), surface.accent
    end
    local strata = ragged(across / 8, (up + across * 0.3) / 2.6, surface.seed + 1)
    return weathering + (strata > 0.74 and 0.5 or strata < 0.27 and -0.6 or 0)
end

---Small panes of uneven glass.
function patterns.panes(_, _, _, surface)
    return (hash(surface.u / 3, surface.v / 4, surface.part) - 0.5) * 1.2
end

return patterns

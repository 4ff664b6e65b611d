-- Floors. The variant is the tile's place in the pattern, counted along x.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local TILE, PHASES = joinery.TILE, joinery.PHASES

local function boards(x, y)
    local BOARD_WIDTH, BOARD_LENGTH = 4, 32
    local board = y // BOARD_WIDTH
    local run = (x + board * 11) % (TILE * PHASES)
    if y % BOARD_WIDTH < 0.5 or run % BOARD_LENGTH < 0.5 then
        return -1.1
    end
    local grain = kit.hash(math.floor(run / 7), math.floor(y * 2), 2) > 0.85 and -0.4 or 0
    return kit.hash(math.floor(run / BOARD_LENGTH), math.floor(board), 1) * 0.9 - 0.45 + grain
end

local function flags(x, y)
    local SIDE = 8
    local course = y // SIDE
    local run = (x + course * 3) % (TILE * PHASES)
    if y % SIDE < 1 or run % SIDE < 1 then
        return -1.2
    end
    local own = kit.hash(math.floor(run / SIDE), math.floor(course), 3)
    return own - 0.5 + (y % SIDE < 1.5 and 0.5 or 0)
end

local function marble(x, y)
    local SIDE = 8
    local vein = math.abs(kit.noise(x / 7, (x + y) / 9, 4) - 0.5) < 0.03 and -0.5 or 0
    if (x // SIDE + y // SIDE) % 2 == 0 then
        return vein - 0.3, "stone"
    end
    return vein + (y % SIDE < 0.5 and -0.5 or 0)
end

local function earth(x, y)
    local speck = kit.hash(math.floor(x / 2), math.floor(y * 2), 5)
    if speck > 0.985 then
        return 0.8, "hay"
    end
    -- The patches fade out towards the tile's edges, where any variant may follow.
    local inside = math.min(x % TILE, -x % TILE, y, TILE - y, 3) / 3
    local trodden = (kit.noise(x / 4, y / 4, 6) - 0.5) * inside
    return speck < 0.04 and -0.6 or trodden > 0.2 and 0.4 or trodden < -0.2 and -0.4 or 0
end

local function slabs(x, y)
    local tile, across = x // TILE, x % TILE
    local split = 6 + math.floor(kit.hash(tile, 0, 7) * 5)
    local course = y < split and 0 or 1
    local joint = math.floor(kit.hash(tile, course, 8) * 3) * 5
    local down, into = y - course * split, across >= joint and across - joint or across
    if down < 1 or into < 1 then
        return -1.1, kit.noise(x / 5, y / 5, 9) > 0.66 and "moss" or nil
    end
    local own = kit.hash(tile * 2 + (across >= joint and 1 or 0), course, 10)
    local worn = kit.noise(x / 2, y / 2, 11) > 0.75 and -0.5 or 0
    return (own - 0.5) * 0.8 + (down < 1.5 and 0.5 or worn)
end

-- What is left of a tile whose corner a diagonal wall cuts off, with a margin to hide its edges.
local HALVES = {
    _ne = { { -16, -16, 0 }, { 16, 16, 0 }, { -16, 16, 0 } },
    _se = { { -16, -16, 0 }, { 16, -16, 0 }, { -16, 16, 0 } },
    _sw = { { -16, -16, 0 }, { 16, -16, 0 }, { 16, 16, 0 } },
    _nw = { { 16, -16, 0 }, { 16, 16, 0 }, { -16, 16, 0 } },
}

local function floor(key, ramp, tone, pattern, variants)
    local function define(suffix, count, shape)
        kit.sprite({
            key = key .. suffix,
            units = "texels",
            variants = count,
            tiling = true,
            occlusion = 0,
            keep = { -8, -8, 8, 8 },
            build = function(m, variant)
                m:paint({
                    ramp = ramp,
                    tone = tone,
                    pattern = function(x, y)
                        return pattern(x + 8 + (variant - 1) * TILE, y + 8)
                    end,
                })
                shape(m)
            end,
        })
    end
    define("", variants or PHASES, function(m)
        m:box({ -16, -16, -1 }, { 16, 16, 0 })
    end)
    for suffix, triangle in pairs(HALVES) do
        define(suffix, 1, function(m)
            m:face(triangle)
        end)
    end
end

floor("floor_boards", "wood", 3.2, boards)
floor("floor_flags", "tile", 4.2, flags)
floor("floor_stone", "stone", 3.9, flags)
floor("floor_marble", "birch", 4.6, marble)
floor("floor_earth", "dirt", 2.8, earth, PHASES * PHASES)
floor("floor_dungeon", "stone", 2.9, slabs, PHASES * PHASES)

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

local function floor(key, ramp, tone, pattern)
    kit.sprite({
        key = key,
        units = "texels",
        variants = PHASES,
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
            m:box({ -16, -16, -1 }, { 16, 16, 0 })
        end,
    })
end

floor("floor_boards", "wood", 3.2, boards)
floor("floor_flags", "tile", 4.2, flags)

-- The floors of dungeons, paved or bare.

local kit = require("art.kit")
local stuffs = require("art.dungeon.parts.stuffs")

local PERIOD = stuffs.PERIOD

local function floor(name, stuff, pattern)
    kit.sprite({
        key = "dungeon_floor_" .. name,
        units = "texels",
        variants = PERIOD * PERIOD,
        tiling = true,
        occlusion = 0,
        keep = { -8, -8, 8, 8 },
        build = function(m, variant)
            local west, north = (variant - 1) % PERIOD * 16 + 8, (variant - 1) // PERIOD * 16 + 8
            m:paint({
                ramp = stuff.ramp,
                tone = math.min(stuff.tone - 0.3, 3), -- paler floors burn out under lamps
                pattern = function(x, y)
                    return pattern((x + west) % (PERIOD * 16), (y + north) % (PERIOD * 16), stuff)
                end,
            })
            m:box({ -10, -10, -1 }, { 10, 10, 0 })
        end,
    })
end

local function cracked(x, y, stuff)
    local slab, border = stuffs.patch(x, y, 5, 1)
    local grit, inside = stuffs.patch(x, y, 16, 4)
    if border < 0.55 and grit > 0.35 then
        return -1, grit > 0.7 and stuff.accent or nil
    elseif grit > 0.94 and inside > 0.5 then
        return 0.7
    end
    return (slab - 0.5) * 0.6 + (grit < 0.15 and -0.35 or 0)
end

local function paved(x, y, stuff)
    local side = PERIOD * 16 / 6
    local row = y // side
    local run = (x + (stuff.chequer and 0 or row % 2 * side / 2)) % (PERIOD * 16)
    local wear, border = stuffs.patch(x, y, 7, 7)
    if y % side < 1 or run % side < 1 then
        return -1.2, wear > 0.6 and stuff.accent or nil
    end
    local own = kit.hash(run // side, row, 3)
    local ramp = (run // side + row) % 2 == 0 and stuff.chequer or nil
    if own > 0.8 and border < 0.4 then
        return -0.9, ramp
    end
    return (own - 0.5) * 0.9 + (y % side < 2 and 0.35 or 0), ramp
end

return { floor = floor, cracked = cracked, paved = paved }

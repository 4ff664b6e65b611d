-- Beds, and what stands beside them.

local joinery = require("art.architecture.parts.joinery")
local cabinetry = require("art.furniture.parts.cabinetry")
local wares = require("art.furniture.parts.wares")
local flames = require("art.village.parts.flames")

local against_wall, cloth, WALL = cabinetry.against_wall, cabinetry.cloth, cabinetry.WALL
local OAK, PINE, WALNUT, LINEN = cabinetry.OAK, cabinetry.PINE, cabinetry.WALNUT, cabinetry.LINEN
local COLOURS = #joinery.colours

--- A mattress, pillows and a blanket on a frame whose top is at `z`.
local function bedding(m, west, east, z, blanket)
    m:paint(OAK)
    m:box({ west, WALL, z - 3 }, { east, 22, z })
    m:paint(LINEN)
    m:box({ west, WALL + 1, z }, { east, 3, z + 3 })
    m:box({ west - 0.5, 3, z }, { east + 0.7, 6, z + 4.5 })
    for x = west + 6, east - 5, 12 do
        m:ball({ x, -1.5, z + 4.5 }, { 5, 3, 2.6 })
    end
    m:paint(blanket)
    m:box({ west - 0.5, 6, z - 1 }, { east + 0.5, 21, z + 4 })
end

local function quilt(variant)
    local paint = cloth(variant, 0.3)
    paint.pattern = function(x, y)
        return y > 17 and y < 19 and 1.6 or ((x + y) // 6 + (x - y) // 6) % 2 * 0.6
    end
    return paint
end

local function double_bed(m, variant, wood, posts)
    bedding(m, -4, 20, 7, quilt(variant))
    m:paint(wood)
    joinery.panel(m, { { -4, 4 }, { 20, 4 }, { 20, 21 }, { 8, 26 }, { -4, 21 } }, WALL, WALL + 1)
    m:box({ -4, 21, 3 }, { 20, 22, 13 })
    for _, x in ipairs({ -6, 20 }) do
        m:box({ x, WALL, 0 }, { x + 2, WALL + 2, posts or 25 })
        m:box({ x, 21, 0 }, { x + 2, 23, posts or 16 })
    end
end

against_wall("double_bed", COLOURS, function(m, variant)
    double_bed(m, variant, OAK)
end)

-- A half tester: a whole one would hide the bed from above.
against_wall("canopy_bed", COLOURS, function(m, variant)
    double_bed(m, variant, WALNUT, 24)
    local drape = cloth(variant)
    drape.pattern = function(x, y)
        return math.floor(x + y) % 3 == 0 and -0.8 or 0
    end
    m:paint(drape)
    m:box({ -4, WALL, 20 }, { 20, WALL + 0.5, 48 })
    for _, x in ipairs({ -6, 21 }) do
        joinery.bar(m, { { WALL, 8 }, { -3, 8 }, { 1, 48 }, { WALL, 48 } }, x, x + 1)
    end
    m:paint(cloth(variant, 0.4))
    m:box({ -7, WALL, 48 }, { 23, 2, 53 })
    m:paint(cabinetry.GOLD)
    m:box({ -7, WALL, 46 }, { 23, 2, 48 })
end)

against_wall("cot", 1, function(m)
    bedding(m, -5, 6, 5, { ramp = "moss", tone = 3.4 })
    m:paint(OAK)
    cabinetry.legs(m, { -6, WALL, 7, 23 }, 8)
end)

against_wall("bunk", COLOURS, function(m, variant)
    bedding(m, -5, 6, 5, cloth(variant))
    bedding(m, -5, 6, 28, cloth(variant))
    m:paint(OAK)
    cabinetry.legs(m, { -6, WALL, 7, 23 }, 36)
    for z = 10, 20, 5 do
        m:box({ -5, 22, z }, { 6, 23, z + 1 })
    end
end)

against_wall("cradle", 1, function(m)
    local board = { { -2, 0 }, { 2, 0 }, { 5, 3 }, { 3, 13 }, { 0, 16 }, { -3, 13 }, { -5, 3 } }
    m:paint(OAK)
    for _, x in ipairs({ -6, 5 }) do
        joinery.bar(m, board, x, x + 1)
    end
    m:box({ -5, -3, 4 }, { 5, 3, 10 })
    m:paint(LINEN)
    m:box({ -5, -2, 10 }, { -2, 2, 11 })
    m:paint({ ramp = "rose", tone = 4.4 })
    m:box({ -2, -2, 10 }, { 5, 2, 11 })
end)

against_wall("wardrobe", 1, function(m)
    local fronts = { { -6, 11, -1, 39 }, { 0, 11, 6, 39 }, { -6, 3, 6, 9 } }
    cabinetry.cabinet(m, OAK, { 7, 0, 44 }, fronts)
end)

against_wall("dresser", 1, function(m)
    local drawers = { { -6, 2, 6, 6 }, { -6, 7, 6, 11 }, { -6, 12, 6, 16 } }
    cabinetry.cabinet(m, WALNUT, { 7, 0, 20 }, drawers)
    m:paint(cabinetry.GOLD)
    m:box({ -4, WALL, 20 }, { 4, WALL + 1, 36 })
    m:paint({ ramp = "snow", tone = 3.8, pattern = "panes" })
    m:box({ -3, WALL, 22 }, { 3, WALL + 1.2, 35 })
    wares.put(m, "bottle", { 6, -1, 20 })
end)

against_wall("nightstand", 1, function(m)
    cabinetry.cabinet(m, OAK, { 4, 0, 13 }, { { -3, 3, 3, 9 } })
    flames.candle(m, { 0, -3, 13 }, 5)
end)

against_wall("washstand", 1, function(m)
    cabinetry.table(m, { -6, WALL, 7, 3 }, 15, PINE)
    m:paint(LINEN)
    m:lathe({ -1, -1, 15 }, { { 2, 0 }, { 3.8, 3 }, { 3, 3.1 } })
    m:box({ 1, 3, 6 }, { 5, 3.5, 15 })
    m:paint({ ramp = "water", tone = 4.6 })
    m:lathe({ -1, -1, 18 }, { { 3, 0 }, { 0, 0 } })
    wares.put(m, "jug", { 5, -3, 15 })
end)

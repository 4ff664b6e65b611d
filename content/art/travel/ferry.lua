-- The ferry: an open, clinker-built boat with one mast. `ferry_x` lies along x.

local kit = require("art.kit")

local HALF_LENGTH, HALF_BEAM, STRAKES, RIBS, DECK = 42, 13, 4, 12, 5

---A point of the hull. `along` runs from -1 at the stern to 1, and `up` from the water to 1.
---@param along number
---@param up number
---@param side -1|1
---@return Vector
local function hull(along, up, side)
    local beam = HALF_BEAM * (1 - math.abs(along) ^ 2.6) * (0.72 + 0.28 * up)
    return { HALF_LENGTH * along * (0.86 + 0.14 * up), side * beam, up * (13 + 9 * along ^ 2) }
end

local function side_of_hull(m, side)
    for strake = 0, STRAKES - 1 do
        local top = strake == STRAKES - 1
        m:paint({ ramp = top and "blue" or "wood", tone = top and 3.4 or 2.8 + 0.5 * (strake % 2) })
        m:sheet(1, RIBS, function(row, column)
            return hull(2 * column / RIBS - 1, (strake + row) / STRAKES, side)
        end)
    end
    local rail = {}
    for rib = 0, RIBS do
        rail[rib + 1] = hull(2 * rib / RIBS - 1, 1, side)
        rail[rib + 1][4] = 0.9
    end
    m:paint({ ramp = "wood", tone = 4.6 })
    m:tube(rail, { sides = 5 })
end

local function inboard(m)
    m:paint({
        ramp = "wood",
        tone = 3.4,
        pattern = function(_, _, _, surface)
            return surface.v % 4 < 1 and -0.9 or 0
        end,
    })
    m:sheet(1, RIBS, function(row, column)
        local point = hull(2 * column / RIBS - 1, 0.3, 2 * row - 1)
        return { point[1], point[2], DECK }, nil, point[1], point[2]
    end)
    m:paint({ ramp = "wood", tone = 4.4 })
    for _, x in ipairs({ -22, -9, 6, 20 }) do
        local beam = hull(x / HALF_LENGTH, 0.7, 1)[2]
        m:box({ x - 2, -beam, 9 }, { x + 2, beam, 11 })
    end
    m:paint({ ramp = "timber", tone = 3.8 })
    for _, way in ipairs({ -1, 1 }) do
        m:tube({ { way * 40, 0, 12, 1.3 }, { way * 43, 0, 24, 1.3 }, { way * 42, 0, 30, 1 } })
    end
    m:tube({ { -30, 4, 19, 0.8 }, { -44, 9, 2, 1.4 } })
end

local function rigging(m)
    m:paint({ ramp = "timber", tone = 4.2 })
    m:tube({ { 6, 0, DECK, 1.5 }, { 6, 0, 88, 1 } })
    m:tube({ { -20, 2, 76, 0.9 }, { 28, 2, 76, 0.9 } })
    m:paint({
        ramp = "plaster",
        tone = 4.8,
        pattern = function(_, _, _, surface)
            return 0, surface.u % 16 >= 8 and "red" or nil
        end,
    })
    m:sheet(4, 5, function(row, column)
        local belly = 4 * math.sin(row / 4 * 2.4) * math.sin((column + 1) / 7 * math.pi)
        return { -16 + column * 8, 3 + belly, 75 - row * 9 }, nil, column * 8, row * 9
    end)
    m:paint({ ramp = "hay", tone = 3.6 })
    m:tube({ { 6, 0, 86, 0.4 }, { 41, 0, 24, 0.4 } }, { sides = 4 })
    m:tube({ { 6, 0, 86, 0.4 }, { -41, 0, 24, 0.4 } }, { sides = 4 })
    m:paint({ ramp = "blue", tone = 4 })
    m:face({ { 6, 0, 88 }, { 6, 0, 83 }, { -7, 0, 85 } })
end

for suffix, mirror in pairs({ x = false, y = true }) do
    kit.sprite({
        key = "ferry_" .. suffix,
        units = "texels",
        occlusion = 1,
        build = function(m)
            m:placed({ mirror = mirror }, function()
                side_of_hull(m, -1)
                side_of_hull(m, 1)
                inboard(m)
                rigging(m)
            end)
        end,
    })
end

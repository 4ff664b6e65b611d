-- The faces of the wall sets. A bond takes `u`, whole texels along the tile, `z`, whole texels up,
-- and a salt. Whatever lies across a tile's edge ignores the salt, so any two variants meet.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local TILE = joinery.TILE

---@alias Bond fun(u: integer, z: integer, salt: integer): number, string?

---@type table<string, Bond>
local bonds = {}

--- Finds the block that holds a texel. `joints` lists, course by course, where blocks start.
---@return number own the block's own random number
---@return integer into texels from its left joint
---@return integer row texels from its bed
local function block_at(u, z, salt, height, joints)
    local course = z // height
    local starts = joints[course % #joints + 1]
    local index = #starts
    while index > 0 and starts[index] > u do
        index = index - 1
    end
    local straddles = starts[1] > 0 and (index == 0 or index == #starts)
    if straddles then
        return kit.hash(course, 0, 0), (u - starts[#starts]) % TILE, z % height
    end
    return kit.hash(course, index, salt), u - starts[index], z % height
end

--- Whether moss grows here. It thins towards `reach` and towards the tile's ends.
local function mossy(u, z, salt, reach)
    local from_middle = math.abs(u - 7.5) / 8
    return kit.noise(u / 2.7, z / 3, salt) > 0.5 + 0.4 * z / reach + 0.2 * from_middle ^ 3
end

local ASHLAR = { { 0, 9 }, { 4, 12 }, { 0, 7 }, { 3, 13 } }

function bonds.stone(u, z, salt)
    local own, into, row = block_at(u, z, salt, 7, ASHLAR)
    if row == 0 or into == 0 then
        return -1.3
    end
    local tone = (own - 0.5) * 1.2 + (row == 6 and 0.6 or row == 1 and -0.3 or 0)
    if own * 100 % 1 < 0.12 then
        return tone - 1.4, "plaster"
    end
    return tone
end

local STRETCHERS = { { 0, 5, 11 }, { 2, 8, 13 } }

function bonds.brick(u, z, salt)
    local own, into, row = block_at(u, z, salt, 4, STRETCHERS)
    if row == 0 then
        return -0.4, "dirt"
    elseif into == 0 then
        return -1
    end
    return (own - 0.5) * 1.1 - (own < 0.1 and 0.5 or 0), own * 100 % 1 < 0.5 and "russet" or nil
end

function bonds.wood(u, z, salt)
    if u % 4 == 0 then
        return -1.3
    end
    local streak = kit.noise(u, z / 8, salt) > 0.72 and -0.5 or 0
    return (kit.hash(u // 4, 0, salt) - 0.5) * 0.9 + streak + (z < 7 and -0.4 or 0)
end

local LOG_ROUNDNESS = { -2.6, -1.3, -0.6, 0, 0.3, 0.8, 0.2 }

function bonds.log(u, z, salt)
    local course, row = z // 7, z % 7
    local knot = 3 + math.floor(kit.hash(course, 1, salt) * 30)
    if knot < TILE - 2 and (u == knot or u == knot + 1) and (row == 3 or row == 4) then
        return -1.4
    end
    local split = row > 1 and kit.hash(u // 4, z, salt) > 0.86 and -0.5 or 0
    return LOG_ROUNDNESS[row + 1] + (kit.hash(course, 0, 0) - 0.5) * 0.7 + split
end

function bonds.plaster(u, z, salt)
    return kit.noise(u / 5, z / 7, salt) > 0.68 and -0.5 or 0
end

local LONG_BLOCKS = { { 0 }, { 3, 13 }, { 0, 8 }, { 5 } }

function bonds.sandstone(u, z, salt)
    local own, into, row = block_at(u, z, salt, 7, LONG_BLOCKS)
    local band = z // 7 % 3 == 1 and "tile" or nil
    if row == 0 or into == 0 then
        return -0.9, band
    end
    local pitted = kit.hash(u // 2, z, salt) > 0.93 and -0.5 or 0
    return (own - 0.5) * 0.7 + (row == 6 and 0.5 or 0) + pitted + (band and 0.3 or 0), band
end

local SLABS = { { 0 }, { 8 } }

function bonds.marble(u, z, salt)
    local _, into, row = block_at(u, z, salt, 14, SLABS)
    if row == 0 or into == 0 then
        return -0.9
    end
    local vein = math.abs(kit.noise((u + z * 0.5) / 9, z / 12, salt) - 0.5)
    return vein < 0.025 and -0.6 or 0
end

local RUBBLE_WIDTH, RUBBLE_HEIGHT = 8, 7
local RUBBLE_COLOURS = { { "stone", 0 }, { "dirt", 0 }, { "bone", -1 }, { "stone", 0.4 } }

-- Each stone is the ground nearest to a jittered point.
function bonds.fieldstone(u, z, salt)
    local nearest, second, own, above = math.huge, math.huge, 0, 0
    for course = z // RUBBLE_HEIGHT - 1, z // RUBBLE_HEIGHT + 1 do
        for cell = u // RUBBLE_WIDTH - 1, u // RUBBLE_WIDTH + 1 do
            local stone = cell % 2
            local across = cell + course % 2 / 2 + (kit.hash(stone, course, 1) - 0.5) * 0.55
            local up = course + 0.15 + kit.hash(stone, course, 2) * 0.7
            local dx, dz = u - across * RUBBLE_WIDTH, z - up * RUBBLE_HEIGHT
            local distance = math.sqrt(dx * dx * 0.8 + dz * dz)
            if distance < nearest then
                local inside = across > 0.65 and across < 1.35
                second, nearest, above = nearest, distance, dz
                own = kit.hash(stone, course, inside and salt + 3 or 3)
            elseif distance < second then
                second = distance
            end
        end
    end
    if mossy(u, z, salt, 12) then
        return -0.8, "moss"
    elseif second - nearest < 1.1 then
        return -2.1, "dirt"
    end
    local colour = RUBBLE_COLOURS[math.floor(own * #RUBBLE_COLOURS) + 1]
    local relief = above > 1 and 0.5 or above < -1.5 and -0.5 or 0
    return colour[2] + relief + (own * 100 % 1 - 0.5) * 0.6, colour[1]
end

local CYCLOPEAN = { { 0, 10 }, { 5 }, { 0, 6 }, { 3, 12 } }

function bonds.dungeon(u, z, salt)
    local own, into, row = block_at(u, z, salt, 9, CYCLOPEAN)
    if mossy(u, z, salt, 8 + salt % 4 * 9) then
        return row == 0 and -1.6 or -0.7, "moss"
    elseif row == 0 or into == 0 or (into == 1 and (row == 1 or row == 8)) then
        return -1.9
    elseif own > 0.75 and into == 2 + (row + 1) // 2 then
        return -1.3
    end
    local worn = kit.noise(u / 2, z / 2, salt) > 0.72 and -0.5 or 0
    return (own - 0.5) * 1.1 + (row == 8 and 0.8 or row == 1 and -0.5 or 0) + worn
end

return bonds

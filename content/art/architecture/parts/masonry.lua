-- Patterns for stone and plaster that line up from one tile's piece to the next.

local kit = require("art.kit")
local joinery = require("art.architecture.parts.joinery")

local masonry = {}

local COURSE_HEIGHT = 5
local MOSS_HEIGHT = 7

-- Where the stones of odd and even courses start, along a tile.
local JOINTS = { { 0, 7 }, { 3, 11 } }

--- How far along an upright face a point is, from its tile's north-west corner.
local function along_face(x, y, surface)
    local faces_south = math.abs(surface.normal_y) >= math.abs(surface.normal_x)
    return math.floor((faces_south and x or y) - joinery.EDGE)
end

--- Coursed stone. A stone that lies across a tile's edge looks the same whatever the salt.
---@param salt integer
---@param mossy boolean whether moss climbs from the ground
---@return function
function masonry.courses(salt, mossy)
    return function(x, y, z, surface)
        if surface.normal_z > 0.7 then
            return 0.4
        end
        local level = math.floor(z)
        local course, row = level // COURSE_HEIGHT, level % COURSE_HEIGHT
        local u = along_face(x, y, surface) % joinery.TILE
        local first, second = table.unpack(JOINTS[course % 2 + 1])
        if mossy and kit.noise(u / 2.7, level / 3, salt) > 0.55 + 0.4 * level / MOSS_HEIGHT then
            return -0.9, "moss"
        end
        if row == 0 or u == first or u == second then
            return -1.4
        end
        local inner = u > first and u < second
        local shared = not inner and first > 0
        local stone = kit.hash(course, inner and 1 or 0, shared and 0 or salt)
        local tone = (stone - 0.5) * 1.4 + (row == COURSE_HEIGHT - 1 and 0.7 or 0)
        if stone * 100 % 1 < 0.17 then
            return tone - 1.3, "plaster"
        end
        return tone
    end
end

--- Lime plaster with damp blotches.
---@param salt integer
---@return function
function masonry.plaster(salt)
    return function(x, y, z, surface)
        local damp = kit.noise(along_face(x, y, surface) / 5, z / 7, salt)
        return damp > 0.68 and -0.5 or 0
    end
end

return masonry

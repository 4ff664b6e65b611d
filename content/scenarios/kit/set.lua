-- Tools for dressing the set of a scenario, on top of those of settlements.layout.

local layout = require("settlements.layout")

local set = {}

local ROOF_BASE, ROOF_RISE = 62, 20 -- texels: a storey, and each ring of a hip roof
local EDGE = 28 -- tiles from the middle
local PLAIN_WINDOW = 5 -- the variant without shutters

local taken = {}

local function take(x, y)
    taken[x .. "," .. y] = true
end

--- Keeps the forest off a box.
---@param box { x: integer, y: integer, width: integer, depth: integer }
function set.clear(box)
    for y = box.y, box.y + box.depth - 1 do
        for x = box.x, box.x + box.width - 1 do
            take(x, y)
        end
    end
end

--- Puts props from a plan, north up and a letter to a tile. In a legend, "a+b^12" is both, with b
--- lifted 12 texels.
---@param plan { x: integer, y: integer, rows: string[], legend: table<string, string> }
function set.plan(plan)
    for row, letters in ipairs(plan.rows) do
        for column, letter in letters:gmatch("()([^%s.])") do
            local meaning = plan.legend[letter] or error(("the legend lacks %q"):format(letter), 2)
            local x, y = plan.x + column - 1, plan.y + row - 1
            for key, lift in meaning:gmatch("([^+^]+)%^?(%d*)") do
                put { key = key, x = x, y = y, lift = tonumber(lift) }
            end
            take(x, y)
        end
    end
end

---@return string part of a hip roof
---@return integer ring from the eaves
local function roof_part(x, y, width, depth)
    local north, west, south, east = y, x, depth - 1 - y, width - 1 - x
    local ring = math.min(north, west, south, east)
    local along = west == ring and "w" or east == ring and "e" or ""
    if north == ring and south == ring then
        return along == "" and "ridge_x" or "end_" .. along, ring
    end
    return (north == ring and "n" or south == ring and "s" or "") .. along, ring
end

---@class Cabin
---@field x integer
---@field y integer
---@field walls string a wall set, such as "log"
---@field roof string
---@field north string a letter to a piece, from the west: "#" wall, "o" window, "d" door
---@field south string
---@field west string from the north; there must be fewer of these, and an odd number
---@field east string

--- The floor, walls and roof of one room. Furnish it, then declare the room.
---@param cabin Cabin
function set.cabin(cabin)
    local width, depth = #cabin.north, #cabin.west
    local function wall(letters, axis, x, y, inner)
        for i, letter in letters:gmatch("()(.)") do
            local part = ({ ["#"] = "", o = "window_", d = "doorway_" })[letter]
            local at_x, at_y = axis == "x" and x + i - 1 or x, axis == "y" and y + i - 1 or y
            local variant = letter == "#" and math.random(12) or inner and PLAIN_WINDOW or 2
            local key = ("wall_%s_%s%s"):format(cabin.walls, part, axis)
            put { key = key, x = at_x, y = at_y, variant = variant }
            if letter == "d" then
                put { key = "door_" .. axis, x = at_x, y = at_y, variant = variant }
            end
        end
    end
    wall(cabin.north, "x", cabin.x, cabin.y, true)
    wall(cabin.south, "x", cabin.x, cabin.y + depth)
    wall(cabin.west, "y", cabin.x, cabin.y, true)
    wall(cabin.east, "y", cabin.x + width, cabin.y)
    for _, corner in ipairs { { 0, 0 }, { width, 0 }, { 0, depth }, { width, depth } } do
        local key = ("wall_%s_post"):format(cabin.walls)
        put { key = key, x = cabin.x + corner[1], y = cabin.y + corner[2] }
    end
    for y = 0, depth - 1 do
        for x = 0, width - 1 do
            local part, ring = roof_part(x, y, width, depth)
            local at_x, at_y, pattern = cabin.x + x, cabin.y + y, 1 + x % 4 + 4 * (y % 4)
            put { key = "floor_boards", x = at_x, y = at_y, variant = pattern }
            put {
                key = ("hip_%s_%s"):format(cabin.roof, part), x = at_x, y = at_y, variant = pattern,
                lift = ROOF_BASE + ring * ROOF_RISE,
            }
        end
    end
end

local TREES = { "pine", "pine", "pine", "red_pine", "birch", "oak", "oak_autumn", "larch" }
local SHRUBS = { "bush_dark", "bush", "bush_berry", "stump", "rock", "log_fallen", "holly" }
local COVER = {
    "fern", "fern", "fern", "bracken", "grass_tall", "grass_tall", "foxgloves", "bilberry",
    "mushrooms", "flowers_white", "flowers_violet", "sapling", "leaves_fallen", "moss_cushions",
}

--- Grows a forest on all that is free. Trees keep to the back and the sides, where they hide
--- nothing from the camera, and whatever blocks keeps out of the glade.
---@param glade fun(x: integer, y: integer): boolean
function set.forest(glade)
    for y = -EDGE, EDGE do
        for x = -EDGE, EDGE do
            local open, lot = glade(x, y), math.random(100)
            local wooded = not open and (x + y < -6 or math.abs(x - y) > 15 or x + y > 26)
            local kinds = lot <= 30 and COVER
            if wooded and x % 2 == 0 and y % 2 == 0 then
                kinds = lot <= 55 and TREES or lot <= 80 and SHRUBS
            elseif not open and lot > 93 then
                kinds = SHRUBS
            end
            if wooded and not taken[x .. "," .. y] then
                ground { x = x, y = y, terrain = "forest" }
            end
            if kinds and not taken[x .. "," .. y] then
                layout.plants { [layout.any(kinds)] = { { x, y } } }
            end
        end
    end
end

--- A dirt track that nothing grows on.
---@param through number[][]
function set.track(through)
    layout.lane { terrain = "dirt", width = 2.2, through = through }
    for i = 2, #through do
        local from, to = through[i - 1], through[i]
        for step = 0, 40 do
            local x = math.floor(from[1] + (to[1] - from[1]) * step / 40 + 0.5)
            local y = math.floor(from[2] + (to[2] - from[2]) * step / 40 + 0.5)
            set.clear { x = x - 1, y = y, width = 3, depth = 1 }
        end
    end
end

---@param lines string[] a game master's
---@return { gm: string }[]
function set.orders(lines)
    local list = {}
    for i, line in ipairs(lines) do
        list[i] = { gm = line }
    end
    return list
end

return set

-- Towers, halls and houses, as the orders that a builder gives.
local masonry = {}

local RED, BLUE = 1, 2

---@param host "attack"|"defence"
---@param east integer of its stone
---@param south integer
---@return table its ways to build, in tiles from that stone
function masonry.of(host, east, south)
    local mason, colour = {}, host == "attack" and RED or BLUE

    ---@param key string of a piece
    ---@param at integer[] x, y and level; then a width and a depth, or else a way
    function mason.put(key, at)
        local way = type(at[4]) == "string" and at[4] or nil
        work {
            host = host, key = key, way = way, colour = colour,
            at = {
                x = east + at[1], y = south + at[2], level = at[3],
                width = not way and at[4] or nil, depth = at[5],
            },
        }
    end
    local put = mason.put

    ---Openings in the two faces that the camera sees.
    local function pierce(key, x, y, level, width, depth, every)
        for along = 1, width - 2, every do
            put(key, { x + along, y + depth - 1, level, "s" })
        end
        for along = 1, depth - 2, every do
            put(key, { x + width - 1, y + along, level, "e" })
        end
    end

    ---Its ground floor is taken to be there.
    function mason.tower(x, y, width, depth, storeys)
        for level = 0, storeys - 1 do
            put("stone_wall", { x, y, level, width, depth })
            put(level == storeys - 1 and width < 7 and "stone_floor" or "boards_floor",
                { x, y, level + 1, width, depth })
            if level > 0 then
                pierce(width < 7 and "stone_slit" or "stone_window", x, y, level, width, depth, 3)
            end
        end
        put("stone_crenel", { x, y, storeys, width, depth })
        put("colours_" .. (host == "attack" and "karrish" or "aelwyn"), { x + 1, y + 1, storeys })
    end

    ---@param house { [1]: integer, [2]: integer, [3]: integer, [4]: integer, walls: string,
    ---roof: string, storeys: integer?, door: "s"|"e" }
    function mason.house(house)
        local x, y, width, depth = table.unpack(house)
        local top = (house.storeys or 1) - 1
        for level = 0, top do
            put("boards_floor", { x, y, level, width, depth })
            put(house.walls .. "_wall", { x, y, level, width, depth })
            pierce(house.walls .. "_window", x, y, level, width, depth, 3)
        end
        put(house.roof .. "_roof", { x, y, top, width, depth })
        put("door", { x + width - 1, y + depth - 1, 0, house.door })
        put("bed", { x, y, 0, "s" })
        put("hearth", { x + 2, y, 0, "s" })
    end

    return mason
end

return masonry

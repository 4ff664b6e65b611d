-- Tools for laying out a settlement, made of the generator's put, ground and cottage.
-- Positions are {x, y} in tiles from the centre; boxes are {x, y, width, depth} by name.

local layout = {}

local JITTER = 14 -- in 64ths of a tile

---@generic T
---@param choices T[]
---@return T
function layout.any(choices)
    return choices[math.random(#choices)]
end

--- Puts props by key, each at its tile's centre: { barrel = { {3, 4}, {4, 4} } }.
---@param places table<string, table[]> a place may also give offset_x, offset_y, lift and variant
function layout.props(places)
    for key, list in pairs(places) do
        for _, at in ipairs(list) do
            put {
                key = key, x = at[1], y = at[2], variant = at.variant,
                offset_x = at.offset_x, offset_y = at.offset_y, lift = at.lift,
            }
        end
    end
end

local function plant(key, x, y)
    put {
        key = key, x = x, y = y,
        offset_x = math.random(-JITTER, JITTER), offset_y = math.random(-JITTER, JITTER),
    }
end

--- As layout.props, but each a little off its tile's centre, so that they form no rows.
---@param places table<string, integer[][]>
function layout.plants(places)
    for key, list in pairs(places) do
        for _, at in ipairs(list) do
            plant(key, at[1], at[2])
        end
    end
end

--- Paves a line through the points, and keeps trees a tile away from it.
---@param lane { terrain: string, width: number, through: number[][] }
function layout.lane(lane)
    local radius = lane.width / 2
    local paved = {}
    local function pave_around(x, y)
        for tile_y = math.ceil(y - radius), math.floor(y + radius) do
            for tile_x = math.ceil(x - radius), math.floor(x + radius) do
                local name = tile_x .. "," .. tile_y
                if not paved[name] and (tile_x - x) ^ 2 + (tile_y - y) ^ 2 <= radius ^ 2 then
                    paved[name] = true
                    ground { x = tile_x, y = tile_y, terrain = lane.terrain }
                    ground { x = tile_x - 1, y = tile_y - 1, width = 3, depth = 3, growth = "low" }
                end
            end
        end
    end
    for i = 2, #lane.through do
        local from, to = lane.through[i - 1], lane.through[i]
        local steps = 4 * math.ceil(math.abs(to[1] - from[1]) + math.abs(to[2] - from[2]))
        for step = 0, steps do
            local share = step / steps
            pave_around(from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share)
        end
    end
end

---@class Plot
---@field x integer
---@field y integer
---@field width integer
---@field depth integer
---@field fence? "fence"|"picket_fence"
---@field gate? table the piece that is a gate, as {x, y, axis = "x" or "y"}
---@field terrain? string
---@field rows? string[] the crop of each row in turn, from the north

---@param plot Plot
local function fence_in(plot)
    local gate = plot.gate or {}
    local function piece(axis, x, y)
        local is_gate = gate.axis == axis and gate[1] == x and gate[2] == y
        put { key = (is_gate and "gate" or plot.fence) .. "_" .. axis, x = x, y = y }
    end
    local east, south = plot.x + plot.width, plot.y + plot.depth
    for x = plot.x, east - 1 do
        piece("x", x, plot.y)
        piece("x", x, south)
    end
    for y = plot.y, south - 1 do
        piece("y", plot.x, y)
        piece("y", east, y)
    end
    put { key = "fence_post", x = east, y = south }
end

---@param plot Plot
local function sow(plot)
    for row = 0, plot.depth - 1 do
        for x = plot.x, plot.x + plot.width - 1 do
            put { key = plot.rows[row % #plot.rows + 1], x = x, y = plot.y + row }
        end
    end
end

--- A garden, field or paddock.
---@param plot Plot
function layout.plot(plot)
    ground {
        x = plot.x, y = plot.y, width = plot.width, depth = plot.depth,
        terrain = plot.terrain,
    }
    ground {
        x = plot.x - 1, y = plot.y - 1, width = plot.width + 2, depth = plot.depth + 2,
        growth = "low",
    }
    if plot.fence then
        fence_in(plot)
    end
    if plot.rows then
        sow(plot)
    end
end

--- Returns a function that deals the cards in a random order, and all of them before any again.
---@param cards string[]
---@return fun(): string
local function deck(cards)
    local left = {}
    return function()
        if #left == 0 then
            left = { table.unpack(cards) }
        end
        return table.remove(left, math.random(#left))
    end
end

local next_roof = deck { "tile", "tile", "slate", "slate", "thatch" }
local next_colour = deck { "teal", "red", "blue", "green" }

--- A cottage whose roof and colour are drawn by lot unless they are given.
---@param home table as for cottage
function layout.home(home)
    home.roof = home.roof or next_roof()
    home.colour = home.colour or next_colour()
    cottage(home)
end

return layout

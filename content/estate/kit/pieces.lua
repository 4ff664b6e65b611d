-- Short ways to write pieces.
local needs = require("crafts.kit.recipes").needs

local pieces = {}
local rank = 0

---A piece, ranked in the order in which it is written.
---@param definition table its `needs` are text, such as "oak_board 2, nails"
function pieces.one(definition)
    rank = rank + 1
    definition.rank, definition.needs = rank, needs(definition.needs)
    piece(definition)
end

---@class FurnitureLine
---@field [1] string its key, which is also its prop's, less any _s or _e
---@field [2] string what it needs
---@field name? string if that is not its key

---The pieces under one heading. Any other field of a line is a piece's own.
---@param group string
---@param lines FurnitureLine[]
function pieces.furniture(group, lines)
    for _, line in ipairs(lines) do
        local key, cost = line[1], line[2]
        line[1], line[2] = nil, nil
        line.key, line.prop, line.group, line.needs = key, line.prop or key, group, cost
        line.name, line.hits = line.name or key:gsub("_", " "), line.hits or 6
        pieces.one(line)
    end
end

return pieces

local only = require("towns.only")

--- Reads a list such as "oak 3, birch aelwyn rich": keys, each with its weight or count if that is
--- not 1, and then any tags that it is kept to.
---@param text string
---@return { of: { key: string, count: integer, only: table }[] }
local function picks(text)
    local list = {}
    for entry in text:gmatch("[^,%s][^,]*") do
        local key, count, tags = entry:match("^([%l_]+)%s*(%d*)([%l%s]*)$")
        if not key then
            error(('"%s" is not a key with a number and tags'):format(entry), 2)
        end
        list[#list + 1] = { key = key, count = tonumber(count) or 1, only = only(tags) }
    end
    return { of = list }
end

return picks

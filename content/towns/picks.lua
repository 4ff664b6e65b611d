--- Reads a list such as "oak 3, birch": keys, each with its weight or count if that is not 1.
---@param text string
---@return { of: { key: string, count: integer }[] }
local function picks(text)
    local list = {}
    for entry in text:gmatch("[^,]+") do
        local key, count = entry:match("^%s*([%l_]+)%s*(%d*)%s*$")
        if not key then
            error(('"%s" is not a key with a number'):format(entry), 2)
        end
        list[#list + 1] = { key = key, count = tonumber(count) or 1 }
    end
    return { of = list }
end

return picks

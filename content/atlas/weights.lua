-- Short ways to write the weighted lists that declarations take.

local weights = {}

---@param field string the name that each line gives its key
---@param by_key table<string, integer>
---@return table[]
local function lines(field, by_key)
    local list = {}
    for key, weight in pairs(by_key) do
        list[#list + 1] = { [field] = key, weight = weight }
    end
    return list
end

-- A land is a biome, a realm, or one of coast, riverside, roadside and foothills. A cell weighs
-- the sum of the lands that it is.
---@param by_land table<string, integer>
---@return table[]
function weights.lands(by_land)
    return lines("land", by_land)
end

---@param by_key table<string, integer>
---@return table[]
function weights.keys(by_key)
    return lines("key", by_key)
end

return weights

-- Short ways to write the lists of a harvest.

local lines = {}

---@param text string keys, parted by white space
---@return table[]
function lines.keys(text)
    local list = {}
    for key in text:gmatch("%S+") do
        list[#list + 1] = { key = key }
    end
    return list
end

---@class YieldOptions
---@field amount? integer[] the least and the most
---@field percent? number
---@field needs? number the skill below which it is passed over
---@field window? number[] the skill at which its roll always fails, and always succeeds

---@param item string
---@param options? YieldOptions
---@return table
function lines.yield(item, options)
    options = options or {}
    local function tenths(number)
        return number and math.floor(number * 10 + 0.5)
    end
    local amount, window = options.amount or {}, options.window or {}
    return {
        item = item, min = amount[1], max = amount[2], chance = tenths(options.percent),
        skill = tenths(options.needs), low = tenths(window[1]), high = tenths(window[2]),
    }
end

return lines

-- How the scripts of content/dressing say where props go. See docs/dressing.md.

local dress = {}

local RATE_UNITS = 1000 -- in one of a list's thousandths
local MAX_SIDE = 25

---@class Ranged
---@field lands? string biomes and realms, any one of which will do
---@field min_danger? integer
---@field max_danger? integer

---@param text string
---@return { key: string }[]
local function keys(text)
    local list = {}
    for key in text:gmatch("[^%s,]+") do
        list[#list + 1] = { key = key }
    end
    return list
end

--- A copy in which the fields of a range are gathered, so that an unknown field is still refused.
---@param desc Ranged
---@return table
local function with_range(desc)
    local record, lands = {}, {}
    for field, value in pairs(desc) do
        record[field] = value
    end
    for _, land in ipairs(keys(desc.lands or "")) do
        lands[#lands + 1] = { land = land.key, weight = 1 }
    end
    record.range = { lands = lands, min_danger = desc.min_danger, max_danger = desc.max_danger }
    record.lands, record.min_danger, record.max_danger = nil, nil, nil
    return record
end

--- Declares it, and lays a mistake at the line that called this module.
---@param declare fun(record: table)
---@param record table
function dress.hand_over(declare, record)
    local ok, problem = pcall(declare, record)
    if not ok then
        error((tostring(problem):gsub("^[%w_/]+%.lua:%d+: ", "")), 3)
    end
end

---@class Scatter: Ranged
---@field habitats string
---@field props string "KEY RATE, KEY RATE", in thousandths of the open spots
---@field drift? integer

---@param desc Scatter
function dress.scatter(desc)
    local record = with_range(desc)
    record.habitats, record.props = keys(desc.habitats or ""), {}
    for entry in (desc.props or ""):gmatch("[^,%s][^,]*") do
        local key, rate = entry:match("^([%w_]+)%s+([%d.]+)%s*$")
        if not tonumber(rate or "") then
            error(('"%s" is not a key and a rate'):format(entry), 2)
        end
        table.insert(record.props, { key = key, rate = math.ceil(tonumber(rate) * RATE_UNITS) })
    end
    dress.hand_over(scatter, record)
end

---@param pieces table[]
---@param meaning string such as "table+candle^12|stool|"
---@param x integer
---@param y integer
local function add_tile(pieces, meaning, x, y)
    local choices, choice = select(2, meaning:gsub("|", "")) + 1, 0
    for props in (meaning .. "|"):gmatch("([^|]*)|") do
        for key, lift in props:gmatch("([^+^%s]+)%^?(%d*)") do
            pieces[#pieces + 1] = {
                key = key, x = x, y = y, lift = tonumber(lift), choice = choice, choices = choices,
            }
        end
        choice = choice + 1
    end
end

---@param plan string[]
---@return integer columns that are blank in every row
local function left_margin(plan)
    local margin = MAX_SIDE
    for _, row in ipairs(plan) do
        margin = math.min(margin, (row:find("%S") or MAX_SIDE) - 1)
    end
    return margin
end

---@class Scene: Ranged
---@field key string
---@field at string a setting, or a site's key
---@field weight? integer
---@field ground? string the terrain under the props and the dots
---@field plan string[] seen from above, north up, a letter to a tile
---@field legend table<string, string>

--- A scene's record. A mistake is laid at the line that called this function's caller.
---@param desc Scene
---@return table
function dress.plan(desc)
    if type(desc.plan) ~= "table" or type(desc.legend) ~= "table" then
        error("a scene needs a plan and a legend", 3)
    end
    local record, margin = with_range(desc), left_margin(desc.plan)
    record.plan, record.legend, record.pieces, record.trodden = nil, nil, {}, {}
    for y, row in ipairs(desc.plan) do
        local tiles = 0
        for x, letter in row:sub(margin + 1):gmatch("()(%S)") do
            if math.max(x, y) > MAX_SIDE then
                error(("a plan is at most %d tiles a side"):format(MAX_SIDE), 3)
            elseif desc.legend[letter] then
                add_tile(record.pieces, desc.legend[letter], x - 1, y - 1)
            elseif letter ~= "." then
                error(('the legend has no "%s"'):format(letter), 3)
            end
            tiles = tiles | 1 << x - 1
        end
        record.trodden[y] = desc.ground and { tiles = tiles } or nil
    end
    return record
end

---@param desc Scene
function dress.scene(desc)
    dress.hand_over(scene, dress.plan(desc))
end

---@param desc { stages: string, weight?: integer, lands?: string }
function dress.crop(desc)
    local record = with_range(desc)
    record.stages = keys(desc.stages or "")
    dress.hand_over(crop, record)
end

---@param desc { along: string, gate?: string, weight?: integer, lands?: string }
function dress.hedge(desc)
    dress.hand_over(hedge, with_range(desc))
end

return dress

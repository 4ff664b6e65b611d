-- Short ways to write quests. docs/quests.md has the fields that these fill in.
local ladder = require("quests.kit.ladder")
local lessons = require("quests.kit.lessons")
local lines = require("quests.kit.lines")

local tale = {}

local HOME_TILES = 200 -- a place that is nearer should be in the safest country

---@class TaleStep any other field is a step's own
---@field [1] string its kind
---@field [2] string its task
---@field done string may run over several lines. The log shows it during the next step.
---@field foes? string "orc 2, orc_archer"
---@field props? string likewise
---@field gives? string see lines.items
---@field reward? string likewise

---@class Tale any other field is a quest's own
---@field places? table<string, table> by key: its tiles, its name in the wild, and its kinds
---@field steps TaleStep[]

---@param text string
---@return string
local function one_line(text)
    return (text:gsub("%s+", " "))
end

---@param places? table<string, table>
---@param danger integer
---@return table[] the nearest first
local function list_places(places, danger)
    local list = {}
    for key, line in pairs(places or {}) do
        list[#list + 1] = {
            key = key, tiles = line[1], name = line[2], kinds = line[3],
            danger = line[1] < HOME_TILES and 1 or danger,
        }
    end
    table.sort(list, function(a, b)
        return a.tiles < b.tiles or a.tiles == b.tiles and a.key < b.key
    end)
    return list
end

---@param line Tale
function tale.quest(line)
    line.offer = one_line(line.offer)
    line.places = list_places(line.places, (line.level or 1) < 10 and 2 or 3)
    local told = line.offer
    for _, step in ipairs(line.steps) do
        step.kind, step.task, step[1], step[2] = step[1], step[2], nil, nil
        step.text, step.done = step.text or told, one_line(step.done)
        step.foes = lines.counted(step.foes, "species")
        step.props = lines.counted(step.props, "prop")
        step.gives, step.reward = lines.items(step.gives), lines.items(step.reward)
        told = step.done
    end
    quest(line)
end

---A side quest. Unless a step says otherwise, each pays experience and the last gold, by its level.
---@param line Tale
function tale.side(line)
    line.kind, line.towns = line.kind or "side", line.towns or 30
    for _, step in ipairs(line.steps) do
        step.xp = step.xp or 40 + 35 * line.level
    end
    local last = line.steps[#line.steps]
    last.gold = last.gold or 30 + 15 * line.level
    tale.quest(line)
end

local CHAIN_XP = { 100, 150, 200, 250, 300, 350, 400, 500, 650, 1200 }
local CHAIN_GOLD = { 20, 25, 30, 35, 40, 50, 60, 70, 80, 250 }

---@class Chain: Tale
---@field people string
---@field outfit Outfit
---@field rungs integer[] the steps that pay the ladder's first four rungs
---@field keepsake string

---A people's first quest, with its pay, its gear and its hints.
---@param line Chain
function tale.chain(line)
    local rungs = { [#line.steps] = ladder(5, line.outfit) .. ", " .. line.keepsake }
    for rung, step in ipairs(line.rungs) do
        rungs[step] = ladder(rung, line.outfit)
    end
    local purse = 0
    for index, step in ipairs(line.steps) do
        step.xp, purse = CHAIN_XP[index], purse + CHAIN_GOLD[index]
        if step.to then -- only people pay
            step.gold, purse = purse, 0
        end
        step.reward = (rungs[index] or "") .. ", " .. (step.reward or "")
    end
    lessons(line.steps, line.rungs[1])
    line.key, line.kind, line.giver = "chain_" .. line.people, "chain", "mentor_" .. line.people
    line.outfit, line.rungs, line.keepsake = nil, nil, nil
    tale.quest(line)
end

return tale

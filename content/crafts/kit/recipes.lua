-- Short ways to write recipes. Skill is in points here.
local recipes = {}

---Needs from text such as "oak_board 2, feather".
---@param text? string
---@return table[]
function recipes.needs(text)
    local needs = {}
    for key, amount in (text or ""):gmatch("([%a_]+) ?(%d*)") do
        needs[#needs + 1] = { item = key, amount = tonumber(amount) }
    end
    return needs
end

---@class RecipeLine
---@field [1] string the item that is made, and the recipe's key
---@field [2] number the skill below which it cannot be tried
---@field [3]? string whatever it needs beside its stock; see recipes.needs
---@field stock? integer pieces of any one material of the item's family
---@field design? string KEY, for the item KEY_design

---Defines the recipes of one heading. Any other field of a line is a recipe's own.
---@param craft string
---@param group string
---@param lines RecipeLine[]
function recipes.group(craft, group, lines)
    for _, line in ipairs(lines) do
        recipe {
            key = line[1], item = line[1], craft = craft, group = group, skill = line[2] * 10,
            needs = recipes.needs(line[3]), stock = line.stock, amount = line.amount,
            mana = line.mana, by_hand = line.by_hand,
            design = line.design and line.design .. "_design",
        }
    end
end

return recipes

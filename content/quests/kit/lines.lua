-- Lists that quests write as text.
local lines = {}

local FIELD_OF = {
    might = "pillar", finesse = "pillar", arcana = "pillar",
    swordsmanship = "skill", archery = "skill", fencing = "skill", mace_fighting = "skill",
    magery = "skill",
    fine = "quality", superior = "quality", exceptional = "quality", masterful = "quality",
}
for _, material in ipairs(require("items.kit.materials")) do
    FIELD_OF[material.key] = "material"
end

---From text such as "orc 2, orc_archer".
---@param text? string
---@param field string that takes the key
---@return table[]
function lines.counted(text, field)
    local list = {}
    for key, count in (text or ""):gmatch("([%a_]+) ?(%d*)") do
        list[#list + 1] = { [field] = key, count = tonumber(count) or 1 }
    end
    return list
end

---From text such as "bandage 5, hood:green wool fine +sturdy arcana": an item and its dye, then in
---any order its amount, material, quality and affixes, and the pillar or skill that it is for.
---@param text? string
---@return table[]
function lines.items(text)
    local list = {}
    for item, dye, rest in (text or ""):gmatch("([%w_]+):?([%a]*)([^,]*)") do
        local line = { item = item, dye = dye ~= "" and dye or nil, affixes = {} }
        for word in rest:gmatch("%S+") do
            if word:find("^%+") then
                table.insert(line.affixes, { affix = word:sub(2) })
            elseif tonumber(word) then
                line.amount = tonumber(word)
            else
                line[assert(FIELD_OF[word], "not a word for a reward: " .. word)] = word
            end
        end
        list[#list + 1] = line
    end
    return list
end

return lines

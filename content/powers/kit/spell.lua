-- Defines a Magery spell, its scroll and the scroll's recipe. Cost, difficulty and cast time follow
-- from the circle.

local title = require("powers.kit.title")

local MANA = { 4, 6, 9, 11, 14, 20, 40, 50 }
local SCRIBING = { 0, 100, 250, 400, 500, 650, 750, 900 } -- the Inscription that a scroll needs
local REAGENTS = {
    BP = "black_pearl", BM = "blood_moss", Ga = "garlic", Gi = "ginseng", MR = "mandrake_root",
    NS = "nightshade", SA = "sulfurous_ash", SS = "spider_silk",
}

---@param line table a power's fields, with `reagents` as abbreviations, `aids` as a list of keys,
---and its effects as the list part. Its page says which circle it is in.
return function(line)
    local circle = (line.page + 7) // 8
    local reagents, aids = {}, {}
    for short in line.reagents:gmatch("%S+") do
        reagents[#reagents + 1] = { item = REAGENTS[short] or short }
    end
    for i, key in ipairs(line.aids or {}) do
        aids[i] = { skill = key }
    end
    line.effects = {}
    for i = #line, 1, -1 do
        line.effects[i], line[i] = line[i], nil
    end
    line.kind, line.name, line.circle = "spell", title(line.key), circle
    line.reagents, line.aids, line.mana = reagents, aids, MANA[circle]
    line.skill, line.skill_min, line.skill_max = "magery", 100 * circle - 100, 100 * circle + 300
    line.windup_ap, line.recovery_ap = 2 + circle, 3
    line.range = line.range or (line.aim ~= "self" and line.aim ~= "item") and 10 or nil
    power(line)
    local sheets = (circle + 1) // 2
    item {
        key = line.key .. "_scroll", name = line.name .. " scroll",
        plural = line.name .. " scrolls", weight = 1, stackable = true, sound = "cloth",
        value = 3 * #reagents + 4 * sheets,
        use = { verb = "Read", power = line.key, cooldown = "scroll", cooldown_ms = 250 },
    }
    recipe {
        key = line.key .. "_scroll", item = line.key .. "_scroll", craft = "inscription",
        group = "Circle " .. circle, skill = SCRIBING[circle], mana = line.mana,
        needs = { { item = "blank_scroll", amount = sheets }, table.unpack(reagents) },
    }
end

-- Designs and keystones, and who leaves them. Chances are in a thousand.
local needs = require("crafts.kit.recipes").needs
local rarities = require("crafts.kit.rarities")

local arms, finery, of_the_isles = {}, {}, {}

for _, line in ipairs(rarities.designs) do
    local key = line[1] .. "_design"
    item {
        key = key, name = "design for " .. line[2], plural = "designs for " .. line[2],
        weight = 1, value = 150, rarity = 2, stackable = true, sound = "cloth",
        use = { verb = "Study", teaches = true, cooldown = "scroll", cooldown_ms = 250 },
    }
    table.insert(line.finery and finery or arms, { item = key })
end

-- An elite leaves one at 10 % and 5 % for each modifier, and two in three of those are finery.
find { key = "arms", items = arms, min_danger = 2, plain = 15, elite = 33, each_modifier = 17 }
find { key = "finery", items = finery, min_danger = 2, elite = 67, each_modifier = 33, boss = 150 }

for _, line in ipairs(rarities.keystones) do
    local key, name = line[1], line[2]
    affix {
        key = "of_the_" .. key, name = "of the " .. name, suffix = true, jewels = true, tier = 5,
        binds = true, value = 1000, bonus = line.bonus,
    }
    item {
        key = key, name = name .. " keystone", plural = name .. " keystones",
        imprints = "of_the_" .. key,
        weight = 5, value = 1500, rarity = 4, stackable = true, sound = "coins",
    }
    -- Only a necklace takes one, so nobody has two at work.
    rite {
        key = "set_" .. key, name = "Set the " .. name, kind = "imprint", slot = "neck",
        skill = 800, needs = needs(key .. ", diamond, fine_gold_ingot 4"),
    }
    if line.boss then
        find { key = key, items = { { item = key } }, species = line.boss, boss = 40 }
    else
        table.insert(of_the_isles, { item = key })
    end
end

find {
    key = "isle_keystones", items = of_the_isles, lawless = true, min_danger = 4,
    plain = 10, elite = 30, boss = 30,
}

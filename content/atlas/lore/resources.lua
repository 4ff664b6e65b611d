-- Who has what: the number of deposits in each realm of a world of full size. A smaller world has
-- fewer, but at least one wherever the full one has any.
--
-- Karrak has the main island's gold, gems, rare ores and building stone. Aelwyn has the bow woods,
-- most of the grain and the herbs, and no rare ore. The isles have the most of the best of both,
-- and all the sulfurous ash.

local lands = require("atlas.weights").lands

local HILLS = lands { foothills = 10, highland = 6, mountain = 6, ashland = 4 }
local BROADLEAF = lands { broadleaf = 10, elderwood = 8, jungle = 4 }
local OLD_FOREST = lands { elderwood = 10, jungle = 7, broadleaf = 4 }
local COLD_FOREST = lands { pinewood = 10, tundra = 6, snowfield = 4 }
local WETLAND = lands { fen = 10, riverside = 4, jungle = 3 }
local FIELDS = lands { farmland = 10, meadow = 4 }
local DARK = lands { elderwood = 8, broadleaf = 5, pinewood = 4, jungle = 4 }

---@param group string
---@param where table[]
---@return fun(key: string, name: string, deposits: table<string, integer>)
local function found_in(group, where)
    return function(key, name, deposits)
        deposits.key, deposits.name, deposits.group, deposits.lands = key, name, group, where
        resource(deposits)
    end
end

local ore = found_in("ore", HILLS)
ore("iron", "Iron", { karrak = 90, aelwyn = 14, march = 14, wilds = 20, isles = 30 })

local rare_ore = found_in("rare_ore", HILLS)
rare_ore("dull_copper", "Dull copper", { karrak = 40, wilds = 8, isles = 16 })
rare_ore("shadow_iron", "Shadow iron", { karrak = 32, wilds = 8, isles = 16 })
rare_ore("copper", "Copper", { karrak = 30, march = 4, isles = 16 })
rare_ore("bronze", "Bronze", { karrak = 24, wilds = 6, isles = 16 })
rare_ore("agapite", "Agapite", { karrak = 14, wilds = 4, isles = 20 })
rare_ore("verite", "Verite", { karrak = 9, wilds = 4, isles = 20 })
rare_ore("valorite", "Valorite", { karrak = 5, isles = 24 })

local treasure = found_in("treasure", HILLS)
treasure("gold", "Gold", { karrak = 20, isles = 16 })
treasure("gems", "Gems", { karrak = 14, isles = 30 })

local stone = found_in("stone", HILLS)
stone("granite", "Granite", { karrak = 44, wilds = 10, isles = 8 })
stone("marble", "Marble", { karrak = 16, march = 3, isles = 5 })

found_in("wood", COLD_FOREST)("pine", "Pine", { karrak = 70, wilds = 24, isles = 10 })
found_in("wood", COLD_FOREST)("frostwood", "Frostwood", { wilds = 6, isles = 22 })
found_in("wood", BROADLEAF)("oak", "Oak", { karrak = 12, aelwyn = 60, march = 20, isles = 12 })
found_in("wood", BROADLEAF)("ash", "Ash", { karrak = 5, aelwyn = 40, march = 10, isles = 10 })

local bow_wood = found_in("wood", OLD_FOREST)
bow_wood("yew", "Yew", { aelwyn = 34, isles = 12 })
bow_wood("heartwood", "Heartwood", { aelwyn = 12, isles = 22 })
bow_wood("bloodwood", "Bloodwood", { aelwyn = 9, isles = 22 })

found_in("grain", FIELDS)("grain", "Grain", { karrak = 22, aelwyn = 100, march = 18 })

local herb = found_in("reagent", DARK)
herb("ginseng", "Ginseng", { aelwyn = 34, march = 5, isles = 8 })
herb("mandrake", "Mandrake root", { aelwyn = 26, march = 4, isles = 10 })
herb("nightshade", "Nightshade", { aelwyn = 26, wilds = 5, isles = 10 })
herb("spider_silk", "Spider's silk", { aelwyn = 18, karrak = 6, isles = 12 })
found_in("reagent", FIELDS)("garlic", "Garlic", { aelwyn = 36, karrak = 8, march = 6 })
found_in("reagent", WETLAND)("blood_moss", "Blood moss", { aelwyn = 24, wilds = 6, isles = 10 })

local shore = found_in("reagent", lands { coast = 10 })
shore("black_pearl", "Black pearl", { karrak = 4, aelwyn = 6, isles = 36 })
found_in("reagent", lands { ashland = 10 })("sulfurous_ash", "Sulfurous ash", { isles = 40 })

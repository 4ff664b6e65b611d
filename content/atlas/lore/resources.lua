-- What the land yields, and where it is looked for. deposits.lua says how much each realm has.

local deposits = require("atlas.lore.deposits")
local lands = require("atlas.weights").lands

local HILLS = lands { foothills = 10, highland = 6, mountain = 6, ashland = 4 }
local BROADLEAF = lands { broadleaf = 10, elderwood = 8, jungle = 4 }
local OLD_FOREST = lands { elderwood = 10, jungle = 7, broadleaf = 4 }
local COLD_FOREST = lands { pinewood = 10, tundra = 6, snowfield = 4 }
local WETLAND = lands { fen = 10, riverside = 4, jungle = 3 }
local FIELDS = lands { farmland = 10, meadow = 4 }
local DARK = lands { elderwood = 8, broadleaf = 5, pinewood = 4, jungle = 4 }

-- The prop that stands round a deposit is its key after this. Grain is in the fields already.
local LODES = {
    ore = "vein_", rare_ore = "vein_", treasure = "vein_", stone = "vein_", wood = "",
    reagent = "wild_",
}

---@param group string
---@param where table[]
---@return fun(key: string, name: string)
local function found_in(group, where)
    return function(key, name)
        local record = { key = key, name = name, group = group, lands = where }
        record.lode = LODES[group] and LODES[group] .. (key == "ash" and "ash_tree" or key)
        for realm, count in pairs(deposits[key]) do
            record[realm] = count
        end
        resource(record)
    end
end

local ore = found_in("ore", HILLS)
ore("iron", "Iron")

local rare_ore = found_in("rare_ore", HILLS)
rare_ore("dull_copper", "Dull copper")
rare_ore("shadow_iron", "Shadow iron")
rare_ore("copper", "Copper")
rare_ore("bronze", "Bronze")
rare_ore("agapite", "Agapite")
rare_ore("verite", "Verite")
rare_ore("valorite", "Valorite")

local treasure = found_in("treasure", HILLS)
treasure("gold", "Gold")
treasure("gems", "Gems")

local stone = found_in("stone", HILLS)
stone("granite", "Granite")
stone("marble", "Marble")

found_in("wood", COLD_FOREST)("pine", "Pine")
found_in("wood", COLD_FOREST)("frostwood", "Frostwood")
found_in("wood", BROADLEAF)("oak", "Oak")
found_in("wood", BROADLEAF)("ash", "Ash")

local bow_wood = found_in("wood", OLD_FOREST)
bow_wood("yew", "Yew")
bow_wood("heartwood", "Heartwood")
bow_wood("bloodwood", "Bloodwood")

found_in("grain", FIELDS)("grain", "Grain")

local herb = found_in("reagent", DARK)
herb("ginseng", "Ginseng")
herb("mandrake", "Mandrake root")
herb("nightshade", "Nightshade")
herb("spider_silk", "Spider's silk")
found_in("reagent", FIELDS)("garlic", "Garlic")
found_in("reagent", WETLAND)("blood_moss", "Blood moss")

local shore = found_in("reagent", lands { coast = 10 })
shore("black_pearl", "Black pearl")
found_in("reagent", lands { ashland = 10 })("sulfurous_ash", "Sulfurous ash")

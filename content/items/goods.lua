-- Coin, materials, food and remedies. Weights are in tenths of a stone.

local function goods(definition)
    definition.stackable = true
    item(definition)
end

goods { key = "gold", name = "gold coin", plural = "gold coins", weight = 0, sound = "coins" }
goods {
    key = "iron_ingot", name = "iron ingot", plural = "iron ingots", weight = 1, sound = "metal",
}

-- What hunters bring home.
goods { key = "antlers", name = "pair of antlers", plural = "pairs of antlers", weight = 20 }
goods { key = "bones", name = "bone", plural = "bones", weight = 5, sound = "wood" }
goods { key = "fur", name = "fur", plural = "furs", weight = 20 }
goods { key = "hide", name = "hide", plural = "hides", weight = 30 }
goods { key = "raw_meat", name = "cut of raw meat", plural = "cuts of raw meat", weight = 10 }

local function food(heals)
    return {
        verb = "Eat", cooldown = "food", cooldown_ms = 20000,
        heal_min = heals, heal_max = heals + 2,
    }
end

goods {
    key = "apple", name = "apple", plural = "apples", weight = 2, use = food(1), sound = "food",
}
goods {
    key = "bread", name = "loaf of bread", plural = "loaves of bread", weight = 5, use = food(4),
    sound = "food",
}

goods {
    key = "bandage", name = "bandage", plural = "bandages", weight = 1,
    use = {
        verb = "Apply", ms = 8000, cooldown = "dressing", cooldown_ms = 8000,
        heal_min = 8, heal_max = 22, dressing = true, cures = "poison",
    },
}

---Remedies share one cooldown, and tonics another.
---@param key string
---@param use table
local function potion(key, use)
    local name = key:gsub("_", " ")
    use.verb = "Drink"
    use.cooldown = use.status and "tonic" or "potion"
    use.cooldown_ms = use.status and 3000 or 10000
    goods { key = key, name = name, plural = name .. "s", weight = 10, sound = "bottle", use = use }
end

potion("healing_potion", { heal_min = 14, heal_max = 22 })
potion("greater_healing_potion", { heal_min = 28, heal_max = 44 })
potion("cure_potion", { cures = "poison" })
potion("stamina_potion", { stamina = 100 })
potion("mana_potion", { mana = 30 })

---@param key string of the potion and of its status
---@param seconds integer
---@param bonus table<string, integer>
local function tonic(key, seconds, bonus)
    potion(key, { status = key, status_seconds = seconds })
    status { key = key, name = (key:gsub("_", " ")), bonus = bonus }
end

tonic("strength_potion", 120, { strength = 10 })
tonic("dexterity_potion", 120, { dexterity = 10 })

local WARDED = [[
    slashing piercing bludgeoning fire cold lightning force radiant necrotic blood poison acid
]]
local wards = {}
for channel in WARDED:gmatch("%S+") do
    wards["resist_" .. channel] = 15
end
tonic("warding_elixir", 300, wards)

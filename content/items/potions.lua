-- Potions, elixirs, wards and focus runes. Weights are in tenths of a stone.
local channels = require("items.kit.channels")

---Remedies share one cooldown, and tonics another.
---@param key string
---@param value integer
---@param use table
---@param name? string
local function potion(key, value, use, name)
    name = name or key:gsub("_", " ")
    use.verb = "Drink"
    use.cooldown = use.status and "tonic" or "potion"
    use.cooldown_ms = use.status and 3000 or 10000
    item {
        key = key, name = name, plural = name .. "s", weight = 10, value = value, use = use,
        stackable = true, sound = "bottle",
    }
end

potion("lesser_healing_potion", 6, { heal_min = 7, heal_max = 12 })
potion("healing_potion", 12, { heal_min = 14, heal_max = 22 })
potion("greater_healing_potion", 32, { heal_min = 28, heal_max = 44 })
potion("lesser_stamina_potion", 5, { stamina = 40 })
potion("stamina_potion", 10, { stamina = 100 })
potion("greater_stamina_potion", 20, { stamina = 200 })
potion("lesser_mana_potion", 7, { mana = 15 })
potion("mana_potion", 16, { mana = 30 })
potion("greater_mana_potion", 42, { mana = 60 })
potion("cure_potion", 11, { cures = "poison" })

---@param key string of the potion and of its status
---@param value integer
---@param seconds integer
---@param bonus table<string, integer>
---@param more? { name: string?, group: string?, rank: integer? }
local function tonic(key, value, seconds, bonus, more)
    more = more or {}
    local name = more.name or key:gsub("_", " ")
    potion(key, value, { status = key, status_seconds = seconds }, name)
    status {
        key = key, name = name, bonus = bonus, group = more.group, rank = more.rank,
        look = more.group and "warded" or "tonic",
    }
end

tonic("strength_potion", 12, 120, { strength = 10 })
tonic("dexterity_potion", 12, 120, { dexterity = 10 })
tonic("might_elixir", 70, 300, { more_damage = 15, strength = 3 })
tonic("finesse_elixir", 70, 300, { more_damage = 15, dexterity = 3 })
tonic("arcana_elixir", 70, 300, { more_damage = 15, intelligence = 3 })
tonic("giants_elixir", 110, 120, { more_damage = 25 }, { name = "giant's elixir" })

local against_all = {}
for _, channel in ipairs(channels) do
    local key, resist = channel.key, "resist_" .. channel.key
    against_all[resist] = 15
    tonic("lesser_" .. key .. "_ward", 15, 180, { [resist] = 30 }, { group = key .. "_ward" })
    tonic("greater_" .. key .. "_ward", 40, 180, { [resist] = 60 },
        { group = key .. "_ward", rank = 1 })

    -- A focus wards for as long as it is worn, and feeds on its wearer's mana.
    if channel.focus then
        item {
            key = key .. "_focus", name = key .. " focus rune", plural = key .. " focus runes",
            slot = "focus", weight = 5, value = 180, rarity = 1, binds = true, sound = "coins",
            bonus = { [resist] = 35, mana_regain = -60 },
        }
    end
end
tonic("warding_elixir", 90, 300, against_all)

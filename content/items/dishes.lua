-- What cooks make. Weights are in tenths of a stone.

-- One is fed on one dish at a time.
---@param key string
---@param line table its name, plural, weight, value and heals, and perhaps a bonus for ten minutes
local function dish(key, line)
    local name, plural, weight, value, heals = table.unpack(line)
    local fed = line.bonus and "fed_on_" .. key
    item {
        key = key, name = name, plural = plural, weight = weight, value = value, stackable = true,
        sound = line.drink and "bottle" or "food",
        use = {
            verb = line.drink and "Drink" or "Eat", cooldown = "food", cooldown_ms = 20000,
            heal_min = heals, heal_max = heals + 2, stamina = 2 * heals,
            status = fed, status_seconds = fed and 600,
        },
    }
    if fed then
        status { key = fed, name = "well fed", group = "fed", look = "tonic", bonus = line.bonus }
    end
end

dish("roast_meat", { "cut of roast meat", "cuts of roast meat", 8, 3, 5 })
dish("grilled_fish", { "grilled fish", "grilled fish", 3, 3, 5 })
dish("pottage", { "bowl of pottage", "bowls of pottage", 8, 4, 6 })
dish("omelette", { "omelette", "omelettes", 3, 4, 7 })
dish("ale", { "mug of ale", "mugs of ale", 8, 6, 3, drink = true, bonus = { poise = 10 } })
dish("cheese", { "wedge of cheese", "wedges of cheese", 4, 6, 8 })
dish("sausage", { "sausage", "sausages", 3, 6, 8 })
dish("apple_pie", { "apple pie", "apple pies", 8, 14, 9, bonus = { hits_regain = 25 } })
dish("pumpkin_soup", {
    "bowl of pumpkin soup", "bowls of pumpkin soup", 8, 9, 9, bonus = { resist_cold = 10 },
})
dish("berry_tart", { "berry tart", "berry tarts", 4, 12, 9, bonus = { dexterity = 3 } })
dish("fish_stew", {
    "bowl of fish stew", "bowls of fish stew", 8, 12, 10, bonus = { intelligence = 3 },
})
dish("meat_pie", { "meat pie", "meat pies", 8, 15, 11, bonus = { strength = 3 } })
dish("wine", {
    "bottle of wine", "bottles of wine", 10, 15, 3, drink = true, bonus = { mana_regain = 15 },
})
dish("honeyed_ham", { "honeyed ham", "honeyed hams", 15, 24, 13, bonus = { more_hits = 5 } })
dish("venison_stew", {
    "bowl of venison stew", "bowls of venison stew", 8, 22, 14,
    bonus = { strength = 3, hits_regain = 40 },
})
dish("honey_cake", {
    "honey cake", "honey cakes", 8, 28, 14, bonus = { intelligence = 3, mana_regain = 20 },
})
dish("hunters_feast", {
    "hunter's feast", "hunter's feasts", 25, 50, 18,
    bonus = { strength = 3, dexterity = 3, intelligence = 3, more_hits = 5 },
})

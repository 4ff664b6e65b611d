-- Coin, hides, food and bandages. Weights are in tenths of a stone.

local function goods(definition)
    definition.stackable = true
    item(definition)
end

goods { key = "gold", name = "gold coin", plural = "gold coins", weight = 0, sound = "coins" }

-- What hunters bring home.
goods {
    key = "antlers", name = "pair of antlers", plural = "pairs of antlers", weight = 20, value = 8,
}
goods { key = "bones", name = "bone", plural = "bones", weight = 5, value = 2, sound = "wood" }
goods { key = "fur", name = "fur", plural = "furs", weight = 20, value = 8 }
goods { key = "hide", name = "hide", plural = "hides", weight = 30, value = 6 }
goods {
    key = "raw_meat", name = "cut of raw meat", plural = "cuts of raw meat", weight = 10, value = 2,
}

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
    value = 4, sound = "food",
}

goods {
    key = "bandage", name = "bandage", plural = "bandages", weight = 1, value = 2,
    use = {
        verb = "Apply", ms = 8000, cooldown = "dressing", cooldown_ms = 8000,
        heal_min = 8, heal_max = 22, dressing = true, cures = "poison",
    },
}

-- Coin, materials and food. Weights are in tenths of a stone.

local function goods(definition)
    definition.stackable = true
    item(definition)
end

goods { key = "gold", name = "gold coin", plural = "gold coins", weight = 0 }
goods { key = "iron_ingot", name = "iron ingot", plural = "iron ingots", weight = 1 }

-- What hunters bring home.
goods { key = "antlers", name = "pair of antlers", plural = "pairs of antlers", weight = 20 }
goods { key = "bones", name = "bone", plural = "bones", weight = 5 }
goods { key = "fur", name = "fur", plural = "furs", weight = 20 }
goods { key = "hide", name = "hide", plural = "hides", weight = 30 }
goods { key = "raw_meat", name = "cut of raw meat", plural = "cuts of raw meat", weight = 10 }

goods { key = "apple", name = "apple", plural = "apples", weight = 2 }
goods { key = "bread", name = "loaf of bread", plural = "loaves of bread", weight = 5 }

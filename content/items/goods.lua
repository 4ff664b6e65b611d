-- Coin, materials and food. Weights are in tenths of a stone.

item { key = "gold", name = "gold coin", plural = "gold coins", weight = 0, stackable = true }
item { key = "iron_ingot", name = "iron ingot", plural = "iron ingots", weight = 1, stackable = true }

-- What hunters bring home.
item { key = "antlers", name = "pair of antlers", plural = "pairs of antlers", weight = 20, stackable = true }
item { key = "bones", name = "bone", plural = "bones", weight = 5, stackable = true }
item { key = "fur", name = "fur", plural = "furs", weight = 20, stackable = true }
item { key = "hide", name = "hide", plural = "hides", weight = 30, stackable = true }
item { key = "raw_meat", name = "cut of raw meat", plural = "cuts of raw meat", weight = 10, stackable = true }

item { key = "apple", name = "apple", plural = "apples", weight = 2, stackable = true }
item { key = "bread", name = "loaf of bread", plural = "loaves of bread", weight = 5, stackable = true }

-- Tools, lights, instruments and books, all held in a hand. Weights are in tenths of a stone.
local wearable = require("items.kit.wearable")

local iron = wearable("main_hand", "metal", "metal")
iron { key = "pickaxe", weight = 110 }
iron { key = "shovel", weight = 50 }
iron { key = "sickle", weight = 20 }
iron { key = "skinning_knife", weight = 10, plural = "skinning knives" }
iron { key = "smiths_hammer", weight = 80, name = "smith's hammer" }
iron { key = "tongs", weight = 20, pair = true }
iron { key = "saw", weight = 20 }
iron { key = "draw_knife", weight = 10, plural = "draw knives" }
iron { key = "scissors", weight = 10, pair = true }
iron { key = "skillet", weight = 10 }

local wooden = wearable("main_hand", "wood", "wood")
wooden { key = "fishing_pole", weight = 80 }
wooden { key = "mallet", weight = 20 }
wooden { key = "rolling_pin", weight = 10 }
wooden { key = "scribes_pen", weight = 10, name = "scribe's pen" }
wooden { key = "wand", weight = 10 }
wooden { key = "flute", weight = 10 }

local carried = wearable("off_hand", "wood")
carried { key = "torch", weight = 10 }
carried { key = "lantern", weight = 20, sound = "metal" }
carried { key = "mortar_and_pestle", weight = 10, plural = "mortars and pestles", durability = 60 }
carried { key = "spellbook", weight = 30, spellbook = true, sound = "cloth", value = 40 }
carried { key = "lute", weight = 50, family = "wood" }
carried { key = "lap_harp", weight = 100, family = "wood" }
carried { key = "drum", weight = 40, family = "wood" }
carried { key = "tambourine", weight = 10, sound = "coins", family = "wood" }

-- Clothes and jewellery. Weights are in tenths of a stone.
local wearable = require("items.kit.wearable")

local chest = wearable("chest", nil, "cloth")
chest { key = "tunic", weight = 20, armour = 3 }
chest { key = "shirt", weight = 10, armour = 1 }
chest { key = "fancy_shirt", weight = 20, armour = 1 }
chest { key = "doublet", weight = 20, armour = 2 }
chest { key = "jerkin", weight = 20, armour = 3, family = "leather" }
chest { key = "fur_vest", weight = 30, armour = 3, family = "leather" }
chest { key = "gambeson", weight = 50, armour = 4 }

local robe = wearable("robe", nil, "cloth")
robe { key = "robe", weight = 30, armour = 1 }
robe { key = "wizard_robe", weight = 30, name = "wizard's robe", armour = 1 }
robe { key = "habit", weight = 30, armour = 1 }
robe { key = "dress", weight = 20, armour = 1 }
robe { key = "gown", weight = 30, armour = 1 }
robe { key = "long_coat", weight = 40, armour = 1 }
robe { key = "surcoat", weight = 20, armour = 1 }

local waist = wearable("waist", nil, "cloth")
waist { key = "belt", weight = 10, family = "leather" }
waist { key = "sash", weight = 10 }
waist { key = "half_apron", weight = 20 }
waist { key = "full_apron", weight = 40 }
waist { key = "smiths_apron", weight = 50, name = "smith's apron", armour = 1, family = "leather" }

local legs = wearable("legs", nil, "cloth")
legs { key = "trousers", weight = 20, pair = true, armour = 2 }
legs { key = "breeches", weight = 20, pair = true, armour = 1 }
legs { key = "hose", weight = 10, pair = true, armour = 1 }
legs { key = "kilt", weight = 20, armour = 1 }
legs { key = "skirt", weight = 40, armour = 1 }

local feet = wearable("feet", nil, "leather")
feet { key = "boots", weight = 30, pair = true, armour = 2 }
feet { key = "thigh_boots", weight = 40, pair = true, armour = 2 }
feet { key = "fur_boots", weight = 30, pair = true, armour = 2 }
feet { key = "shoes", weight = 20, pair = true, armour = 1 }
feet { key = "sandals", weight = 10, pair = true }

local cloak = wearable("cloak", nil, "cloth")
cloak { key = "cloak", weight = 40, armour = 1 }
cloak { key = "cape", weight = 20 }
cloak { key = "travelling_cloak", weight = 50, armour = 1 }
cloak { key = "fur_cloak", weight = 60, armour = 2, family = "leather" }
cloak { key = "royal_mantle", weight = 70, armour = 1, value = 120 }

local head = wearable("head", nil, "cloth")
head { key = "skullcap", weight = 10 }
head { key = "bandana", weight = 10 }
head { key = "hood", weight = 10, armour = 1 }
head { key = "straw_hat", weight = 10, family = "none" }
head { key = "wide_brim_hat", weight = 10, name = "wide-brimmed hat" }
head { key = "floppy_hat", weight = 10 }
head { key = "feathered_hat", weight = 10 }
head { key = "tricorne", weight = 10 }
head { key = "wizard_hat", weight = 10, name = "wizard's hat" }
head { key = "jester_hat", weight = 10, name = "jester's hat" }
head { key = "bonnet", weight = 10 }
head { key = "fur_hat", weight = 20, armour = 1, family = "leather" }
head { key = "garland", weight = 1, family = "none" }
head { key = "circlet", weight = 5, sound = "metal", family = "metal", value = 60 }
head { key = "crown", weight = 20, sound = "metal", family = "metal", value = 200 }

local neck = wearable("neck", "coins")
neck { key = "scarf", weight = 5, plural = "scarves", sound = "cloth" }
neck { key = "bead_necklace", weight = 1, value = 15 }
neck { key = "fang_necklace", weight = 1, value = 25 }
neck { key = "gold_necklace", weight = 1, value = 90, rarity = 1 }
neck { key = "sapphire_amulet", weight = 1, bonus = { intelligence = 8 }, value = 260, rarity = 2 }

local ring = wearable("ring", "coins")
ring { key = "silver_ring", weight = 1, value = 40 }
ring { key = "gold_ring", weight = 1, value = 70, rarity = 1 }
ring { key = "ruby_ring", weight = 1, bonus = { strength = 6 }, value = 240, rarity = 2 }
ring { key = "emerald_ring", weight = 1, bonus = { dexterity = 6 }, value = 240, rarity = 2 }

local wrist = wearable("wrist", "coins")
wrist { key = "silver_bracelet", weight = 1, value = 50 }
wrist { key = "gold_bracelet", weight = 1, value = 85, rarity = 1 }

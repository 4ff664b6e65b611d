-- Clothes and jewellery. Weights are in tenths of a stone.
local wearable = require("items.kit.wearable")

local chest = wearable("chest")
chest { key = "tunic", weight = 20, armour = 3 }
chest { key = "shirt", weight = 10, armour = 1 }
chest { key = "fancy_shirt", weight = 20, armour = 1 }
chest { key = "doublet", weight = 20, armour = 2 }
chest { key = "jerkin", weight = 20, armour = 3 }
chest { key = "fur_vest", weight = 30, armour = 3 }
chest { key = "gambeson", weight = 50, armour = 4 }

local robe = wearable("robe")
robe { key = "robe", weight = 30, armour = 1 }
robe { key = "wizard_robe", weight = 30, name = "wizard's robe", armour = 1 }
robe { key = "habit", weight = 30, armour = 1 }
robe { key = "dress", weight = 20, armour = 1 }
robe { key = "gown", weight = 30, armour = 1 }
robe { key = "long_coat", weight = 40, armour = 1 }
robe { key = "surcoat", weight = 20, armour = 1 }

local waist = wearable("waist")
waist { key = "belt", weight = 10 }
waist { key = "sash", weight = 10 }
waist { key = "half_apron", weight = 20 }
waist { key = "full_apron", weight = 40 }
waist { key = "smiths_apron", weight = 50, name = "smith's apron", armour = 1 }

local legs = wearable("legs")
legs { key = "trousers", weight = 20, pair = true, armour = 2 }
legs { key = "breeches", weight = 20, pair = true, armour = 1 }
legs { key = "hose", weight = 10, pair = true, armour = 1 }
legs { key = "kilt", weight = 20, armour = 1 }
legs { key = "skirt", weight = 40, armour = 1 }

local feet = wearable("feet")
feet { key = "boots", weight = 30, pair = true, armour = 2 }
feet { key = "thigh_boots", weight = 40, pair = true, armour = 2 }
feet { key = "fur_boots", weight = 30, pair = true, armour = 2 }
feet { key = "shoes", weight = 20, pair = true, armour = 1 }
feet { key = "sandals", weight = 10, pair = true }

local cloak = wearable("cloak")
cloak { key = "cloak", weight = 40, armour = 1 }
cloak { key = "cape", weight = 20 }
cloak { key = "travelling_cloak", weight = 50, armour = 1 }
cloak { key = "fur_cloak", weight = 60, armour = 2 }
cloak { key = "royal_mantle", weight = 70, armour = 1 }

local head = wearable("head")
head { key = "skullcap", weight = 10 }
head { key = "bandana", weight = 10 }
head { key = "hood", weight = 10, armour = 1 }
head { key = "straw_hat", weight = 10 }
head { key = "wide_brim_hat", weight = 10, name = "wide-brimmed hat" }
head { key = "floppy_hat", weight = 10 }
head { key = "feathered_hat", weight = 10 }
head { key = "tricorne", weight = 10 }
head { key = "wizard_hat", weight = 10, name = "wizard's hat" }
head { key = "jester_hat", weight = 10, name = "jester's hat" }
head { key = "bonnet", weight = 10 }
head { key = "fur_hat", weight = 20, armour = 1 }
head { key = "garland", weight = 1 }
head { key = "circlet", weight = 5, sound = "metal" }
head { key = "crown", weight = 20, sound = "metal" }

local neck = wearable("neck", "coins")
neck { key = "scarf", weight = 5, plural = "scarves", sound = "cloth" }
neck { key = "bead_necklace", weight = 1 }
neck { key = "fang_necklace", weight = 1 }
neck { key = "gold_necklace", weight = 1 }
neck { key = "sapphire_amulet", weight = 1, bonus = { intelligence = 8 } }

local ring = wearable("ring", "coins")
ring { key = "silver_ring", weight = 1 }
ring { key = "gold_ring", weight = 1 }
ring { key = "ruby_ring", weight = 1, bonus = { strength = 6 } }
ring { key = "emerald_ring", weight = 1, bonus = { dexterity = 6 } }

local wrist = wearable("wrist", "coins")
wrist { key = "silver_bracelet", weight = 1 }
wrist { key = "gold_bracelet", weight = 1 }

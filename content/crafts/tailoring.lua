-- Clothes, and armour of leather and bone.
local group = require("crafts.kit.recipes").group

group("tailoring", "Hats", {
    { "skullcap", 0, stock = 2 },
    { "bandana", 0, stock = 2 },
    { "straw_hat", 0, "wheat 8" },
    { "garland", 5, "lavender 4" },
    { "bonnet", 5, stock = 2 },
    { "hood", 10, stock = 2 },
    { "floppy_hat", 10, stock = 2 },
    { "wide_brim_hat", 15, stock = 2 },
    { "tricorne", 25, stock = 2 },
    { "feathered_hat", 30, "feather 2", stock = 2 },
    { "fur_hat", 35, "fur", stock = 2 },
    { "jester_hat", 45, stock = 2, design = "court" },
    { "wizard_hat", 50, stock = 2, design = "wizard" },
})

group("tailoring", "Shirts", {
    { "shirt", 0, stock = 2 },
    { "tunic", 5, stock = 4 },
    { "jerkin", 15, stock = 3 },
    { "doublet", 20, stock = 3 },
    { "fur_vest", 30, "fur 2", stock = 3 },
    { "gambeson", 35, stock = 6 },
    { "fancy_shirt", 45, stock = 3, design = "court" },
})

group("tailoring", "Robes", {
    { "robe", 10, stock = 3 },
    { "dress", 15, stock = 3 },
    { "habit", 20, stock = 3 },
    { "surcoat", 30, stock = 3 },
    { "long_coat", 40, stock = 3 },
    { "gown", 65, stock = 3, design = "court" },
    { "wizard_robe", 75, stock = 3, design = "wizard" },
})

group("tailoring", "Cloaks", {
    { "scarf", 0, "linen_cloth 2" },
    { "cape", 10, stock = 2 },
    { "cloak", 25, stock = 3 },
    { "travelling_cloak", 40, stock = 4 },
    { "fur_cloak", 55, "fur 3", stock = 4 },
    { "royal_mantle", 90, "fur 4", stock = 14, design = "court" },
})

group("tailoring", "Legwear", {
    { "hose", 0, stock = 2 },
    { "kilt", 5, stock = 3 },
    { "skirt", 10, stock = 3 },
    { "breeches", 10, stock = 3 },
    { "trousers", 15, stock = 3 },
})

group("tailoring", "Belts and aprons", {
    { "sash", 0, stock = 2 },
    { "half_apron", 5, stock = 2 },
    { "belt", 5, stock = 2 },
    { "full_apron", 15, stock = 3 },
    { "smiths_apron", 25, stock = 3 },
})

group("tailoring", "Footwear", {
    { "sandals", 0, stock = 2 },
    { "shoes", 10, stock = 2 },
    { "boots", 25, stock = 3 },
    { "thigh_boots", 40, stock = 3 },
    { "fur_boots", 45, "fur", stock = 3 },
})

group("tailoring", "Leather armour", {
    { "leather_cap", 5, stock = 3 },
    { "leather_gloves", 10, stock = 3 },
    { "leather_gorget", 15, stock = 3 },
    { "leather_sleeves", 20, stock = 3 },
    { "leather_leggings", 30, stock = 4 },
    { "leather_tunic", 35, stock = 6 },
})

group("tailoring", "Studded armour", {
    { "studded_gloves", 45, "nails 2", stock = 3 },
    { "studded_gorget", 50, "nails 2", stock = 3 },
    { "studded_sleeves", 55, "nails 4", stock = 3 },
    { "studded_leggings", 60, "nails 6", stock = 5 },
    { "studded_tunic", 65, "nails 8", stock = 7 },
})

group("tailoring", "Bone armour", {
    { "bone_gloves", 70, "bones 2", stock = 3, design = "bone" },
    { "bone_helm", 75, "bones 4", stock = 6, design = "bone" },
    { "bone_arms", 80, "bones 4", stock = 5, design = "bone" },
    { "bone_leggings", 85, "bones 6", stock = 8, design = "bone" },
    { "bone_armour", 90, "bones 10", stock = 11, design = "bone" },
})

group("tailoring", "Sundries", {
    { "bandage", 0, "linen_cloth", amount = 3 },
    { "pouch", 0, "leather" },
    { "bag", 10, "leather" },
    { "backpack", 25, "leather 2" },
})

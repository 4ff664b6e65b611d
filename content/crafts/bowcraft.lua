-- Bows, and what they shoot.
local group = require("crafts.kit.recipes").group

group("bowcraft", "Ammunition", {
    { "shaft", 0, "oak_board", amount = 6 },
    { "arrow", 0, "shaft 10, feather 3", amount = 10 },
    { "bolt", 10, "shaft 10, feather 3", amount = 10 },
})

group("bowcraft", "Bows", {
    { "short_bow", 5, "flax", stock = 9 },
    { "bow", 30, "flax 2", stock = 12 },
    { "longbow", 70, "spider_silk 2", stock = 15, design = "great_bow" },
})

group("bowcraft", "Crossbows", {
    { "crossbow", 50, "flax 2, gears", stock = 15 },
    { "heavy_crossbow", 85, "spider_silk 2, gears 2, spring", stock = 23, design = "great_bow" },
})

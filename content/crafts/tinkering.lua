-- Tools, small parts and jewellery.
local group = require("crafts.kit.recipes").group

group("tinkering", "Tools", {
    { "tinkers_tools", 0, "iron_ingot 2", by_hand = true },
    { "scissors", 0, stock = 2 },
    { "skinning_knife", 0, stock = 2 },
    { "tongs", 5, stock = 2 },
    { "skillet", 5, stock = 2 },
    { "draw_knife", 10, stock = 2 },
    { "sickle", 10, stock = 2 },
    { "saw", 15, stock = 2 },
    { "shovel", 15, "oak_board", stock = 3 },
    { "smiths_hammer", 20, "oak_board", stock = 4 },
    { "pickaxe", 25, "oak_board", stock = 5 },
    { "mortar_and_pestle", 15, "iron_ingot 2" },
    { "lantern", 40, "iron_ingot 2, hinge" },
})

group("tinkering", "Parts", {
    { "nails", 0, "iron_ingot", amount = 8 },
    { "vial", 0, "iron_ingot", amount = 4 },
    { "hinge", 10, "iron_ingot", amount = 2 },
    { "gears", 20, "iron_ingot" },
    { "lockpick", 30, "iron_ingot" },
    { "practice_lock", 35, "iron_ingot 2, gears" },
    { "spring", 45, "dull_copper_ingot", amount = 2 },
})

group("tinkering", "Jewellery", {
    { "bead_necklace", 5, "oak_board, amber" },
    { "fang_necklace", 20, "boar_tusk 3, leather" },
    { "silver_ring", 50, "silver_ingot 2" },
    { "silver_bracelet", 55, "silver_ingot 2" },
    { "gold_ring", 60, "fine_gold_ingot 3" },
    { "gold_bracelet", 65, "fine_gold_ingot 3" },
    { "gold_necklace", 70, "fine_gold_ingot 4" },
    { "circlet", 50, "amber", stock = 7, design = "regalia" },
    { "crown", 90, "ruby, sapphire", stock = 22, design = "regalia" },
    { "ruby_ring", 80, "fine_gold_ingot 3, ruby", design = "gem_ring" },
    { "emerald_ring", 80, "fine_gold_ingot 3, verite_ingot 2", design = "gem_ring" },
    { "sapphire_amulet", 85, "fine_gold_ingot 4, sapphire 2", design = "amulet" },
})

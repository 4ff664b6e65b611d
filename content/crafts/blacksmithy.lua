-- Blades, hafted arms, mail and plate.
local group = require("crafts.kit.recipes").group

group("blacksmithy", "Blades", {
    { "dagger", 0, stock = 5 },
    { "short_sword", 0, stock = 6 },
    { "cleaver", 5, stock = 5 },
    { "broadsword", 20, stock = 6 },
    { "longsword", 25, stock = 8 },
    { "cutlass", 30, stock = 6 },
    { "scimitar", 40, stock = 6, design = "curved_blade" },
    { "kryss", 45, stock = 5, design = "curved_blade" },
    { "rapier", 55, stock = 6, design = "curved_blade" },
    { "katana", 65, stock = 5, design = "curved_blade" },
    { "viking_sword", 60, stock = 8, design = "great_blade" },
    { "greatsword", 80, stock = 11, design = "great_blade" },
})

group("blacksmithy", "Axes", {
    { "hatchet", 0, stock = 6 },
    { "axe", 25, "oak_board", stock = 8 },
    { "war_axe", 35, "oak_board", stock = 7 },
    { "battle_axe", 45, "oak_board", stock = 10 },
    { "double_axe", 55, "oak_board", stock = 9, design = "great_axe" },
    { "two_handed_axe", 65, "oak_board 2", stock = 10, design = "great_axe" },
    { "executioners_axe", 80, "oak_board 2", stock = 11, design = "great_axe" },
})

group("blacksmithy", "Maces", {
    { "mace", 15, stock = 10 },
    { "war_mace", 35, stock = 9 },
    { "maul", 50, "oak_board", stock = 10, design = "war_hammer" },
    { "hammer_pick", 60, "oak_board", stock = 9, design = "war_hammer" },
    { "war_hammer", 75, "oak_board 2", stock = 10, design = "war_hammer" },
})

group("blacksmithy", "Polearms", {
    { "pitchfork", 0, "oak_board 2", stock = 6 },
    { "short_spear", 15, "oak_board", stock = 6 },
    { "war_fork", 30, "oak_board", stock = 6 },
    { "scythe", 35, "oak_board 2", stock = 9 },
    { "spear", 45, "oak_board 2", stock = 7 },
    { "bardiche", 60, "oak_board 3", stock = 11, design = "polearm" },
    { "pike", 70, "oak_board 3", stock = 10, design = "polearm" },
    { "halberd", 80, "oak_board 3", stock = 13, design = "polearm" },
})

group("blacksmithy", "Ringmail", {
    { "ringmail_gloves", 10, stock = 4 },
    { "ringmail_sleeves", 15, stock = 5 },
    { "ringmail_leggings", 20, stock = 8 },
    { "ringmail_tunic", 25, stock = 11 },
})

group("blacksmithy", "Chainmail", {
    { "chain_coif", 30, stock = 7 },
    { "chain_gloves", 35, stock = 4 },
    { "chain_sleeves", 40, stock = 7 },
    { "chain_leggings", 45, stock = 9 },
    { "chain_mail", 50, stock = 13 },
})

group("blacksmithy", "Helms", {
    { "iron_helm", 15, stock = 8 },
    { "kettle_hat", 25, stock = 8 },
    { "bascinet", 40, stock = 8 },
    { "norse_helm", 50, "antlers", stock = 8, design = "crested_helm" },
    { "close_helm", 60, stock = 9 },
    { "winged_helm", 70, "feather 6", stock = 8, design = "crested_helm" },
    { "great_helm", 75, stock = 9, design = "crested_helm" },
})

group("blacksmithy", "Plate", {
    { "plate_gorget", 55, stock = 5, design = "plate" },
    { "plate_gloves", 60, "leather", stock = 5, design = "plate" },
    { "sabatons", 65, "leather", stock = 5, design = "plate" },
    { "plate_arms", 70, "leather", stock = 9, design = "plate" },
    { "plate_legs", 75, "leather 2", stock = 12, design = "plate" },
    { "plate_chest", 85, "leather 2", stock = 18, design = "plate" },
})

group("blacksmithy", "Shields", {
    { "buckler", 0, stock = 5 },
    { "bronze_shield", 10, stock = 7 },
    { "metal_shield", 20, stock = 7 },
    { "kite_shield", 35, stock = 8 },
    { "heater_shield", 50, stock = 12 },
    { "tower_shield", 65, stock = 14, design = "great_shield" },
    { "order_shield", 85, "sapphire", stock = 15, design = "great_shield" },
    { "chaos_shield", 90, "ruby", stock = 16, design = "great_shield" },
})

-- The gear of a siege.
local group = require("crafts.kit.recipes").group

group("carpentry", "Siege", {
    { "scaling_ladder", 0, "oak_board 6, nails 4" },
    { "furled_standard", 0, "oak_board 4, linen_cloth 8, iron_ingot 2" },
    { "pit_props", 10, "oak_board 12, resin 3" },
    { "ram_kit", 20, "oak_board 30, iron_ingot 12, leather 8" },
    { "ballista_kit", 30, "oak_board 18, iron_ingot 10, flax 12, gears 2" },
    { "catapult_kit", 40, "oak_board 40, iron_ingot 12, flax 20, gears 2" },
    { "trebuchet_kit", 55, "oak_board 70, iron_ingot 20, flax 20, granite 12" },
})

group("alchemy", "Siege", { { "pitch_pot", 15, "resin 2, sulfurous_ash" } })

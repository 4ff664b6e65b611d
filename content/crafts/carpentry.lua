-- What is made of boards.
local group = require("crafts.kit.recipes").group

group("carpentry", "Staves", {
    { "club", 0, stock = 10 },
    { "shepherds_crook", 10, stock = 8 },
    { "quarterstaff", 25, stock = 10 },
    { "wand", 40, "amber", stock = 2 },
    { "gnarled_staff", 55, stock = 12 },
    { "black_staff", 80, "treant_bark", stock = 11, design = "wizard" },
})

group("carpentry", "Shields", {
    { "wooden_shield", 15, "nails 2", stock = 8 },
    { "wooden_kite_shield", 45, "nails 4", stock = 11 },
})

group("carpentry", "Instruments", {
    { "tambourine", 20, "leather", stock = 2 },
    { "flute", 30, stock = 2 },
    { "drum", 40, "leather 2", stock = 4 },
    { "lute", 60, "resin", stock = 4 },
    { "lap_harp", 75, "resin, spider_silk 4", stock = 6 },
})

group("carpentry", "Tools", {
    { "torch", 0, "oak_board, resin" },
    { "mallet", 0, stock = 3 },
    { "rolling_pin", 0, stock = 2 },
    { "scribes_pen", 5, "feather", stock = 2 },
    { "fishing_pole", 15, "flax 2", stock = 5 },
})

group("carpentry", "Boxes", {
    { "wooden_box", 10, "oak_board 3, nails 2" },
    { "small_crate", 30, "oak_board 5, nails 4" },
    { "keepsake_chest", 65, "yew_board 3, hinge 2, resin" },
})

group("carpentry", "Sundries", {
    { "blank_scroll", 0, "oak_board", amount = 2 },
})

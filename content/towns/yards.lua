-- What lies behind a building, or on a plot that has none.

local picks = require("towns.picks")

yard {
    key = "vegetables", terrain = "furrows", fence = "fence", density = 90, spacing = 1,
    rows = true, props = picks "cabbages 3, pumpkin 2, sunflowers",
}
yard {
    key = "field", terrain = "furrows", fence = "fence", density = 96, spacing = 1,
    rows = true, props = picks "wheat 8, cabbages",
}
yard {
    key = "orchard", terrain = "grass", fence = "fence", density = 90, spacing = 4,
    props = picks "apple_tree 5, beehive",
}
yard {
    key = "garden", terrain = "grass", fence = "picket_fence", density = 85,
    props = picks "bush_flower 3, flowers_red 2, flowers_violet 2, flower_tub, bench_s",
}
yard {
    key = "household", terrain = "grass", fence = "fence", density = 55,
    props = picks "washing_line_s 3, woodpile_s 2, barrel, beehive, bush_berry, apple_tree",
}
yard {
    key = "smithy", terrain = "dirt", fence = "fence", density = 70,
    props = picks "anvil, ore_pile 2, woodpile_s 2, quench_tub, barrel",
}
yard {
    key = "stable", terrain = "dirt", fence = "fence", density = 60,
    props = picks "hay_bale 3, trough_s 2, cart_s, barrel, haystack",
}
yard {
    key = "goods", terrain = "dirt", fence = "fence", density = 75,
    props = picks "crate_stack 3, crate 2, barrel 3, sacks 2, cart_s",
}
yard {
    key = "timber", terrain = "dirt", fence = "fence", density = 60,
    props = picks "woodpile_s 3, chopping_block, log_fallen, crate",
}
yard {
    key = "drill", terrain = "dirt", density = 60, spacing = 3,
    props = picks "training_dummy 3, weapon_rack_s, hay_bale",
}
yard {
    key = "graves", terrain = "grass", fence = "wall_fieldstone_low", density = 85,
    props = picks "headstone 8, flowers_white",
}

-- The village where new characters begin: cottages round a green, on a street that runs from the
-- forest to the coast. Tiles are counted from the start, x east and y south. The plan is the same
-- in every world; the name, roofs, colours, furniture and trees are drawn from the world's seed.

local layout = require("settlements.layout")

local any, home, lane, plot = layout.any, layout.home, layout.lane, layout.plot
local props, plants = layout.props, layout.plants

village {
    name = any { "Alder", "Bramble", "Elm", "Hazel", "Linden", "Marl", "Thistle", "Willow" }
        .. any { "brook", "combe", "dale", "mere", "stead", "wick" },
    start = { x = 0, y = 0 },
    coast_gate = { x = 26, y = 4 },
    forest_gate = { x = -26, y = -2 },
}

-- Wild trees would hide the cottages, so they keep to the north and the far west.
ground { x = -14, y = -11, width = 41, depth = 38, growth = "low" }

-- The street, the lane round the green, and the track to the fields.
lane {
    terrain = "dirt", width = 2.6,
    through = { { -26, -2 }, { -8, -1.5 }, { 0, 0 }, { 7, 2 }, { 26, 4 } },
}
lane {
    terrain = "dirt", width = 2.2,
    through = { { 0, 0 }, { -1.5, 5 }, { -1.5, 13 }, { 2, 18 }, { 12, 18 }, { 16, 13 }, { 16, 3 } },
}
lane { terrain = "dirt", width = 1.5, through = { { -13, -1 }, { -13, 6 }, { -15, 13 } } }

-- The tiled cottage by the pond, which is the first thing that a new player sees.
home {
    x = 1, y = -6, width = 7, depth = 5, shape = "t", front = "south",
    roof = "tile", colour = any { "teal", "blue" },
}
lane { terrain = "cobblestones", width = 1.5, through = { { 3, -1 }, { 3, 0 } } }
pond { x = 13, y = -3, radius_x = 3, radius_y = 3 }
props {
    barrel = { { 8, -3, variant = 3 }, { 8, -4, variant = 1, offset_x = 14 } },
    crate = { { 8, -5, offset_x = 12 } },
    crate_apples = { { 7, -2, variant = 1, offset_y = 10 } },
    -- The water lies five texels below the bank.
    jetty_e = { { 10, -2, lift = 2 }, { 11, -2, lift = 7 }, { 12, -2, lift = 7 } },
}
plants {
    oak_autumn = { { 10, -9 } },
    bush_flower = { { 6, -1 } },
    bush_berry = { { 12, -8 } },
    bush = { { 9, -7 } },
    boulder = { { 13, -7 } },
    rock = { { 11, 0 } },
    lily_pads = { { 13, -4 }, { 14, -2 } },
    reeds = { { 10, -4 }, { 11, -5 }, { 12, 0 } },
    flowers_violet = { { 5, -1 } },
    pine = { { -1, -8 }, { 3, -9 }, { 6, -11 }, { -4, -10 } },
}

-- The shrine, where the fallen wake.
props { shrine = { { -4, -5 } } }
plants {
    birch = { { -7, -6 } },
    bush_dark = { { -3, -7 }, { -5, -7 } },
    flowers_red = { { -6, -4 }, { -2, -4 } },
    flowers_white = { { -2, -5 }, { -1, -3 } },
}

-- The thatched cottage under the village oak.
home {
    x = -9, y = 7, width = 5, depth = 4, shape = "rectangle", front = "east",
    roof = "thatch", colour = any { "red", "green" },
}
lane { terrain = "cobblestones", width = 1.5, through = { { -4, 8 }, { -3, 8 } } }
props {
    bench_s = { { -5, 4 } },
    lamp_post = { { -3, 1 } },
    flower_tub = { { -4, 10, offset_x = 8 } },
    sunflowers = { { -5, 12 }, { -6, 12 } },
}
plants {
    oak = { { -6, 2 } },
    pine = { { -11, 6 } },
    bush = { { -9, 3 } },
    bush_berry = { { -4, 13 } },
    apple_tree = { { -3, 16 } },
    flowers_violet = { { -4, 2 }, { -3, 3 } },
}

-- The green.
plot {
    x = 1, y = 8, width = 4, depth = 4, terrain = "furrows", rows = { "pumpkin", "cabbages" },
    fence = "fence", gate = { 1, 10, axis = "y" },
}
props {
    well = { { 1, 4 } },
    market_stall_s = { { 6, 5, variant = 1 }, { 11, 7, variant = 2 } },
    crate_apples = { { 5, 6, variant = 2 } },
    sacks = { { 8, 5 } },
    crate_stack = { { 13, 7 } },
    cart_e = { { 7, 8 } },
    campfire = { { 8, 13 } },
    bench_s = { { 8, 11 } },
    bench_e = { { 6, 13 } },
    lamp_post = { { 14, 5 }, { 3, 15 }, { 13, 15 } },
    watering_can = { { 5, 10 } },
    picnic_cloth = { { 11, 11 } },
}
plants {
    bush = { { 13, 11 } },
    bush_flower = { { 3, 6 } },
    flowers_yellow = { { 1, 6 }, { 10, 14 } },
    flowers_white = { { 3, 4 }, { 4, 13 }, { 5, 15 } },
}

-- The smith's corner by the pond, a second anvil at the diggings, and
-- the crafters' benches on the green.
props {
    forge_s = { { 16, 0 } },
    anvil = { { 19, 1 }, { -21, -4 } },
    quench_tub = { { 15, 1 } },
    tailors_table_s = { { 5, 16 } },
    loom_s = { { 8, 16 } },
    fletchers_bench_s = { { 11, 16 } },
    tinkers_bench_e = { { 14, 9 } },
    alchemy_table_e = { { 14, 12 } },
    lectern_s = { { 11, 13 } },
    workbench_s = { { -9, -4 } },
    hide_frame = { { -8, 14 } },
    hand_quern = { { -15, 7 } },
}

-- Along the street to the coast.
home { x = 20, y = -6, width = 7, depth = 6, shape = any { "l", "t" }, front = "south" }
lane { terrain = "cobblestones", width = 1.5, through = { { 21.5, 0 }, { 21.5, 2 } } }
props {
    bench_s = { { 25, -1 } },
    flower_tub = { { 24, 0 } },
    lamp_post = { { 25, 1 } },
    signpost = { { 25, 6 } },
    dovecote = { { 18, -4 } },
}
plants { birch = { { 19, -9 } }, bush = { { 18, -1 } }, apple_tree = { { 24, -9 } } }

home { x = 20, y = 9, width = 5, depth = 7, shape = "rectangle", front = "south" }
lane { terrain = "cobblestones", width = 1.5, through = { { 22, 16 }, { 21, 17 }, { 15, 16 } } }
props {
    barrel = { { 25, 10 }, { 25, 11 } },
    woodpile_e = { { 25, 13 } },
    yard_kennel_s = { { 24, 17 } },
}
plants { bush_flower = { { 19, 15 } }, bush_dark = { { 19, 8 } } }

-- The orchard, and the beekeeper's cottage.
home { x = 2, y = 22, width = 7, depth = 4, shape = "rectangle", front = "east" }
lane { terrain = "cobblestones", width = 1.5, through = { { 9, 23 }, { 11, 23 }, { 11, 19 } } }
plot {
    x = 14, y = 20, width = 11, depth = 6,
    fence = "picket_fence", gate = { 14, 23, axis = "y" },
}
props {
    beehive = { { 16, 25 }, { 18, 25 }, { 20, 25 } },
    flower_tub = { { 9, 25 } },
    orchard_ladder_s = { { 22, 22 } },
    apple_basket = { { 19, 22 } },
    windfalls = { { 18, 22 }, { 24, 23 } },
}
plants {
    apple_tree = { { 17, 21 }, { 22, 21 }, { 23, 24 } },
    flowers_violet = { { 17, 24 }, { 19, 24 }, { 21, 25 } },
    bush_berry = { { 3, 27 }, { 7, 27 } },
}

-- The washerwoman's, on the west side of the green.
home { x = -11, y = 17, width = 6, depth = 7, shape = "t", front = "east" }
lane { terrain = "cobblestones", width = 1.5, through = { { -5, 19 }, { 0, 18 } } }
props {
    washing_line_s = { { -10, 26 } },
    trough_s = { { -6, 25 } },
    barrel = { { -6, 22 } },
    washing_stone_s = { { -7, 27 } },
}
plants { bush_flower = { { -4, 21 } }, oak = { { -14, 27 } } }

-- The woodcutter's, on the way to the forest.
home { x = -19, y = -11, width = 8, depth = 7, shape = "l", front = "south" }
lane { terrain = "cobblestones", width = 1.5, through = { { -18, -4 }, { -18, -3 } } }
props {
    woodpile_s = { { -14, -6 } },
    chopping_block = { { -12, -4 } },
    wood_chips = { { -11, -4 }, { -13, -4 } },
    stump_with_saw = { { -10, -5 } },
    lamp_post = { { -15, -4 }, { -24, -5 } },
    signpost = { { -24, 1 } },
}
plants { stump = { { -10, -7 } }, bush_dark = { { -20, -5 } } }

-- The diggings, where a newcomer finds iron and a pickaxe.
ground { x = -28, y = -14, width = 8, depth = 10, terrain = "dirt", growth = "low" }
plants {
    vein_iron = {
        { -25, -10 }, { -23, -10 }, { -25, -8 }, { -22, -8 }, { -28, -11 }, { -26, -12 },
        { -24, -13 }, { -28, -13 }, { -26, -14 },
    },
}
props { pick_in_rock = { { -27, -6 }, { -27, -8 } }, bloomery = { { -23, -6 } } }

-- The farm.
home { x = -22, y = 3, width = 7, depth = 5, shape = "rectangle", front = "east", roof = "thatch" }
lane { terrain = "cobblestones", width = 1.5, through = { { -15, 5 }, { -14, 5 } } }
ground { x = -24, y = 8, width = 11, depth = 17, growth = "low" }
plot {
    x = -25, y = 12, width = 8, depth = 8, terrain = "furrows", rows = { "wheat" },
    fence = "fence", gate = { -17, 14, axis = "y" },
}
props {
    scarecrow = { { -21, 16 } },
    haystack = { { -16, 17 }, { -20, 22 } },
    hay_bale = { { -15, 20 }, { -16, 21 }, { -21, 9 } },
    cart_s = { { -18, 9 } },
    hen_coop_s = { { -24, 9 } },
    milk_churns = { { -15, 3 } },
    pitchfork = { { -15, 18 } },
    stook = { { -23, 21 }, { -24, 23 } },
}

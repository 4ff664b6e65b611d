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
    through = { { -26, -2 }, { -8, -1.5 }, { 0, 0 }, { 7, 1.5 }, { 15, 3 }, { 26, 4 } },
}
lane {
    terrain = "dirt", width = 2.2,
    through = { { 0, 0 }, { -1.5, 5 }, { -1.5, 13 }, { 2, 18 }, { 12, 18 }, { 16, 13 }, { 16, 3 } },
}
lane { terrain = "dirt", width = 1.5, through = { { -13, -1 }, { -13, 6 }, { -15, 13 } } }

-- The tiled cottage by the pond, which is the first thing that a new player sees.
home { x = 1, y = -7, width = 7, depth = 5, shape = "t", front = "south", roof = "tile" }
lane { terrain = "cobblestones", width = 1.5, through = { { 3, -2 }, { 2.5, -1 } } }
pond { x = 13, y = -3, radius_x = 3, radius_y = 3 }
props {
    lamp_post = { { 0, -3 } },
    barrel = { { 8, -4 }, { 8, -5, offset_x = 14 } },
    crate = { { 8, -6, offset_x = 12 } },
    crate_apples = { { 8, -3, variant = 1 } },
    jetty_e = { { 10, -2, lift = 7 }, { 11, -2, lift = 7 } },
}
plants {
    oak_autumn = { { 10, -8 } },
    bush_flower = { { 6, -2 }, { 0, -5 } },
    bush_berry = { { 13, -8 } },
    boulder = { { 15, -7 } },
    rock = { { 10, 0 } },
    flowers_violet = { { 5, -1 }, { 7, -2 } },
    flowers_white = { { 1, -2 }, { 8, -1 } },
    pine = { { -1, -9 }, { 3, -10 }, { 6, -11 }, { -5, -10 } },
}

-- The shrine, where the fallen wake.
ground { x = -5, y = -6, width = 4, depth = 4, terrain = "cobblestones" }
props { shrine = { { -4, -5 } } }
plants {
    birch = { { -7, -6 } },
    bush_dark = { { -3, -7 } },
    flowers_red = { { -6, -4 }, { -1, -4 } },
}

-- The thatched cottage and its garden, under the village oak.
home { x = -10, y = 8, width = 6, depth = 4, shape = "rectangle", front = "east", roof = "thatch" }
lane { terrain = "cobblestones", width = 1.5, through = { { -4, 9 }, { -3, 9 } } }
plot {
    x = -7, y = 4, width = 4, depth = 3, terrain = "furrows", rows = { "pumpkin", "cabbages" },
    fence = "fence", gate = { -3, 5, axis = "y" },
}
props { flower_tub = { { -4, 11 } }, sunflowers = { { -4, 7 }, { -5, 12 }, { -7, 12 } } }
plants { oak = { { -6, 2 } }, bush = { { -3, 2 } } }

-- The green.
props {
    well = { { 1, 5 } },
    signpost = { { 2, 3 } },
    market_stall_s = { { 6, 4, variant = 1 }, { 10, 5, variant = 2 } },
    crate_apples = { { 5, 5, variant = 2 } },
    sacks = { { 8, 4 } },
    crate_stack = { { 12, 5 } },
    cart_e = { { 1, 9 } },
    campfire = { { 8, 11 } },
    bench_s = { { 7, 9 } },
    bench_e = { { 5, 11 } },
    lamp_post = { { 14, 5 }, { 0, 13 }, { 11, 16 } },
}
plants {
    oak = { { 13, 13 } },
    bush_flower = { { 3, 8 } },
    flowers_yellow = { { 3, 6 }, { 4, 7 }, { 10, 14 } },
    flowers_white = { { 1, 7 }, { 4, 14 }, { 5, 15 } },
}

-- Along the street to the coast.
home { x = 19, y = -6, width = 7, depth = 6, shape = any { "l", "t" }, front = "south" }
lane { terrain = "cobblestones", width = 1.5, through = { { 20.5, 0 }, { 20.5, 2 } } }
props {
    bench_s = { { 24, -1 } },
    flower_tub = { { 23, 0 } },
    lamp_post = { { 24, 1 } },
    signpost = { { 25, 6 } },
}
plants { birch = { { 19, -9 } }, bush = { { 18, -1 } }, apple_tree = { { 24, -9 } } }

home { x = 20, y = 9, width = 5, depth = 7, shape = "rectangle", front = "south" }
lane { terrain = "cobblestones", width = 1.5, through = { { 22, 16 }, { 21, 17 }, { 15, 16 } } }
props { barrel = { { 25, 10 }, { 25, 11 } }, woodpile_e = { { 25, 13 } } }
plants { bush_flower = { { 19, 15 } }, bush_dark = { { 19, 8 } } }

-- The orchard, and the beekeeper's cottage.
home { x = 2, y = 22, width = 7, depth = 4, shape = "rectangle", front = "east" }
lane { terrain = "cobblestones", width = 1.5, through = { { 9, 23 }, { 11, 23 }, { 11, 19 } } }
plot {
    x = 14, y = 20, width = 11, depth = 6,
    fence = "picket_fence", gate = { 14, 23, axis = "y" },
}
props { beehive = { { 16, 25 }, { 18, 25 }, { 20, 25 } }, flower_tub = { { 9, 25 } } }
plants {
    apple_tree = { { 17, 21 }, { 22, 21 }, { 23, 24 } },
    flowers_violet = { { 17, 24 }, { 19, 24 }, { 21, 25 } },
    bush_berry = { { 3, 27 }, { 7, 27 } },
}

-- The washerwoman's, on the west side of the green.
home { x = -11, y = 17, width = 6, depth = 7, shape = "t", front = "east" }
lane { terrain = "cobblestones", width = 1.5, through = { { -5, 19 }, { 0, 18 } } }
props { washing_line_s = { { -10, 26 } }, trough_s = { { -6, 25 } }, barrel = { { -5, 22 } } }
plants { bush_flower = { { -4, 17 } }, oak = { { -2, 24 } } }

-- The woodcutter's, on the way to the forest.
home { x = -19, y = -11, width = 8, depth = 7, shape = "l", front = "south" }
lane { terrain = "cobblestones", width = 1.5, through = { { -18, -4 }, { -18, -3 } } }
props {
    woodpile_s = { { -14, -5 } },
    chopping_block = { { -12, -4 } },
    lamp_post = { { -10, -4 }, { -24, -5 } },
    signpost = { { -24, 1 } },
}
plants { stump = { { -10, -7 } }, bush_dark = { { -21, -5 } } }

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
}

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

-- Nothing tall grows by itself in the heart of the village.
ground { x = -14, y = -12, width = 34, depth = 32, growth = "low" }

-- The street, and the lane that goes round the green.
lane {
    terrain = "dirt", width = 2.6,
    through = { { -26, -2 }, { -17, -0.5 }, { -8, -1.5 }, { 0, 0 }, { 7, 1.5 }, { 15, 2.5 }, { 26, 4 } },
}
lane {
    terrain = "dirt", width = 2.2,
    through = { { 0, 0 }, { -1.5, 5 }, { -1.5, 12 }, { 2, 18.5 }, { 11, 18.5 }, { 16.5, 12 }, { 16.5, 3 } },
}

-- The tiled cottage by the pond: the first thing that a new player sees.
home { x = 1, y = -7, width = 7, depth = 5, shape = "t", front = "south", roof = "tile" }
lane { terrain = "cobblestones", width = 1.5, through = { { 3, -2 }, { 3, -1 } } }
pond { x = 13, y = -3, radius_x = 4, radius_y = 3 }
props {
    lamp_post = { { 0, -2 } },
    barrel = { { 8, -6 }, { 8, -5, offset_x = 10 } },
    crate = { { 8, -7, offset_x = 12 } },
    crate_apples = { { 8, -3 } },
    jetty_e = { { 9, -2, lift = 4 }, { 10, -2, lift = 4 }, { 11, -2, lift = 4 } },
    shrine = { { -4, -6 } },
}
plants {
    oak_autumn = { { 10, -9 } },
    bush_flower = { { 6, -2 }, { 0, -4 } },
    pine = { { -1, -9 }, { 4, -10 }, { -6, -9 }, { 7, -12 } },
}

-- The thatched cottage across the lane, under the village oak.
home { x = -10, y = 5, width = 4, depth = 6, shape = "rectangle", front = "east", roof = "thatch" }
lane { terrain = "cobblestones", width = 1.5, through = { { -6, 7 }, { -4, 7 } } }
plants { oak = { { -5, 2 } } }

-- The green.
props { well = { { 2, 4 } } }
plot {
    x = 5, y = 5, width = 4, depth = 4, terrain = "furrows", rows = { "pumpkin", "cabbages" },
    fence = "fence", gate = { 5, 7, axis = "y" },
}

home { x = -19, y = -10, width = 8, depth = 6, shape = any { "l", "t" }, front = "south" }
home { x = 19, y = -6, width = 7, depth = 6, shape = "l", front = "south" }
home { x = -11, y = 15, width = 6, depth = 7, shape = any { "l", "t" }, front = "east" }
home { x = 20, y = 9, width = 5, depth = 7, shape = "rectangle", front = "south" }
home { x = -22, y = 4, width = 7, depth = 4, shape = "rectangle", front = "east" }

-- What grows where. In each list the percents add up, and what is left of 100 stays empty.
--
-- trees   stand about `spacing` tiles apart, and never in front of a road or a pond
-- shrubs  take the spots between them, one tile in nine at most; they may block the way
-- cover   can be on any tile, and must not block except on the crag
--
-- A plant with a `drift` grows only in patches that cover that percent of the ground.

-- Open country -----------------------------------------------------------------------------------

habitat {
    key = "meadow", spacing = 4,
    trees = {
        { key = "oak", percent = 22 },
        { key = "birch", percent = 16 },
        { key = "oak_autumn", percent = 8 },
        { key = "apple_tree", percent = 7 },
        { key = "pine", percent = 4 },
    },
    shrubs = {
        { key = "bush", percent = 70, drift = 24 },
        { key = "bush_flower", percent = 60, drift = 18 },
        { key = "rock", percent = 45, drift = 14 },
        { key = "bush", percent = 5 },
        { key = "bush_berry", percent = 4 },
        { key = "bush_dark", percent = 3 },
        { key = "sapling", percent = 3 },
        { key = "boulder", percent = 4 },
        { key = "rock", percent = 3 },
    },
    cover = {
        { key = "flowers_white", percent = 65, drift = 15 },
        { key = "flowers_yellow", percent = 60, drift = 13 },
        { key = "flowers_violet", percent = 70, drift = 13 },
        { key = "flowers_red", percent = 65, drift = 10 },
        { key = "grass_tall", percent = 40, drift = 22 },
        { key = "pebbles", percent = 1 },
    },
}

habitat {
    key = "forest_edge", spacing = 4,
    trees = {
        { key = "birch", percent = 32 },
        { key = "oak", percent = 26 },
        { key = "oak_autumn", percent = 14 },
        { key = "pine", percent = 14 },
    },
    shrubs = {
        { key = "sapling", percent = 15 },
        { key = "bush", percent = 18 },
        { key = "bush_dark", percent = 9 },
        { key = "bush_flower", percent = 7 },
        { key = "bush_berry", percent = 40, drift = 25 },
        { key = "rock", percent = 4 },
        { key = "boulder", percent = 3 },
        { key = "stump", percent = 3 },
    },
    cover = {
        { key = "fern", percent = 28, drift = 25 },
        { key = "flowers_violet", percent = 55, drift = 15 },
        { key = "flowers_white", percent = 45, drift = 12 },
        { key = "grass_tall", percent = 28, drift = 25 },
    },
}

habitat {
    key = "heath", spacing = 6,
    trees = { { key = "birch", percent = 14 }, { key = "pine", percent = 16 } },
    shrubs = {
        { key = "bush_dark", percent = 55, drift = 22 },
        { key = "rock", percent = 40, drift = 16 },
        { key = "boulder", percent = 4 },
    },
    cover = {
        { key = "flowers_violet", percent = 60, drift = 24 },
        { key = "grass_tall", percent = 40, drift = 20 },
        { key = "pebbles", percent = 2 },
    },
}

habitat {
    key = "barrens", spacing = 6,
    shrubs = { { key = "rock", percent = 45, drift = 20 }, { key = "boulder", percent = 6 } },
    cover = { { key = "pebbles", percent = 20, drift = 20 } },
}

-- Forests ----------------------------------------------------------------------------------------

habitat {
    key = "oak_wood", spacing = 4,
    trees = {
        { key = "oak", percent = 74 },
        { key = "birch", percent = 12 },
        { key = "oak_autumn", percent = 6 },
        { key = "pine", percent = 5 },
    },
    shrubs = {
        { key = "bush_dark", percent = 35, drift = 30 },
        { key = "bush", percent = 5 },
        { key = "sapling", percent = 3 },
        { key = "stump", percent = 2 },
        { key = "log_fallen", percent = 3 },
        { key = "boulder", percent = 2 },
        { key = "rock", percent = 3 },
    },
    cover = {
        { key = "fern", percent = 36, drift = 28 },
        { key = "flowers_violet", percent = 42, drift = 14 },
        { key = "mushrooms", percent = 1 },
    },
}

habitat {
    key = "birch_wood", spacing = 3,
    trees = {
        { key = "birch", percent = 80 },
        { key = "pine", percent = 6 },
        { key = "oak", percent = 4 },
    },
    shrubs = {
        { key = "sapling", percent = 8 },
        { key = "bush", percent = 30, drift = 25 },
        { key = "log_fallen", percent = 2 },
        { key = "rock", percent = 4 },
    },
    cover = {
        { key = "flowers_white", percent = 42, drift = 24 },
        { key = "grass_tall", percent = 26, drift = 25 },
        { key = "fern", percent = 22, drift = 15 },
        { key = "mushrooms", percent = 1 },
    },
}

habitat {
    key = "autumn_wood", spacing = 4,
    trees = {
        { key = "oak_autumn", percent = 68 },
        { key = "birch", percent = 12 },
        { key = "pine", percent = 10 },
        { key = "oak", percent = 7 },
    },
    shrubs = {
        { key = "bush_berry", percent = 30, drift = 25 },
        { key = "bush_dark", percent = 6 },
        { key = "stump", percent = 3 },
        { key = "log_fallen", percent = 3 },
        { key = "rock", percent = 3 },
    },
    cover = {
        { key = "leaves_fallen", percent = 34, drift = 45 },
        { key = "mushrooms", percent = 16, drift = 12 },
        { key = "fern", percent = 20, drift = 14 },
    },
}

habitat {
    key = "pine_wood", spacing = 3,
    trees = {
        { key = "pine", percent = 88 },
        { key = "birch", percent = 5 },
        { key = "oak_autumn", percent = 2 },
    },
    shrubs = {
        { key = "bush_dark", percent = 28, drift = 25 },
        { key = "rock", percent = 28, drift = 15 },
        { key = "boulder", percent = 3 },
        { key = "stump", percent = 3 },
        { key = "log_fallen", percent = 3 },
    },
    cover = {
        { key = "fern", percent = 34, drift = 26 },
        { key = "mushrooms", percent = 14, drift = 10 },
        { key = "pebbles", percent = 1 },
    },
}

-- Roads ------------------------------------------------------------------------------------------

habitat {
    key = "road",
    cover = { { key = "pebbles", percent = 4 } },
}

habitat {
    key = "verge",
    shrubs = {
        { key = "rock", percent = 9 },
        { key = "bush_flower", percent = 9 },
        { key = "bush", percent = 6 },
    },
    cover = {
        { key = "flowers_yellow", percent = 36, drift = 22 },
        { key = "flowers_white", percent = 32, drift = 20 },
        { key = "flowers_red", percent = 32, drift = 12 },
        { key = "grass_tall", percent = 6 },
        { key = "pebbles", percent = 4 },
    },
}

-- The coast --------------------------------------------------------------------------------------

habitat {
    key = "surf",
    shrubs = {
        { key = "boulder", percent = 55, drift = 22 },
        { key = "rock", percent = 40, drift = 28 },
    },
}

habitat {
    key = "beach",
    shrubs = {
        { key = "boulder", percent = 45, drift = 22 },
        { key = "rock", percent = 40, drift = 28 },
        { key = "rock", percent = 3 },
        { key = "driftwood", percent = 8 },
    },
    cover = {
        { key = "pebbles", percent = 24, drift = 22 },
        { key = "pebbles", percent = 1 },
    },
}

habitat {
    key = "dune", spacing = 4,
    trees = { { key = "pine", percent = 35 } },
    shrubs = {
        { key = "bush_dark", percent = 60, drift = 30 },
        { key = "bush", percent = 10 },
        { key = "rock", percent = 8 },
        { key = "boulder", percent = 4 },
    },
    cover = {
        { key = "grass_tall", percent = 48, drift = 45 },
        { key = "flowers_yellow", percent = 30, drift = 14 },
        { key = "flowers_violet", percent = 24, drift = 10 },
    },
}

-- Ponds ------------------------------------------------------------------------------------------

habitat {
    key = "pond",
    cover = {
        { key = "lily_pads", percent = 35, drift = 35 },
        { key = "lily_pads", percent = 4 },
    },
}

habitat {
    key = "shallows",
    cover = {
        { key = "reeds", percent = 75, drift = 50 },
        { key = "reeds", percent = 18 },
        { key = "lily_pads", percent = 8 },
    },
}

habitat {
    key = "bank",
    shrubs = {
        { key = "boulder", percent = 32 },
        { key = "rock", percent = 48 },
    },
    cover = {
        { key = "reeds", percent = 45, drift = 50 },
        { key = "grass_tall", percent = 14 },
        { key = "pebbles", percent = 5 },
    },
}

habitat {
    key = "waterside", spacing = 3,
    trees = {
        { key = "birch", percent = 35 },
        { key = "oak_autumn", percent = 20 },
    },
    shrubs = {
        { key = "bush", percent = 16 },
        { key = "bush_flower", percent = 14 },
        { key = "rock", percent = 6 },
    },
    cover = {
        { key = "flowers_yellow", percent = 35, drift = 28 },
        { key = "flowers_violet", percent = 30, drift = 20 },
        { key = "grass_tall", percent = 10 },
    },
}

-- Rock -------------------------------------------------------------------------------------------

habitat {
    key = "crag",
    cover = {
        { key = "boulder", percent = 48 },
        { key = "rock", percent = 34 },
        { key = "bush_dark", percent = 5 },
        { key = "pebbles", percent = 13 },
    },
}

habitat {
    key = "scree", spacing = 3,
    trees = { { key = "pine", percent = 35 } },
    shrubs = {
        { key = "rock", percent = 45 },
        { key = "boulder", percent = 22 },
        { key = "bush_dark", percent = 12 },
    },
    cover = {
        { key = "pebbles", percent = 14 },
        { key = "flowers_violet", percent = 26, drift = 25 },
    },
}

-- Clearings --------------------------------------------------------------------------------------

habitat {
    key = "glade",
    shrubs = {
        { key = "sapling", percent = 5 },
        { key = "bush_flower", percent = 6 },
    },
    cover = {
        { key = "flowers_white", percent = 40, drift = 32 },
        { key = "flowers_violet", percent = 40, drift = 30 },
        { key = "flowers_yellow", percent = 32, drift = 20 },
        { key = "grass_tall", percent = 5 },
    },
}

habitat {
    key = "felling",
    shrubs = {
        { key = "stump", percent = 50 },
        { key = "log_fallen", percent = 24 },
        { key = "sapling", percent = 10 },
    },
    cover = {
        { key = "flowers_red", percent = 30, drift = 25 },
        { key = "grass_tall", percent = 8 },
        { key = "mushrooms", percent = 3 },
    },
}

habitat {
    key = "orchard", spacing = 2,
    trees = { { key = "apple_tree", percent = 80 } },
    cover = {
        { key = "flowers_white", percent = 35, drift = 40 },
        { key = "grass_tall", percent = 8 },
    },
}

habitat {
    key = "pasture",
    cover = {
        { key = "flowers_yellow", percent = 30, drift = 30 },
        { key = "grass_tall", percent = 14 },
    },
}

habitat {
    key = "poppy_field",
    cover = {
        { key = "flowers_red", percent = 68 },
        { key = "flowers_white", percent = 8 },
        { key = "grass_tall", percent = 14 },
    },
}

-- What gathers at the foot of things -------------------------------------------------------------

companions {
    of = "oak_autumn", radius = 2,
    cover = {
        { key = "leaves_fallen", percent = 50 },
        { key = "mushrooms", percent = 3 },
    },
}

companions {
    of = "oak", radius = 2,
    cover = {
        { key = "fern", percent = 5 },
        { key = "grass_tall", percent = 5 },
        { key = "mushrooms", percent = 2 },
    },
}

companions {
    of = "boulder", radius = 1,
    cover = {
        { key = "pebbles", percent = 22 },
        { key = "grass_tall", percent = 14 },
    },
}

companions {
    of = "log_fallen", radius = 1,
    cover = {
        { key = "mushrooms", percent = 18 },
        { key = "fern", percent = 18 },
    },
}

companions {
    of = "stump", radius = 1,
    cover = { { key = "mushrooms", percent = 12 } },
}

companions {
    of = "bush_flower", radius = 1,
    cover = { { key = "flowers_white", percent = 14 } },
}

companions {
    of = "rock", radius = 1,
    cover = {
        { key = "pebbles", percent = 10 },
        { key = "grass_tall", percent = 12 },
    },
}

for key in ([[
    wood_meadow beech_wood elder_glade elder_edge elder_wood yew_wood pine_clearing pine_edge
    larch_wood moor alpine tundra taiga snowfield snow_wood icefield jungle_glade jungle_edge
    rainforest palm_grove bamboo_grove marsh carr cypress_swamp desert cactus_scrub cinders
    burnt_wood
]]):gmatch("%S+") do
    habitat { key = key }
end

-- Small places that break up the country. Each square of 32 tiles has at most one; the percents
-- are its chances, and they add up. Radii, positions and distances from the village are in tiles.

-- Wild places ------------------------------------------------------------------------------------

site {
    key = "pond", form = "pond", habitat = "waterside",
    min_radius = 3, max_radius = 7,
    percent_in_forest = 22, percent_in_open = 28,
}

site {
    key = "crag", form = "crag", habitat = "scree",
    min_radius = 2, max_radius = 4,
    percent_in_forest = 13, percent_in_open = 14,
}

site {
    key = "glade", habitat = "glade",
    min_radius = 5, max_radius = 8,
    percent_in_forest = 14,
}

site {
    key = "poppy_field", habitat = "poppy_field",
    min_radius = 3, max_radius = 6,
    percent_in_open = 12,
}

site {
    key = "fairy_ring", habitat = "glade", ends_trails = true,
    min_radius = 7, max_radius = 8,
    props = { { key = "oak_autumn" } },
    ring = "mushrooms", ring_count = 18, ring_radius = 3,
    percent_in_forest = 4,
}

-- What people have left --------------------------------------------------------------------------

site {
    key = "stone_circle", habitat = "glade", ends_trails = true,
    min_radius = 7, max_radius = 8,
    ring = "boulder", ring_count = 8, ring_radius = 3,
    percent_in_forest = 2, percent_in_open = 3,
}

site {
    key = "logging_camp", habitat = "felling", ends_trails = true,
    min_radius = 7, max_radius = 8,
    props = {
        { key = "campfire" },
        { key = "log_fallen", x = -2, y = 0 },
        { key = "woodpile_s", x = -1, y = -3 },
        { key = "woodpile_e", x = -4, y = -2 },
        { key = "chopping_block", x = 2, y = -2 },
        { key = "cart_e", x = -3, y = 2 },
        { key = "barrel", x = 1, y = -3 },
    },
    percent_in_forest = 3,
}

site {
    key = "felling", habitat = "felling",
    min_radius = 4, max_radius = 7,
    percent_in_forest = 5,
}

site {
    key = "hunters_camp", habitat = "glade",
    min_radius = 4, max_radius = 6, min_distance = 90,
    props = {
        { key = "campfire" },
        { key = "log_fallen", x = 0, y = -2 },
        { key = "stump", x = -2, y = 1 },
        { key = "sacks", x = -2, y = -2 },
        { key = "crate", x = -2, y = -1 },
    },
    percent_in_forest = 3, percent_in_open = 3,
}

site {
    key = "orchard", habitat = "orchard", ends_trails = true,
    min_radius = 7, max_radius = 8, max_distance = 200,
    props = {
        { key = "beehive", x = 0, y = 2 },
        { key = "beehive", x = 2, y = 2 },
        { key = "crate_apples", x = 3, y = 0 },
        { key = "apple_tree", x = -1, y = -1 },
        { key = "apple_tree", x = -5, y = -1 },
        { key = "apple_tree", x = -1, y = -5 },
        { key = "apple_tree", x = -5, y = 3 },
        { key = "apple_tree", x = 3, y = -5 },
    },
    percent_in_open = 10,
}

site {
    key = "hayfield", habitat = "pasture",
    min_radius = 6, max_radius = 8, max_distance = 140,
    props = {
        { key = "haystack", x = -3, y = 0 },
        { key = "haystack", x = 1, y = -4 },
        { key = "cart_s", x = 1, y = 1 },
        { key = "hay_bale", x = 4, y = 0 },
        { key = "hay_bale", x = 0, y = 4 },
    },
    percent_in_open = 26,
}

-- Beside the roads -------------------------------------------------------------------------------

wayside { at = "fork", props = { { key = "signpost" } } }

local landing = {
    { key = "lamp_post", x = -2, y = -2 },
    { key = "barrel", x = -3, y = -3 },
    { key = "crate_stack", x = -4, y = -3 },
    { key = "barrel", x = -3, y = 3 },
}
for x = -1, 5 do
    table.insert(landing, { key = "jetty_e", x = x, lift = 5 })
end
wayside { at = "landing", props = landing }

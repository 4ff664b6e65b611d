-- Places that break up the country. Radii and positions are in tiles.
--
-- A site with percents is a nook. Each square of 32 tiles has at most one; the percents are its
-- chances, and they add up. A site with `lands` is planned for the whole world, and has a name.

local lands = require("atlas.weights").lands

local GREEN = lands {
    meadow = 1, farmland = 1, heath = 1, broadleaf = 1, pinewood = 1, elderwood = 1, jungle = 1,
}
local FARMED = lands { farmland = 1 }

-- Wild places ------------------------------------------------------------------------------------

site {
    key = "pond", form = "pond", habitat = "waterside",
    only_in = GREEN,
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
    only_in = GREEN,
    min_radius = 5, max_radius = 8,
    percent_in_forest = 14,
}

site {
    key = "poppy_field", habitat = "poppy_field",
    only_in = GREEN,
    min_radius = 3, max_radius = 6,
    percent_in_open = 12,
}

site {
    key = "fairy_ring", habitat = "glade",
    only_in = GREEN,
    min_radius = 7, max_radius = 8,
    props = { { key = "oak_autumn" } },
    ring = "mushrooms", ring_count = 18, ring_radius = 3,
    percent_in_forest = 4,
}

-- What people have left --------------------------------------------------------------------------

site {
    key = "stone_circle", habitat = "glade",
    min_radius = 7, max_radius = 8,
    ring = "boulder", ring_count = 8, ring_radius = 3,
    lands = lands { heath = 14, highland = 10, elderwood = 14, tundra = 8, meadow = 3 },
}

site {
    key = "logging_camp", habitat = "felling",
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
    lands = lands { pinewood = 14, broadleaf = 10, roadside = 3, wilds = -14, isles = -14 },
}

site {
    key = "felling", habitat = "felling",
    only_in = GREEN,
    min_radius = 4, max_radius = 7,
    percent_in_forest = 5,
}

site {
    key = "hunters_camp", habitat = "glade",
    only_in = GREEN,
    min_radius = 4, max_radius = 6,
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
    key = "orchard", habitat = "orchard",
    min_radius = 7, max_radius = 8, only_in = FARMED,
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
    min_radius = 6, max_radius = 8, only_in = FARMED,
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

wayside {
    at = "landing",
    props = {
        { key = "lamp_post", x = -1, y = -2 },
        { key = "barrel", x = -2, y = -3 },
        { key = "crate_stack", x = -3, y = -3 },
        { key = "barrel", x = -2, y = 3 },
    },
}

for _, kind in ipairs { "wooden_bridge", "stone_bridge" } do
    local deck = kind == "stone_bridge" and "floor_flags" or "floor_boards"
    span { kind = kind, deck_x = deck, deck_y = deck, rail_x = "fence_x", rail_y = "fence_y" }
end
span {
    kind = "pier",
    deck_x = "jetty_e", deck_y = "jetty_s", rail_x = "fence_x", rail_y = "fence_y",
}

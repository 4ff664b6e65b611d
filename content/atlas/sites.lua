-- Places that break up the country. Radii and positions are in tiles.
--
-- A site with percents is a nook. Each square of 32 tiles has at most one; the percents are its
-- chances, and they add up. landmarks.lua has the sites that are named.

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
    only_in = lands { meadow = 1, heath = 1, broadleaf = 1 },
    min_radius = 3, max_radius = 6,
    percent_in_open = 12,
}

site {
    key = "fairy_ring", habitat = "glade",
    only_in = GREEN,
    min_radius = 7, max_radius = 8,
    percent_in_forest = 4,
}

-- What people have left --------------------------------------------------------------------------

site {
    key = "felling", habitat = "felling",
    only_in = GREEN,
    min_radius = 4, max_radius = 7,
    percent_in_forest = 5,
}

site {
    key = "orchard", habitat = "orchard",
    min_radius = 7, max_radius = 8, only_in = FARMED,
    percent_in_open = 6,
}

-- Over water -------------------------------------------------------------------------------------

span {
    kind = "wooden_bridge",
    deck_x = "floor_boards", deck_y = "floor_boards", rail_x = "railing_x", rail_y = "railing_y",
}
span {
    kind = "stone_bridge",
    deck_x = "floor_stone", deck_y = "floor_stone",
    rail_x = "wall_stone_low_x", rail_y = "wall_stone_low_y",
}
span {
    kind = "pier",
    deck_x = "jetty_e", deck_y = "jetty_s", rail_x = "fence_x", rail_y = "fence_y",
}

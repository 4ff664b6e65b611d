-- Small places that break up the country. Each square of 32 tiles has at most one; the percents
-- are its chances, and they add up. Radii are in tiles.

site {
    key = "pond", form = "pond", habitat = "waterside",
    min_radius = 3, max_radius = 7,
    percent_in_forest = 18, percent_in_open = 30,
}

site {
    key = "crag", form = "crag", habitat = "scree",
    min_radius = 2, max_radius = 4,
    percent_in_forest = 11, percent_in_open = 13,
}

site {
    key = "glade", habitat = "glade",
    min_radius = 5, max_radius = 8,
    percent_in_forest = 14,
}

site {
    key = "felling", habitat = "felling", ends_trails = true,
    min_radius = 6, max_radius = 8,
    percent_in_forest = 5,
}

site {
    key = "stone_circle", habitat = "glade", ends_trails = true,
    min_radius = 7, max_radius = 8,
    ring = "boulder", ring_count = 8, ring_radius = 5,
    percent_in_forest = 2, percent_in_open = 3,
}

site {
    key = "fairy_ring", habitat = "glade", ends_trails = true,
    min_radius = 7, max_radius = 8,
    centre = "oak_autumn", ring = "mushrooms", ring_count = 16, ring_radius = 3,
    percent_in_forest = 4,
}

site {
    key = "orchard", habitat = "orchard", ends_trails = true,
    min_radius = 6, max_radius = 8,
    percent_in_open = 6,
}

site {
    key = "poppy_field", habitat = "poppy_field",
    min_radius = 3, max_radius = 6,
    percent_in_open = 10,
}

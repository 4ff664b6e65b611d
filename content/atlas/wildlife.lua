-- Each square of 32 tiles has at most one spawn; the percents are its chances, and they add up.
-- Distances are in tiles from the middle of the village.

wildlife {
    species = "grey_wolf", first_foe = true,
    min_count = 1, max_count = 2, radius = 5,
    min_distance = 60, max_distance = 150,
    percent_in_forest = 45, percent_in_open = 12,
}

wildlife {
    species = "grey_wolf",
    min_count = 3, max_count = 5, radius = 6,
    min_distance = 151,
    percent_in_forest = 32, percent_in_open = 8,
}

wildlife {
    species = "deer",
    min_count = 2, max_count = 3, radius = 6,
    min_distance = 36, max_distance = 59,
    percent_in_forest = 50, percent_in_open = 80,
}

wildlife {
    species = "deer",
    min_count = 3, max_count = 6, radius = 7,
    min_distance = 60,
    percent_in_forest = 20, percent_in_open = 45,
}

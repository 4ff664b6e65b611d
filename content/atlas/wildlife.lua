-- The creatures that encounters bring. Each square of 32 tiles has at most one group, drawn from
-- the table of its zone: see lore/encounters.lua.

wildlife { encounter = "game", species = "deer", min_count = 2, max_count = 5, radius = 7 }

wildlife { encounter = "livestock", species = "cow", min_count = 2, max_count = 4, radius = 5 }
wildlife { encounter = "livestock", species = "sheep", min_count = 3, max_count = 6, radius = 5 }
wildlife { encounter = "livestock", species = "goat", min_count = 2, max_count = 3, radius = 5 }
wildlife { encounter = "livestock", species = "pig", min_count = 2, max_count = 3, radius = 4 }
wildlife { encounter = "livestock", species = "chicken", min_count = 3, max_count = 5, radius = 3 }
wildlife { encounter = "livestock", species = "horse", min_count = 1, max_count = 3, radius = 6 }
wildlife { encounter = "strays", species = "dog", min_count = 1, max_count = 1, radius = 7 }
wildlife { encounter = "strays", species = "cat", min_count = 1, max_count = 1, radius = 5 }

wildlife {
    encounter = "wolves", species = "grey_wolf", first_foe = true,
    min_count = 1, max_count = 2, radius = 5,
}
wildlife {
    encounter = "wolf_pack", species = "grey_wolf",
    min_count = 3, max_count = 5, radius = 6,
}

wildlife { encounter = "trolls", species = "troll", min_count = 1, max_count = 1, radius = 4 }
wildlife {
    encounter = "dragon", species = "ancient_dragon",
    min_count = 1, max_count = 1, radius = 3,
}

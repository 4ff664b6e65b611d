-- Who holds the land. `hardships` are the percent by which a land slows a people's spread and
-- puts them off settling in it.

local lands = require("atlas.weights").lands

realm {
    key = "karrak", name = "the Karrak Dominion", culture = "karrish",
    min_danger = 1, max_danger = 3,
    hardships = lands {
        broadleaf = 40, elderwood = 300, jungle = 300, fen = 400, desert = 200,
        tundra = 80, snowfield = 250, mountain = 150, peak = 600, lake = 200,
    },
}

realm {
    key = "aelwyn", name = "the Aelwyn Concord", culture = "aelwyn",
    min_danger = 1, max_danger = 3,
    hardships = lands {
        heath = 50, jungle = 90, fen = 250, desert = 250, highland = 150,
        tundra = 400, snowfield = 600, mountain = 600, peak = 900, lake = 200,
    },
}

realm {
    key = "march", name = "the March", culture = "imperial", contested = true,
    min_danger = 2, max_danger = 3,
    hardships = lands { fen = 250, highland = 100 },
}

realm {
    key = "free_city", name = "the Free City", culture = "imperial", sanctuary = true,
    min_danger = 1, max_danger = 2,
}

realm {
    key = "wilds", name = "the Wilds", culture = "orcish", lawless = true,
    min_danger = 3, max_danger = 5,
}

realm {
    key = "isles", name = "the Lawless Isles", culture = "orcish", lawless = true,
    min_danger = 3, max_danger = 5,
    hardships = lands { snowfield = 200, fen = 150, ashland = 80 },
}

-- What can be met where. A zone's weights add up to 100, and an encounter is rare one danger
-- outside its range, and unknown beyond. atlas/wildlife.lua says which creatures it brings.

local weights = require("atlas.weights")
local lands, keys = weights.lands, weights.keys

encounter { key = "game", name = "Deer and boar", min_danger = 1, max_danger = 5 }
encounter { key = "livestock", name = "Livestock", min_danger = 1, max_danger = 3 }
encounter { key = "strays", name = "Farm dogs and cats", min_danger = 1, max_danger = 2 }
encounter { key = "wolves", name = "Wolves", min_danger = 1, max_danger = 2 }
encounter { key = "wolf_pack", name = "Wolf pack", min_danger = 2, max_danger = 4 }
encounter { key = "bears", name = "Bears", min_danger = 2, max_danger = 4 }
encounter { key = "vermin", name = "Giant rats", min_danger = 1, max_danger = 2 }
encounter { key = "spiders", name = "Giant spiders", min_danger = 2, max_danger = 4 }
encounter { key = "bats", name = "Mongbats", min_danger = 1, max_danger = 3 }
encounter { key = "travellers", name = "Pedlars and pilgrims", min_danger = 1, max_danger = 3 }
encounter { key = "caravan", name = "Caravan", min_danger = 1, max_danger = 3 }
encounter { key = "patrol", name = "Border patrol", min_danger = 1, max_danger = 4 }
encounter { key = "poachers", name = "Poachers", min_danger = 1, max_danger = 2 }
encounter { key = "bandits", name = "Bandits", min_danger = 1, max_danger = 3 }
encounter { key = "deserters", name = "Deserters", min_danger = 2, max_danger = 4 }
encounter { key = "smugglers", name = "Smugglers", min_danger = 1, max_danger = 4 }
encounter { key = "pirates", name = "Pirates", min_danger = 3, max_danger = 5 }
encounter { key = "cultists", name = "Cultists", min_danger = 3, max_danger = 5 }
encounter { key = "orcs", name = "Orc band", min_danger = 2, max_danger = 5 }
encounter { key = "lizardmen", name = "Lizardmen", min_danger = 2, max_danger = 4 }
encounter { key = "harpies", name = "Harpies", min_danger = 2, max_danger = 4 }
encounter { key = "trolls", name = "Troll", min_danger = 3, max_danger = 5 }
encounter { key = "ogres", name = "Ogres", min_danger = 3, max_danger = 5 }
encounter { key = "ettins", name = "Ettin", min_danger = 4, max_danger = 5 }
encounter { key = "giants", name = "Frost giant", min_danger = 4, max_danger = 5 }
encounter { key = "undead", name = "The restless dead", min_danger = 2, max_danger = 5 }
encounter { key = "wraiths", name = "Wraiths", min_danger = 4, max_danger = 5 }
encounter { key = "wisps", name = "Wisps", min_danger = 1, max_danger = 4 }
encounter { key = "treants", name = "Treant", min_danger = 3, max_danger = 5 }
encounter { key = "wyverns", name = "Wyvern", min_danger = 4, max_danger = 5 }
encounter { key = "hags", name = "Bog hag", min_danger = 3, max_danger = 4 }
encounter { key = "elementals", name = "Elementals", min_danger = 3, max_danger = 5 }
encounter { key = "drakes", name = "Drakes", min_danger = 4, max_danger = 5 }
encounter { key = "dragon", name = "Ancient dragon", min_danger = 5, max_danger = 5 }

-- A cell is in the zone that weighs it highest.

zone {
    key = "farmland", name = "Farmland",
    lands = lands { farmland = 60 },
    encounters = keys {
        game = 16, vermin = 25, travellers = 15, poachers = 10, wolves = 8,
        bandits = 12, livestock = 12, strays = 2,
    },
}

zone {
    key = "open_country", name = "Open country",
    lands = lands { meadow = 20, heath = 20, lake = 5 },
    encounters = keys {
        game = 35, wolves = 12, wolf_pack = 8, bandits = 14, bats = 10, orcs = 12,
        travellers = 9,
    },
}

zone {
    key = "highway", name = "Highway",
    lands = lands { roadside = 45, wilds = -45, isles = -45 },
    encounters = keys {
        travellers = 30, caravan = 22, patrol = 18, bandits = 15, game = 15,
    },
}

zone {
    key = "greenwood", name = "Greenwood",
    lands = lands { broadleaf = 20 },
    encounters = keys {
        game = 25, wolves = 22, wolf_pack = 14, bears = 10, poachers = 8, bandits = 9,
        spiders = 6, trolls = 6,
    },
}

zone {
    key = "pinewood", name = "Pinewood",
    lands = lands { pinewood = 20 },
    encounters = keys {
        game = 18, wolves = 20, wolf_pack = 22, bears = 14, orcs = 14, trolls = 8,
        ogres = 4,
    },
}

zone {
    key = "elderwood", name = "Elderwood",
    lands = lands { elderwood = 70 },
    encounters = keys {
        game = 22, wisps = 24, treants = 16, spiders = 20, wolves = 8, wolf_pack = 6,
        cultists = 4,
    },
}

zone {
    key = "fens", name = "Fens",
    lands = lands { fen = 70 },
    encounters = keys {
        lizardmen = 28, hags = 16, undead = 16, wisps = 14, vermin = 12, trolls = 9,
        wraiths = 5,
    },
}

zone {
    key = "jungle", name = "Jungle",
    lands = lands { jungle = 30 },
    encounters = keys {
        bats = 24, wyverns = 22, spiders = 20, lizardmen = 16, game = 12,
        cultists = 6,
    },
}

zone {
    key = "drylands", name = "Drylands",
    lands = lands { desert = 30 },
    encounters = keys {
        spiders = 30, wyverns = 16, undead = 18, bandits = 14, vermin = 14,
        elementals = 8,
    },
}

zone {
    key = "highlands", name = "Highlands",
    lands = lands { highland = 30, mountain = 30 },
    encounters = keys {
        game = 14, harpies = 18, orcs = 20, wolf_pack = 10, trolls = 14, ogres = 10,
        ettins = 8, drakes = 5, dragon = 1,
    },
}

zone {
    key = "frozen_north", name = "Frozen north",
    lands = lands { tundra = 55, snowfield = 55, peak = 55 },
    encounters = keys {
        game = 12, wolf_pack = 28, bears = 14, orcs = 14, trolls = 12, giants = 12,
        wraiths = 7, dragon = 1,
    },
}

zone {
    key = "march", name = "The March",
    lands = lands { march = 50 },
    encounters = keys {
        patrol = 18, deserters = 18, orcs = 20, undead = 16, game = 10, wolf_pack = 10,
        cultists = 4, trolls = 4,
    },
}

zone {
    key = "coast", name = "Coast",
    lands = lands { coast = 35, isles = -35 },
    encounters = keys {
        smugglers = 24, game = 22, vermin = 18, travellers = 14, harpies = 12,
        wolves = 10,
    },
}

zone {
    key = "isles", name = "Lawless isles",
    lands = lands { isles = 52 },
    encounters = keys {
        pirates = 26, orcs = 16, cultists = 12, wyverns = 10, trolls = 10, game = 10,
        ettins = 8, drakes = 7, dragon = 1,
    },
}

zone {
    key = "fire_isles", name = "Fire isles",
    lands = lands { ashland = 90 },
    encounters = keys {
        elementals = 36, drakes = 26, cultists = 20, bats = 15, dragon = 3,
    },
}

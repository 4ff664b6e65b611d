-- The kinds of dungeon, and the lands that each is found in.

local lands = require("atlas.weights").lands

dungeon { key = "ruined_capital", name = "Ruined capital", greatest = true }

dungeon {
    key = "cave", name = "Cave",
    lands = lands { foothills = 40, broadleaf = 8, pinewood = 12, heath = 8, meadow = 4 },
}
dungeon {
    key = "mine", name = "Abandoned mine",
    lands = lands { foothills = 25, karrak = 14, aelwyn = -20 },
}
dungeon {
    key = "crypt", name = "Crypt",
    lands = lands { march = 25, desert = 45, heath = 10, meadow = 6 },
}
dungeon {
    key = "barrow", name = "Barrow",
    lands = lands { heath = 25, highland = 20, tundra = 30, meadow = 6 },
}
dungeon {
    key = "ruined_keep", name = "Ruined keep",
    lands = lands { march = 35, roadside = 10, karrak = 4, aelwyn = 4 },
}
dungeon {
    key = "orc_warren", name = "Orc warren",
    lands = lands { wilds = 30, isles = 14, pinewood = 14, highland = 14, snowfield = -20 },
}
dungeon {
    key = "sunken_temple", name = "Sunken temple",
    lands = lands { fen = 70, jungle = 45 },
}
dungeon {
    key = "root_hollow", name = "Root hollow",
    lands = lands { elderwood = 70, broadleaf = 12, jungle = 14 },
}
dungeon {
    key = "ice_cavern", name = "Ice cavern",
    lands = lands { snowfield = 70, tundra = 25, peak = 70 },
}
dungeon {
    key = "fire_pit", name = "Fire pit",
    lands = lands { ashland = 80 },
}

-- The sites that are planned for the whole world and have a name: lore/names.lua has a pattern for
-- each, and content/dressing has its scenes.

local lands = require("atlas.weights").lands

---@class Landmark
---@field key string
---@field habitat string
---@field lands table<string, integer>
---@field min_danger? integer
---@field beached? boolean

---@param desc Landmark
local function landmark(desc)
    site {
        key = desc.key, habitat = desc.habitat, min_danger = desc.min_danger,
        beached = desc.beached,
        lands = lands(desc.lands), min_radius = 10, max_radius = 13,
    }
end

landmark {
    key = "stone_circle", habitat = "glade",
    lands = { heath = 10, highland = 8, elderwood = 10, tundra = 6, meadow = 2 },
}
landmark {
    key = "bandit_camp", habitat = "felling", min_danger = 2,
    lands = { roadside = 16, march = 12, broadleaf = 6, pinewood = 6, isles = 8 },
}
landmark {
    key = "orc_camp", habitat = "barrens", min_danger = 2,
    lands = { wilds = 20, isles = 10, march = 8, highland = 8 },
}
landmark {
    key = "monster_lair", habitat = "scree", min_danger = 3,
    lands = { foothills = 12, wilds = 10, isles = 10, ashland = 14 },
}
landmark {
    key = "ruined_tower", habitat = "scree",
    lands = { march = 12, heath = 8, highland = 10, coast = 4 },
}
landmark {
    key = "ruined_hamlet", habitat = "pasture",
    lands = { march = 18, wilds = 4, meadow = 3, desert = 8 },
}
landmark {
    key = "battlefield", habitat = "barrens",
    lands = { march = 22, desert = 3, meadow = 2, heath = 1 },
}
landmark {
    key = "graveyard", habitat = "pasture",
    lands = { roadside = 8, farmland = 6, march = 6, fen = 6 },
}
landmark {
    key = "shrine", habitat = "glade",
    lands = { roadside = 10, elderwood = 12, snowfield = 6, desert = 6, jungle = 5 },
}
landmark {
    key = "hermitage", habitat = "glade",
    lands = { foothills = 6, elderwood = 8, tundra = 5, pinewood = 3 },
}
landmark {
    key = "watchtower", habitat = "pasture",
    lands = { roadside = 10, march = 8, coast = 5, wilds = -8, isles = -8 },
}
landmark {
    key = "ore_pit", habitat = "scree",
    lands = { foothills = 14, karrak = 3, ashland = 8, aelwyn = -14 },
}
landmark {
    key = "quarry", habitat = "barrens",
    lands = { foothills = 10, highland = 8, wilds = -10 },
}
landmark {
    key = "logging_camp", habitat = "felling",
    lands = { pinewood = 14, broadleaf = 10, roadside = 3, wilds = -14, isles = -14 },
}
landmark {
    key = "farmstead", habitat = "pasture",
    lands = { farmland = 40, meadow = 3, wilds = -3, isles = -3 },
}
landmark {
    key = "shipwreck", habitat = "dune", beached = true,
    lands = { coast = 22 },
}
landmark {
    key = "witch_hut", habitat = "waterside",
    lands = { fen = 22, elderwood = 6, jungle = 6 },
}
landmark {
    key = "hunters_lodge", habitat = "glade",
    lands = { pinewood = 7, broadleaf = 7, tundra = 8, jungle = 4 },
}

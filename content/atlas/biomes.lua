-- What each biome is made of. `open`, `edge` and the stands are habitats: of open ground, of the
-- edge of a wood, and of the woods themselves, which come in patches by their percents.

---@param ... string|integer a habitat and its percent, in turn
---@return table[]
local function stands(...)
    local list, given = {}, { ... }
    for i = 1, #given, 2 do
        list[#list + 1] = { key = given[i], percent = given[i + 1] }
    end
    return list
end

local MIXED = stands("birch_wood", 22, "oak_wood", 36, "autumn_wood", 18, "pine_wood", 24)
local BROADLEAVES = stands("birch_wood", 16, "oak_wood", 32, "beech_wood", 32, "autumn_wood", 20)
local PINES = stands("birch_wood", 8, "pine_wood", 70, "larch_wood", 22)
local MOUNTAIN_PINES = stands("larch_wood", 50, "pine_wood", 50)

-- Temperate lands ---------------------------------------------------------------------------------

biome {
    key = "meadow", name = "Meadow", terrain = "grass", floor = "forest", woods = 34,
    open = "meadow", edge = "forest_edge", stands = MIXED,
}
biome {
    key = "farmland", name = "Farmland", terrain = "grass", floor = "forest", woods = 3,
    open = "pasture", edge = "forest_edge", stands = BROADLEAVES,
}
biome {
    key = "heath", name = "Heath", terrain = "grass", floor = "forest", woods = 12,
    open = "heath", edge = "heath", stands = stands("birch_wood", 45, "pine_wood", 55),
}
biome {
    key = "broadleaf", name = "Greenwood", terrain = "grass", floor = "forest", woods = 72,
    open = "wood_meadow", edge = "forest_edge", stands = BROADLEAVES,
}
biome {
    key = "elderwood", name = "Elderwood", terrain = "grass", floor = "jungle", woods = 88,
    open = "elder_glade", edge = "elder_edge", stands = stands("elder_wood", 70, "yew_wood", 30),
}

-- The north and the heights -----------------------------------------------------------------------

biome {
    key = "pinewood", name = "Pinewood", terrain = "grass", floor = "forest", woods = 76,
    open = "pine_clearing", edge = "pine_edge", stands = PINES,
}
biome {
    key = "highland", name = "Highland", terrain = "grass", floor = "forest", woods = 24,
    patch = "swamp", patches = 26,
    open = "moor", edge = "pine_edge", stands = MOUNTAIN_PINES,
}
biome {
    key = "tundra", name = "Tundra", terrain = "swamp", floor = "snow", woods = 20,
    patch = "snow", patches = 32,
    open = "tundra", edge = "taiga", stands = stands("taiga", 100),
}
biome {
    key = "snowfield", name = "Snowfield", terrain = "snow", floor = "snow", woods = 18,
    shore = "cave",
    open = "snowfield", edge = "snowfield", stands = stands("snow_wood", 100),
}
biome {
    key = "mountain", name = "Mountain", terrain = "cave", floor = "forest", woods = 20,
    shore = "cave",
    open = "alpine", edge = "alpine", stands = MOUNTAIN_PINES,
}
biome {
    key = "peak", name = "Snow peak", terrain = "snow", floor = "snow", woods = 0, shore = "cave",
    patch = "snow", patches = 40, patches_on_rock = true,
    open = "icefield", edge = "icefield", stands = stands("icefield", 100),
}

-- The south and the isles -------------------------------------------------------------------------

biome {
    key = "jungle", name = "Jungle", terrain = "jungle", floor = "jungle", woods = 84,
    open = "jungle_glade", edge = "jungle_edge",
    stands = stands("palm_grove", 22, "rainforest", 60, "bamboo_grove", 18),
}
biome {
    key = "fen", name = "Fen", terrain = "swamp", floor = "swamp", woods = 42, shore = "swamp",
    patch = "water", patches = 16,
    open = "marsh", edge = "marsh", stands = stands("carr", 45, "cypress_swamp", 55),
}
biome {
    key = "desert", name = "Drylands", terrain = "sand", floor = "sand", woods = 26,
    open = "desert", edge = "desert", stands = stands("cactus_scrub", 100),
}
biome {
    key = "ashland", name = "Ashland", terrain = "cave", floor = "cave", woods = 26, shore = "cave",
    patch = "lava", patches = 30, patches_on_rock = true,
    open = "cinders", edge = "cinders", stands = stands("burnt_wood", 100),
}

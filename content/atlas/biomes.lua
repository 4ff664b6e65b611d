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

local MIXED = stands("birch_wood", 20, "oak_wood", 32, "autumn_wood", 16, "pine_wood", 32)
local BROADLEAVES = stands("birch_wood", 22, "oak_wood", 44, "autumn_wood", 22, "pine_wood", 12)
local PINES = stands("birch_wood", 10, "pine_wood", 90)

-- Temperate lands ---------------------------------------------------------------------------------

biome {
    key = "meadow", name = "Meadow", terrain = "grass", floor = "forest", woods = 34,
    open = "meadow", edge = "forest_edge", stands = MIXED,
}
biome {
    key = "farmland", name = "Farmland", terrain = "grass", floor = "forest", woods = 10,
    open = "pasture", edge = "forest_edge", stands = BROADLEAVES,
}
biome {
    key = "heath", name = "Heath", terrain = "grass", floor = "forest", woods = 12,
    open = "heath", edge = "heath", stands = PINES,
}
biome {
    key = "broadleaf", name = "Greenwood", terrain = "grass", floor = "forest", woods = 72,
    open = "meadow", edge = "forest_edge", stands = BROADLEAVES,
}
biome {
    key = "elderwood", name = "Elderwood", terrain = "grass", floor = "jungle", woods = 88,
    open = "glade", edge = "forest_edge", stands = stands("oak_wood", 60, "autumn_wood", 40),
}

-- The north and the heights -----------------------------------------------------------------------

biome {
    key = "pinewood", name = "Pinewood", terrain = "grass", floor = "forest", woods = 76,
    open = "heath", edge = "forest_edge", stands = PINES,
}
biome {
    key = "highland", name = "Highland", terrain = "grass", floor = "forest", woods = 24,
    patch = "cave", patches = 10,
    open = "scree", edge = "scree", stands = PINES,
}
biome {
    key = "tundra", name = "Tundra", terrain = "grass", floor = "snow", woods = 20,
    patch = "snow", patches = 22,
    open = "barrens", edge = "barrens", stands = stands("pine_wood", 100),
}
biome {
    key = "snowfield", name = "Snowfield", terrain = "snow", floor = "snow", woods = 18,
    shore = "cave",
    open = "barrens", edge = "barrens", stands = stands("pine_wood", 100),
}
biome {
    key = "mountain", name = "Mountain", terrain = "cave", floor = "forest", woods = 20,
    shore = "cave",
    open = "scree", edge = "scree", stands = PINES,
}
biome {
    key = "peak", name = "Snow peak", terrain = "snow", floor = "snow", woods = 0, shore = "cave",
    patch = "snow", patches = 40, patches_on_rock = true,
    open = "barrens", edge = "barrens", stands = stands("barrens", 100),
}

-- The south and the isles -------------------------------------------------------------------------

biome {
    key = "jungle", name = "Jungle", terrain = "jungle", floor = "jungle", woods = 84,
    open = "glade", edge = "forest_edge", stands = stands("oak_wood", 100),
}
biome {
    key = "fen", name = "Fen", terrain = "swamp", floor = "swamp", woods = 30, shore = "swamp",
    patch = "water", patches = 16,
    open = "waterside", edge = "waterside", stands = stands("birch_wood", 100),
}
biome {
    key = "desert", name = "Drylands", terrain = "sand", floor = "sand", woods = 0,
    open = "barrens", edge = "barrens", stands = stands("barrens", 100),
}
biome {
    key = "ashland", name = "Ashland", terrain = "cave", floor = "cave", woods = 0, shore = "cave",
    patch = "lava", patches = 30, patches_on_rock = true,
    open = "barrens", edge = "barrens", stands = stands("barrens", 100),
}

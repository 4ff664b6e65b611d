#include "world/terrain.h"

#include <string.h>

const char *const TERRAIN_KEYS[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = "grass",
    [TERRAIN_FOREST] = "forest",
    [TERRAIN_JUNGLE] = "jungle",
    [TERRAIN_SWAMP] = "swamp",
    [TERRAIN_DIRT] = "dirt",
    [TERRAIN_FURROWS] = "furrows",
    [TERRAIN_SAND] = "sand",
    [TERRAIN_SNOW] = "snow",
    [TERRAIN_ROCK] = "rock",
    [TERRAIN_CAVE] = "cave",
    [TERRAIN_LAVA] = "lava",
    [TERRAIN_WATER] = "water",
    [TERRAIN_COBBLESTONES] = "cobblestones",
    [TERRAIN_FLAGSTONE] = "flagstone",
};

const char *terrain_key(Terrain terrain)
{
    return TERRAIN_KEYS[terrain];
}

bool terrain_from_key(const char *key, Terrain *terrain)
{
    for (int i = 0; i < TERRAIN_COUNT; i++) {
        if (strcmp(TERRAIN_KEYS[i], key) == 0) {
            *terrain = (Terrain)i;
            return true;
        }
    }
    return false;
}

bool terrain_is_walkable(Terrain terrain)
{
    return terrain != TERRAIN_ROCK && terrain != TERRAIN_LAVA && terrain != TERRAIN_WATER;
}

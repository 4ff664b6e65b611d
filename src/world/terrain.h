// The kinds of ground a tile can have.
#ifndef WORLD_TERRAIN_H
#define WORLD_TERRAIN_H

#include <stdbool.h>

// Baked regions store these numbers: add new terrains at the end.
typedef enum Terrain {
    TERRAIN_GRASS,
    TERRAIN_FOREST,
    TERRAIN_JUNGLE,
    TERRAIN_SWAMP,
    TERRAIN_DIRT,
    TERRAIN_FURROWS,
    TERRAIN_SAND,
    TERRAIN_SNOW,
    TERRAIN_ROCK,
    TERRAIN_CAVE,
    TERRAIN_LAVA,
    TERRAIN_WATER,
    TERRAIN_COBBLESTONES,
    TERRAIN_FLAGSTONE,
    TERRAIN_COUNT
} Terrain;

extern const char *const TERRAIN_KEYS[TERRAIN_COUNT];

// The name in lower case, such as "cobblestones".
const char *terrain_key(Terrain terrain);
bool terrain_from_key(const char *key, Terrain *terrain);

// Rock, lava and water carry nobody unless a floor is laid over them.
bool terrain_is_walkable(Terrain terrain);

#endif

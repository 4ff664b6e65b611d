// One decoded square of the world, REGION_SIZE tiles a side.
#ifndef WORLD_REGION_H
#define WORLD_REGION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"
#include "base/place.h"
#include "world/statics.h"
#include "world/terrain.h"

enum {
    REGION_TILE_COUNT = REGION_SIZE * REGION_SIZE,
    REGION_MAX_KINDS = 2048,
    REGION_MAX_STATICS = 40000,
    REGION_MAX_BUILDINGS = 512,
    REGION_MAX_SPAWNS = 128,
    SPAWN_MAX_COUNT = 32,
};

// A rectangle of tiles; (x, y) is its north-west tile.
typedef struct TileBox {
    int32_t x, y, width, depth;
} TileBox;

// The inside of a building. One that is not a rectangle is several boxes with one id.
typedef struct Building {
    uint32_t id; // from 1, unique in the world
    TileBox box;
    int8_t level;    // of its lowest floor
    uint8_t storeys; // it covers this many levels from there up
} Building;

// Where creatures live: `count` of them, within `radius` tiles of a place that can be stood on.
typedef struct Spawn {
    char species[KEY_SIZE];
    Place place;
    uint8_t count;
    uint8_t radius;
} Spawn;

typedef struct Region {
    RegionId id;
    Place origin; // the north-west tile

    // Row by row: see region_tile_index.
    uint8_t terrain[REGION_TILE_COUNT]; // Terrain
    int16_t height[REGION_TILE_COUNT];  // texels, at the tile's centre; of water, its surface
    bool guarded[REGION_TILE_COUNT];

    ARRAY(StaticKind) kinds;
    ARRAY(Static) statics;     // sorted by y, x, level and key
    ARRAY(Static) overhangs;   // neighbours' statics that reach in: they block but are not drawn
    ARRAY(Building) buildings; // all that touch the region
    ARRAY(Spawn) spawns;

    // Set by the WorldMap that holds the region. It takes a value it never had before when the
    // region is added or patched, and when a neighbour, which shapes its rim, comes or goes.
    uint32_t revision;
} Region;

// Flat grass with nothing on it.
Region *region_create(RegionId id);
void region_destroy(Region *region); // accepts NULL

// Where a tile's data lies in its region's arrays. x and y are world coordinates, not negative.
static inline int region_tile_index(int32_t x, int32_t y)
{
    return (int)((uint32_t)y % REGION_SIZE * REGION_SIZE + (uint32_t)x % REGION_SIZE);
}

static inline bool tile_box_contains(TileBox box, int32_t x, int32_t y)
{
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.depth;
}

// The box with `margin` more tiles on every side.
static inline TileBox tile_box_grown(TileBox box, int32_t margin)
{
    return (TileBox){box.x - margin, box.y - margin, box.width + 2 * margin,
                     box.depth + 2 * margin};
}

static inline bool tile_boxes_overlap(TileBox a, TileBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.depth && b.y < a.y + a.depth;
}

#endif

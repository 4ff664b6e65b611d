// One decoded square of the world, REGION_TILES tiles a side.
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
    WORLD_MAX_SIZE = 16384, // tiles a side
    WORLD_MAX_REGIONS_PER_SIDE = WORLD_MAX_SIZE / REGION_TILES,
    REGION_TILE_COUNT = REGION_TILES * REGION_TILES,
    REGION_MAX_KINDS = 2048,
    REGION_MAX_STATICS = 40000,
    REGION_MAX_BUILDINGS = 512,
    REGION_MAX_SPAWNS = 256,
    REGION_MAX_PASSAGES = 1024,
    REGION_MAX_HEIGHT = 30000, // texels above or below the sea
    BUILDING_MAX_SPAN = 256,   // tiles a side
    SPAWN_MAX_COUNT = 32,
    SPAWN_MAX_DANGER = 5,
    SPAWN_MAX_WAYPOINTS = 3,
};

// The inside of a building. One of several rooms is several boxes with one id.
typedef struct Building {
    uint32_t id; // from 1, unique in the world
    TileBox box;
    int8_t level;    // of its lowest floor
    uint8_t storeys; // it covers this many levels from there up
} Building;

// Baked regions store these numbers.
typedef enum SpawnKind {
    SPAWN_PLAIN,
    SPAWN_PARTY, // it may be elite
    SPAWN_CHEST, // `species` is the key of a container, which is kept stocked
    SPAWN_KIND_COUNT
} SpawnKind;

// Where creatures live: `count` of them, within `radius` tiles of a place that can be stood on.
// All the spawns at one place are one band.
typedef struct Spawn {
    char species[KEY_SIZE];
    Place place;
    uint8_t count;
    uint8_t radius;
    uint8_t kind;   // SpawnKind
    uint8_t danger; // of the land or the dungeon; 0 if it has none
    uint8_t waypoint_count;
    Place waypoints[SPAWN_MAX_WAYPOINTS]; // of a patrol, in the same region and on the same level
} Spawn;

// Baked regions store these numbers.
typedef enum PassageKind {
    PASSAGE_MOUTH,  // into or out of a dungeon
    PASSAGE_LADDER, // between a dungeon's floors
    PASSAGE_FERRY,
    PASSAGE_GATE,
    PASSAGE_KIND_COUNT
} PassageKind;

// Takes whoever uses it from one place to another, one way. Both ends can be stood on.
typedef struct Passage {
    Place from, to;
    PassageKind kind;
    char name[NAME_SIZE]; // of where it leads; those with one `from` must differ in it
} Passage;

typedef struct Region {
    RegionId id;
    Place origin; // the north-west tile

    // Row by row: see region_tile_index.
    uint8_t terrain[REGION_TILE_COUNT]; // Terrain
    int16_t height[REGION_TILE_COUNT];  // texels, at the tile's centre; of water, its surface
    bool guarded[REGION_TILE_COUNT];
    bool lawless;   // all its land is in a realm where the dead lose what they carry
    bool contested; // the factions are at war in it
    bool sanctuary; // on its guarded ground nobody can be harmed

    ARRAY(StaticKind) kinds;
    ARRAY(Static) statics;     // sorted by y, x, level and key
    ARRAY(Static) overhangs;   // neighbours' statics that reach in: they block but are not drawn
    ARRAY(Building) buildings; // all that touch the region
    ARRAY(Spawn) spawns;
    ARRAY(Passage) passages; // that begin in the region

    // Set by the WorldMap that holds the region. It takes a value it never had before when the
    // region is added or patched, and when a neighbour, which shapes its rim, comes or goes.
    uint32_t revision;
} Region;

// Flat grass with nothing on it.
Region *region_create(RegionId id);
void region_destroy(Region *region); // accepts NULL

// Strictly, so that no two share a place and a key.
bool region_statics_are_sorted(const Region *region);

TileBox region_box(RegionId id);

// The columns and rows of the regions that a box of tiles touches.
TileBox region_span(TileBox tiles);

// Where a tile's data lies in its region's arrays. x and y are world coordinates, not negative.
static inline int region_tile_index(int32_t x, int32_t y)
{
    return (int)((uint32_t)y % REGION_TILES * REGION_TILES + (uint32_t)x % REGION_TILES);
}

#endif

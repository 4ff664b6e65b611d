// Worked ground. Each worked tile is one patch (world/patch.h) with the key EARTH_KEY, whose
// `damage` says what it is now: on level 0 its terrain and height, and on EARTH_MINE_LEVEL that a
// tunnel runs there. A map lays these into its regions, with the tunnels' floors, walls and
// ladders, so that steps, sight, paths and drawing need know nothing of them.
#ifndef WORLD_EARTH_EARTH_H
#define WORLD_EARTH_EARTH_H

#include "world/patch.h"

#define EARTH_KEY "earthwork"

enum {
    EARTH_MINE_LEVEL = -1,
    EARTH_MAX_RISE = 255,   // texels, either way
    EARTH_MAX_TILES = 2560, // in one region, on both levels
};

typedef struct EarthTile {
    bool worked;
    Terrain terrain;
    int32_t rise; // over the baked height
    bool shaft;
} EarthTile;

bool earth_is_patch(const StaticPatch *patch);
StaticPatch earth_surface_patch(int32_t x, int32_t y, EarthTile tile);
StaticPatch earth_tunnel_patch(int32_t x, int32_t y, int32_t floor);

// Laying a region takes as long for one patch as for a thousand, so those that were applied show
// only once this has been called.
void world_settle_earth(WorldMap *map);

// Of a loaded region. A tile that is not worked has its baked terrain.
EarthTile world_earth_at(const WorldMap *map, int32_t x, int32_t y);
Terrain world_baked_terrain(const WorldMap *map, int32_t x, int32_t y);
int32_t world_baked_height(const WorldMap *map, int32_t x, int32_t y);
bool world_tunnel_at(const WorldMap *map, int32_t x, int32_t y, int32_t *floor); // or NULL

#endif

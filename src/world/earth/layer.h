// How a WorldMap keeps worked ground. Private to the world's folder.
#ifndef WORLD_EARTH_LAYER_H
#define WORLD_EARTH_LAYER_H

#include "world/earth/earth.h"
#include "world/map_private.h"

enum {
    EARTH_MARGIN = 2, // tiles from which a tunnel next door shapes a region's walls
    EARTH_SIDE = REGION_TILES + 2 * EARTH_MARGIN,
    EARTH_FLOOR_BIAS = 32768,
};

// The codes are patches' `damage`, and 0 where there is none.
struct EarthLayer {
    uint8_t baked_terrain[REGION_TILE_COUNT];
    int16_t baked_height[REGION_TILE_COUNT];
    size_t baked_passages;
    uint16_t surface[REGION_TILE_COUNT];
    uint16_t tunnels[EARTH_SIDE][EARTH_SIDE]; // by row, with the margin
};

// x and y count from the region's origin.
static inline uint16_t earth_tunnel_code(const EarthLayer *layer, int32_t x, int32_t y)
{
    return layer->tunnels[y + EARTH_MARGIN][x + EARTH_MARGIN];
}

EarthTile earth_decode(uint16_t code);

// Marks the regions that a patch of earth shapes, when it comes, changes or goes.
void earth_disturb(WorldMap *map, Place place);

// If the region was disturbed, sets its terrain, natural heights and tunnels, and returns whether
// it has ever been worked. The caller lays the estates over that.
bool earth_lay(const WorldMap *map, LoadedRegion *loaded);

bool earth_bares(const LoadedRegion *loaded, const Static *fixture); // it grew on a worked tile

void earth_lay_tunnels(LoadedRegion *loaded); // tunnels.c

#endif

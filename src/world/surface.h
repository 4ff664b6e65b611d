// The smooth ground between tile heights, for drawing. No rule depends on it.
// Positions are in tiles, so a tile's centre is (x + 0.5, y + 0.5); heights are in texels.
#ifndef WORLD_SURFACE_H
#define WORLD_SURFACE_H

#include <stdbool.h>
#include <stdint.h>

#include "world/map.h"

typedef struct SurfaceTile {
    bool present, water;
    int16_t height;
} SurfaceTile;

// The height within the middle one of three by three tiles, given row by row. `east` and `south`
// run from 0 to 1 across it.
float surface_blend(const SurfaceTile tiles[9], float east, float south);

// The north-west corner of tile (x, y): the mean of the tiles that meet there, or of just the
// water among them, so that water lies flat and its banks come down to it.
float world_corner_height(const WorldMap *map, int32_t x, int32_t y);

// Bilinear between the corners.
float world_surface_height(const WorldMap *map, float x, float y);

// Where to draw a body or an item: on the floor if the tile has one, else on the surface.
float world_footing_height(const WorldMap *map, float x, float y, int level);

#endif

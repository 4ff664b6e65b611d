// The lie of the land: one island with a village near its east coast. Every answer depends only on
// the seed and the tile, so regions can be made in any order.
#ifndef ATLAS_GEOGRAPHY_H
#define ATLAS_GEOGRAPHY_H

#include <stdint.h>

#include "base/place.h"

typedef struct Geography {
    uint64_t seed;
    int32_t size;
    Place village;

} Geography;

Geography geography_create(uint64_t seed, int32_t size);

// A seed of its own for each purpose, so that changing one part of the world leaves the rest.
uint64_t geography_seed(const Geography *geography, const char *purpose);

// Roughly how many tiles from the sea; negative in it.
float geography_inland(const Geography *geography, float x, float y);

// How far up from the sea the sand reaches here, in tiles.
float geography_beach_width(const Geography *geography, float x, float y);

// In texels above the sea, for a tile that is `inland` from it.
float geography_height(const Geography *geography, float x, float y, float inland);

// Roughly how many tiles inside a forest; negative in the open.
float geography_forest_depth(const Geography *geography, float x, float y, float inland);

// From 1 in the village to 0 a screen or so outside it.
float geography_homeliness(const Geography *geography, float x, float y);

typedef enum Stand {
    STAND_OAK,
    STAND_BIRCH,
    STAND_AUTUMN,
    STAND_PINE,
} Stand;

// Which trees a forest would have here.
Stand geography_stand(const Geography *geography, float x, float y);

#endif

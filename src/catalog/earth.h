// The limits of what can be done to the ground: part of the ruleset. Heights are in texels.
#ifndef CATALOG_EARTH_H
#define CATALOG_EARTH_H

#include <stdint.h>

typedef struct EarthRules {
    int32_t reach;      // tiles
    int32_t step;       // by which one stroke raises or lowers a tile
    int32_t limit;      // above or below what it was
    int32_t moat_depth; // of the water, below a claim's floors
    int32_t wild_tiles; // that can be worked in one region, off any claim
    int32_t heal_hours; // after the last such work, when they are as they were
    int32_t crops;      // that can grow in one region
} EarthRules;

#endif

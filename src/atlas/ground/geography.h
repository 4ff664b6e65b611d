// The lie of the land between the chart's cells. Every answer depends only on the chart and the
// position, so regions can be made in any order.
#ifndef ATLAS_GROUND_GEOGRAPHY_H
#define ATLAS_GROUND_GEOGRAPHY_H

#include "atlas/land/chart.h"

enum {
    GEOGRAPHY_BANK_HEIGHT = 5 // texels from fresh water up to the land
};

typedef struct Lie {
    float inland;       // roughly how many tiles from the sea; negative in it
    float level;        // texels above the sea, without the hummocks; rivers follow this
    float height;       // with them
    float lake;         // above 0 in one
    float rock;         // above 0 where it is bare
    float forest_depth; // roughly how many tiles inside a forest; negative in the open
    float beach;        // how far up from the sea the sand reaches, in tiles
    float stand;        // from 0 to 1, in patches: which of a biome's kinds of wood grows here
    Biome biome;
} Lie;

Lie geography_at(const Chart *chart, float x, float y);

// From 1 in the home village to 0 a screen or so outside it.
float geography_homeliness(const Chart *chart, float x, float y);

#endif

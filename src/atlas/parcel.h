// One region while it is being made, with enough of its surroundings to match its neighbours.
#ifndef ATLAS_PARCEL_H
#define ATLAS_PARCEL_H

#include "atlas/plan.h"

enum {
    PARCEL_MARGIN = 7,
};

// What the atlas knows of a tile beyond what is baked.
typedef struct Soil {
    float inland;
    float forest_depth;
    float stand;
    Biome biome;
    const Habitat *site; // of the site that the tile lies in, or NULL
    bool covered;        // something already grows on it
} Soil;

typedef struct Parcel {
    const Plan *plan;
    TileBox box; // the region's own tiles
    Draft *draft;
    Soil *soil; // one for each of the draft's tiles
} Parcel;

// For a tile of the draft.
static inline Soil *parcel_soil(const Parcel *parcel, int32_t x, int32_t y)
{
    TileBox box = parcel->draft->box;
    return &parcel->soil[(y - box.y) * box.width + (x - box.x)];
}

// The chart's cells that are within `margin` tiles of the draft.
TileBox parcel_cells(const Parcel *parcel, int32_t margin);

Region *parcel_make_region(const Plan *plan, RegionId id);

#endif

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
    const Habitat *site; // of the site that the tile lies in, or NULL
    bool covered;        // something already grows on it
} Soil;

typedef struct Parcel {
    const Plan *plan;
    TileBox box; // the region's own tiles
    Draft *draft;
    Soil *soil; // one for each of the draft's tiles
    int32_t site_count;
} Parcel;

// For a tile of the draft.
static inline Soil *parcel_soil(const Parcel *parcel, int32_t x, int32_t y)
{
    TileBox box = parcel->draft->box;
    return &parcel->soil[(y - box.y) * box.width + (x - box.x)];
}

// Makes a region and adds to `site_count` the sites whose centre is in it.
Region *parcel_make_region(const Plan *plan, RegionId id, int32_t *site_count);

#endif

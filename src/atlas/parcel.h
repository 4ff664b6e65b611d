// One region while it is being made, with enough of its surroundings to match its neighbours.
#ifndef ATLAS_PARCEL_H
#define ATLAS_PARCEL_H

#include "atlas/plan.h"

enum {
    PARCEL_MARGIN = 7,
    PARCEL_CELLS = REGION_TILES / CHART_CELL_TILES, // a side
};

// What the atlas knows of a tile beyond what is baked.
typedef struct Soil {
    float inland;
    float forest_depth;
    float stand;
    uint8_t biome;       // Biome
    bool settled;        // a town, a dungeon's yard or a first foe has it
    bool sown;           // it has a crop, and is not at the edge of its plot
    bool covered;        // something already grows on it
    const Habitat *site; // of the site that the tile lies in, or NULL
} Soil;

typedef struct Parcel {
    const Plan *plan;
    TileBox box; // the region's own tiles
    Draft *draft;
    Soil *soil;                                     // one for each of the draft's tiles
    Country countries[PARCEL_CELLS * PARCEL_CELLS]; // of the region's own cells
} Parcel;

// For a tile of the draft.
static inline Soil *parcel_soil(const Parcel *parcel, int32_t x, int32_t y)
{
    TileBox box = parcel->draft->box;
    return &parcel->soil[(y - box.y) * box.width + (x - box.x)];
}

Country parcel_country_of(const Chart *chart, int32_t cell);

// For a tile of the region itself.
static inline Country parcel_country(const Parcel *parcel, int32_t x, int32_t y)
{
    Country country = parcel->countries[(y - parcel->box.y) / CHART_CELL_TILES * PARCEL_CELLS +
                                        (x - parcel->box.x) / CHART_CELL_TILES];
    country.lands = country.lands >> LAND_FIRST_REALM << LAND_FIRST_REALM;
    country.lands |= 1u << parcel_soil(parcel, x, y)->biome;
    return country;
}

// The chart's cells that are within `margin` tiles of the draft.
TileBox parcel_cells(const Parcel *parcel, int32_t margin);

Region *parcel_make_region(const Plan *plan, RegionId id);

#endif

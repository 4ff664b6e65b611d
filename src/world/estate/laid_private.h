// How a WorldMap keeps its estates. Private to the world's folder.
#ifndef WORLD_ESTATE_LAID_PRIVATE_H
#define WORLD_ESTATE_LAID_PRIVATE_H

#include "world/estate/dress.h"
#include "world/map_private.h"

struct LaidEstate {
    Estate *estate;
    bool told, gone;   // since the map was settled
    ARRAY(Place) hurt; // likewise: where pieces were told of

    Dressed dressed;
    uint64_t dressed_from; // the digest of its claim and its shape
};

struct LaidEstates {
    ARRAY(LaidEstate *) list; // by rising id
    Wardrobe wardrobe;
    bool unsettled;
};

// Lays every estate that reaches a region into it afresh, over its worked ground. Returns whether
// anything changed, and leaves its cells to the caller.
bool world_lay_estates(WorldMap *map, LoadedRegion *loaded);

void world_free_estates(WorldMap *map);

#endif

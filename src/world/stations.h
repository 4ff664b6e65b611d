// The props at which crafts are worked.
#ifndef WORLD_STATIONS_H
#define WORLD_STATIONS_H

#include "catalog/catalog.h"
#include "world/map.h"

// The nearest unbroken one that can be worked at from there; NULL if there is none.
const Static *station_in_reach(const WorldMap *map, const CraftDef *craft, Place from);

// The nearest on that level within so many tiles, whatever lies between.
const Static *station_nearest(const WorldMap *map, const CraftDef *craft, Place from,
                              int32_t tiles);

#endif

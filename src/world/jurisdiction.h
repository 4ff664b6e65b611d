// Which law holds on a tile. The rules judge by it, and the client tells the player.
#ifndef WORLD_JURISDICTION_H
#define WORLD_JURISDICTION_H

#include "world/map.h"

// From the least protection to the most.
typedef enum Jurisdiction {
    JURISDICTION_LAWLESS,
    JURISDICTION_CONTESTED, // the factions are at war
    JURISDICTION_OPEN,
    JURISDICTION_GUARDED,
    JURISDICTION_SANCTUARY,
    JURISDICTION_COUNT
} Jurisdiction;

Jurisdiction world_jurisdiction(const WorldMap *map, Place place);

// Of a deed done at one place to someone at another: the stricter of the two.
Jurisdiction world_jurisdiction_between(const WorldMap *map, Place from, Place to);

#endif

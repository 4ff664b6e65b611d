// The homes of an estate. A home is a room with a bed, a door, walls all round and a roof or a
// floor over every tile.
#ifndef WORLD_ESTATE_HOMES_H
#define WORLD_ESTATE_HOMES_H

#include "world/estate/estate.h"

enum {
    HOME_MIN_TILES = 6,
    HOME_MAX_TILES = 200,
};

typedef ARRAY(Place) Doorsteps;

// The tile outside the door of each, from north-west to south-east. The caller frees them.
Doorsteps estate_homes(const Estate *estate);

#endif

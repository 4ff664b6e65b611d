// Who can see and strike whom. Swapping the two places never changes an answer.
#ifndef WORLD_SIGHT_H
#define WORLD_SIGHT_H

#include <stdbool.h>

#include "base/place.h"
#include "world/map.h"

enum {
    SIGHT_MAX_DISTANCE = 64,
    SIGHT_EYE_HEIGHT = 36, // texels
};

// The tile after `at`, on its level, that the line between two tiles' centres enters. There is no
// rounding, so the line has the same tiles from either end.
Place sight_next_tile(Place from, Place to, Place at);

// Whether the line between two tiles' centres meets nothing that blocks sight. What stands on the
// two tiles themselves does not count. Between storeys it must also miss floors and roofs; no line
// leaves a level underground.
bool world_can_see(const WorldMap *map, Place a, Place b);

// Whether a thing can be handled from there: it is in sight, and not behind a window or a fence.
bool world_can_handle(const WorldMap *map, Place a, Place b);

// Whether a blow carries: the tiles are the same or touch, are in sight and at about one height,
// and no wall, window or fence parts them. Between levels, they are one step apart on a stair.
bool world_in_melee_reach(const WorldMap *map, Place a, Place b);

// Whether a body can strike a static: a wall from either side, anything else from beside it.
bool world_can_strike(const WorldMap *map, Place from, const Static *target);

#endif

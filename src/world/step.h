// The one step rule: the server, the client's prediction and the pathfinder all ask it.
#ifndef WORLD_STEP_H
#define WORLD_STEP_H

#include <stdbool.h>

#include "base/place.h"
#include "world/map.h"

enum {
    STEP_MAX_RISE = 16
}; // texels, up or down

// Whether a body at `from` may step that way; if so `to` (optional) is where it arrives.
// A straight step needs a tile to stand on, no wall on the edge and no more than STEP_MAX_RISE.
// A diagonal step needs both ways round the corner to be open. `from` may be blocked, so that
// whoever is caught inside a static can leave it.
//
// A straight step that is closed on its own level goes one level up or down if either tile is a
// stair, the rise allows it, the upper level has no wall on the edge, and the step back returns.
bool world_step(const WorldMap *map, Place from, Direction direction, Place *to);

bool world_is_stair(const WorldMap *map, Place place);

// The tile beyond the upper or lower end of the flight that a place is on; the place if on none.
Place world_flight_end(const WorldMap *map, Place place, bool upper);

// The step to take while running on a heading: straight on, or else sliding along the obstacle
// by an eighth of a turn, or else one step aside if that clears it. False if there is none.
bool world_heading_step(const WorldMap *map, Place from, Direction heading, Direction *taken);

#endif

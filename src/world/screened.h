// Where someone would be hard to see, since the camera always looks from the south-east.
#ifndef WORLD_SCREENED_H
#define WORLD_SCREENED_H

#include "world/map.h"

// Whether a building, or something right in front, hides that tile. Indoors all are hidden.
bool world_is_screened(const WorldMap *map, Place place);

#endif

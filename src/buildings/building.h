// Plans a furnished building of any kind and stamps it into a draft. The same style, kind and spec
// always give the same building, and any number of threads may plan at once.
#ifndef BUILDINGS_BUILDING_H
#define BUILDINGS_BUILDING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "buildings/lore.h"
#include "world/draft.h"

// The camera never turns, so a door in the north or west wall could not be seen.
typedef enum BuildingFront {
    BUILDING_FACES_SOUTH,
    BUILDING_FACES_EAST,
    BUILDING_FRONT_COUNT
} BuildingFront;

typedef struct BuildingSpec {
    const BuildingKind *kind;
    const BuildingStyle *style;
    TileBox plot; // the floor's bounds; south and east walls stand on the tiles just beyond
    BuildingFront front;
    uint64_t seed;
} BuildingSpec;

typedef struct BuildingResult {
    Place doorstep; // outside the front door; within the plot if the door is in a forecourt
    Place approach; // the first tile beyond the plot's front, in a clear line from the doorstep
    int32_t storeys;
    BuildingShape shape;
} BuildingResult;

// Adds the statics and a Building box for each room, all with the given id, to ground that the
// caller has made level. Every room can be walked to from the doorstep. Fails, adding nothing, if
// the plot is outside the kind's sizes or no plan fits it.
bool building_stamp(const BuildingLore *lore, const BuildingSpec *spec, uint32_t id, Draft *draft,
                    BuildingResult *result, Error *err);

#endif

// Walks a baked world under the real step rule, a piece at a time: each road from cell to cell,
// each town from its square, each dungeon from its trail and each pier from its track.
#ifndef ATLAS_SURVEY_H
#define ATLAS_SURVEY_H

#include "atlas/plan.h"
#include "world/baked.h"

// Returns how many things cannot be reached, and logs the first few.
size_t survey_world(const Plan *plan, const BakedWorld *world);

#endif

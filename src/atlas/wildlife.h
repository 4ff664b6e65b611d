// Where creatures live.
#ifndef ATLAS_WILDLIFE_H
#define ATLAS_WILDLIFE_H

#include "atlas/parcel.h"

// Sets a lone creature beside the forest road, for a new player's first fight.
void wildlife_plan_first_foes(Plan *plan);

// Adds the parcel's spawns and keeps their ground clear, so call it before plants are scattered.
void wildlife_settle(Parcel *parcel);

#endif

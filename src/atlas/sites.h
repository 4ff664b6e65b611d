// Ponds, crags, glades and the like. Each keeps to its own cell of a grid, clear of the sea, the
// roads and the village, so together they never cut off any land.
#ifndef ATLAS_SITES_H
#define ATLAS_SITES_H

#include "atlas/parcel.h"

// Gives each inland road somewhere to lead, in the order of RoadName from ROAD_FOREST.
void sites_plan_trail_ends(Plan *plan);

void sites_build(Parcel *parcel);

#endif

// Terrain and heights from the geography.
#ifndef ATLAS_GROUND_H
#define ATLAS_GROUND_H

#include "atlas/parcel.h"

// Lays sea, sand and grass over the whole draft, and fills in `soil` (optional) for each tile.
void ground_lay(const Geography *geography, Draft *draft, Soil *soil);

// Turns the grass deep in the woods to forest floor, but for clearings.
void ground_lay_forest_floor(Parcel *parcel);

#endif

// Terrain and heights from the plan.
#ifndef ATLAS_GROUND_GROUND_H
#define ATLAS_GROUND_GROUND_H

#include "atlas/parcel.h"

// Lays sea, lakes, rivers, rock and open ground over the whole draft, and fills in `soil`
// (optional) for each tile.
void ground_lay_wild(const Plan *plan, Draft *draft, Soil *soil);

// The same, with the roads.
void ground_lay(const Plan *plan, Draft *draft, Soil *soil);

// Turns the open ground deep in the woods to forest floor, but for clearings.
void ground_lay_forest_floor(Parcel *parcel);

#endif

// The ways of travelling without walking: ferries between landings, and the moongates of the towns.
#ifndef ATLAS_GROUND_CROSSINGS_H
#define ATLAS_GROUND_CROSSINGS_H

#include "atlas/parcel.h"

// Gives the draft of each capital, city and town a gate to all the others. After they are built.
bool crossings_plan(Plan *plan, Error *err);

// Moors a boat at each pier that has a ferry.
void crossings_build_ferries(Parcel *parcel);

#endif

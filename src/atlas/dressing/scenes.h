// The small scenes that a traveller comes upon. Each lies wholly in one region, with open ground
// all round it, so it cuts off no way and needs nothing from the neighbours.
#ifndef ATLAS_DRESSING_SCENES_H
#define ATLAS_DRESSING_SCENES_H

#include "atlas/dressing/staging.h"
#include "atlas/parcel.h"

void scenes_strew(Parcel *parcel);

// Sets out a scene whose box is known to be free, on level ground if it needs that.
void scenes_set_out(Parcel *parcel, const Staging *staging);

#endif

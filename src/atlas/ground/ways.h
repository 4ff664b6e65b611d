// Roads, fords, bridges and piers on the ground.
#ifndef ATLAS_GROUND_WAYS_H
#define ATLAS_GROUND_WAYS_H

#include "atlas/parcel.h"

enum {
    WAY_SHOAL = ROAD_RANK_COUNT // as a stroke's style: a ford with no road
};

// Terrain and marks. Wherever a road meets water with no bridge, it is a ford or a causeway.
void ways_paint(const Plan *plan, Draft *draft);

// The decks and rails of bridges, and the landings.
void ways_build(Parcel *parcel);

#endif

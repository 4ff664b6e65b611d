// Props that are set out on purpose rather than scattered: at sites, forks and the landing.
#ifndef ATLAS_VIGNETTE_H
#define ATLAS_VIGNETTE_H

#include "atlas/parcel.h"

// Stands a prop at a point, in tiles. A blocker that would be on a road, in the village or in
// another blocker is left out.
void vignette_stand(Parcel *parcel, const char *key, float x, float y, int32_t lift);

void vignette_set_out(Parcel *parcel, const Placement *props, int32_t count, Place origin);

// Sets out what belongs at each fork and where the coast road meets the sea.
void vignette_build_waysides(Parcel *parcel);

#endif

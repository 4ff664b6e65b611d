// Props that are set out on purpose rather than scattered: at sites, forks and the landing.
#ifndef ATLAS_VIGNETTE_H
#define ATLAS_VIGNETTE_H

#include "atlas/parcel.h"

// Stands a prop at a point, in tiles. A blocker that would be on a road, in the village or in
// another blocker is left out.
void vignette_stand(Parcel *parcel, const char *key, float x, float y, int32_t lift);

// `east` is the way that the placements' x runs.
void vignette_set_out(Parcel *parcel, const Placement *props, int32_t count, Place origin,
                      Direction east);

#endif

// Builds the plan's sites, and finds the nooks: ponds, crags, glades and the like. Each nook keeps
// to its own square, clear of the sea, rivers, roads and places, so together they cut off no land.
#ifndef ATLAS_SITES_H
#define ATLAS_SITES_H

#include "atlas/parcel.h"
#include "base/rng.h"

Blob sites_outline_for(const SiteKind *kind, Rng *rng); // at (0, 0)

void sites_build(Parcel *parcel);

#endif

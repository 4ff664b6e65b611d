// Round each of the plan's deposits, what it holds stands thickly: veins, trees or herbs.
#ifndef ATLAS_LODES_H
#define ATLAS_LODES_H

#include "atlas/parcel.h"
#include "base/rng.h"

typedef ARRAY(const Deposit *) Lodes;

bool lodes_check(const Plan *plan, Error *err); // that the props of the resources exist

Lodes lodes_near(const Parcel *parcel); // the caller frees the list

// For a spot that may take a shrub or, if it is `tall`, a tree. False if no lode claims it.
bool lodes_choose(const Parcel *parcel, const Lodes *lodes, Place place, bool tall, Rng *rng,
                  StaticKind *kind);

#endif

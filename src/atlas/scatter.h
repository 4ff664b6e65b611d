// Trees, shrubs and ground cover, by habitat.
#ifndef ATLAS_SCATTER_H
#define ATLAS_SCATTER_H

#include "atlas/parcel.h"

void scatter_plants(Parcel *parcel);

#endif

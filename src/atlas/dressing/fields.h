// Cuts a region's farmland into plots: crops, hedged pasture and farm scenes. A lane runs round
// every plot.
#ifndef ATLAS_DRESSING_FIELDS_H
#define ATLAS_DRESSING_FIELDS_H

#include "atlas/parcel.h"

void fields_sow(Parcel *parcel);

#endif

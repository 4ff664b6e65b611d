// Which town each people calls home.
#ifndef ATLAS_TOWNS_HOMELANDS_H
#define ATLAS_TOWNS_HOMELANDS_H

#include "atlas/plan.h"

// For each of the catalog's peoples, the index of a town. The caller frees them.
size_t *homelands_choose(const Plan *plan);

#endif

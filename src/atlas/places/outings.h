// Finds what lies within a walk of each town: see world/outings.h.
#ifndef ATLAS_PLACES_OUTINGS_H
#define ATLAS_PLACES_OUTINGS_H

#include "atlas/land/chart.h"
#include "world/manifest.h"

// For a manifest that has its towns, places and roads.
void outings_plan(const Chart *chart, WorldManifest *manifest);

#endif

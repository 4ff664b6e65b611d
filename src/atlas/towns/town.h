// Builds each town into a draft of its own, which the regions then copy from.
#ifndef ATLAS_TOWNS_TOWN_H
#define ATLAS_TOWNS_TOWN_H

#include "atlas/plan.h"

enum {
    TOWN_MARGIN = 10,        // tiles of its draft beyond its radius
    TOWN_BUILDING_IDS = 1024 // each town numbers its buildings within a range of this many
};

// Sets the plan's start and home gates too. It runs before there are roads.
bool town_build_home(Plan *plan, Error *err);

// All the others.
bool town_build_all(Plan *plan, Error *err);

#endif

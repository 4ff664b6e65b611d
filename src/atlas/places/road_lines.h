// The plan's roads, in the form that a baked world keeps for finding routes.
#ifndef ATLAS_PLACES_ROAD_LINES_H
#define ATLAS_PLACES_ROAD_LINES_H

#include "atlas/plan.h"
#include "world/road_map.h"

// The caller frees it. The towns must have been built.
RoadMap road_lines_trace(const Plan *plan);

#endif

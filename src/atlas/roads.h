// The roads and trails that lead out of the village.
#ifndef ATLAS_ROADS_H
#define ATLAS_ROADS_H

#include "atlas/geography.h"
#include "base/array.h"
#include "world/draft.h"

typedef enum RoadName {
    ROAD_COAST,
    ROAD_FOREST,
    ROAD_NORTH_TRAIL,
    ROAD_SOUTH_TRAIL,
    ROAD_MEADOW_TRAIL,
    ROAD_COUNT
} RoadName;

typedef struct RoadPoint {
    float x, y;
    float angle; // of travel, in radians from east towards south
    float half_width;
} RoadPoint;

typedef struct Road {
    ARRAY(RoadPoint) points; // close enough together that their discs merge; never empty
} Road;

typedef struct Roads {
    Road all[ROAD_COUNT];
} Roads;

Roads roads_plan(const Geography *geography, Place coast_gate, Place forest_gate);
void roads_free(Roads *roads);

// Whether a road's centre line comes within `distance` of the point.
bool roads_pass_near(const Roads *roads, float x, float y, float distance);

// Turns the grass under the roads to dirt.
void roads_paint(const Roads *roads, Draft *draft);

#endif

// Shortest routes under the step rule. The same map and request always give the same route.
#ifndef WORLD_PATH_H
#define WORLD_PATH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/place.h"
#include "world/map.h"

enum {
    PATH_DEFAULT_BUDGET = 4096
};

// What else must hold on a tile within range of the goal for a route to end there.
typedef enum PathArrival {
    PATH_ARRIVE_IN_RANGE,  // nothing
    PATH_ARRIVE_IN_SIGHT,  // world_can_see the goal
    PATH_ARRIVE_IN_REACH,  // world_in_melee_reach of the goal; implies a range of 1
    PATH_ARRIVE_AT_STATIC, // world_can_strike `target`; goal and range are not read
} PathArrival;

typedef struct PathRequest {
    Place from, goal;
    int range; // arrive within this many tiles of the goal; 0 is the goal itself
    PathArrival arrival;
    const Static *target;
    uint32_t budget;    // tiles that the search may expand; 0 selects PATH_DEFAULT_BUDGET
    bool avoid_guarded; // never step onto guarded ground
    PlaceTest avoid;    // optional: never step onto a tile for which this is true
    void *context;      // for `avoid`
} PathRequest;

typedef enum PathOutcome {
    PATH_FOUND,
    PATH_OVER_BUDGET,
    PATH_NO_ROUTE,
} PathOutcome;

// Unless the outcome is PATH_FOUND, the steps lead to the tile seen that is closest to the goal.
typedef struct Path {
    PathOutcome outcome;
    const Direction *steps; // owned by the pathfinder until its next search
    size_t count;           // 0 if `from` is already the end
    Place end;
    uint32_t expanded; // how much of the budget was spent
} Path;

// Working memory that is reused between searches. Use one on each thread.
typedef struct Pathfinder Pathfinder;

Pathfinder *pathfinder_create(void);
void pathfinder_destroy(Pathfinder *finder); // accepts NULL

// Among routes of the least length, prefers long straight runs to zigzags.
Path pathfinder_find(Pathfinder *finder, const WorldMap *map, const PathRequest *request);

#endif

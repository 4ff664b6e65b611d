// Shortest routes under the step rule. The same map and request always give the same route for
// the same cost, whichever Pathfinder is asked and whatever it was asked before.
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
    bool or_nearest; // if there is no route, lead to the nearest tile that has one

    // The most that the search may spend: one for each tile that it stops at to look about.
    // 0 selects PATH_DEFAULT_BUDGET.
    uint32_t budget;

    // Optional: the route stays in this box, and the outcome and the cost depend on no region but
    // those that the box, grown by one tile, touches.
    TileBox within;

    // Tiles never to step onto. Unlike obstacles, they may be passed at a corner.
    bool avoid_guarded;
    const Place *avoid;
    size_t avoid_count; // a few dozen at most: they are searched in turn
} PathRequest;

typedef enum PathOutcome {
    PATH_FOUND,
    PATH_OVER_BUDGET, // the steps lead to the tile seen that is closest to the goal
    PATH_NO_ROUTE,    // there are no steps, unless the request has `or_nearest`
} PathOutcome;

typedef struct Path {
    PathOutcome outcome;
    const Direction *steps; // owned by the pathfinder until its next search
    size_t count;           // 0 if `from` is already the end
    Place end;
    uint32_t spent; // of the budget
} Path;

// Working memory that is reused between searches. Use one on each thread.
typedef struct Pathfinder Pathfinder;

Pathfinder *pathfinder_create(void);
void pathfinder_destroy(Pathfinder *finder); // accepts NULL

// Only reads the map. From one turn round an obstacle to the next, a route is at most a diagonal
// run and then a straight one. It ends on the goal's level. Where several flights of stairs would
// do, it chooses between them as the crow flies.
Path pathfinder_find(Pathfinder *finder, const WorldMap *map, const PathRequest *request);

#endif

// What the parts of the pathfinder share. Private to this folder.
#ifndef WORLD_PATH_SEARCH_H
#define WORLD_PATH_SEARCH_H

#include "base/array.h"
#include "world/path.h"

enum {
    PATH_STRAIGHT_COST = 985, // 1393/985 is the square root of 2 to six places
    PATH_DIAGONAL_COST = 1393,
    PATH_ANY_WAY = DIRECTION_COUNT, // the heading of a tile that routes may leave every way
};

typedef struct PathNode {
    uint16_t x, y;
    uint8_t heading; // the Direction of the last step here, or PATH_ANY_WAY
    bool closed;
    uint32_t cost;   // of the best route here so far; UINT32_MAX before the first
    uint32_t parent; // the start is its own
    uint32_t slot;   // where the table lists it
} PathNode;

// The tiles that a search has met, in that order. Only they cost memory, so the size of the world
// does not matter. A zeroed one is empty.
typedef struct PathNodes {
    ARRAY(PathNode) list;
    uint32_t *table; // open addressing by tile: an index into the list plus one, or 0
    int table_bits;
} PathNodes;

typedef struct PathCandidate {
    uint64_t rank; // the estimated total above the estimated remainder; lowest first
    uint32_t node;
} PathCandidate;

typedef ARRAY(PathCandidate) PathHeap;

// A step that changes level. The first of a search is only its start, in `to`.
typedef struct PathClimb {
    Place from, to;
    Direction step;
    uint32_t cost, parent;
    bool closed; // the floor that it arrives on has been searched
} PathClimb;

struct Pathfinder {
    ARRAY(PathClimb) climbs;
    PathNodes nodes;
    PathHeap open;
    ARRAY(Direction) steps;
};

typedef struct PathSearch {
    Pathfinder *finder;
    const WorldMap *map;
    const PathRequest *request;
    Place from;    // where the part of the route on one level starts
    int32_t level; // of that part
    TileBox within;
    TileBox goal; // routes aim for this
    TileBox zone; // and may end in this
    int32_t goal_level;
    PathArrival arrival;
    uint32_t budget, spent;
    uint64_t wary[2]; // columns and rows, modulo 64, that are on or next to an avoided tile
} PathSearch;

// path_nodes.c
bool path_nodes_hold(const PathNodes *nodes, int32_t x, int32_t y);
uint32_t path_nodes_at(PathNodes *nodes, int32_t x, int32_t y); // its index; added if new
void path_nodes_clear(PathNodes *nodes);
void path_heap_push(PathHeap *heap, PathCandidate candidate);
PathCandidate path_heap_pop(PathHeap *heap);

// path.c
bool path_is_avoided(const PathSearch *search, int32_t x, int32_t y);
bool path_may_end_at(const PathSearch *search, int32_t x, int32_t y);

// path_areas.c. False only if no route can exist; path_nearest_tile may then be asked.
bool path_may_exist(PathSearch *search);
Place path_nearest_tile(const PathSearch *search);
bool path_has_reached(const PathSearch *search, Place place); // in the last path_may_exist
TileBox path_reached_box(const PathSearch *search);           // whole regions

// path_levels.c. Finds the last of the finder's climbs on a way to the goal; 0 if it takes none.
// False if there is no such way; `last` is then the first climb that reaches the ground, or 0.
bool path_choose_stairs(PathSearch *search, uint32_t *last);

// path_jump.c. `end` is the node where the route ends, or else the closest one to the goal.
PathOutcome path_jump_search(PathSearch *search, uint32_t *end);

// The cost over open ground from a tile to a box.
static inline uint32_t path_open_cost(TileBox box, int32_t x, int32_t y)
{
    int32_t across = abs(x - maths_clamp(x, box.x, box.x + box.width - 1));
    int32_t down = abs(y - maths_clamp(y, box.y, box.y + box.depth - 1));
    return (uint32_t)MAX(across, down) * PATH_STRAIGHT_COST +
           (uint32_t)MIN(across, down) * (PATH_DIAGONAL_COST - PATH_STRAIGHT_COST);
}

// Takes one from the budget, if there is any left.
static inline bool path_spend(PathSearch *search)
{
    if (search->spent == search->budget)
        return false;
    search->spent++;
    return true;
}

#endif

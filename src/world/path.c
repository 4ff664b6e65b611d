// A request becomes a search: first whether a route can exist, then the route, then its steps.
#include "world/path.h"

#include "base/memory.h"
#include "world/path_search.h"
#include "world/sight.h"

Pathfinder *pathfinder_create(void)
{
    return MEMORY_NEW(Pathfinder);
}

void pathfinder_destroy(Pathfinder *finder)
{
    if (!finder)
        return;
    ARRAY_FREE(&finder->nodes.list);
    free(finder->nodes.table);
    ARRAY_FREE(&finder->open);
    ARRAY_FREE(&finder->climbs);
    ARRAY_FREE(&finder->steps);
    free(finder);
}

bool path_is_avoided(const PathSearch *search, int32_t x, int32_t y)
{
    const PathRequest *request = search->request;
    Place place = {x, y, search->level};
    for (size_t i = 0; i < request->avoid_count; i++)
        if (place_equal(request->avoid[i], place))
            return true;
    return request->avoid_guarded && world_is_guarded(search->map, place);
}

bool path_may_end_at(const PathSearch *search, int32_t x, int32_t y)
{
    const PathRequest *request = search->request;
    Place place = {x, y, search->level};
    if (place.level != search->goal_level || !tile_box_contains(search->zone, x, y))
        return false;
    switch (search->arrival) {
    case PATH_ARRIVE_IN_SIGHT:
        return world_can_see(search->map, place, request->goal);
    case PATH_ARRIVE_IN_REACH:
        return world_in_melee_reach(search->map, place, request->goal);
    case PATH_ARRIVE_AT_STATIC:
        return world_can_strike(search->map, place, request->target);
    case PATH_ARRIVE_IN_RANGE:
        break;
    }
    return true;
}

static PathSearch begin_search(Pathfinder *finder, const WorldMap *map, const PathRequest *request)
{
    PathSearch search = {
        .finder = finder,
        .map = map,
        .request = request,
        .from = request->from,
        .level = request->from.level,
        .goal_level = request->goal.level,
        .within = {0, 0, WORLD_MAX_SIZE, WORLD_MAX_SIZE},
        .goal = {request->goal.x, request->goal.y, 1, 1},
        .arrival = request->arrival,
        .budget = request->budget ? request->budget : PATH_DEFAULT_BUDGET,
    };
    if (request->within.width > 0)
        search.within = tile_box_intersection(search.within, request->within);
    int32_t range = maths_clamp(request->range, 0, WORLD_MAX_SIZE);
    if (request->arrival == PATH_ARRIVE_AT_STATIC) {
        search.goal = static_footprint(request->target);
        search.goal_level = request->target->place.level;
    }
    if (request->arrival == PATH_ARRIVE_AT_STATIC || request->arrival == PATH_ARRIVE_IN_REACH)
        range = 1;
    search.zone = tile_box_grown(search.goal, range);
    for (size_t i = 0; i < request->avoid_count; i++) {
        for (int32_t offset = -1; offset <= 1; offset++) {
            search.wary[0] |= (uint64_t)1 << maths_wrap(request->avoid[i].x + offset, REGION_TILES);
            search.wary[1] |= (uint64_t)1 << maths_wrap(request->avoid[i].y + offset, REGION_TILES);
        }
    }
    return search;
}

static size_t steps_between(const PathNode *a, const PathNode *b)
{
    return (size_t)place_distance((Place){a->x, a->y}, (Place){b->x, b->y});
}

// From a node to the next is a diagonal run and then a straight one; either may be empty.
static void write_leg(const PathNode *from, const PathNode *to, Direction *steps)
{
    int32_t dx = to->x - from->x;
    int32_t dy = to->y - from->y;
    Direction diagonal =
        dx > 0 ? (dy > 0 ? DIRECTION_SE : DIRECTION_NE) : (dy > 0 ? DIRECTION_SW : DIRECTION_NW);
    Direction straight = abs(dx) > abs(dy) ? (dx > 0 ? DIRECTION_E : DIRECTION_W)
                                           : (dy > 0 ? DIRECTION_S : DIRECTION_N);
    int32_t diagonals = MIN(abs(dx), abs(dy));
    for (int32_t i = 0; i < MAX(abs(dx), abs(dy)); i++)
        steps[i] = i < diagonals ? diagonal : straight;
}

// Adds to the path's steps.
static void trace_back(Pathfinder *finder, uint32_t end, Path *path)
{
    const PathNode *nodes = finder->nodes.list.items;
    for (uint32_t at = end; at != 0; at = nodes[at].parent)
        path->count += steps_between(&nodes[at], &nodes[nodes[at].parent]);
    ARRAY_RESERVE(&finder->steps, path->count + 1);
    size_t left = path->count;
    for (uint32_t at = end; at != 0; at = nodes[at].parent) {
        const PathNode *parent = &nodes[nodes[at].parent];
        left -= steps_between(parent, &nodes[at]);
        write_leg(parent, &nodes[at], &finder->steps.items[left]);
    }
    path->steps = finder->steps.items;
    path->end.x = nodes[end].x;
    path->end.y = nodes[end].y;
}

static void aim_at_tile(PathSearch *search, Place tile)
{
    search->zone = (TileBox){tile.x, tile.y, 1, 1};
    search->goal_level = tile.level;
    search->arrival = PATH_ARRIVE_IN_RANGE;
}

// Goes on from the path's end, on its level, as far as the search gets.
static PathOutcome extend(PathSearch *search, Path *path)
{
    search->from = path->end;
    search->level = path->end.level;
    if (path_may_end_at(search, path->end.x, path->end.y))
        return PATH_FOUND;
    uint32_t end = 0;
    PathOutcome outcome = path_jump_search(search, &end);
    if (end != 0)
        trace_back(search->finder, end, path);
    return outcome;
}

// Through the climbs that lead to `last`, and that one.
static PathOutcome extend_by_stairs(PathSearch *search, uint32_t last, Path *path)
{
    Pathfinder *finder = search->finder;
    for (uint32_t done = 0; done != last;) {
        uint32_t next = last;
        while (finder->climbs.items[next].parent != done)
            next = finder->climbs.items[next].parent;
        PathClimb climb = finder->climbs.items[done = next];
        PathSearch part = *search;
        aim_at_tile(&part, climb.from);
        PathOutcome outcome = extend(&part, path);
        search->spent = part.spent;
        if (outcome != PATH_FOUND)
            return outcome;
        part.level = climb.to.level;
        if (path_is_avoided(&part, climb.to.x, climb.to.y))
            return PATH_NO_ROUTE;
        ARRAY_RESERVE(&finder->steps, path->count + 1);
        finder->steps.items[path->count++] = climb.step;
        path->steps = finder->steps.items;
        path->end = climb.to;
    }
    return PATH_FOUND;
}

// Stairs are not tried between two places on the ground, where most searches that fail are.
static PathOutcome search_route(PathSearch *search, Path *path)
{
    const PathRequest *request = search->request;
    if (search->level != 0 || search->goal_level != 0) {
        uint32_t last = 0;
        bool exists = path_choose_stairs(search, &last);
        // The nearest tile to a place on the ground is to be had down there.
        if (exists || (request->or_nearest && search->goal_level == 0)) {
            PathOutcome outcome = extend_by_stairs(search, last, path);
            if (outcome != PATH_FOUND)
                return outcome;
        }
        if (exists)
            return extend(search, path);
        search->from = path->end;
        search->level = path->end.level;
    }
    if (path_may_exist(search))
        return extend(search, path);
    if (request->or_nearest) {
        aim_at_tile(search, path_nearest_tile(search));
        extend(search, path);
    }
    return PATH_NO_ROUTE;
}

Path pathfinder_find(Pathfinder *finder, const WorldMap *map, const PathRequest *request)
{
    PathSearch search = begin_search(finder, map, request);
    Place from = request->from;
    Path path = {.outcome = PATH_NO_ROUTE, .end = from};
    if (path_may_end_at(&search, from.x, from.y))
        path.outcome = PATH_FOUND;
    else if (tile_box_contains(search.within, from.x, from.y))
        path.outcome = search_route(&search, &path);
    if (path.outcome == PATH_NO_ROUTE && !request->or_nearest)
        path = (Path){.outcome = PATH_NO_ROUTE, .end = from};
    path.spent = search.spent;
    return path;
}

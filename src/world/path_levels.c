// Which stairs a route takes. A floor is all that can be reached without changing level; this is a
// best-first search over floors, which measures between stairs as the crow flies.
#include "world/map_private.h"
#include "world/path_search.h"
#include "world/step.h"

static void offer(PathSearch *search, uint32_t parent, Place from, Direction step)
{
    Pathfinder *finder = search->finder;
    PathClimb climb = {.from = from, .step = step, .parent = parent};
    if (!world_step(search->map, from, step, &climb.to) || climb.to.level == from.level ||
        !tile_box_contains(search->within, from.x, from.y) ||
        !tile_box_contains(search->within, climb.to.x, climb.to.y) ||
        !path_has_reached(search, from))
        return;
    const PathClimb *before = &finder->climbs.items[parent];
    climb.cost = before->cost + PATH_STRAIGHT_COST +
                 path_open_cost((TileBox){from.x, from.y, 1, 1}, before->to.x, before->to.y);
    uint64_t total = (uint64_t)climb.cost + path_open_cost(search->zone, climb.to.x, climb.to.y);
    uint32_t index = (uint32_t)finder->climbs.count;
    ARRAY_PUSH(&finder->climbs, climb);
    path_heap_push(&finder->open, (PathCandidate){total << 32 | index, index});
}

// Steps off the stair, and onto it from the level above or below.
static void offer_stair(PathSearch *search, uint32_t parent, Place stair)
{
    for (Direction step = DIRECTION_N; step < DIRECTION_COUNT; step += 2) {
        Place beside = place_toward(stair, direction_turned(step, DIRECTION_COUNT / 2));
        beside.level = search->level;
        offer(search, parent, stair.level == search->level ? stair : beside, step);
    }
}

// Round the floor that has just been flooded. A stair may lie just over a region's border.
static void offer_stairs(PathSearch *search, uint32_t parent)
{
    TileBox span = region_span(
        tile_box_intersection(tile_box_grown(path_reached_box(search), 1), search->within));
    for (int32_t i = 0; i < span.width * span.depth; i++) {
        const LoadedRegion *loaded =
            world_loaded_at(search->map, (span.x + i % span.width) * REGION_TILES,
                            (span.y + i / span.width) * REGION_TILES);
        if (!loaded)
            continue;
        ARRAY_FOR_EACH (const Place, stair, &loaded->cells.stairs)
            if (abs(stair->level - search->level) <= 1)
                offer_stair(search, parent, *stair);
    }
}

// Those that arrive on the floor that has just been flooded have nothing to add.
static void close_arrivals(const PathSearch *search)
{
    ARRAY_FOR_EACH (PathClimb, climb, &search->finder->climbs)
        climb->closed |= path_has_reached(search, climb->to);
}

// Whether a climb only undoes one that led here.
static bool goes_back(const PathSearch *search, const PathClimb *climb)
{
    const PathClimb *climbs = search->finder->climbs.items;
    for (uint32_t at = climb->parent; at != 0; at = climbs[at].parent)
        if (place_equal(climbs[at].from, climb->to))
            return true;
    return false;
}

// Whether the floor that has just been flooded was flooded before.
static bool is_known(const PathSearch *search)
{
    ARRAY_FOR_EACH (const PathClimb, climb, &search->finder->climbs)
        if (climb->closed && path_has_reached(search, climb->to))
            return true;
    return false;
}

bool path_choose_stairs(PathSearch *search, uint32_t *last)
{
    Pathfinder *finder = search->finder;
    finder->climbs.count = finder->open.count = 0;
    ARRAY_PUSH(&finder->climbs, (PathClimb){.to = search->from});
    path_heap_push(&finder->open, (PathCandidate){0, 0});
    uint32_t to_ground = 0;
    while (finder->open.count > 0) {
        *last = path_heap_pop(&finder->open).node;
        const PathClimb *climb = &finder->climbs.items[*last];
        if (climb->closed || goes_back(search, climb))
            continue;
        search->from = climb->to;
        search->level = climb->to.level;
        if (path_may_exist(search))
            return true;
        if (!to_ground && search->level == 0)
            to_ground = *last;
        if (is_known(search))
            continue;
        close_arrivals(search);
        offer_stairs(search, *last);
    }
    *last = to_ground;
    return false;
}

// Whether a route can exist at all, from a flood over areas rather than tiles: a region has only
// a few. Areas are joined for each search and not once for the whole map, so that a change costs
// only its own region, and regions outside the search's box cannot affect it.
#include "world/map_private.h"
#include "world/path_search.h"
#include "world/step.h"

// The nodes list the areas that the flood has reached, each by its first tile.
static void reach(const PathSearch *search, int32_t x, int32_t y)
{
    const PathGrid *grid = world_grid_at(search->map, x, y, search->level);
    int first = grid->areas[region_tile_index(x, y)];
    path_nodes_at(&search->finder->nodes, x - x % REGION_TILES + first % REGION_TILES,
                  y - y % REGION_TILES + first / REGION_TILES);
}

static void reach_from_start(const PathSearch *search)
{
    Place from = search->from;
    if (world_can_stand(search->map, from)) {
        reach(search, from.x, from.y);
        return;
    }
    for (Direction step = 0; step < DIRECTION_COUNT; step++) {
        Place next;
        if (world_step(search->map, from, step, &next) && next.level == from.level &&
            tile_box_contains(search->within, next.x, next.y))
            reach(search, next.x, next.y);
    }
}

typedef struct Area {
    const PathGrid *grid;
    TileBox region;
    int name;
} Area;

static Area reached_area(const PathSearch *search, size_t index)
{
    PathNode first = search->finder->nodes.list.items[index];
    return (Area){.grid = world_grid_under(search->map, first.x, first.y, search->level),
                  .region = {first.x - first.x % REGION_TILES, first.y - first.y % REGION_TILES,
                             REGION_TILES, REGION_TILES},
                  .name = region_tile_index(first.x, first.y)};
}

static bool area_holds(const Area *area, int32_t x, int32_t y)
{
    return area->grid->areas[region_tile_index(x, y)] == area->name;
}

static void reach_through_gates(const PathSearch *search, const Area *area)
{
    for (int side = 0; side < PATH_STRAIGHTS; side++) {
        int32_t dx = direction_dx((Direction)(2 * side));
        int32_t dy = direction_dy((Direction)(2 * side));
        TileBox beyond = area->region;
        beyond.x += dx * REGION_TILES;
        beyond.y += dy * REGION_TILES;
        if (!tile_boxes_overlap(beyond, search->within))
            continue;
        int32_t rim = dx + dy > 0 ? REGION_TILES - 1 : 0;
        for (uint64_t gates = area->grid->gates[side]; gates; gates &= gates - 1) {
            int32_t x = area->region.x + (dx ? rim : __builtin_ctzll(gates));
            int32_t y = area->region.y + (dy ? rim : __builtin_ctzll(gates));
            if (area_holds(area, x, y))
                reach(search, x + dx, y + dy);
        }
    }
}

// Also true once the budget is spent, since it is then unknown.
static bool may_hold_end(PathSearch *search, const Area *area)
{
    if (search->level != search->goal_level)
        return false;
    TileBox box = tile_box_intersection(area->region, search->within);
    box = tile_box_intersection(box, search->zone);
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (area_holds(area, x, y) && (!path_spend(search) || (path_may_end_at(search, x, y) &&
                                                                   !path_is_avoided(search, x, y))))
                return true;
    return false;
}

bool path_may_exist(PathSearch *search)
{
    path_nodes_clear(&search->finder->nodes);
    reach_from_start(search);
    for (size_t i = 0; i < search->finder->nodes.list.count; i++) {
        Area area = reached_area(search, i);
        if (!path_spend(search) || may_hold_end(search, &area))
            return true;
        reach_through_gates(search, &area);
    }
    return false;
}

Place path_nearest_tile(const PathSearch *search)
{
    TileBox goal = search->goal;
    Place nearest = search->from;
    uint32_t least = path_open_cost(goal, nearest.x, nearest.y);
    for (size_t i = 0; i < search->finder->nodes.list.count; i++) {
        Area area = reached_area(search, i);
        TileBox box = tile_box_grown(goal, (int32_t)(least / PATH_STRAIGHT_COST));
        box = tile_box_intersection(tile_box_intersection(box, area.region), search->within);
        for (int32_t y = box.y; y < box.y + box.depth; y++) {
            for (int32_t x = box.x; x < box.x + box.width; x++) {
                if (!area_holds(&area, x, y))
                    continue;
                uint32_t gap = path_open_cost(goal, x, y);
                Place from = search->from;
                TileBox start = {from.x, from.y, 1, 1};
                bool better = gap < least ||
                              (gap == least && path_open_cost(start, x, y) <
                                                   path_open_cost(start, nearest.x, nearest.y));
                if (better && !path_is_avoided(search, x, y)) {
                    nearest = (Place){x, y, search->level};
                    least = gap;
                }
            }
        }
    }
    return nearest;
}

bool path_has_reached(const PathSearch *search, Place place)
{
    if (place.level != search->level || !world_can_stand(search->map, place))
        return false;
    const PathGrid *grid = world_grid_under(search->map, place.x, place.y, place.level);
    int first = grid->areas[region_tile_index(place.x, place.y)];
    return path_nodes_hold(&search->finder->nodes,
                           place.x - place.x % REGION_TILES + first % REGION_TILES,
                           place.y - place.y % REGION_TILES + first / REGION_TILES);
}

TileBox path_reached_box(const PathSearch *search)
{
    Place least = search->from, most = search->from;
    for (size_t i = 0; i < search->finder->nodes.list.count; i++) {
        TileBox region = reached_area(search, i).region;
        least = (Place){MIN(least.x, region.x), MIN(least.y, region.y)};
        most = (Place){MAX(most.x, region.x + REGION_TILES), MAX(most.y, region.y + REGION_TILES)};
    }
    return (TileBox){least.x, least.y, most.x - least.x, most.y - least.y};
}

#include "world/sight.h"

#include <stdlib.h>

#include "world/map_private.h"
#include "world/step.h"

enum {
    MELEE_MAX_RISE = 2 * STEP_MAX_RISE, // as much as one diagonal step can climb
};

// Whether a line can pass from a tile to its neighbour at (dx, dy) without crossing an edge with
// one of the `barriers`. Through a corner it needs only one of the two ways round.
static bool line_passes(const WorldMap *map, Place at, int32_t dx, int32_t dy, unsigned barriers)
{
    Cell start = world_cell(map, at.x, at.y, at.level);
    Cell end = world_cell(map, at.x + dx, at.y + dy, at.level);
    if ((start.flags | end.flags) & CELL_ABSENT)
        return false;
    if (dx == 0 || dy == 0)
        return !(cell_edge_between(start, end, dx, dy) & barriers);

    Cell across = world_cell(map, at.x + dx, at.y, at.level);
    Cell down = world_cell(map, at.x, at.y + dy, at.level);
    unsigned via_across =
        cell_edge_between(start, across, dx, 0) | cell_edge_between(across, end, 0, dy);
    unsigned via_down = cell_edge_between(start, down, 0, dy) | cell_edge_between(down, end, dx, 0);
    return (!(across.flags & CELL_OPAQUE) && !(via_across & barriers)) ||
           (!(down.flags & CELL_OPAQUE) && !(via_down & barriers));
}

static bool both_present(const WorldMap *map, Place a, Place b)
{
    return world_loaded_at(map, a.x, a.y) && world_loaded_at(map, b.x, b.y);
}

// Takes `at` up through the levels that the line from the eyes at `low` to those at `high` has
// reached by then. False if it meets a floor or a roof.
static bool line_rises(const WorldMap *map, Place low, Place high, Place *at)
{
    if (at->level == high.level)
        return true;
    int32_t from = world_stand_height(map, low), rise = world_stand_height(map, high) - from;
    int32_t whole = abs(high.x - low.x) + abs(high.y - low.y);
    int32_t gone = abs(at->x - low.x) + abs(at->y - low.y);
    if (gone == whole) // right under the floor that `high` is on
        return false;
    int32_t height = from + SIGHT_EYE_HEIGHT + rise * gone / whole;
    for (; at->level < high.level; at->level++) {
        Place above = {at->x, at->y, at->level + 1};
        if (height < world_stand_height(map, above))
            break;
        if ((world_cell(map, above.x, above.y, above.level).flags & CELL_FOOTING) ||
            (world_building_at(map, *at) && !world_building_at(map, above)))
            return false;
    }
    return true;
}

Place sight_next_tile(Place from, Place to, Place at)
{
    // How far along the line the next edge of each kind lies, scaled to whole numbers.
    int32_t next_x = (2 * abs(at.x - from.x) + 1) * abs(to.y - from.y);
    int32_t next_y = (2 * abs(at.y - from.y) + 1) * abs(to.x - from.x);
    if (next_x <= next_y)
        at.x += to.x > from.x ? 1 : -1;
    if (next_y <= next_x)
        at.y += to.y > from.y ? 1 : -1;
    return at;
}

static bool line_is_open(const WorldMap *map, Place a, Place b, unsigned barriers)
{
    if (!both_present(map, a, b) || place_distance(a, b) > SIGHT_MAX_DISTANCE ||
        MIN(a.level, 0) != MIN(b.level, 0))
        return false;
    Place low = a.level <= b.level ? a : b;
    b = a.level <= b.level ? b : a;
    a = low;

    for (Place at = a; !place_equal(at, b);) {
        if (!line_rises(map, a, b, &at))
            return false;
        Place next = sight_next_tile(a, b, at);
        if (!line_passes(map, at, next.x - at.x, next.y - at.y, barriers))
            return false;
        at = next;
        if (!place_equal(at, b) && (world_cell(map, at.x, at.y, at.level).flags & CELL_OPAQUE))
            return false;
    }
    return true;
}

bool world_can_see(const WorldMap *map, Place a, Place b)
{
    return line_is_open(map, a, b, CELL_OPAQUE_NORTH);
}

bool world_can_handle(const WorldMap *map, Place a, Place b)
{
    return line_is_open(map, a, b, CELL_WALL_NORTH);
}

bool world_in_melee_reach(const WorldMap *map, Place a, Place b)
{
    if (!both_present(map, a, b) || place_distance(a, b) > 1)
        return false;
    Place to;
    if (a.level != b.level)
        return world_step(map, a, direction_between(a, b), &to) && place_equal(to, b);
    return place_equal(a, b) ||
           (line_passes(map, a, b.x - a.x, b.y - a.y, CELL_WALL_NORTH) &&
            abs(world_stand_height(map, a) - world_stand_height(map, b)) <= MELEE_MAX_RISE);
}

// The tiles on both sides of a footprint's north or west edge.
static bool beside_edge(Place from, const Static *target)
{
    TileBox box = static_footprint(target);
    unsigned traits = target->kind->traits;
    return ((traits & STATIC_BLOCKS_NORTH) &&
            tile_box_contains((TileBox){box.x, box.y - 1, box.width, 2}, from.x, from.y)) ||
           ((traits & STATIC_BLOCKS_WEST) &&
            tile_box_contains((TileBox){box.x - 1, box.y, 2, box.depth}, from.x, from.y));
}

bool world_can_strike(const WorldMap *map, Place from, const Static *target)
{
    if (from.level != target->place.level)
        return false;
    if (target->kind->traits & (STATIC_BLOCKS_NORTH | STATIC_BLOCKS_WEST))
        return beside_edge(from, target);

    TileBox box = static_footprint(target);
    Place nearest = {maths_clamp(from.x, box.x, box.x + box.width - 1),
                     maths_clamp(from.y, box.y, box.y + box.depth - 1), from.level};
    return world_in_melee_reach(map, from, nearest);
}

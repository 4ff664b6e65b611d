#include "world/step.h"

#include "base/memory.h"
#include "world/map_private.h"

static bool step_is_open(const WorldMap *map, Place from, int32_t dx, int32_t dy)
{
    Cell start = world_cell(map, from.x, from.y, from.level);
    if (start.flags & CELL_ABSENT)
        return false;
    Cell end = world_cell(map, from.x + dx, from.y + dy, from.level);
    if (dx == 0 || dy == 0)
        return cell_step_is_open(start, end, dx, dy);

    Cell across = world_cell(map, from.x + dx, from.y, from.level);
    Cell down = world_cell(map, from.x, from.y + dy, from.level);
    return cell_step_is_open(start, across, dx, 0) && cell_step_is_open(across, end, 0, dy) &&
           cell_step_is_open(start, down, 0, dy) && cell_step_is_open(down, end, dx, 0);
}

// Where a straight step that is closed on its own level could go instead, up or down.
static bool find_climb(const WorldMap *map, Place from, int32_t dx, int32_t dy, Place *to)
{
    Cell start = world_cell(map, from.x, from.y, from.level);
    for (int32_t level = from.level + 1; level >= from.level - 1; level -= 2) {
        *to = (Place){from.x + dx, from.y + dy, level};
        Cell end = world_cell(map, to->x, to->y, level);
        if (!((start.flags | end.flags) & CELL_STAIR) || !cell_is_standable(end) ||
            abs(end.height - start.height) > STEP_MAX_RISE)
            continue;
        // The step passes over the walls of the lower level.
        int32_t upper = MAX(level, from.level);
        unsigned edge = cell_edge_between(world_cell(map, from.x, from.y, upper),
                                          world_cell(map, to->x, to->y, upper), dx, dy);
        if (!(edge & CELL_WALL_NORTH))
            return true;
    }
    return false;
}

// A climb counts only if the step back would undo it.
static bool climb_is_open(const WorldMap *map, Place from, int32_t dx, int32_t dy, Place *to)
{
    Place back;
    return (dx == 0 || dy == 0) && find_climb(map, from, dx, dy, to) &&
           !step_is_open(map, *to, -dx, -dy) && find_climb(map, *to, -dx, -dy, &back) &&
           back.level == from.level;
}

bool world_step(const WorldMap *map, Place from, Direction direction, Place *to)
{
    int32_t dx = direction_dx(direction);
    int32_t dy = direction_dy(direction);
    Place end = {from.x + dx, from.y + dy, from.level};
    if (!step_is_open(map, from, dx, dy) && !climb_is_open(map, from, dx, dy, &end))
        return false;
    if (to)
        *to = end;
    return true;
}

bool world_is_stair(const WorldMap *map, Place place)
{
    return world_cell(map, place.x, place.y, place.level).flags & CELL_STAIR;
}

Place world_flight_end(const WorldMap *map, Place place, bool upper)
{
    int sign = upper ? 1 : -1;
    while (world_is_stair(map, place)) {
        Place from = place, next;
        for (Direction step = DIRECTION_N; step < DIRECTION_COUNT; step += 2)
            if (world_step(map, from, step, &next) &&
                sign * world_stand_height(map, next) > sign * world_stand_height(map, place))
                place = next;
        if (place_equal(place, from))
            break;
    }
    return place;
}

// A way to leave the heading, in eighths of a turn to the right.
typedef struct Swerve {
    int turn;
    bool must_clear; // only if the heading is open again after it
} Swerve;

bool world_heading_step(const WorldMap *map, Place from, Direction heading, Direction *taken)
{
    // Corners cannot be cut, so a tree dead ahead bars both eighth turns: hence the side steps.
    static const Swerve SWERVES[] = {
        {0, false}, {1, true}, {-1, true}, {1, false}, {-1, false}, {2, true}, {-2, true},
    };
    for (size_t i = 0; i < COUNT_OF(SWERVES); i++) {
        Direction direction = direction_turned(heading, SWERVES[i].turn);
        Place next;
        if (world_step(map, from, direction, &next) &&
            (!SWERVES[i].must_clear || world_step(map, next, heading, NULL))) {
            *taken = direction;
            return true;
        }
    }
    return false;
}

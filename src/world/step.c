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

bool world_step(const WorldMap *map, Place from, Direction direction, Place *to)
{
    int32_t dx = direction_dx(direction);
    int32_t dy = direction_dy(direction);
    if (!step_is_open(map, from, dx, dy))
        return false;
    if (to)
        *to = (Place){from.x + dx, from.y + dy, from.level};
    return true;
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

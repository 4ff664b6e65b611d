#include <math.h>

#include "trials/paths/suite.h"
#include "world/draft.h"
#include "world/path.h"

static WorldMap *build_map(const PathSuite *suite)
{
    Draft *draft = draft_create((TileBox){0, 0, suite->width, suite->height});
    for (int32_t i = 0; i < suite->width * suite->height; i++)
        draft->tiles[i].terrain = suite->open[i] ? TERRAIN_GRASS : TERRAIN_ROCK;
    WorldMap *map = draft_to_map(draft);
    draft_destroy(draft);
    return map;
}

static double measure(Path path)
{
    size_t diagonals = 0;
    for (size_t i = 0; i < path.count; i++)
        diagonals += path.steps[i] % 2;
    return (double)(path.count - diagonals) + (double)diagonals * M_SQRT2;
}

void path_suite_solve(const PathSuite *suite, double *lengths)
{
    WorldMap *map = build_map(suite);
    Pathfinder *finder = pathfinder_create();
    ARRAY_FOR_EACH (const PathProblem, problem, &suite->problems) {
        PathRequest request = {.from = problem->from, .goal = problem->goal, .budget = UINT32_MAX};
        Path path = pathfinder_find(finder, map, &request);
        // The game lets a body out of a blocked tile, but these problems do not.
        bool found = path.outcome == PATH_FOUND && world_can_stand(map, problem->from);
        *lengths++ = found ? measure(path) : INFINITY;
    }
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

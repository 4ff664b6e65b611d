// Pathfinding problems in the Moving AI Lab's format, put to the game's own pathfinder.
#ifndef TRIALS_PATHS_SUITE_H
#define TRIALS_PATHS_SUITE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/error.h"
#include "base/place.h"

enum {
    PATH_SUITE_MAX_SIZE = 2048, // tiles a side
    PATH_SUITE_MAX_PROBLEMS = 1000000,
};

typedef struct PathProblem {
    Place from, goal;
    double expected; // the length that the file gives
} PathProblem;

// A zeroed one is empty.
typedef struct PathSuite {
    int32_t width, height;
    bool *open; // row by row
    ARRAY(PathProblem) problems;
} PathSuite;

// Fills an empty suite, which must be freed even on failure. Errors name the file and the line.
bool path_suite_read(PathSuite *suite, const char *map_path, const char *scenario_path, Error *err);
void path_suite_free(PathSuite *suite);

// Builds a world of the map and searches it with no budget. Writes one length for each problem:
// a diagonal step counts the square root of 2, and no route is infinite.
void path_suite_solve(const PathSuite *suite, double *lengths);

#endif

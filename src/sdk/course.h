// Where the character wants to go, turned into one step at a time.
#ifndef SDK_COURSE_H
#define SDK_COURSE_H

#include <stdbool.h>

#include "base/array.h"
#include "world/path.h"

typedef enum CourseKind {
    COURSE_NONE,
    COURSE_HEADING,
    COURSE_ROUTE
} CourseKind;

// A zeroed course goes nowhere.
typedef struct Course {
    CourseKind kind;
    Direction heading;

    PathRequest request;
    PathOutcome outcome;
    ARRAY(Direction) route;
    size_t taken;
    Place expected; // where the next step of the route starts
    Pathfinder *finder;
} Course;

void course_free(Course *course);

void course_stop(Course *course);
void course_hold_heading(Course *course, Direction heading);

// Heads for the goal, or for the nearest tile to it that can be reached. False if that means not
// moving at all although the goal is still out of range.
bool course_plan(Course *course, const WorldMap *map, const PathRequest *request);

// The step to take from `from`, which the caller must then take. A route is planned again if the
// way has closed or the walker is off it, and is over when there is no step left.
bool course_next_step(Course *course, const WorldMap *map, Place from, Direction *direction,
                      Place *to);

#endif

#include "sdk/course.h"

#include "world/step.h"

// Enough to find the way round a village; a click is rare, so it may cost more than a creature's.
enum {
    ROUTE_BUDGET = 4 * PATH_DEFAULT_BUDGET
};

void course_free(Course *course)
{
    pathfinder_destroy(course->finder);
    ARRAY_FREE(&course->route);
    *course = (Course){0};
}

void course_stop(Course *course)
{
    course->kind = COURSE_NONE;
}

void course_hold_heading(Course *course, Direction heading)
{
    course->kind = COURSE_HEADING;
    course->heading = heading;
}

static void plan_from(Course *course, const WorldMap *map, Place from)
{
    if (!course->finder)
        course->finder = pathfinder_create();
    course->request.from = from;
    course->request.budget = ROUTE_BUDGET;
    course->request.or_nearest = true;
    Path path = pathfinder_find(course->finder, map, &course->request);
    course->outcome = path.outcome;
    course->route.count = 0;
    for (size_t i = 0; i < path.count; i++)
        ARRAY_PUSH(&course->route, path.steps[i]);
    course->taken = 0;
    course->expected = from;
    course->kind = path.count > 0 ? COURSE_ROUTE : COURSE_NONE;
    // The static may be gone by the time that the route is planned again.
    if (course->request.target)
        course->request = (PathRequest){.goal = path.end};
}

bool course_plan(Course *course, const WorldMap *map, const PathRequest *request)
{
    course->request = *request;
    plan_from(course, map, request->from);
    return course->kind == COURSE_ROUTE || course->outcome == PATH_FOUND;
}

static bool follow_route(Course *course, const WorldMap *map, Place from, Direction *direction,
                         Place *to)
{
    if (course->taken == course->route.count || !place_equal(from, course->expected) ||
        !world_step(map, from, course->route.items[course->taken], to))
        return false;
    *direction = course->route.items[course->taken++];
    course->expected = *to;
    // A route that falls short is planned again from its end, where more of the map may be known.
    if (course->taken == course->route.count && course->outcome == PATH_FOUND)
        course->kind = COURSE_NONE;
    return true;
}

bool course_next_step(Course *course, const WorldMap *map, Place from, Direction *direction,
                      Place *to)
{
    if (course->kind == COURSE_NONE)
        return false;
    if (course->kind == COURSE_HEADING)
        return world_heading_step(map, from, course->heading, direction) &&
               world_step(map, from, *direction, to);
    if (follow_route(course, map, from, direction, to))
        return true;
    plan_from(course, map, from);
    return follow_route(course, map, from, direction, to);
}

#include "sdk/course.h"

#include "support/sketch.h"
#include "support/test.h"
#include "world/patch.h"

static int walk(Course *course, const WorldMap *map, Place *place, int most_steps)
{
    int steps = 0;
    Direction direction;
    while (steps < most_steps && course_next_step(course, map, *place, &direction, place))
        steps++;
    return steps;
}

TEST(a_route_is_planned_again_when_a_broken_static_returns)
{
    Draft *draft = sketch_create();
    StaticPatch patch = {{15, 10, 0}, "barrel", .broken = true};
    draft_put(draft, &SKETCH_BARREL, patch.place);
    WorldMap *map = sketch_finish(draft);
    assert_true(world_apply_patch(map, &patch));

    Course course = {0};
    Place place = {10, 10, 0}, goal = {20, 10, 0};
    assert_true(course_plan(&course, map, &(PathRequest){.from = place, .goal = goal}));
    walk(&course, map, &place, 2);
    patch.broken = false;
    assert_true(world_apply_patch(map, &patch));
    while (walk(&course, map, &place, 1))
        assert_false(place_equal(place, patch.place));
    assert_true(place_equal(place, goal));

    course_free(&course);
    world_map_destroy(map);
}

TEST(a_goal_out_of_reach_is_approached_and_then_refused)
{
    Draft *draft = sketch_create();
    draft_paint(draft, (TileBox){20, 0, 4, 128}, TERRAIN_WATER);
    WorldMap *map = sketch_finish(draft);

    Course course = {0};
    Place place = {10, 10, 0}, goal = {30, 10, 0};
    assert_true(course_plan(&course, map, &(PathRequest){.from = place, .goal = goal}));
    assert_int_equal(walk(&course, map, &place, 100), 9);
    assert_false(course_plan(&course, map, &(PathRequest){.from = place, .goal = goal}));

    course_free(&course);
    world_map_destroy(map);
}

TEST(a_heading_slides_along_a_wall)
{
    Draft *draft = sketch_create();
    for (int x = 0; x < 40; x++)
        draft_put(draft, &SKETCH_WALL_X, (Place){x, 10, 0});
    WorldMap *map = sketch_finish(draft);

    Course course = {0};
    Place place = {10, 10, 0};
    course_hold_heading(&course, DIRECTION_NE);
    walk(&course, map, &place, 5);
    assert_true(place_equal(place, (Place){15, 10, 0}));

    course_free(&course);
    world_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_planned_again_when_a_broken_static_returns),
        cmocka_unit_test(a_goal_out_of_reach_is_approached_and_then_refused),
        cmocka_unit_test(a_heading_slides_along_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

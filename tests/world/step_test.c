#include "support/test.h"

#include "base/memory.h"
#include "base/projection.h"
#include "support/sketch.h"
#include "world/step.h"

// On the corner where four regions meet, so that every case also crosses a border.
static const Place HERE = {64, 64, 0};

static Place beside(int32_t dx, int32_t dy)
{
    return (Place){HERE.x + dx, HERE.y + dy, 0};
}

// Checks the open directions, written as in "n e se".
static void assert_open(const WorldMap *map, Place from, const char *expected)
{
    Buffer open = {0};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Place to;
        if (!world_step(map, from, direction, &to))
            continue;
        assert_true(place_equal(to, place_toward(from, direction)));
        buffer_printf(&open, "%s%s", open.size ? " " : "", direction_name(direction));
    }
    assert_string_equal(buffer_text(&open), expected);
    buffer_free(&open);
}

TEST(one_obstacle_bars_exactly_the_steps_that_touch_it)
{
    static const struct {
        const StaticKind *kind;
        int32_t dx, dy;
        const char *open;
    } CASES[] = {
        {&SKETCH_BARREL, 0, -1, "e se s sw w"},
        {&SKETCH_BARREL, 1, 0, "n s sw w nw"},
        {&SKETCH_BARREL, 0, 1, "n ne e w nw"},
        {&SKETCH_BARREL, -1, 0, "n ne e se s"},
        {&SKETCH_BARREL, 1, 1, "n ne e s sw w nw"},
        {&SKETCH_BARREL, -1, -1, "n ne e se s sw w"},
        {&SKETCH_WALL_X, 0, 0, "e se s sw w"},
        {&SKETCH_FENCE_X, 0, 1, "n ne e w nw"},
        {&SKETCH_WALL_Y, 0, 0, "n ne e se s"},
        {&SKETCH_FENCE_Y, 1, 0, "n s sw w nw"},
        {&SKETCH_WALL_X, 1, 0, "n e se s sw w nw"},
        {&SKETCH_WALL_X, -1, 0, "n ne e se s sw w"},
        {&SKETCH_WALL_X, 1, 1, "n ne e s sw w nw"},
        {&SKETCH_WALL_X, -1, 1, "n ne e se s w nw"},
        {&SKETCH_WALL_Y, 0, -1, "n ne e se s sw w"},
        {&SKETCH_WALL_Y, 0, 1, "n ne e se s w nw"},
        {&SKETCH_WALL_Y, 1, -1, "n e se s sw w nw"},
        {&SKETCH_WALL_Y, 1, 1, "n ne e s sw w nw"},
        {&SKETCH_WALL_X, 0, -1, "n ne e se s sw w nw"},
        {&SKETCH_WALL_Y, -1, 0, "n ne e se s sw w nw"},
        {&SKETCH_WAGON, -2, -2, "e se s sw w"},
        {&SKETCH_WAGON, -3, -2, "n ne e se s sw w"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Draft *draft = sketch_create();
        draft_put(draft, CASES[i].kind, beside(CASES[i].dx, CASES[i].dy));
        WorldMap *map = sketch_finish(draft);
        assert_open(map, HERE, CASES[i].open);
        world_map_destroy(map);
    }
}

TEST(an_arch_is_passed_between_its_posts)
{
    const StaticKind across = {"arch_s", STATIC_BLOCKS_TILE | STATIC_ARCH, .width = 3, .depth = 1};
    const StaticKind down = {"arch_e", across.traits, .width = 1, .depth = 3};
    Draft *draft = sketch_create();
    draft_put(draft, &across, beside(-1, 0));
    draft_put(draft, &down, beside(5, -1));
    WorldMap *map = sketch_finish(draft);
    assert_open(map, HERE, "n s");
    assert_open(map, beside(0, 1), "n e se s sw w");
    assert_open(map, beside(5, 0), "e w");
    world_map_destroy(map);
}

TEST(only_rock_lava_and_water_bar_the_way)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        Draft *draft = sketch_create();
        draft_paint(draft, (TileBox){HERE.x + 1, HERE.y, 1, 1}, terrain);
        WorldMap *map = sketch_finish(draft);
        bool bars = terrain == TERRAIN_ROCK || terrain == TERRAIN_LAVA || terrain == TERRAIN_WATER;
        assert_open(map, HERE, bars ? "n s sw w nw" : "n ne e se s sw w nw");
        world_map_destroy(map);

        Terrain named = TERRAIN_COUNT;
        assert_true(terrain_from_key(terrain_key(terrain), &named));
        assert_int_equal(named, terrain);
    }
}

TEST(a_cliff_is_too_high_both_up_and_down)
{
    Draft *draft = sketch_create();
    draft_tile(draft, HERE.x + 1, HERE.y)->height = STEP_MAX_RISE;
    draft_tile(draft, HERE.x, HERE.y - 1)->height = STEP_MAX_RISE + 1;
    draft_tile(draft, HERE.x - 1, HERE.y)->height = -STEP_MAX_RISE - 1;
    WorldMap *map = sketch_finish(draft);
    assert_open(map, HERE, "e se s");
    world_map_destroy(map);
}

TEST(a_floor_carries_a_body_over_water_and_upstairs)
{
    Draft *draft = sketch_create();
    draft_paint(draft, (TileBox){HERE.x + 1, 0, 9, 128}, TERRAIN_WATER);
    draft_add(draft, &(DraftStatic){.kind = SKETCH_FLOOR, .place = beside(1, 0), .lift = 4});
    draft_put(draft, &SKETCH_FLOOR, (Place){HERE.x, HERE.y, 1});
    draft_put(draft, &SKETCH_FLOOR, (Place){HERE.x - 1, HERE.y, 1});
    draft_put(draft, &SKETCH_WALL_X, (Place){HERE.x, HERE.y, 1});
    WorldMap *map = sketch_finish(draft);

    assert_open(map, HERE, "n e s sw w nw");
    assert_int_equal(world_stand_height(map, beside(1, 0)), 4);
    assert_open(map, (Place){HERE.x, HERE.y, 1}, "w");
    assert_int_equal(world_stand_height(map, (Place){HERE.x, HERE.y, 1}), STOREY_TEXELS);
    assert_open(map, (Place){HERE.x, HERE.y, -1}, "");
    assert_open(map, (Place){HERE.x, HERE.y, PLACE_MAX_LEVEL + 1}, "");
    world_map_destroy(map);
}

TEST(nothing_steps_into_or_out_of_an_absent_region)
{
    WorldMap *map = sketch_finish(sketch_create());
    assert_open(map, (Place){0, 0, 0}, "e se s");
    assert_open(map, (Place){-1, 5, 0}, "");
    world_map_drop(map, region_id_at(1, 0));
    assert_open(map, HERE, "e se s sw w");
    assert_open(map, beside(0, -1), "");
    world_map_destroy(map);
}

TEST(a_body_caught_inside_a_static_can_leave)
{
    Draft *draft = sketch_create();
    draft_put(draft, &SKETCH_TREE, HERE);
    WorldMap *map = sketch_finish(draft);
    assert_open(map, HERE, "n ne e se s sw w nw");
    world_map_destroy(map);
}

TEST(every_step_can_be_taken_back)
{
    Rng rng = rng_seeded(1);
    WorldMap *map = sketch_tangle(&rng, 45);
    int taken = 0;
    for (int i = 0; i < 5000; i++) {
        Place from = sketch_tangle_place(&rng);
        Direction direction = (Direction)rng_range(&rng, 0, DIRECTION_COUNT - 1);
        Place to;
        if (!world_can_stand(map, from) || !world_step(map, from, direction, &to))
            continue;
        assert_true(world_step(map, to, direction_turned(direction, 4), NULL));
        taken++;
    }
    assert_in_range(taken, 1000, 4000);
    world_map_destroy(map);
}

// Where a body that holds the heading is after so many steps, or where it got stuck.
static Place run_on(const WorldMap *map, Place at, Direction heading, int steps)
{
    Direction taken;
    while (steps-- > 0 && world_heading_step(map, at, heading, &taken))
        assert_true(world_step(map, at, taken, &at));
    return at;
}

TEST(a_runner_gets_past_a_tree_from_every_side)
{
    for (Direction heading = 0; heading < DIRECTION_COUNT; heading++) {
        Draft *draft = sketch_create();
        draft_put(draft, &SKETCH_TREE, place_toward(HERE, heading));
        WorldMap *map = sketch_finish(draft);
        assert_true(place_distance(HERE, run_on(map, HERE, heading, 10)) >= 9);
        world_map_destroy(map);
    }
}

TEST(a_runner_slides_along_a_wall_and_through_its_door)
{
    Draft *draft = sketch_create();
    for (int32_t x = -20; x <= 20; x++)
        if (x != 5)
            draft_put(draft, &SKETCH_WALL_X, beside(x, 0));
    WorldMap *map = sketch_finish(draft);
    assert_true(place_equal(run_on(map, HERE, DIRECTION_N, 5), HERE));
    assert_true(place_equal(run_on(map, HERE, DIRECTION_NW, 5), beside(-5, 0)));
    assert_true(place_equal(run_on(map, HERE, DIRECTION_NE, 8), beside(7, -3)));
    assert_true(place_equal(run_on(map, beside(4, 0), DIRECTION_N, 3), beside(5, -2)));
    world_map_destroy(map);
}

TEST(a_runner_never_goes_to_and_fro)
{
    Rng rng = rng_seeded(2);
    WorldMap *map = sketch_tangle(&rng, 35);
    for (int i = 0; i < 500; i++) {
        Direction heading = (Direction)rng_range(&rng, 0, DIRECTION_COUNT - 1);
        Place end = run_on(map, sketch_tangle_place(&rng), heading, 200);
        Direction taken;
        assert_false(world_heading_step(map, end, heading, &taken));
    }
    world_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_obstacle_bars_exactly_the_steps_that_touch_it),
        cmocka_unit_test(an_arch_is_passed_between_its_posts),
        cmocka_unit_test(only_rock_lava_and_water_bar_the_way),
        cmocka_unit_test(a_cliff_is_too_high_both_up_and_down),
        cmocka_unit_test(a_floor_carries_a_body_over_water_and_upstairs),
        cmocka_unit_test(nothing_steps_into_or_out_of_an_absent_region),
        cmocka_unit_test(a_body_caught_inside_a_static_can_leave),
        cmocka_unit_test(every_step_can_be_taken_back),
        cmocka_unit_test(a_runner_gets_past_a_tree_from_every_side),
        cmocka_unit_test(a_runner_slides_along_a_wall_and_through_its_door),
        cmocka_unit_test(a_runner_never_goes_to_and_fro),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

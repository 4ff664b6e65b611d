// The line of fire, with the game's own props.
#include "support/test.h"

#include "support/ring.h"
#include "support/sketch.h"
#include "world/fire.h"
#include "world/sight.h"

TEST_WITH_CATALOG(NULL)

static WorldMap *finish(Draft *draft)
{
    WorldMap *map = draft_to_map(draft);
    draft_destroy(draft);
    return map;
}

static int32_t percent(const WorldMap *map, const Catalog *catalog, Place from, Place to)
{
    FireLine line = world_line_of_fire(map, catalog, from, to);
    return fire_line_percent(&line, &catalog->ruleset);
}

TEST(a_window_shelters_whoever_stands_at_it_and_does_not_hinder_that_one)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_wood_window_y", test_at(1, 0));
    test_put(draft, *state, "wall_wood_y", test_at(1, 3));
    test_put(draft, *state, "fence_y", test_at(4, 0));
    WorldMap *map = finish(draft);
    assert_int_equal(percent(map, *state, RING_CENTRE, test_at(3, 0)), 100);
    assert_int_equal(percent(map, *state, test_at(3, 0), RING_CENTRE), 50);
    assert_int_equal(percent(map, *state, test_at(6, 0), RING_CENTRE), 25);
    assert_false(world_can_handle(map, test_at(1, 0), RING_CENTRE));

    FireLine line = world_line_of_fire(map, *state, test_at(5, 3), test_at(0, 3));
    assert_false(line.clear);
    REQUIRE(line.full.fixture);
    assert_string_equal(line.full.fixture->kind->key, "wall_wood_y");
    assert_true(place_equal(line.full.before, test_at(1, 3)));
    world_map_destroy(map);
}

TEST(a_wide_prop_is_cover_on_all_its_tiles_and_counts_once)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "haystack", test_at(3, -1));
    WorldMap *map = finish(draft);
    FireLine line = world_line_of_fire(map, *state, RING_CENTRE, test_at(8, 0));
    const Static *met = line.clear ? line.low[0].fixture : line.full.fixture;
    REQUIRE(met);
    assert_string_equal(met->kind->key, "haystack");
    assert_true(line.low_count <= 1);
    world_map_destroy(map);
}

TEST(a_ridge_stops_shots_both_ways_and_high_ground_clears_low_cover)
{
    Draft *draft = ring_draft();
    draft_level(draft, (TileBox){RING_CENTRE.x + 3, RING_CENTRE.y - 2, 1, 5}, 60, 0);
    test_put(draft, *state, "fence_y", test_at(6, 0));
    WorldMap *map = finish(draft);
    assert_int_equal(percent(map, *state, RING_CENTRE, test_at(5, 0)), 0);
    assert_int_equal(percent(map, *state, test_at(5, 0), RING_CENTRE), 0);
    assert_int_equal(percent(map, *state, test_at(3, 0), test_at(9, 0)), 100);
    assert_int_equal(percent(map, *state, test_at(9, 0), test_at(3, 0)), 50);
    assert_int_equal(percent(map, *state, test_at(3, 0), test_at(6, 0)), 50);
    world_map_destroy(map);
}

static bool check_both_ways(const WorldMap *map, const Catalog *catalog, Place a, Place b)
{
    bool clear = world_line_of_fire(map, catalog, a, b).clear;
    assert_int_equal(world_line_of_fire(map, catalog, b, a).clear, clear);
    return clear;
}

TEST(whoever_can_hit_can_be_hit_round_corners_and_over_cliffs)
{
    Rng rng = rng_seeded(8);
    int clear = 0;
    for (int round = 0; round < 6; round++) {
        WorldMap *map = sketch_tangle(&rng, 4 + 4 * round);
        for (int i = 0; i < 1000; i++) {
            Place from = sketch_tangle_place(&rng);
            clear += check_both_ways(map, *state, from, sketch_tangle_place(&rng));
        }
        world_map_destroy(map);
    }
    assert_in_range(clear, 600, 5400);
}

TEST(whoever_can_hit_can_be_hit_in_doorways_and_on_stairs)
{
    Draft *draft = sketch_create();
    sketch_house(draft, (Place){20, 20, 0}, 2);
    WorldMap *map = sketch_finish(draft);
    int across_levels = 0;
    for (int a = 0; a < 2 * 100; a++) {
        for (int b = 0; b < a; b++) {
            Place from = {19 + a % 10, 19 + a / 10 % 10, a / 100};
            Place to = {19 + b % 10, 19 + b / 10 % 10, b / 100};
            if (!world_can_stand(map, from) || !world_can_stand(map, to))
                continue;
            across_levels += check_both_ways(map, *state, from, to) && from.level != to.level;
            assert_int_equal(world_in_melee_reach(map, from, to),
                             world_in_melee_reach(map, to, from));
        }
    }
    assert_true(across_levels > 0);
    world_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_shelters_whoever_stands_at_it_and_does_not_hinder_that_one),
        cmocka_unit_test(a_wide_prop_is_cover_on_all_its_tiles_and_counts_once),
        cmocka_unit_test(a_ridge_stops_shots_both_ways_and_high_ground_clears_low_cover),
        cmocka_unit_test(whoever_can_hit_can_be_hit_round_corners_and_over_cliffs),
        cmocka_unit_test(whoever_can_hit_can_be_hit_in_doorways_and_on_stairs),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

#include "support/test.h"

#include "support/sketch.h"
#include "world/sight.h"
#include "world/step.h"

static Place at(int32_t x, int32_t y)
{
    return (Place){x, y, 0};
}

// A room from (10, 10) to (14, 14), with a doorway south of (12, 14) and a window east of (14, 12).
static WorldMap *make_room(void)
{
    Draft *draft = sketch_create();
    for (int32_t i = 10; i < 15; i++) {
        draft_put(draft, &SKETCH_WALL_X, at(i, 10));
        draft_put(draft, &SKETCH_WALL_Y, at(10, i));
        draft_put(draft, i == 12 ? &SKETCH_FENCE_Y : &SKETCH_WALL_Y, at(15, i));
        if (i != 12)
            draft_put(draft, &SKETCH_WALL_X, at(i, 15));
    }
    return sketch_finish(draft);
}

TEST(walls_block_sight_but_doorways_and_windows_do_not)
{
    WorldMap *map = make_room();
    assert_true(world_can_see(map, at(10, 10), at(14, 14)));
    assert_true(world_can_see(map, at(12, 11), at(12, 25)));
    assert_true(world_can_see(map, at(11, 12), at(25, 12)));
    assert_false(world_can_see(map, at(11, 14), at(11, 15)));
    assert_false(world_can_see(map, at(12, 12), at(12, 5)));
    assert_false(world_can_see(map, at(12, 12), at(5, 5)));
    assert_false(world_can_see(map, at(14, 14), at(15, 15)));
    assert_false(world_can_see(map, at(12, 12), (Place){12, 12, 1}));
    world_map_destroy(map);
}

TEST(no_line_leaks_out_of_a_closed_room)
{
    Draft *draft = sketch_create();
    for (int32_t i = 62; i < 66; i++) {
        draft_put(draft, &SKETCH_WALL_X, at(i, 62));
        draft_put(draft, &SKETCH_WALL_X, at(i, 66));
        draft_put(draft, &SKETCH_WALL_Y, at(62, i));
        draft_put(draft, &SKETCH_WALL_Y, at(66, i));
    }
    WorldMap *map = sketch_finish(draft);
    TileBox room = {62, 62, 4, 4};
    for (int32_t i = 0; i < 4 * 4; i++)
        for (int32_t y = 52; y < 76; y++)
            for (int32_t x = 52; x < 76; x++)
                assert_int_equal(world_can_see(map, at(62 + i % 4, 62 + i / 4), at(x, y)),
                                 tile_box_contains(room, x, y));
    world_map_destroy(map);
}

TEST(a_tree_hides_what_is_behind_it_but_not_itself)
{
    Draft *draft = sketch_create();
    draft_put(draft, &SKETCH_TREE, at(12, 10));
    draft_put(draft, &SKETCH_BARREL, at(12, 20));
    WorldMap *map = sketch_finish(draft);
    assert_true(world_can_see(map, at(10, 10), at(12, 10)));
    assert_false(world_can_see(map, at(10, 10), at(14, 10)));
    assert_true(world_can_see(map, at(11, 10), at(12, 11)));
    assert_true(world_can_see(map, at(10, 20), at(14, 20)));
    assert_true(world_can_see(map, at(0, 0), at(SIGHT_MAX_DISTANCE, 0)));
    assert_false(world_can_see(map, at(0, 0), at(SIGHT_MAX_DISTANCE + 1, 0)));
    world_map_drop(map, region_id_at(1, 0));
    assert_false(world_can_see(map, at(60, 50), at(70, 66)));
    world_map_destroy(map);
}

TEST(a_blow_passes_a_doorway_but_not_a_window)
{
    WorldMap *map = make_room();
    assert_true(world_in_melee_reach(map, at(12, 14), at(12, 14)));
    assert_true(world_in_melee_reach(map, at(12, 14), at(12, 15)));
    assert_true(world_in_melee_reach(map, at(12, 14), at(13, 15)));
    assert_false(world_in_melee_reach(map, at(12, 14), at(12, 16)));
    assert_false(world_in_melee_reach(map, at(11, 14), at(11, 15)));
    assert_false(world_in_melee_reach(map, at(14, 12), at(15, 12)));
    assert_false(world_in_melee_reach(map, at(14, 14), at(15, 15)));
    world_map_destroy(map);
}

TEST(a_wall_is_struck_from_either_side_and_a_wagon_from_all_round)
{
    Draft *draft = sketch_create();
    draft_put(draft, &SKETCH_WALL_X, at(10, 10));
    draft_put(draft, &SKETCH_WAGON, at(20, 20));
    draft_put(draft, &SKETCH_WALL_Y, at(23, 20));
    WorldMap *map = sketch_finish(draft);
    const Static *wall = world_find_static(map, at(10, 10), "wall_x");
    const Static *wagon = world_find_static(map, at(20, 20), "wagon");
    assert_true(world_can_strike(map, at(10, 10), wall));
    assert_true(world_can_strike(map, at(10, 9), wall));
    assert_false(world_can_strike(map, at(10, 11), wall));
    assert_true(world_can_strike(map, at(19, 19), wagon));
    assert_true(world_can_strike(map, at(23, 21), wagon));
    assert_false(world_can_strike(map, at(23, 20), wagon));
    assert_false(world_can_strike(map, at(24, 21), wagon));
    world_map_destroy(map);
}

TEST(whoever_sees_is_seen)
{
    int seen = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Rng rng = rng_seeded(seed);
        WorldMap *map = sketch_tangle(&rng, 25);
        for (int i = 0; i < 5000; i++) {
            Place a = sketch_tangle_place(&rng);
            Place b = sketch_tangle_place(&rng);
            assert_int_equal(world_can_see(map, a, b), world_can_see(map, b, a));
            seen += world_can_see(map, a, b);
        }
        world_map_destroy(map);
    }
    assert_in_range(seen, 8000, 32000);
}

TEST(whoever_can_hit_can_be_hit_and_is_seen)
{
    Rng rng = rng_seeded(3);
    WorldMap *map = sketch_tangle(&rng, 70);
    for (int i = 0; i < 20000; i++) {
        Place a = sketch_tangle_place(&rng);
        Direction direction = (Direction)rng_range(&rng, 0, DIRECTION_COUNT - 1);
        Place b = place_toward(a, direction);
        bool reaches = world_in_melee_reach(map, a, b);
        assert_int_equal(reaches, world_in_melee_reach(map, b, a));
        assert_true(!reaches || world_can_see(map, a, b));
        assert_true(reaches || !world_step(map, a, direction, NULL));
    }
    world_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_block_sight_but_doorways_and_windows_do_not),
        cmocka_unit_test(no_line_leaks_out_of_a_closed_room),
        cmocka_unit_test(a_tree_hides_what_is_behind_it_but_not_itself),
        cmocka_unit_test(a_blow_passes_a_doorway_but_not_a_window),
        cmocka_unit_test(a_wall_is_struck_from_either_side_and_a_wagon_from_all_round),
        cmocka_unit_test(whoever_sees_is_seen),
        cmocka_unit_test(whoever_can_hit_can_be_hit_and_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

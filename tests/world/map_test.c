#include "support/test.h"

#include "support/sketch.h"
#include "world/patch.h"
#include "world/sight.h"
#include "world/step.h"
#include "world/surface.h"

static Place at(int32_t x, int32_t y)
{
    return (Place){x, y, 0};
}

static uint32_t revision_of(const WorldMap *map, int32_t column, int32_t row)
{
    const Region *region = world_map_find(map, region_id_at(column, row));
    REQUIRE(region);
    return region->revision;
}

TEST(statics_are_found_by_place_and_key)
{
    Draft *draft = sketch_create();
    draft_add(draft, &(DraftStatic){.kind = SKETCH_WALL_Y, .place = at(5, 5), .variant = 1});
    draft_add(draft, &(DraftStatic){.kind = SKETCH_WALL_Y, .place = at(5, 5), .variant = 2});
    draft_put(draft, &SKETCH_FLOOR, at(5, 5));
    draft_put(draft, &SKETCH_FLOOR, (Place){5, 5, 1});
    draft_put(draft, &SKETCH_TREE, at(6, 5));
    WorldMap *map = sketch_finish(draft);

    size_t count = 0;
    assert_non_null(world_statics_at(map, at(5, 5), &count));
    assert_int_equal(count, 2);
    assert_null(world_statics_at(map, at(4, 5), &count));
    assert_int_equal(count, 0);
    const Static *wall = world_find_static(map, at(5, 5), "wall_y");
    REQUIRE(wall);
    assert_int_equal(wall->variant, 1);
    assert_null(world_find_static(map, at(5, 5), "tree"));
    world_map_destroy(map);
}

TEST(a_building_is_found_from_every_region_that_it_touches)
{
    Draft *draft = sketch_create();
    draft_add_building(draft, (Building){.id = 7, .box = {62, 62, 4, 4}, .storeys = 2});
    WorldMap *map = sketch_finish(draft);
    const Building *building = world_building_at(map, at(65, 65));
    REQUIRE(building);
    assert_int_equal(building->id, 7);
    assert_non_null(world_building_at(map, (Place){62, 62, 1}));
    assert_null(world_building_at(map, (Place){62, 62, 2}));
    assert_null(world_building_at(map, at(66, 65)));
    world_map_destroy(map);
}

static bool is_north_or_south(void *context, Place place)
{
    return place.x == ((const Place *)context)->x;
}

TEST(the_nearest_free_tile_is_straight_out_before_diagonal)
{
    Draft *draft = sketch_create();
    draft_paint(draft, tile_box_around(20, 20, 2), TERRAIN_WATER);
    WorldMap *map = sketch_finish(draft);
    Place pond = at(20, 20);
    Place found = {0};
    assert_true(world_nearest_free(map, at(9, 9), 0, NULL, NULL, &found));
    assert_true(place_equal(found, at(9, 9)));
    assert_false(world_nearest_free(map, pond, 2, NULL, NULL, &found));
    assert_true(world_nearest_free(map, pond, 3, NULL, NULL, &found));
    assert_true(place_equal(found, at(20, 17)));
    assert_true(world_nearest_free(map, pond, 3, is_north_or_south, &pond, &found));
    assert_true(place_equal(found, at(17, 20)));
    world_map_destroy(map);
}

TEST(water_lies_flat_and_statics_rest_on_the_surface)
{
    Draft *draft = sketch_create();
    for (int32_t x = 0; x < 30; x++)
        draft_level(draft, (TileBox){x, 0, 1, 30}, 4 * x, 0);
    draft_paint(draft, (TileBox){20, 10, 1, 1}, TERRAIN_WATER);
    draft_tile(draft, 20, 10)->height = 70;
    draft_add(draft, &(DraftStatic){.kind = SKETCH_TREE,
                                    .place = at(10, 10),
                                    .offset_x = STATIC_OFFSET_PER_TILE / 4});
    WorldMap *map = sketch_finish(draft);
    assert_float_equal(world_surface_height(map, 10.5f, 10.5f), 40, 1e-4);
    assert_float_equal(world_corner_height(map, 11, 10), 42, 1e-4);
    assert_float_equal(world_surface_height(map, 20.1f, 10.9f), 70, 1e-4);
    assert_float_equal(world_footing_height(map, 21, 10.5f, 0), 70, 1e-4);
    const Static *tree = world_find_static(map, at(10, 10), "tree");
    REQUIRE(tree);
    assert_int_equal(tree->height, 41);
    world_map_destroy(map);
}

TEST(breaking_a_wall_opens_it_at_once_and_only_once)
{
    Draft *draft = sketch_create();
    draft_put(draft, &SKETCH_WALL_X, at(10, 10));
    WorldMap *map = sketch_finish(draft);
    StaticPatch patch = {.place = at(10, 10), .key = "wall_x", .damage = 2};
    uint32_t whole = revision_of(map, 0, 0);
    assert_true(world_apply_patch(map, &patch));
    assert_int_not_equal(revision_of(map, 0, 0), whole);
    assert_false(world_step(map, at(10, 10), DIRECTION_N, NULL));

    patch.broken = true;
    assert_true(world_apply_patch(map, &patch));
    assert_true(world_step(map, at(10, 10), DIRECTION_N, NULL));
    assert_true(world_can_see(map, at(10, 12), at(10, 8)));
    uint32_t broken = revision_of(map, 0, 0);
    assert_true(world_apply_patch(map, &patch));
    assert_int_equal(revision_of(map, 0, 0), broken);
    size_t count = 0;
    assert_non_null(world_patches(map, region_id_at(0, 0), &count));
    assert_int_equal(count, 1);

    assert_true(world_apply_patch(map, &(StaticPatch){.place = at(10, 10), .key = "wall_x"}));
    assert_false(world_can_see(map, at(10, 12), at(10, 8)));
    assert_null(world_patches(map, region_id_at(0, 0), &count));
    assert_false(world_apply_patch(map, &(StaticPatch){at(10, 10), "tree", 1, false}));
    assert_false(world_apply_patch(map, &(StaticPatch){at(-1, 10), "tree", 1, false}));
    world_map_destroy(map);
}

TEST(a_static_across_a_border_blocks_and_breaks_on_both_sides)
{
    Draft *draft = sketch_create();
    draft_put(draft, &SKETCH_WAGON, at(63, 63));
    WorldMap *map = world_map_create();
    world_map_add(map, draft_cut(draft, region_id_at(1, 1)));
    assert_false(world_can_stand(map, at(65, 64)));

    assert_true(world_apply_patch(map, &(StaticPatch){at(63, 63), "wagon", 9, true}));
    assert_true(world_can_stand(map, at(65, 64)));
    world_map_add(map, draft_cut(draft, region_id_at(1, 0)));
    world_map_add(map, draft_cut(draft, region_id_at(0, 0)));
    assert_true(world_can_stand(map, at(64, 63)));
    assert_true(world_can_stand(map, at(63, 63)));

    world_clear_patches(map, region_id_at(0, 0));
    assert_false(world_can_stand(map, at(63, 63)));
    assert_false(world_can_stand(map, at(65, 64)));
    world_map_destroy(map);
    draft_destroy(draft);
}

TEST(patches_wait_for_their_region_and_false_ones_are_then_forgotten)
{
    Draft *draft = sketch_create();
    draft_put(draft, &SKETCH_BARREL, at(5, 5));
    WorldMap *map = world_map_create();
    assert_true(world_apply_patch(map, &(StaticPatch){at(4, 5), "barrel", 3, true}));
    assert_true(world_apply_patch(map, &(StaticPatch){at(5, 5), "barrel", 3, true}));
    assert_true(world_apply_patch(map, &(StaticPatch){at(6, 5), "barrel", 3, true}));
    for (int round = 0; round < 2; round++) {
        world_map_add(map, draft_cut(draft, region_id_at(0, 0)));
        assert_true(world_can_stand(map, at(5, 5)));
    }
    size_t count = 0;
    world_patches(map, region_id_at(0, 0), &count);
    assert_int_equal(count, 1);
    assert_int_equal(world_map_count(map), 1);
    world_clear_all_patches(map);
    assert_false(world_can_stand(map, at(5, 5)));
    world_map_destroy(map);
    draft_destroy(draft);
}

TEST(only_so_many_patches_wait)
{
    WorldMap *map = world_map_create();
    StaticPatch patch = {.key = "barrel", .broken = true};
    for (int32_t i = 0; i <= WORLD_MAX_WAITING_PATCHES; i++) {
        patch.place = at(i % 500 * 32, i / 500 * 64);
        assert_int_equal(world_apply_patch(map, &patch), i < WORLD_MAX_WAITING_PATCHES);
    }
    world_clear_all_patches(map);
    for (int32_t i = 0; i <= REGION_MAX_WAITING_PATCHES; i++) {
        patch.place =
            (Place){i % REGION_TILES, i / REGION_TILES % REGION_TILES, i / REGION_TILE_COUNT};
        assert_int_equal(world_apply_patch(map, &patch), i < REGION_MAX_WAITING_PATCHES);
    }
    world_map_destroy(map);
}

TEST(a_neighbour_coming_or_going_changes_the_revision)
{
    WorldMap *map = sketch_finish(sketch_create());
    uint32_t before = revision_of(map, 0, 0);
    world_map_drop(map, region_id_at(1, 1));
    uint32_t alone = revision_of(map, 0, 0);
    world_map_add(map, region_create(region_id_at(1, 1)));
    assert_true(before < alone && alone < revision_of(map, 0, 0));
    world_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statics_are_found_by_place_and_key),
        cmocka_unit_test(a_building_is_found_from_every_region_that_it_touches),
        cmocka_unit_test(the_nearest_free_tile_is_straight_out_before_diagonal),
        cmocka_unit_test(water_lies_flat_and_statics_rest_on_the_surface),
        cmocka_unit_test(breaking_a_wall_opens_it_at_once_and_only_once),
        cmocka_unit_test(a_static_across_a_border_blocks_and_breaks_on_both_sides),
        cmocka_unit_test(patches_wait_for_their_region_and_false_ones_are_then_forgotten),
        cmocka_unit_test(only_so_many_patches_wait),
        cmocka_unit_test(a_neighbour_coming_or_going_changes_the_revision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

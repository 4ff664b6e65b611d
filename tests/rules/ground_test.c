// Fighting among things: cover, sweeps, doors, kegs, and what powers put into the world.
#include "support/test.h"

#include "rules/combat/strike.h"
#include "support/ring.h"
#include "world/step.h"

TEST_WITH_CATALOG(
    "prop { key = 't_wall', name = 'wall', blocks = 'tile', blocks_sight = true, hits = 2 }\n"
    "prop { key = 't_coals', name = 'coals', touch = 't_singe' }\n"
    "power { key = 't_singe', name = 'singe',\n"
    "    effects = { { kind = 'damage', channel = 'fire', amount = { min = 2, max = 2 } } } }\n"
    "for _, key in ipairs { 't_wall', 't_coals' } do\n"
    "    power { key = key, name = key, kind = 'ability', aim = 'ground', range = 8,\n"
    "        effects = { { kind = 'place', on = 'ground', prop = key,\n"
    "            amount = { min = 3, max = 3 }, ms = { min = 10000, max = 10000 } } } }\n"
    "end\n")

static ProtoError order_on(Ring *ring, Body *body, OrderKind kind, const char *key, Place place)
{
    const Static *fixture = world_find_static(ring->map, place, key);
    REQUIRE(fixture);
    return order_give(ring->arena, body, (Order){kind, .at = strike_name(fixture)}).error;
}

static Body *add_archer(Ring *ring, Place place)
{
    Body *archer = ring_add_player(ring, "Ada", place);
    REQUIRE(ring_wear(ring, archer, "bow") && ring_give(ring, archer, "arrow", 200));
    ring_train(ring, archer, "archery", 1000);
    return archer;
}

TEST(a_fence_stops_half_the_arrows_until_they_have_broken_it)
{
    int32_t shots = 0, fences = 20;
    for (int32_t seed = 0; seed < fences; seed++) {
        Draft *draft = ring_draft();
        test_put(draft, *state, "fence_y", test_at(5, 0));
        Ring *ring = ring_create(*state, draft, (uint64_t)seed);
        draft_destroy(draft);
        ring->keeps_events = true;
        Body *ada = add_archer(ring, RING_CENTRE);
        test_attack(ring, ada, test_dummy(ring, test_at(6, 0)));
        while (test_stands(ring, "fence_y", test_at(5, 0)))
            test_await(ring, PROTO_EVENT_STRUCK, ada->id);
        shots += (int32_t)test_count(ring, PROTO_EVENT_SHOT, ada->id);
        ring_run(ring, 100);
        ring->events.count = 0;
        ring_run(ring, 10000);
        ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events)
            assert_string_not_equal(event->how, "cover");
        ring_destroy(ring);
    }
    assert_in_range(shots, fences * 4 * 2 - 30, fences * 4 * 2 + 30);
}

TEST(a_halberd_reaches_over_a_tile_and_sweeps_the_furniture_round_its_target)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "barrel", test_at(2, 1));
    test_put(draft, *state, "barrel", test_at(3, 0));
    test_put(draft, *state, "wall_x", test_at(2, -1));
    Ring *ring = test_ring(*state, draft);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    REQUIRE(ring_wear(ring, ada, "halberd"));
    test_attack(ring, ada, test_dummy(ring, test_at(2, 0)));
    ring_run(ring, 500);
    assert_true(place_equal(ada->place, RING_CENTRE));
    assert_int_equal(world_find_static(ring->map, test_at(2, 1), "barrel")->damage, 2);
    assert_int_equal(test_count(ring, PROTO_EVENT_STRUCK, ada->id), 1);
    ring_destroy(ring);
}

TEST(a_door_shuts_and_opens_from_beside_it_and_keeps_its_scars)
{
    Place sill = test_at(0, -1);
    Draft *draft = ring_draft();
    test_put(draft, *state, "door_x", sill);
    test_put(draft, *state, "barrel", test_at(1, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = ring_add_player(ring, "Ada", sill);
    Body *bo = ring_add_player(ring, "Bo", RING_CENTRE);
    assert_int_equal(order_on(ring, bo, ORDER_DOOR, "door_x", sill), PROTO_ERROR_TOO_FAR);
    assert_int_equal(order_on(ring, bo, ORDER_DOOR, "barrel", test_at(1, 0)),
                     PROTO_ERROR_BAD_STATE);
    assert_int_equal(order_on(ring, ada, ORDER_DOOR, "door_x", sill), PROTO_OK);
    ring_tick(ring);
    assert_int_equal(ada->ready_at - ring->now, 2 * AP_MS);
    assert_false(world_step(ring->map, sill, DIRECTION_N, NULL));
    assert_false(test_stands(ring, "door_x", sill));

    order_on(ring, ada, ORDER_STRIKE, "door_shut_x", sill);
    test_await(ring, PROTO_EVENT_STRUCK, ada->id);
    order_on(ring, ada, ORDER_DOOR, "door_shut_x", sill);
    assert_string_equal(test_await(ring, PROTO_EVENT_DOOR, ada->id)->how, "opened");
    assert_true(world_step(ring->map, sill, DIRECTION_N, NULL));
    assert_int_equal(world_find_static(ring->map, sill, "door_x")->damage, 1);

    // Broken while it is shut, it is gone for good.
    order_on(ring, ada, ORDER_DOOR, "door_x", sill);
    test_await(ring, PROTO_EVENT_DOOR, ada->id);
    order_on(ring, ada, ORDER_STRIKE, "door_shut_x", sill);
    ring_run(ring, 10000);
    assert_true(world_step(ring->map, sill, DIRECTION_N, NULL));
    assert_false(test_stands(ring, "door_x", sill) || test_stands(ring, "door_shut_x", sill));
    ring_destroy(ring);
}

static void plant(Ring *ring, Body *player, Place place)
{
    REQUIRE(ring_give(ring, player, "powder_keg", 1));
    ProtoUse use = {test_item(player, "powder_keg"), .x = {true, place.x}, .y = {true, place.y}};
    arena_submit(ring->arena, player, &(ProtoCommand){PROTO_COMMAND_USE, .use = use});
}

TEST(a_keg_blows_in_a_wall_after_four_seconds_and_staggers_those_near)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_y", test_at(2, 0));
    test_put(draft, *state, "wall_y", test_at(4, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *near = test_dummy(ring, test_at(1, 1));
    Body *shaken = test_dummy(ring, test_at(1, 2));
    plant(ring, ada, test_at(1, 0));
    test_await(ring, PROTO_EVENT_CAST, ada->id);
    int64_t lit_at = ring->now;
    assert_true(test_stands(ring, "lit_keg", test_at(1, 0)));
    assert_int_equal(test_carried(ada, "powder_keg"), 0);
    ada->place = test_at(-3, 0);

    test_await(ring, PROTO_EVENT_HIT, ada->id);
    assert_int_equal(ring->now - lit_at, 4000);
    ring_tick(ring);
    assert_in_range(test_lost(near), 25, 40);
    assert_int_equal(test_lost(shaken) + test_lost(ada), 0);
    assert_int_equal(test_last(ring, PROTO_EVENT_STAGGERED, shaken->id)->ms, 1500);
    assert_false(test_stands(ring, "wall_y", test_at(2, 0)));
    assert_true(test_stands(ring, "wall_y", test_at(4, 0)));
    ring_destroy(ring);
}

TEST(an_arrow_sets_off_a_keg_and_that_the_next)
{
    Draft *draft = ring_draft();
    for (int32_t i = 0; i < 3; i++)
        test_put(draft, *state, "powder_keg", test_at(6 + i, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = add_archer(ring, RING_CENTRE);
    Body *dummy = test_dummy(ring, test_at(9, 0));
    assert_int_equal(order_on(ring, ada, ORDER_STRIKE, "powder_keg", test_at(6, 0)), PROTO_OK);
    ring_run(ring, 1500);
    assert_true(place_equal(ada->place, RING_CENTRE));
    assert_int_equal(test_count(ring, PROTO_EVENT_STRUCK, ada->id), 3);
    assert_in_range(test_lost(dummy), 25, 40);
    ring_destroy(ring);
}

TEST(nothing_harmful_is_placed_and_nothing_broken_on_guarded_ground)
{
    Draft *draft = ring_draft();
    draft_mark(draft, (TileBox){RING_CENTRE.x + 1, RING_CENTRE.y - 9, 20, 20}, DRAFT_GUARDED);
    test_put(draft, *state, "barrel", test_at(1, 1));
    Ring *ring = test_ring(*state, draft);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    assert_int_equal(test_cast_at(ring, ada, "t_coals", test_at(4, 0)), PROTO_ERROR_FORBIDDEN);
    plant(ring, ada, test_at(1, 0));
    ring_run(ring, 2000);
    assert_int_equal(test_carried(ada, "powder_keg"), 1);
    plant(ring, ada, test_at(0, 1));
    test_await(ring, PROTO_EVENT_HIT, ada->id);
    assert_true(test_stands(ring, "barrel", test_at(1, 1)));
    ring_destroy(ring);
}

TEST(a_conjured_wall_blocks_spares_who_stands_there_can_be_broken_and_goes)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *behind = test_dummy(ring, test_at(4, 0));
    test_dummy(ring, test_at(1, 1));
    test_cast_at(ring, ada, "t_wall", test_at(1, 0));
    ring_tick(ring);
    assert_true(test_stands(ring, "t_wall", test_at(1, -1)));
    assert_false(test_stands(ring, "t_wall", test_at(1, 1)));
    assert_false(world_step(ring->map, RING_CENTRE, DIRECTION_E, NULL));
    assert_int_equal(test_cast(ring, ada, "t_coals", behind->id), PROTO_ERROR_NO_SIGHT);

    order_on(ring, ada, ORDER_STRIKE, "t_wall", test_at(1, 0));
    ring_run(ring, 4000);
    assert_true(world_step(ring->map, RING_CENTRE, DIRECTION_E, NULL));
    assert_true(test_stands(ring, "t_wall", test_at(1, -1)));
    ring_run(ring, 6000);
    size_t patches = 0;
    world_patches(ring->map, region_id_of(RING_CENTRE), &patches);
    assert_int_equal(patches, 0);
    assert_true(world_can_stand(ring->map, test_at(1, -1)));
    ring_destroy(ring);
}

TEST(a_field_hurts_each_second_whoever_stands_in_it_and_each_who_runs_through)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *bo = ring_add_player(ring, "Bo", test_at(1, 1));
    Body *dummy = test_dummy(ring, test_at(4, 0));
    test_cast_at(ring, ada, "t_coals", dummy->place);
    ring_tick(ring);
    ada->place = test_at(0, 1);
    for (int i = 0; i < 2; i++)
        arena_submit(
            ring->arena, i ? ada : bo,
            &(ProtoCommand){PROTO_COMMAND_WALK, .walk = {RING_CENTRE.x + 8, RING_CENTRE.y + 1}});
    ring_run(ring, 12000);
    assert_int_equal(test_lost(dummy), 20);
    size_t burnt[2] = {0};
    ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events)
        if (event->type == PROTO_EVENT_HIT && event->target != dummy->id)
            burnt[event->target == ada->id]++;
    assert_int_equal(burnt[0], 1);
    assert_int_equal(burnt[1], 1);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fence_stops_half_the_arrows_until_they_have_broken_it),
        cmocka_unit_test(a_halberd_reaches_over_a_tile_and_sweeps_the_furniture_round_its_target),
        cmocka_unit_test(a_door_shuts_and_opens_from_beside_it_and_keeps_its_scars),
        cmocka_unit_test(a_keg_blows_in_a_wall_after_four_seconds_and_staggers_those_near),
        cmocka_unit_test(an_arrow_sets_off_a_keg_and_that_the_next),
        cmocka_unit_test(nothing_harmful_is_placed_and_nothing_broken_on_guarded_ground),
        cmocka_unit_test(a_conjured_wall_blocks_spares_who_stands_there_can_be_broken_and_goes),
        cmocka_unit_test(a_field_hurts_each_second_whoever_stands_in_it_and_each_who_runs_through),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

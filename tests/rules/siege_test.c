// Engines, ladders and saps against plain walls, in one arena.
#include "support/test.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/strike.h"
#include "support/magic.h"

TEST_WITH_CATALOG("prop { key = 'rampart', name = 'wall', role = 'wall', blocks = 'north_edge',"
                  "blocks_sight = true, cover = 'full', hits = 30 }")

// A wall across the meadow, on the north edge of the row `south`.
static Draft *walled(const Catalog *catalog, int32_t south)
{
    Draft *draft = ring_draft();
    for (int32_t east = -30; east <= 30; east++)
        test_put(draft, catalog, "rampart", test_at(east, south));
    return draft;
}

static ProtoError use(Ring *ring, Body *player, const char *key)
{
    ring_train(ring, player, "strength", 125);
    REQUIRE(ring_give(ring, player, key, 1));
    ProtoError error = test_command(
        ring, player, (ProtoCommand){PROTO_COMMAND_USE, .use.item = test_item(player, key)});
    if (!error) {
        test_await(ring, PROTO_EVENT_CAST, player->id);
        ring_run(ring, 1000);
    }
    return error;
}

static Body *assemble(Ring *ring, Body *player, const char *kit)
{
    assert_int_equal(use(ring, player, kit), PROTO_OK);
    assert_int_equal(test_carried(player, kit), 0);
    Body *engine = *ARRAY_LAST(&ring->arena->bodies);
    REQUIRE(body_is_engine(engine));
    return engine;
}

static ProtoError fire(Ring *ring, Body *player, const Body *engine, Place at, const char *key)
{
    ProtoCommand command = {PROTO_COMMAND_ENGINE, .engine = {engine->id, "fire", 0, at.x, at.y}};
    TEXT_COPY(command.engine.key, key);
    return test_command(ring, player, command);
}

TEST(a_ram_rolls_to_a_wall_with_its_crew_and_stops_once_it_is_through)
{
    Ring *ring = test_ring(*state, walled(*state, -12));
    Body *ada = test_bystander(ring, RING_CENTRE), *ram = assemble(ring, ada, "ram_kit");
    assert_int_equal(fire(ring, test_bystander(ring, RING_CENTRE), ram, test_at(0, -12), "rampart"),
                     PROTO_ERROR_FORBIDDEN);
    assert_int_equal(fire(ring, ada, ram, test_at(0, -12), "rampart"), PROTO_OK);
    ring_run(ring, 45000);
    assert_false(test_stands(ring, "rampart", test_at(0, -12)));
    assert_true(test_stands(ring, "rampart", test_at(1, -12)));
    assert_int_equal(test_count(ring, PROTO_EVENT_CAST, ram->id), 3);
    assert_in_range(place_distance(ada->place, ram->place), 0, ENGINE_CREW_REACH);
    ring_destroy(ring);
}

TEST(a_catapult_lobs_over_a_wall_but_not_close_by_nor_without_a_crew)
{
    Ring *ring = test_ring(*state, walled(*state, -4));
    Body *dummy = test_dummy(ring, test_at(0, -10));
    Body *ada = test_bystander(ring, RING_CENTRE), *catapult = assemble(ring, ada, "catapult_kit");
    assert_int_equal(fire(ring, ada, catapult, RING_CENTRE, ""), PROTO_ERROR_BAD_STATE);
    assert_int_equal(fire(ring, ada, catapult, dummy->place, ""), PROTO_OK);
    ring_run(ring, 5000);
    assert_true(test_lost(dummy) >= 22);
    assert_true(test_stands(ring, "rampart", test_at(0, -4)));

    ProtoCommand leave = {PROTO_COMMAND_WALK, .walk = {110, 110}};
    assert_int_equal(test_command(ring, ada, leave), PROTO_OK);
    ring_run(ring, 30000);
    assert_int_equal(test_count(ring, PROTO_EVENT_CAST, catapult->id), 1);
    ring_destroy(ring);
}

TEST(a_manned_ballista_picks_its_own_foes)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE), *bo = test_bystander(ring, test_at(-6, 0));
    assemble(ring, ada, "ballista_kit");
    Body *dummy = test_dummy(ring, test_at(15, 0));
    ring_run(ring, 4000);
    assert_true(test_lost(dummy) > 0);
    assert_int_equal(test_lost(bo), 0);
    ring_destroy(ring);
}

TEST(a_ladder_leads_onto_a_wall_walk_until_a_defender_throws_it_down)
{
    Draft *draft = walled(*state, 0);
    for (int32_t east = -2; east <= 2; east++) {
        Place walk = {RING_CENTRE.x + east, RING_CENTRE.y - 1, 1};
        test_put(draft, *state, "floor_stone", walk);
        test_put(draft, *state, "wall_stone_crenel_x", (Place){walk.x, walk.y + 1, 1});
    }
    Ring *ring = test_ring(*state, draft);
    assert_int_equal(use(ring, test_bystander(ring, test_at(0, 5)), "scaling_ladder"),
                     PROTO_ERROR_TOO_FAR);
    Body *ada = test_bystander(ring, RING_CENTRE), *bo = test_bystander(ring, test_at(1, 0));
    assert_int_equal(use(ring, ada, "scaling_ladder"), PROTO_OK);
    ProtoCommand climb = {PROTO_COMMAND_CLIMB, .climb = {RING_CENTRE.x, RING_CENTRE.y}};
    assert_int_equal(test_command(ring, ada, climb), PROTO_OK);
    ring_run(ring, 2000);
    assert_true(place_equal(ada->place, (Place){RING_CENTRE.x, RING_CENTRE.y - 1, 1}));

    order_give(ring->arena, ada, (Order){ORDER_STRIKE, .at = {RING_CENTRE, SIEGE_LADDER}});
    ring_run(ring, 10000);
    assert_int_equal(test_command(ring, bo, climb), PROTO_ERROR_NOT_FOUND);
    ring_destroy(ring);
}

TEST(two_dig_a_sap_in_half_the_time_and_it_brings_down_the_wall)
{
    Ring *ring = test_ring(*state, walled(*state, 0));
    Body *ada = test_bystander(ring, RING_CENTRE), *bo = test_bystander(ring, test_at(0, 1));
    assert_int_equal(use(ring, ada, "pit_props"), PROTO_OK);
    ProtoCommand sap = {PROTO_COMMAND_SAP, .sap = {RING_CENTRE.x, RING_CENTRE.y}};
    assert_int_equal(test_command(ring, ada, sap), PROTO_OK);
    assert_int_equal(test_command(ring, bo, sap), PROTO_OK);
    ring_run(ring, 13000);
    assert_true(test_stands(ring, SIEGE_FIRED_SAP, RING_CENTRE));
    ring_run(ring, 5000);
    for (int32_t east = -2; east <= 2; east++)
        assert_int_equal(test_stands(ring, "rampart", test_at(east, 0)), abs(east) == 2);
    assert_true(test_lost(ada) > 0);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ram_rolls_to_a_wall_with_its_crew_and_stops_once_it_is_through),
        cmocka_unit_test(a_catapult_lobs_over_a_wall_but_not_close_by_nor_without_a_crew),
        cmocka_unit_test(a_manned_ballista_picks_its_own_foes),
        cmocka_unit_test(a_ladder_leads_onto_a_wall_walk_until_a_defender_throws_it_down),
        cmocka_unit_test(two_dig_a_sap_in_half_the_time_and_it_brings_down_the_wall),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

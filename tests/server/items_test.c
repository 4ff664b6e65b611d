// Items through the whole shard: reach, rights, borders, and what survives a crash.
#include "support/test.h"

#include <inttypes.h>

#include "store/memory.h"
#include "support/player.h"

#define ITEM "'item':%" PRIu64
#define INTO ITEM ",'into':%" PRIu64

static Id drop_gold(TestPlayer *player, int amount)
{
    test_player_order(player, "give gold %d", amount);
    Id gold = test_player_item(player, "gold");
    assert_int_equal(test_player_ask(player, "drop", ITEM, gold), PROTO_OK);
    return gold;
}

TEST(a_dropped_item_keeps_its_id_and_can_be_taken_in_parts)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    Id gold = drop_gold(ada, 100);
    REQUIRE(test_player_sees(bo, gold));
    assert_int_equal(test_player_sees(bo, gold)->amount, 100);

    assert_int_equal(test_player_ask(bo, "take", ITEM ",'amount':30", gold), PROTO_OK);
    assert_int_equal(test_player_sees(ada, gold)->amount, 70);
    assert_int_equal(test_player_ask(bo, "take", ITEM ",'amount':71", gold),
                     PROTO_ERROR_BAD_AMOUNT);
    assert_int_equal(test_player_ask(bo, "take", ITEM, gold), PROTO_OK);
    assert_null(test_player_sees(ada, gold));
    assert_int_equal(test_player_holds(bo, "gold"), 100);
    assert_int_equal(test_shard_stored(shard, "gold"), 100);
    test_shard_destroy(shard);
}

TEST(an_item_that_two_reach_for_across_a_border_goes_to_one)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    TestPlayer *cy = test_player_join(shard, "Cy");
    test_player_order(ada, "go 128 128");
    test_player_order(bo, "go 127 128");
    test_player_order(cy, "go 127 127");
    Id gold = drop_gold(ada, 100);

    int64_t first = test_player_send(bo, "take", ITEM, gold);
    int64_t second = test_player_send(cy, "take", ITEM, gold);
    bool bo_won = test_player_wait(bo, first) == PROTO_OK;
    bool cy_won = test_player_wait(cy, second) == PROTO_OK;
    assert_true(bo_won != cy_won);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(bo);
    test_player_rejoin(cy);
    assert_int_equal(test_player_holds(bo, "gold"), bo_won ? 100 : 0);
    assert_int_equal(test_player_holds(cy, "gold"), cy_won ? 100 : 0);
    assert_null(test_player_find(bo, "gold"));
    test_shard_destroy(shard);
}

TEST(the_ok_waits_for_the_commit_and_steps_do_not)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "give gold 5");
    Id gold = test_player_item(ada, "gold");

    store_queue_stall(shard->queue, true);
    int64_t drop = test_player_send(ada, "drop", ITEM, gold);
    int64_t items = test_player_send(ada, "items", "%s", "");
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_OK);
    test_shard_run(shard, 1000);
    assert_false(test_player_reply(ada, drop)->arrived);
    assert_false(test_player_reply(ada, items)->arrived);

    store_queue_stall(shard->queue, false);
    assert_int_equal(test_player_wait(ada, drop), PROTO_OK);
    assert_int_equal(test_player_wait(ada, items), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_refused_commit_undoes_the_move_for_everyone)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(ada, "give gold 5");
    Id gold = test_player_item(ada, "gold");

    store_memory_fail_next_commit(shard->store, STORE_FAULT_REFUSED);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, gold), PROTO_ERROR_RETRY);
    test_shard_run(shard, 3000);
    assert_int_equal(bo->snapshots, 2);
    assert_null(test_player_sees(bo, gold));
    assert_int_equal(test_player_holds(ada, "gold"), 5);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, gold), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_commit_whose_outcome_is_unknown_happens_once)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_holds(ada, "gold");
    store_memory_fail_next_commit(shard->store, STORE_FAULT_UNKNOWN_APPLIED);
    test_player_order(ada, "give gold 5");
    store_memory_fail_next_commit(shard->store, STORE_FAULT_UNKNOWN_LOST);
    test_player_order(ada, "give gold 7");
    assert_int_equal(test_shard_stored(shard, "gold"), 12);
    assert_int_equal(sim_status(shard->sim).reloads, 0);
    test_shard_destroy(shard);
}

TEST(while_the_store_is_down_play_goes_on_and_items_are_refused)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id bread = test_player_item(ada, "bread");
    store_memory_set_faults(shard->store, (StoreFaults){.failed_percent = 100});
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_OK);
    test_shard_run(shard, 20000);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, bread), PROTO_ERROR_UNAVAILABLE);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_OK);

    store_memory_set_faults(shard->store, (StoreFaults){0});
    test_shard_run(shard, 1000);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, bread), PROTO_OK);
    assert_int_equal(ada->snapshots, 1);
    test_shard_destroy(shard);
}

TEST(reach_and_sight_are_checked_on_every_move)
{
    Draft *draft = test_meadow();
    StaticKind wall = {.key = "wall_x", .traits = STATIC_BLOCKS_NORTH | STATIC_BLOCKS_SIGHT};
    for (int32_t x = 90; x < 102; x++)
        draft_put(draft, &wall, (Place){x, 96, 0});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "give bag");
    Id bag = test_player_item(ada, "bag");
    Id bread = test_player_item(ada, "bread");
    assert_int_equal(test_player_ask(ada, "move", INTO, bread, bag), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, bag), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "open", ITEM, bag), PROTO_OK);
    assert_int_equal(ada->items.count, 1);

    test_player_order(ada, "go 96 99");
    assert_int_equal(test_player_ask(ada, "take", ITEM, bag), PROTO_ERROR_TOO_FAR);
    assert_int_equal(test_player_ask(ada, "take", ITEM, bread), PROTO_ERROR_NOT_FOUND);
    test_player_order(ada, "go 96 95");
    assert_int_equal(test_player_ask(ada, "open", ITEM, bag), PROTO_ERROR_NO_SIGHT);
    assert_int_equal(test_player_ask(ada, "take", ITEM, bread), PROTO_ERROR_NOT_FOUND);
    test_player_order(ada, "go 96 98");
    assert_int_equal(test_player_ask(ada, "take", ITEM, bread), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(what_another_carries_is_refused_like_what_does_not_exist)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    Id own_pack = test_player_item(bo, "backpack");
    Id own_bread = test_player_item(bo, "bread");
    const Id others[] = {test_player_item(ada, "backpack"), test_player_item(ada, "bread"), ID_MAX};
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(test_player_ask(bo, "take", ITEM, others[i]), PROTO_ERROR_NOT_FOUND);
        assert_int_equal(test_player_ask(bo, "drop", ITEM, others[i]), PROTO_ERROR_NOT_FOUND);
        assert_int_equal(test_player_ask(bo, "open", ITEM, others[i]), PROTO_ERROR_NOT_FOUND);
        assert_int_equal(test_player_ask(bo, "move", INTO, others[i], own_pack),
                         PROTO_ERROR_NOT_FOUND);
        assert_int_equal(test_player_ask(bo, "move", INTO, own_bread, others[i]),
                         PROTO_ERROR_NOT_FOUND);
    }
    test_shard_destroy(shard);
}

TEST(what_is_worn_shows_and_can_be_changed)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(ada, "give dagger");
    Id dagger = test_player_item(ada, "dagger");
    int32_t worn = test_player_sees(bo, ada->id)->worn.count;

    assert_int_equal(test_player_ask(ada, "equip", ITEM, dagger), PROTO_OK);
    assert_int_equal(test_player_sees(bo, ada->id)->worn.count, worn);
    assert_true(test_player_item(ada, "longsword"));
    assert_int_equal(test_player_ask(ada, "take", ITEM, dagger), PROTO_OK);
    assert_int_equal(test_player_sees(bo, ada->id)->worn.count, worn - 1);
    assert_int_equal(test_player_ask(ada, "equip", ITEM, dagger), PROTO_OK);
    assert_string_equal(test_player_sees(bo, ada->id)->worn.keys[0], "dagger");
    assert_int_equal(test_player_ask(ada, "drop", ITEM, test_player_item(ada, "backpack")),
                     PROTO_ERROR_BAD_MOVE);
    test_shard_destroy(shard);
}

TEST(an_item_whose_key_the_content_has_lost_is_kept)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "give antlers 3");
    ItemDef *def = (ItemDef *)catalog_item(shard->catalog, "antlers");
    def->key[1] = 'm'; // still in order
    test_shard_stop_and_restart(shard);

    test_player_rejoin(ada);
    Id antlers = test_player_item(ada, "antlers");
    assert_int_equal(test_player_ask(ada, "drop", ITEM, antlers), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "take", ITEM, antlers), PROTO_OK);
    assert_int_equal(test_shard_stored(shard, "antlers"), 3);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_item_keeps_its_id_and_can_be_taken_in_parts),
        cmocka_unit_test(an_item_that_two_reach_for_across_a_border_goes_to_one),
        cmocka_unit_test(the_ok_waits_for_the_commit_and_steps_do_not),
        cmocka_unit_test(a_refused_commit_undoes_the_move_for_everyone),
        cmocka_unit_test(a_commit_whose_outcome_is_unknown_happens_once),
        cmocka_unit_test(while_the_store_is_down_play_goes_on_and_items_are_refused),
        cmocka_unit_test(reach_and_sight_are_checked_on_every_move),
        cmocka_unit_test(what_another_carries_is_refused_like_what_does_not_exist),
        cmocka_unit_test(what_is_worn_shows_and_can_be_changed),
        cmocka_unit_test(an_item_whose_key_the_content_has_lost_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

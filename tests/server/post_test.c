// The post: items on their way between players, through an owner without tiles.
#include "support/test.h"

#include "base/rng.h"
#include "base/text.h"
#include "gateway/shortcuts.h"
#include "store/memory.h"
#include "support/cluster.h"

#define TO_BO ITEM ",'to':'Bo'"

enum {
    FETCHES_MS = 2500 // the office's and the recipient's
};

static int64_t post_ms(const TestShard *shard)
{
    return (int64_t)shard->catalog->ruleset.post_seconds * 1000;
}

static const ProtoEvent *last_event(const TestPlayer *player, ProtoEventType type)
{
    const ProtoEvent *last = NULL;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player->events)
        last = event->type == type ? event : last;
    return last;
}

static size_t count_events(const TestPlayer *player, ProtoEventType type)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player->events)
        count += event->type == type;
    return count;
}

static int64_t stored_gold_of(const TestShard *shard, StoreOwnerKind kind)
{
    StoreContents all;
    REQUIRE(store_read_all(shard->store, &all, NULL) == STORE_OK);
    int64_t gold = 0;
    ARRAY_FOR_EACH (const StoreItem, item, &all.items)
        gold += item->owner_kind == kind && text_equal(item->key, "gold") ? item->amount : 0;
    store_contents_free(&all);
    return gold;
}

static TestSim *postmaster(const TestShard *shard)
{
    return test_cluster_hosting(shard, OFFICE_POST);
}

TEST(an_item_is_held_for_the_rulesets_time_and_both_ends_are_told)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 30});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    Id gold = give_gold(ada, 100);
    give_gold(bo, 1);
    assert_int_equal(test_player_ask(ada, "send", ITEM ",'amount':30,'to':'b-O'", gold), PROTO_OK);
    assert_int_equal(stored_gold_of(shard, STORE_OWNER_CHARACTER), 71);
    const ProtoEvent *posted = last_event(ada, PROTO_EVENT_POSTED);
    REQUIRE(posted && posted->amount == 30);
    assert_string_equal(posted->name, "Bo");
    assert_null(test_player_find(ada, "gold"));

    test_shard_run(shard, post_ms(shard) - 1000);
    assert_int_equal(stored_gold_of(shard, STORE_OWNER_REGION), 30);
    test_shard_run(shard, 1000 + FETCHES_MS);
    assert_int_equal(test_player_holds(bo, "gold"), 31);
    const ProtoEvent *delivered = last_event(bo, PROTO_EVENT_DELIVERED);
    REQUIRE(delivered && delivered->amount == 30);
    assert_string_equal(delivered->name, "Ada");
    assert_int_equal(
        count_events(ada, PROTO_EVENT_DELIVERED) + count_events(bo, PROTO_EVENT_POSTED), 0);
    assert_int_equal(sim_status(shard->sim).failed_commits, 0);
    test_shard_destroy(shard);
}

TEST(what_cannot_be_sent_is_refused_and_stays)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id gold = give_gold(ada, 100);
    assert_int_equal(test_player_ask(ada, "send", TO_BO, gold), PROTO_ERROR_NOT_FOUND);
    TestPlayer *bo = test_player_join(shard, "Bo");
    assert_int_equal(test_player_ask(ada, "send", TO_BO ",'amount':101", gold),
                     PROTO_ERROR_BAD_AMOUNT);
    assert_int_equal(test_player_ask(ada, "send", TO_BO, give_gold(bo, 1)), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "send", TO_BO, test_player_item(ada, "backpack")),
                     PROTO_ERROR_BAD_MOVE);
    assert_int_equal(test_player_ask(ada, "send", ITEM ",'to':'ADA'", gold), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_ask(ada, "send", ITEM ",'to':'B0;'", gold), PROTO_ERROR_BAD_NAME);
    assert_int_equal(test_player_holds(ada, "gold"), 100);
    test_shard_destroy(shard);
}

TEST(a_bag_waits_with_its_contents_through_crashes_for_someone_who_is_away)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    Id gold = give_gold(ada, 100);
    test_player_order(ada, "give bag");
    Id bag = test_player_item(ada, "bag");
    assert_int_equal(test_player_ask(ada, "move", ITEM ",'into':%" PRIu64, gold, bag), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "send", TO_BO, bag), PROTO_OK);

    test_shard_crash_and_restart(shard);
    test_shard_run(shard, FETCHES_MS);
    assert_int_equal(stored_gold_of(shard, STORE_OWNER_REGION), 100);
    test_shard_crash_and_restart(shard);
    test_shard_run(shard, post_ms(shard) + FETCHES_MS);
    assert_int_equal(stored_gold_of(shard, STORE_OWNER_PARCEL), 100);
    test_shard_crash_and_restart(shard);

    test_player_rejoin(bo);
    test_shard_run(shard, FETCHES_MS);
    assert_int_equal(test_player_item(bo, "gold"), gold);
    assert_int_equal(test_player_item(bo, "bag"), bag);
    test_shard_destroy(shard);
}

TEST(a_parcel_waits_for_room_and_says_so_once)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    for (int amount = 64; amount > 0; amount /= 2)
        while (test_player_ask(bo, "gm", "'line':'give bag %d'", amount) == PROTO_OK)
            continue;
    assert_int_equal(test_player_ask(ada, "send", TO_BO, give_gold(ada, 5)), PROTO_OK);
    size_t notices = count_events(bo, PROTO_EVENT_NOTICE);
    test_shard_run(shard, post_ms(shard) + 3 * FETCHES_MS);
    assert_int_equal(stored_gold_of(shard, STORE_OWNER_PARCEL), 5);
    assert_int_equal(count_events(bo, PROTO_EVENT_NOTICE), notices + 1);

    assert_int_equal(test_player_ask(bo, "drop", ITEM, test_player_item(bo, "bag")), PROTO_OK);
    test_shard_run(shard, FETCHES_MS);
    assert_int_equal(test_player_holds(bo, "gold"), 5);
    test_shard_destroy(shard);
}

TEST(what_is_declined_goes_back_even_to_a_sender_who_declines)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 30});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    assert_int_equal(test_player_ask(ada, "post", "'accept':false"), PROTO_OK);
    assert_int_equal(test_player_ask(bo, "post", "'accept':false"), PROTO_OK);
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    test_player_rejoin(bo);

    assert_int_equal(test_player_ask(ada, "send", TO_BO, give_gold(ada, 5)), PROTO_OK);
    test_shard_run(shard, post_ms(shard) + 2 * FETCHES_MS);
    assert_int_equal(count_events(bo, PROTO_EVENT_DELIVERED), 0);
    assert_int_equal(test_player_holds(ada, "gold"), 5);
    const ProtoEvent *returned = last_event(ada, PROTO_EVENT_DELIVERED);
    REQUIRE(returned);
    assert_string_equal(returned->name, "Bo");

    assert_int_equal(test_player_ask(bo, "post", "'accept':true"), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "send", TO_BO, test_player_item(ada, "gold")), PROTO_OK);
    test_shard_run(shard, post_ms(shard) + FETCHES_MS);
    assert_int_equal(test_player_holds(bo, "gold"), 5);
    assert_int_equal(sim_status(shard->sim).failed_commits, 0);
    test_shard_destroy(shard);
}

TEST(a_slow_store_has_no_parcel_accepted_twice)
{
    TestShard *shard = test_shard_create((TestShardDesc){.seed = 3, .store_delay_ms = 200});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    Id gold = give_gold(ada, 100);
    for (int i = 0; i < 2 * STORE_PARCELS_AT_ONCE; i++) {
        test_player_send(ada, "send", TO_BO ",'amount':1", gold);
        test_shard_run(shard, 100);
    }
    test_shard_run(shard, post_ms(shard) + 4 * FETCHES_MS);
    assert_int_equal(test_player_holds(bo, "gold"), 2 * STORE_PARCELS_AT_ONCE);
    assert_int_equal(sim_status(shard->sim).failed_commits, 0);
    test_shard_destroy(shard);
}

TEST(the_post_office_fails_over_and_drains_with_what_it_holds)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 3);
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    assert_int_equal(test_player_ask(ada, "send", TO_BO, give_gold(ada, 100)), PROTO_OK);
    test_shard_run(shard, FETCHES_MS);
    REQUIRE(postmaster(shard));
    test_sim_kill(postmaster(shard));
    test_shard_run(shard, 3000);

    TestSim *heir = postmaster(shard);
    REQUIRE(heir);
    assert_int_equal(stored_gold_of(shard, STORE_OWNER_REGION), 100);
    sim_begin_stop(heir->sim);
    test_shard_run(shard, 1000);
    assert_true(postmaster(shard) && postmaster(shard) != heir);
    test_shard_run(shard, post_ms(shard));
    assert_int_equal(test_player_holds(bo, "gold"), 100);
    test_shard_destroy(shard);
}

static void upset_postmaster(TestShard *shard, Rng *rng, int round)
{
    TestSim *victim = postmaster(shard);
    if (!victim)
        return;
    if (rng_chance(rng, 1, 2)) {
        victim->paused = true;
        test_shard_run(shard, rng_range(rng, 500, 3000));
        victim->paused = false;
        return;
    }
    char name[KEY_SIZE];
    TEXT_FORMAT(name, "spare%d", round);
    test_sim_kill(victim);
    test_shard_add_sim(shard, name);
}

TEST(whatever_fails_all_that_was_acknowledged_arrives_once)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        TestShard *shard =
            test_cluster_create((TestShardDesc){.seed = seed, .store_delay_ms = 40}, 3);
        TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
        Id gold = give_gold(ada, 1000);
        Rng rng = rng_seeded(seed);
        store_memory_set_faults(shard->store, (StoreFaults){seed, 3, 3, 10});
        int64_t acknowledged = 0, doubtful = 0;
        for (int round = 0; round < 40; round++) {
            int64_t seq = test_player_send(ada, "send", TO_BO ",'amount':1", gold);
            test_shard_run(shard, rng_range(&rng, 0, 700));
            if (round % 8 == 7)
                upset_postmaster(shard, &rng, round);
            ProtoError outcome = test_player_wait(ada, seq);
            acknowledged += outcome == PROTO_OK;
            doubtful += outcome == PROTO_ERROR_NO_ANSWER;
        }
        store_memory_set_faults(shard->store, (StoreFaults){0});
        test_shard_run(shard, post_ms(shard) + 4 * FETCHES_MS);
        int64_t arrived = test_player_holds(bo, "gold");
        assert_true(acknowledged >= 10);
        assert_in_range(arrived, acknowledged, acknowledged + doubtful);
        assert_int_equal(test_player_holds(ada, "gold"), 1000 - arrived);
        test_shard_destroy(shard);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_is_held_for_the_rulesets_time_and_both_ends_are_told),
        cmocka_unit_test(what_cannot_be_sent_is_refused_and_stays),
        cmocka_unit_test(a_bag_waits_with_its_contents_through_crashes_for_someone_who_is_away),
        cmocka_unit_test(a_parcel_waits_for_room_and_says_so_once),
        cmocka_unit_test(what_is_declined_goes_back_even_to_a_sender_who_declines),
        cmocka_unit_test(a_slow_store_has_no_parcel_accepted_twice),
        cmocka_unit_test(the_post_office_fails_over_and_drains_with_what_it_holds),
        cmocka_unit_test(whatever_fails_all_that_was_acknowledged_arrives_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

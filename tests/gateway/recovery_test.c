// Takeovers, lost sims, a failing store and restarts.
#include "support/test.h"

#include "bus/local.h"
#include "gateway/shortcuts.h"
#include "store/memory.h"
#include "store/samples.h"

enum {
    SECOND_GATEWAY_NODE = 1001,
    SECOND_SIM_NODE = 1002
};

static void set_loss(TestShard *shard, int32_t percent)
{
    bus_local_set_faults(shard->bus, (BusFaults){.lost_percent = percent});
}

// The newcomer takes whatever the first copy managed to drop.
static void assert_gold_exists_once(TestPlayer *newcomer, int amount)
{
    const ProtoEntity *pile = test_player_find(newcomer, "gold");
    if (pile)
        assert_int_equal(test_player_ask(newcomer, "take", ITEM, pile->id), PROTO_OK);
    assert_int_equal(test_player_holds(newcomer, "gold"), amount);
    assert_int_equal(test_shard_stored(newcomer->shard, "gold"), amount);
}

TEST(a_second_login_takes_over_and_no_gold_is_doubled)
{
    TestShard *shard = test_shard_create((TestShardDesc){.seed = 4, .store_delay_ms = 70});
    TestPlayer *older = test_player_join(shard, "Ada");
    give_gold(older, 100);
    for (int ticks = 0; ticks < 12; ticks++) {
        Id gold = test_player_item(older, "gold");
        TestPlayer *newer = test_player_connect(shard, "Ada");
        send_login(newer);
        int64_t entered = send_enter(newer);
        test_shard_run(shard, ticks * SIM_TICK_MS);
        bool was_open = close_code(older) == 0;
        if (was_open)
            test_player_send(older, "drop", ITEM ",'amount':60", gold);
        assert_int_equal(test_player_wait(newer, entered), PROTO_OK);
        test_shard_run(shard, 1000);

        assert_int_equal(close_code(older), CLOSE_REPLACED);
        assert_all_answered(older);
        assert_int_equal(sim_status(shard->sim).players, 1);
        assert_gold_exists_once(newer, 100);
        TestPlayer *ghost = test_player_connect(shard, "Ada");
        assert_int_equal(test_player_wait(ghost, send_resume(ghost, older->token)),
                         PROTO_ERROR_BAD_TOKEN);
        older = newer;
    }
    test_shard_destroy(shard);
}

TEST(a_takeover_does_not_call_a_move_refused_that_may_yet_commit)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *older = test_player_join(shard, "Ada");
    Id gold = give_gold(older, 100);
    TestPlayer *newer = test_player_connect(shard, "Ada");
    store_queue_stall(shard->queue, true);
    int64_t resumed = send_resume(newer, older->token);
    int64_t drop = test_player_send(older, "drop", ITEM, gold);
    test_shard_run(shard, 200);
    store_queue_stall(shard->queue, false);

    ProtoError outcome = test_player_wait(older, drop);
    assert_true(outcome == PROTO_OK || outcome == PROTO_ERROR_NO_ANSWER);
    assert_int_equal(test_player_wait(newer, resumed), PROTO_OK);
    assert_non_null(test_player_sees(newer, gold));
    assert_gold_exists_once(newer, 100);
    test_shard_destroy(shard);
}

TEST(resumes_whose_clients_have_gone_cost_the_store_nothing)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_shard_run(shard, 1000);
    uint64_t writes = store_memory_writes(shard->store);
    store_queue_stall(shard->queue, true);
    const uint64_t attempts = 20;
    for (uint64_t i = 0; i < attempts; i++) {
        TestPlayer *impatient = test_player_connect(shard, "Ada");
        send_resume(impatient, ada->token);
        test_shard_tick(shard);
        test_player_hang_up(impatient);
    }
    store_queue_stall(shard->queue, false);
    test_shard_run(shard, 500);
    assert_in_range(store_memory_writes(shard->store) - writes, 0, 1); // Ada's save may fall due
    assert_int_equal(test_player_do(ada, "items"), PROTO_OK);
    test_shard_destroy(shard);
}

static Gateway *add_gateway(TestShard *shard)
{
    return gateway_create(&(GatewayDesc){.node = SECOND_GATEWAY_NODE,
                                         .clock = clock_fake(&shard->now_ms),
                                         .store = shard->queue,
                                         .bus = shard->bus,
                                         .catalog = shard->catalog,
                                         .world_size = TEST_WORLD_SIZE,
                                         .start = shard->desc.start,
                                         .dev = true});
}

static void run_both(TestShard *shard, Gateway *second, int64_t ms)
{
    for (int64_t end = shard->now_ms + ms; shard->now_ms < end;) {
        test_shard_tick(shard);
        gateway_tick(second);
    }
}

TEST(players_on_two_gateways_meet_and_take_over_from_each_other)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Gateway *second = add_gateway(shard);
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    TestPlayer *roamer = connect_to(shard, second, "Ada", NULL);
    send_resume(roamer, ada->token);
    test_player_send(roamer, "say", "'text':'Hail'");
    run_both(shard, second, 1000);

    assert_int_equal(close_code(ada), CLOSE_REPLACED);
    assert_int_equal(count_replies(roamer, PROTO_OK), 2);
    assert_non_null(test_player_sees(roamer, bo->id));
    assert_int_equal(test_player_count_events(bo, PROTO_EVENT_SAID, ada->id), 1);
    assert_int_equal(bo->gone.count, 0);
    test_player_hang_up(roamer);
    gateway_destroy(second);
    test_shard_destroy(shard);
}

TEST(a_gateway_that_slept_through_a_takeover_cannot_take_the_character_back)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Gateway *second = add_gateway(shard);
    TestPlayer *older = connect_to(shard, second, "Ada", NULL);
    send_login(older);
    send_enter(older);
    run_both(shard, second, 1000);
    test_shard_run(shard, 2 * LINK_WATCH_EXPIRY_MS);
    TestPlayer *newer = test_player_join(shard, "Ada");
    assert_int_equal(close_code(older), 0);

    test_player_send(older, "step", "'dir':'e'");
    run_both(shard, second, 2000);
    assert_int_equal(close_code(older), CLOSE_REPLACED);
    assert_all_answered(older);
    assert_int_equal(close_code(newer), 0);
    assert_true(place_equal(test_player_place(newer), shard->desc.start));
    gateway_destroy(second);
    test_shard_destroy(shard);
}

static void replace_sim(TestShard *shard)
{
    while (store_queue_pending(shard->queue) > 0)
        store_queue_poll(shard->queue);
    sim_destroy(shard->sim);
    shard->sim = sim_create(&(SimDesc){.node = SECOND_SIM_NODE,
                                       .stream = "test",
                                       .clock = clock_fake(&shard->now_ms),
                                       .store = shard->queue,
                                       .bus = shard->bus,
                                       .world = shard->world,
                                       .catalog = shard->catalog});
}

TEST(when_a_sim_dies_its_players_stay_connected_and_join_the_next)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id gold = give_gold(ada, 100);
    replace_sim(shard);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, gold), PROTO_ERROR_NO_ANSWER);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, gold), PROTO_OK);
    assert_int_equal(ada->snapshots, 2);
    assert_gold_exists_once(ada, 100);
    test_shard_destroy(shard);
}

TEST(with_no_sim_every_command_is_answered_and_the_client_is_told_to_reconnect)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_connect(shard, "Bo");
    set_loss(shard, 100);
    send_login(bo);
    int64_t entered = send_enter(bo);
    for (int seconds = 0; seconds < 30 && close_code(ada) == 0; seconds++) {
        send_bare(ada, "items");
        test_shard_run(shard, 1000);
    }
    assert_int_equal(close_code(ada), CLOSE_INTERNAL_ERROR);
    assert_all_answered(ada);
    assert_int_equal(test_player_wait(bo, entered), PROTO_ERROR_NO_ANSWER);

    set_loss(shard, 0);
    assert_int_equal(test_player_wait(bo, send_enter(bo)), PROTO_OK);
    TestPlayer *back = test_player_connect(shard, "Ada");
    assert_int_equal(test_player_wait(back, send_resume(back, ada->token)), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_late_reply_is_not_a_second_reply)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id gold = give_gold(ada, 100);
    store_queue_stall(shard->queue, true);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, gold), PROTO_ERROR_NO_ANSWER);
    store_queue_stall(shard->queue, false);
    test_shard_run(shard, 2000);
    assert_int_equal(gateway_status(shard->gateway).counters.unanswered, 1);
    assert_gold_exists_once(ada, 100);
    test_shard_destroy(shard);
}

TEST(a_lost_goodbye_leaves_no_body_standing)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    set_loss(shard, 100);
    assert_int_equal(test_player_do(ada, "logout"), PROTO_OK);
    set_loss(shard, 0);
    test_shard_run(shard, 2 * GATEWAY_REPEAT_MS);
    assert_null(test_player_sees(bo, ada->id));
    test_shard_destroy(shard);
}

TEST(a_client_that_keeps_trying_gets_in_past_a_faulty_store)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    store_memory_set_faults(shard->store,
                            (StoreFaults){.seed = 5, .failed_percent = 20, .unknown_percent = 30});
    size_t failures = 0;
    for (char name[] = "Aa"; name[1] < 'k'; name[1]++) {
        TestPlayer *player = test_player_connect(shard, name);
        while (test_player_wait(player, send_login(player)) != PROTO_OK)
            failures++;
        while (test_player_wait(player, send_enter(player)) != PROTO_OK)
            failures++;
        assert_int_equal(count_replies(player, PROTO_ERROR_UNAVAILABLE) +
                             count_replies(player, PROTO_ERROR_NO_ANSWER),
                         player->replies.count - 2);
    }
    assert_true(failures > 10);
    test_shard_destroy(shard);
}

TEST(save_load_save_gives_the_same_state)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "give bag 1");
    Id gold = give_gold(ada, 100), bag = test_player_item(ada, "bag");
    assert_int_equal(
        test_player_ask(ada, "move", ITEM ",'into':%" PRIu64 ",'amount':30", gold, bag), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, bag), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "drop", ITEM ",'amount':5", gold), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'sw'"), PROTO_OK);
    test_shard_run(shard, 10000);
    test_shard_stop_and_restart(shard);
    Buffer first = sample_dump(shard->store);
    assert_contains(buffer_text(&first), "30 gold");

    for (int round = 0; round < 3; round++) {
        test_player_rejoin(ada);
        test_shard_run(shard, 6000);
        test_shard_stop_and_restart(shard);
        Buffer again = sample_dump(shard->store);
        assert_string_equal(buffer_text(&again), buffer_text(&first));
        buffer_free(&again);
    }
    buffer_free(&first);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_login_takes_over_and_no_gold_is_doubled),
        cmocka_unit_test(a_takeover_does_not_call_a_move_refused_that_may_yet_commit),
        cmocka_unit_test(resumes_whose_clients_have_gone_cost_the_store_nothing),
        cmocka_unit_test(players_on_two_gateways_meet_and_take_over_from_each_other),
        cmocka_unit_test(a_gateway_that_slept_through_a_takeover_cannot_take_the_character_back),
        cmocka_unit_test(when_a_sim_dies_its_players_stay_connected_and_join_the_next),
        cmocka_unit_test(with_no_sim_every_command_is_answered_and_the_client_is_told_to_reconnect),
        cmocka_unit_test(a_late_reply_is_not_a_second_reply),
        cmocka_unit_test(a_lost_goodbye_leaves_no_body_standing),
        cmocka_unit_test(a_client_that_keeps_trying_gets_in_past_a_faulty_store),
        cmocka_unit_test(save_load_save_gives_the_same_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Sims that come, go, die and sleep.
#include "support/test.h"

#include "bus/local.h"
#include "gateway/shortcuts.h"
#include "server/sim/membership.h"
#include "support/cluster.h"

// Counts from now until a step is taken.
static int64_t ms_until_play(TestPlayer *player)
{
    int64_t began = player->shard->now_ms;
    while (test_player_ask(player, "step", "'dir':'e'") != PROTO_OK)
        REQUIRE(player->shard->now_ms - began < 20000);
    return player->shard->now_ms - began;
}

TEST(another_sim_takes_over_from_a_dead_one_within_three_seconds)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 3);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id gold = give_gold(ada, 100);
    assert_int_equal(test_player_ask(ada, "drop", ITEM ",'amount':30", gold), PROTO_OK);
    test_sim_kill(test_cluster_playing(shard, ada->id));

    assert_in_range(ms_until_play(ada), 1000, 3000);
    assert_int_equal(close_code(ada), 0);
    assert_int_equal(test_player_holds(ada, "gold"), 70);
    assert_int_equal(test_player_find(ada, "gold")->amount, 30);
    test_shard_destroy(shard);
}

TEST(a_sim_that_wakes_after_its_eviction_writes_nothing_and_joins_again)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id gold = give_gold(ada, 100);
    TestSim *sleeper = test_cluster_playing(shard, ada->id);
    int64_t drop = test_player_send(ada, "drop", ITEM, gold);
    test_shard_tick(shard);
    sleeper->paused = true;
    assert_int_equal(test_player_wait(ada, drop), PROTO_ERROR_NO_ANSWER);
    test_shard_run(shard, 3000);
    uint64_t commits = sim_status(sleeper->sim).commits;

    sleeper->paused = false;
    test_shard_run(shard, 500);
    assert_int_equal(sim_status(sleeper->sim).commits, commits);
    assert_int_equal(sim_status(sleeper->sim).regions, 0);
    test_shard_run(shard, 6000);
    assert_ptr_equal(test_cluster_playing(shard, ada->id), sleeper);
    assert_int_equal(test_player_holds(ada, "gold"), 100);
    assert_null(test_player_find(ada, "gold"));
    test_shard_destroy(shard);
}

TEST(a_drain_moves_a_fight_to_another_sim_with_no_command_lost)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 3);
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(ada, "spawn troll");
    Id troll = test_player_find(ada, "troll")->id;
    assert_int_equal(test_player_ask(ada, "attack", "'target':%" PRIu64, troll), PROTO_OK);
    while (test_player_sees(ada, troll)->hits == test_player_sees(ada, troll)->max_hits)
        test_player_order(ada, "heal");

    TestSim *leaving = test_cluster_playing(shard, ada->id);
    sim_begin_stop(leaving->sim);
    int64_t given = 0;
    for (; !sim_is_stopped(leaving->sim); given++) {
        int64_t asked_at = shard->now_ms;
        assert_int_equal(test_player_ask(bo, "gm", "'line':'give gold 1'"), PROTO_OK);
        assert_in_range(shard->now_ms - asked_at, 0, 1000);
        REQUIRE(given < 20 && test_player_sees(bo, ada->id) && test_player_sees(bo, troll));
    }
    test_sim_kill(leaving);
    assert_int_equal(test_player_holds(bo, "gold"), given);
    assert_int_equal(test_player_self(ada)->target, troll);
    assert_true(test_player_sees(ada, troll)->hits < test_player_sees(ada, troll)->max_hits);
    assert_int_equal(gateway_status(shard->gateway).counters.rejoins, 0);
    test_shard_destroy(shard);
}

TEST(a_lit_keg_and_a_poison_move_with_their_region_to_another_sim)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Place beside = place_toward(test_player_place(ada), DIRECTION_E);
    test_player_order(ada, "give powder_keg");
    test_player_order(ada, "status lesser_poison 60");
    assert_int_equal(test_player_ask(ada, "use", ITEM ",'x':%d,'y':%d",
                                     test_player_item(ada, "powder_keg"), beside.x, beside.y),
                     PROTO_OK);
    test_shard_run(shard, 1200);

    TestSim *leaving = test_cluster_playing(shard, ada->id);
    sim_begin_stop(leaving->sim);
    while (!sim_is_stopped(leaving->sim))
        test_shard_tick(shard);
    test_sim_kill(leaving);
    test_shard_run(shard, 300);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_BURST, ada->id), 1);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_ERROR_BLOCKED);

    test_shard_run(shard, 4000);
    assert_true(test_player_count_events(ada, PROTO_EVENT_STAGGERED, ada->id) > 0);
    assert_string_equal(test_player_self(ada)->statuses.list[0].key, "lesser_poison");
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(the_last_sim_to_drain_saves_everyone)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "step", "'dir':'s'"), PROTO_OK);
    Place place = test_player_place(ada);
    for (size_t i = 0; i < 2; i++)
        sim_begin_stop(shard->sims.items[i]->sim);
    test_shard_run(shard, 3000);
    for (size_t i = 0; i < 2; i++) {
        assert_true(sim_is_stopped(shard->sims.items[i]->sim));
        test_sim_kill(shard->sims.items[i]);
    }
    test_shard_add_sim(shard, "c");
    test_shard_run(shard, 2000);
    assert_int_equal(test_player_do(ada, "items"), PROTO_OK);
    assert_true(place_equal(test_player_place(ada), place));
    test_shard_destroy(shard);
}

TEST(a_new_sim_gets_its_share_and_then_nothing_moves)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 1);
    for (char name[] = "Aa"; name[1] < 'e'; name[1]++) {
        int corner = name[1] - 'a';
        test_player_order(test_player_join(shard, name), "go %d %d", corner % 2 ? 64 : 192,
                          corner / 2 ? 64 : 192);
    }
    TestSim *second = test_shard_add_sim(shard, "b");
    test_shard_run(shard, 8000);
    SimStatus settled = test_cluster_status(shard);
    assert_int_equal(settled.regions, 16);
    assert_in_range(sim_status(second->sim).regions, 3, 13);
    assert_int_equal(settled.migrations, sim_status(second->sim).regions);

    test_shard_run(shard, 30000);
    assert_int_equal(test_cluster_status(shard).migrations, settled.migrations);
    assert_int_equal(test_cluster_status(shard).players, 4);
    assert_in_range(sim_status(second->sim).shard_time_ms -
                        sim_status(shard->sims.items[0]->sim).shard_time_ms + 200,
                    0, 400);
    assert_int_equal(gateway_status(shard->gateway).counters.rejoins, 0);
    test_shard_destroy(shard);
}

TEST(what_an_idle_sim_still_holds_is_offered_to_the_one_that_wants_it)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 1);
    TestPlayer *ada = test_player_join(shard, "Ada");
    give_gold(ada, 7);
    test_player_order(ada, "go 128 128");
    test_player_hang_up(ada);
    test_shard_run(shard, 70000);
    assert_int_equal(test_cluster_status(shard).regions, 0);

    for (char name[] = "b"; name[0] < 'h'; name[0]++)
        test_shard_add_sim(shard, name);
    test_shard_run(shard, 1500);
    test_player_rejoin(ada);
    assert_int_equal(test_player_holds(ada, "gold"), 7);
    test_shard_run(shard, 500);
    assert_int_equal(test_cluster_status(shard).regions, 4);
    assert_int_equal(test_cluster_status(shard).migrations, 0);
    test_shard_destroy(shard);
}

TEST(a_sim_whose_name_another_has_taken_stands_down)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 1);
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestSim *successor = test_shard_add_sim(shard, "a");
    test_shard_run(shard, 10000);
    assert_true(sim_status(shard->sims.items[0]->sim).superseded);
    assert_ptr_equal(test_cluster_playing(shard, ada->id), successor);
    assert_int_equal(sim_status(successor->sim).reloads, 0);
    test_shard_destroy(shard);
}

TEST(play_goes_on_from_where_it_was_when_the_bus_comes_back)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 3);
    TestPlayer *ada = test_player_join(shard, "Ada");
    give_gold(ada, 3);
    bus_local_set_faults(shard->bus, (BusFaults){.lost_percent = 100});
    test_shard_run(shard, 8000);
    bus_local_set_faults(shard->bus, (BusFaults){0});

    // A deaf sim lets its heartbeat lapse, and so moves no item until its next greeting has come
    // back to it and the store has taken a heartbeat.
    const Sim *host = test_cluster_playing(shard, ada->id)->sim;
    assert_true(sim_status(host).store_failing);
    for (int64_t back_at = shard->now_ms; sim_status(host).store_failing; test_shard_tick(shard))
        REQUIRE(shard->now_ms - back_at <= MEMBERSHIP_BEAT_MS + 3 * SIM_TICK_MS);
    assert_in_range(ms_until_play(ada), 0, 1200);
    assert_int_equal(test_player_holds(ada, "gold"), 3);
    test_shard_run(shard, 5000);
    assert_int_equal(test_cluster_status(shard).reloads, 0);
    assert_int_equal(sim_status(shard->sims.items[0]->sim).sims, 3);
    test_shard_destroy(shard);
}

TEST(a_crowd_of_creatures_is_stepped_on_several_threads)
{
    Draft *draft = test_meadow();
    for (int32_t i = 0; i < 64; i++)
        draft_add_spawn(draft, (Spawn){.species = "deer",
                                       .place = {72 + i % 8 * 16, 72 + i / 8 * 16, 0},
                                       .count = 8,
                                       .radius = 5});
    TestShard *shard =
        test_cluster_create((TestShardDesc){.draft = draft, .start = {128, 128, 0}}, 1);
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    for (int32_t x = 64; x <= 192; x += 128)
        for (int32_t y = 64; y <= 192; y += 128)
            test_player_order(ada, "go %d %d", x, y);
    test_shard_run(shard, 10000);
    assert_int_equal(test_cluster_status(shard).creatures, 512);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_sim_takes_over_from_a_dead_one_within_three_seconds),
        cmocka_unit_test(a_sim_that_wakes_after_its_eviction_writes_nothing_and_joins_again),
        cmocka_unit_test(a_drain_moves_a_fight_to_another_sim_with_no_command_lost),
        cmocka_unit_test(a_lit_keg_and_a_poison_move_with_their_region_to_another_sim),
        cmocka_unit_test(the_last_sim_to_drain_saves_everyone),
        cmocka_unit_test(a_new_sim_gets_its_share_and_then_nothing_moves),
        cmocka_unit_test(what_an_idle_sim_still_holds_is_offered_to_the_one_that_wants_it),
        cmocka_unit_test(a_sim_whose_name_another_has_taken_stands_down),
        cmocka_unit_test(play_goes_on_from_where_it_was_when_the_bus_comes_back),
        cmocka_unit_test(a_crowd_of_creatures_is_stepped_on_several_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

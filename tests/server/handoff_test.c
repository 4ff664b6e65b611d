// Borders that have a different sim on each side.
#include "support/test.h"

#include "bus/local.h"
#include "gateway/shortcuts.h"
#include "store/memory.h"
#include "support/cluster.h"

#define TARGET "'target':%" PRIu64

// Ada stands on the last tile of one sim, and Bo on the first of another.
typedef struct Seam {
    TestShard *shard;
    TestPlayer *ada, *bo;
    Place east;
} Seam;

static Seam seam_create(TestShardDesc desc)
{
    Seam seam = {test_cluster_create(desc, 3)};
    seam.ada = test_player_join(seam.shard, "Ada");
    seam.bo = test_player_join(seam.shard, "Bo");
    seam.east = test_cluster_find_seam(seam.bo);
    test_player_order(seam.ada, "go %d %d", seam.east.x - 1, seam.east.y);
    test_shard_run(seam.shard, 3000);
    seam.ada->gone.count = seam.bo->gone.count = seam.ada->snapshots = 0;
    return seam;
}

static void set_bus(TestShard *shard, uint64_t seed, int32_t delay_ms, int32_t lost_percent)
{
    bus_local_set_faults(shard->bus, (BusFaults){.clock = clock_fake(&shard->now_ms),
                                                 .seed = seed,
                                                 .max_delay_ms = delay_ms,
                                                 .lost_percent = lost_percent});
}

// At a runner's pace, without waiting for replies, and with a word after each step.
static void run_to_and_fro(TestPlayer *player, int legs)
{
    for (int step = 0; step < legs * 8; step++) {
        test_player_send(player, "step", "'dir':'%s'", (step + 4) / 8 % 2 ? "w" : "e");
        test_player_send(player, "say", "'text':'%d'", step);
        test_shard_run(player->shard, 250);
        test_cluster_playing(player->shard, player->id);
    }
    test_shard_run(player->shard, 1000);
}

TEST(a_runner_crosses_between_sims_and_nobody_notices)
{
    Seam seam = seam_create((TestShardDesc){.store_delay_ms = 10});
    size_t asked = seam.ada->replies.count, done = count_replies(seam.ada, PROTO_OK);
    uint64_t transfers = test_cluster_status(seam.shard).transfers;
    set_bus(seam.shard, 1, 20, 0);
    run_to_and_fro(seam.ada, 20);

    assert_int_equal(test_cluster_status(seam.shard).transfers - transfers, 20);
    assert_int_equal(count_replies(seam.ada, PROTO_OK) - done, seam.ada->replies.count - asked);
    assert_int_equal(test_player_count_events(seam.bo, PROTO_EVENT_SAID, seam.ada->id), 160);
    assert_int_equal(test_player_place(seam.ada).x, seam.east.x - 1);
    assert_int_equal(seam.bo->gone.count + seam.ada->gone.count + seam.ada->snapshots, 0);
    test_shard_destroy(seam.shard);
}

TEST(on_a_bus_that_loses_messages_each_command_still_runs_once)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Seam seam = seam_create((TestShardDesc){.seed = seed, .store_delay_ms = 10});
        set_bus(seam.shard, seed, 20, 5);
        for (int i = 0; i < 40; i++) {
            test_player_send(seam.ada, "gm", "'line':'go %d %d'", seam.east.x - i % 2, seam.east.y);
            test_player_send(seam.ada, "gm", "'line':'give gold 1'");
            test_shard_run(seam.shard, 900);
        }
        set_bus(seam.shard, 0, 0, 0);
        test_shard_run(seam.shard, GATEWAY_COMMAND_TIMEOUT_MS);
        assert_all_answered(seam.ada);
        assert_int_equal(test_shard_stored(seam.shard, "gold"), 40);
        assert_true(test_cluster_status(seam.shard).transfers >= 30);
        test_shard_destroy(seam.shard);
    }
}

TEST(an_item_on_another_sim_can_be_taken_and_goes_to_one)
{
    Seam seam = seam_create((TestShardDesc){.store_delay_ms = 30});
    Id gold = give_gold(seam.bo, 50);
    assert_int_equal(test_player_ask(seam.bo, "drop", ITEM, gold), PROTO_OK);
    test_shard_run(seam.shard, 500);
    assert_int_equal(test_player_ask(seam.ada, "take", ITEM, gold), PROTO_OK);
    assert_int_equal(test_player_ask(seam.bo, "take", ITEM, gold), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_holds(seam.ada, "gold"), 50);
    assert_int_equal(test_shard_stored(seam.shard, "gold"), 50);
    test_shard_destroy(seam.shard);
}

TEST(every_blow_finds_a_target_that_keeps_changing_sim)
{
    Seam seam = seam_create((TestShardDesc){.store_delay_ms = 30});
    set_bus(seam.shard, 2, 40, 0);
    assert_int_equal(test_player_ask(seam.bo, "attack", TARGET, seam.ada->id), PROTO_OK);
    for (int i = 0; i < 30; i++) {
        test_player_order(seam.ada, "go %d %d", seam.east.x - i % 2, seam.east.y + 1);
        test_player_send(seam.ada, "gm", "'line':'heal'");
    }
    assert_int_equal(test_player_do(seam.bo, "stop"), PROTO_OK);
    test_shard_run(seam.shard, 2000);

    size_t swings = test_player_count_events(seam.bo, PROTO_EVENT_SWING, seam.bo->id);
    assert_true(swings >= 10);
    assert_int_equal(test_player_count_events(seam.bo, PROTO_EVENT_HIT, seam.bo->id) +
                         test_player_count_events(seam.bo, PROTO_EVENT_MISSED, seam.bo->id),
                     swings);
    test_shard_destroy(seam.shard);
}

TEST(a_wolf_pursues_onto_another_sim_and_dies_there)
{
    Seam seam = seam_create((TestShardDesc){0});
    test_player_order(seam.bo, "go %d %d", seam.east.x + 12, seam.east.y + 14);
    test_player_order(seam.ada, "go %d %d", seam.east.x - 4, seam.east.y);
    test_player_order(seam.ada, "spawn grey_wolf");
    Id wolf = test_player_find(seam.ada, "grey_wolf")->id;
    test_player_order(seam.ada, "go %d %d", seam.east.x + 7, seam.east.y);
    for (int i = 0; !test_player_count_events(seam.ada, PROTO_EVENT_DIED, wolf); i++) {
        REQUIRE(i < 100 && test_player_sees(seam.ada, wolf));
        test_player_order(seam.ada, "heal");
    }
    assert_true(test_player_find(seam.ada, "corpse")->x > seam.east.x + 2);
    assert_int_equal(test_shard_stored(seam.shard, "corpse"), 1);
    assert_int_equal(test_cluster_status(seam.shard).creatures, 0);
    test_shard_destroy(seam.shard);
}

TEST(what_is_broken_on_one_sim_stops_blocking_on_the_next)
{
    Draft *draft = test_meadow();
    for (int32_t x = REGION_TILES; x < TEST_WORLD_SIZE; x += REGION_TILES)
        draft_put(draft, &(StaticKind){.key = "barrel", .traits = STATIC_BLOCKS_TILE},
                  (Place){x, REGION_TILES * 3 / 2 + 1, 0});
    Seam seam = seam_create((TestShardDesc){.draft = draft});
    draft_destroy(draft);
    assert_int_equal(test_player_ask(seam.ada, "step", "'dir':'s'"), PROTO_OK);
    assert_int_equal(test_player_ask(seam.ada, "step", "'dir':'e'"), PROTO_ERROR_BLOCKED);
    assert_int_equal(test_player_ask(seam.ada, "strike", "'x':%d,'y':%d,'level':0,'key':'barrel'",
                                     seam.east.x, seam.east.y + 1),
                     PROTO_OK);
    test_shard_run(seam.shard, 20000);
    assert_ptr_not_equal(test_cluster_playing(seam.shard, seam.ada->id),
                         test_cluster_running(seam.shard, seam.east));
    assert_int_equal(test_player_ask(seam.ada, "step", "'dir':'e'"), PROTO_OK);
    test_shard_destroy(seam.shard);
}

TEST(while_the_store_is_down_nobody_changes_sim_and_nobody_is_evicted)
{
    Seam seam = seam_create((TestShardDesc){0});
    Id gold = give_gold(seam.ada, 5);
    TestSim *west = test_cluster_playing(seam.shard, seam.ada->id);
    store_memory_set_faults(seam.shard->store, (StoreFaults){.failed_percent = 100});
    test_shard_run(seam.shard, 1500);
    assert_int_equal(test_player_ask(seam.ada, "drop", ITEM, gold), PROTO_ERROR_UNAVAILABLE);
    for (int i = 0; i < LINK_WATCH_MARGIN - 2; i++)
        assert_int_equal(test_player_ask(seam.ada, "step", "'dir':'e'"), PROTO_OK);
    assert_int_equal(test_player_ask(seam.ada, "step", "'dir':'e'"), PROTO_ERROR_UNAVAILABLE);
    test_shard_run(seam.shard, 20000);
    assert_ptr_equal(test_cluster_playing(seam.shard, seam.ada->id), west);

    store_memory_set_faults(seam.shard->store, (StoreFaults){0});
    test_shard_run(seam.shard, 1000);
    assert_int_equal(test_player_ask(seam.ada, "step", "'dir':'e'"), PROTO_OK);
    assert_int_equal(test_player_ask(seam.ada, "drop", ITEM, gold), PROTO_OK);
    assert_int_equal(test_cluster_status(seam.shard).reloads + seam.ada->snapshots, 0);
    test_shard_destroy(seam.shard);
}

TEST(a_character_offered_to_a_sim_that_has_died_is_taken_back)
{
    Seam seam = seam_create((TestShardDesc){0});
    give_gold(seam.ada, 5);
    test_sim_kill(test_cluster_running(seam.shard, seam.east));
    int64_t last = 0;
    for (int i = 0; i < 4; i++)
        last = test_player_send(seam.ada, "step", "'dir':'e'");
    assert_int_equal(test_player_wait(seam.ada, last), PROTO_OK);
    test_shard_run(seam.shard, 1000);
    assert_int_equal(test_player_place(seam.ada).x, seam.east.x + 3);
    assert_int_equal(test_player_holds(seam.ada, "gold"), 5);
    test_shard_destroy(seam.shard);
}

TEST(a_character_that_a_sim_takes_with_its_last_breath_is_soon_found)
{
    Seam seam = seam_create((TestShardDesc){0});
    TestShard *shard = seam.shard;
    TestSim *host = test_cluster_running(shard, seam.east);
    uint64_t transfers = test_cluster_status(shard).transfers;
    for (int i = 0; i < 4; i++)
        test_player_send(seam.ada, "step", "'dir':'e'");
    // It claims her and tells the sender so between two ticks, and never tells the gateway.
    host->paused = true;
    while (test_cluster_status(shard).transfers == transfers)
        test_shard_tick(shard);
    store_queue_poll(host->queue);
    sim_flush(host->sim);
    test_sim_kill(host);

    int64_t killed_ms = shard->now_ms;
    while (test_player_ask(seam.ada, "say", "'text':'Hail'") != PROTO_OK)
        REQUIRE(shard->now_ms - killed_ms < 20000);
    assert_in_range(shard->now_ms - killed_ms, 0, 2500);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_crosses_between_sims_and_nobody_notices),
        cmocka_unit_test(on_a_bus_that_loses_messages_each_command_still_runs_once),
        cmocka_unit_test(an_item_on_another_sim_can_be_taken_and_goes_to_one),
        cmocka_unit_test(every_blow_finds_a_target_that_keeps_changing_sim),
        cmocka_unit_test(a_wolf_pursues_onto_another_sim_and_dies_there),
        cmocka_unit_test(what_is_broken_on_one_sim_stops_blocking_on_the_next),
        cmocka_unit_test(while_the_store_is_down_nobody_changes_sim_and_nobody_is_evicted),
        cmocka_unit_test(a_character_offered_to_a_sim_that_has_died_is_taken_back),
        cmocka_unit_test(a_character_that_a_sim_takes_with_its_last_breath_is_soon_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

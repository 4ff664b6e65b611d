// Steps, walks, borders and the life of regions, through the whole shard.
#include "support/test.h"

#include "base/rng.h"
#include "support/player.h"

enum {
    STEP_MS = 250
};

static bool is_at(const TestPlayer *player, int32_t x, int32_t y)
{
    return place_equal(test_player_place(player), (Place){x, y, 0});
}

TEST(a_client_that_sends_steps_too_fast_covers_no_extra_ground)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {10, 96, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    const int64_t span_ms = 30000;
    for (int64_t end = shard->now_ms + span_ms; shard->now_ms < end; test_shard_tick(shard))
        test_player_send(ada, "step", "'dir':'e'");
    assert_in_range(test_player_place(ada).x - 10, span_ms / STEP_MS - 1, span_ms / STEP_MS + 1);
    test_shard_destroy(shard);
}

TEST(jitter_costs_an_honest_runner_no_step_and_no_ground)
{
    enum {
        STEPS = 120
    };
    TestShard *shard = test_shard_create((TestShardDesc){.start = {10, 96, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Rng rng = rng_seeded(3);
    int64_t began = shard->now_ms;
    int64_t seq = 0;
    for (int i = 0; i < STEPS; i++) {
        int64_t arrives = began + i * STEP_MS + rng_range(&rng, 0, 200);
        test_shard_run(shard, arrives - shard->now_ms);
        seq = test_player_send(ada, "step", "'dir':'%s'", i % 2 ? "ne" : "se");
    }
    assert_int_equal(test_player_wait(ada, seq), PROTO_OK);
    assert_true(is_at(ada, 10 + STEPS, 96));
    assert_true(shard->now_ms - began <= STEPS * STEP_MS + 100);
    test_shard_destroy(shard);
}

TEST(a_corner_cannot_be_cut_and_the_steps_behind_are_cancelled)
{
    Draft *draft = test_meadow();
    draft_put(draft, &(StaticKind){.key = "barrel", .traits = STATIC_BLOCKS_TILE},
              (Place){97, 96, 0});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .public_shard = true});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    int64_t corner = test_player_send(ada, "step", "'dir':'se'");
    assert_int_equal(test_player_ask(ada, "step", "'dir':'s'"), PROTO_ERROR_CANCELLED);
    assert_int_equal(test_player_reply(ada, corner)->error, PROTO_ERROR_BLOCKED);
    assert_true(is_at(ada, 96, 96));

    assert_int_equal(test_player_ask(ada, "walk", "'x':97,'y':96"), PROTO_ERROR_NO_ROUTE);
    assert_int_equal(test_player_ask(ada, "walk", "'x':98,'y':96"), PROTO_OK);
    test_shard_run(shard, 4 * STEP_MS);
    assert_true(is_at(ada, 98, 96));
    assert_int_equal(test_player_ask(ada, "gm", "'line':'go 5 5'"), PROTO_ERROR_FORBIDDEN);
    test_shard_destroy(shard);
}

TEST(a_walk_across_borders_keeps_its_pace_and_never_flickers)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {116, 120, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(bo, "go 126 130");
    ada->gone.count = bo->gone.count = 0;
    uint64_t handoffs = sim_status(shard->sim).handoffs;

    assert_int_equal(test_player_ask(ada, "walk", "'x':136,'y':140"), PROTO_OK);
    test_shard_run(shard, 19 * STEP_MS);
    assert_true(is_at(ada, 136, 140));
    assert_true(sim_status(shard->sim).handoffs > handoffs);
    assert_int_equal(test_player_sees(bo, ada->id)->x, 136);
    assert_int_equal(ada->gone.count + bo->gone.count, 0);
    test_shard_destroy(shard);
}

TEST(a_far_walk_goes_in_legs_and_says_when_there_is_no_way_on)
{
    Draft *draft = test_meadow();
    for (int32_t y = 0; y < TEST_WORLD_SIZE; y++)
        draft_put(draft, &(StaticKind){.key = "barrel", .traits = STATIC_BLOCKS_TILE},
                  (Place){200, y, 0});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .start = {10, 20, 0}});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "walk", "'x':190,'y':150"), PROTO_OK);
    test_shard_run(shard, 190 * STEP_MS);
    assert_true(is_at(ada, 190, 150));

    test_player_order(ada, "go 120 150");
    assert_int_equal(test_player_ask(ada, "walk", "'x':250,'y':150"), PROTO_OK);
    test_shard_run(shard, 100 * STEP_MS);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_NOTICE, 0), 1);
    assert_in_range(test_player_place(ada).x, 160, 199);
    assert_int_equal(test_player_ask(ada, "walk", "'x':256,'y':150"), PROTO_ERROR_NO_ROUTE);
    test_shard_destroy(shard);
}

TEST(pacing_along_a_border_hands_nobody_over)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {127, 96, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    for (int i = 0; i < 20; i++)
        assert_int_equal(test_player_ask(ada, "step", "'dir':'%s'", i % 2 ? "w" : "e"), PROTO_OK);
    assert_int_equal(sim_status(shard->sim).handoffs, 0);
    test_shard_destroy(shard);
}

TEST(regions_start_near_players_and_retire_without_them)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    assert_int_equal(sim_status(shard->sim).regions, 0);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_in_range(sim_status(shard->sim).regions, 1, 9);
    Id bread = test_player_item(ada, "bread");
    assert_int_equal(test_player_ask(ada, "drop", "'item':%llu", (unsigned long long)bread),
                     PROTO_OK);

    test_player_hang_up(ada);
    test_shard_run(shard, 29000);
    assert_int_equal(sim_status(shard->sim).players, 1);
    test_shard_run(shard, 2000);
    assert_int_equal(sim_status(shard->sim).players, 0);
    test_shard_run(shard, 31000);
    assert_int_equal(sim_status(shard->sim).regions, 0);

    test_player_rejoin(ada);
    assert_non_null(test_player_sees(ada, bread));
    test_shard_destroy(shard);
}

TEST(a_stop_saves_the_place_and_a_crash_loses_under_five_seconds)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {10, 96, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_OK);
    test_shard_stop_and_restart(shard);
    test_player_rejoin(ada);
    assert_true(is_at(ada, 11, 96));

    assert_int_equal(test_player_ask(ada, "walk", "'x':61,'y':96"), PROTO_OK);
    test_shard_run(shard, 12000);
    int32_t reached = test_player_place(ada).x;
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_in_range(test_player_place(ada).x, reached - 5000 / STEP_MS, reached);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_that_sends_steps_too_fast_covers_no_extra_ground),
        cmocka_unit_test(jitter_costs_an_honest_runner_no_step_and_no_ground),
        cmocka_unit_test(a_corner_cannot_be_cut_and_the_steps_behind_are_cancelled),
        cmocka_unit_test(a_walk_across_borders_keeps_its_pace_and_never_flickers),
        cmocka_unit_test(a_far_walk_goes_in_legs_and_says_when_there_is_no_way_on),
        cmocka_unit_test(pacing_along_a_border_hands_nobody_over),
        cmocka_unit_test(regions_start_near_players_and_retire_without_them),
        cmocka_unit_test(a_stop_saves_the_place_and_a_crash_loses_under_five_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

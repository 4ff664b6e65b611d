// The SDK against a whole shard: joining, losing the link, and downloading.
#include "base/maths.h"
#include "sdk/rig.h"
#include "support/test.h"

static SessionState state_of(const Rig *rig)
{
    return session_state(player_session(rig->player));
}

static void assert_can_walk(Rig *rig)
{
    RIG_RUN_UNTIL(rig, state_of(rig) == SESSION_PLAYING);
    rig_run(rig, 500);
    Place goal = player_place(rig->player);
    goal.y += 3;
    player_walk_to(rig->player, goal);
    RIG_RUN_UNTIL(rig, place_equal(proto_entity_place(player_self(rig->player)), goal));
}

TEST(a_broken_link_is_resumed_with_growing_pauses)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 150});
    player_run(rig->player, DIRECTION_E);
    rig_run(rig, 1000);
    player_halt(rig->player);
    rig->unreachable = true;
    rig_cut(rig);
    rig_run(rig, 20000);
    assert_int_equal(state_of(rig), SESSION_RESUMING);
    assert_in_range(rig->connections, 7, 14);

    rig->unreachable = false;
    assert_can_walk(rig);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

static int64_t first_pause_ms(TestShard *shard, const char *name)
{
    Rig *rig = rig_join(shard, (RigDesc){.name = name});
    int64_t cut_ms = rig->now_ms;
    rig_cut(rig);
    RIG_RUN_UNTIL(rig, rig->connections == 2);
    int64_t pause_ms = rig->now_ms - cut_ms;
    rig_destroy(rig);
    return pause_ms;
}

TEST(players_who_lose_their_links_come_back_at_different_times)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    int64_t shortest = INT64_MAX, longest = 0;
    for (char name[] = "Ada"; name[2] < 'i'; name[2]++) {
        int64_t pause_ms = first_pause_ms(shard, name);
        shortest = MIN(shortest, pause_ms);
        longest = MAX(longest, pause_ms);
    }
    assert_in_range(longest, shortest + 50, 300);
    test_shard_destroy(shard);
}

TEST(a_silent_link_is_given_up_and_a_quiet_one_is_not)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 50});
    rig_run(rig, 120000);
    assert_int_equal(rig->connections, 1);
    assert_in_range(session_round_trip_ms(player_session(rig->player)), 100, 170);
    assert_true(llabs(session_shard_time(player_session(rig->player)) -
                      sim_status(shard->sim).shard_time_ms) < 1500);

    rig->silent = true;
    RIG_RUN_UNTIL(rig, state_of(rig) == SESSION_RESUMING);
    rig->silent = false;
    assert_can_walk(rig);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(a_pause_of_the_client_is_not_counted_in_the_round_trip)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 50});
    rig_run(rig, 5000);
    rig->desc.frame_ms = 900;
    rig_run(rig, 10000);
    assert_in_range(session_round_trip_ms(player_session(rig->player)), 100, 170);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(play_goes_on_after_the_shard_crashes)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *rig = rig_join(shard, (RigDesc){0});
    rig_gm(rig, "give gold 70");
    rig_cut(rig);
    test_shard_crash_and_restart(shard);
    rig_run(rig, 100);
    assert_can_walk(rig);
    assert_int_equal(item_list_total(&player_view(rig->player)->held, "gold"), 70);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(a_character_entered_elsewhere_is_not_fought_over)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *first = rig_join(shard, (RigDesc){0});
    Rig *second = rig_join(shard, (RigDesc){0});
    RIG_RUN_UNTIL(first, player_failure(first->player));
    assert_contains(player_failure(first->player), "somewhere else");
    assert_can_walk(second);
    rig_destroy(first);
    rig_destroy(second);
    test_shard_destroy(shard);
}

static void assert_cannot_join(TestShard *shard, RigDesc desc, const char *why)
{
    Rig *rig = rig_create(shard, desc);
    RIG_RUN_UNTIL(rig, player_failure(rig->player));
    assert_contains(player_failure(rig->player), why);
    rig_destroy(rig);
}

TEST(a_missing_or_wrong_password_is_named)
{
    TestShard *shard = test_shard_create((TestShardDesc){.public_shard = true});
    assert_cannot_join(shard, (RigDesc){0}, "FELUCCA_PASSWORD");
    rig_destroy(rig_join(shard, (RigDesc){.password = "correct horse"}));
    assert_cannot_join(shard, (RigDesc){.password = "wrong battery"}, "password is wrong");
    test_shard_destroy(shard);
}

static int count_downloads(TestShard *shard, const char *cache_folder)
{
    Rig *rig = rig_join(shard, (RigDesc){.cache_folder = cache_folder});
    assert_can_walk(rig);
    int downloads = rig->downloads;
    rig_destroy(rig);
    return downloads;
}

TEST(downloads_are_cached_and_damaged_entries_fetched_again)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    FilePath cache = test_make_folder();
    assert_true(count_downloads(shard, cache.text) > 3);
    assert_int_equal(count_downloads(shard, cache.text), 1); // shard.json is never cached

    const char *hash = baked_world_manifest(shard->world)->hash;
    FilePath region = files_path("%s/world/%s/1_1", cache.text, hash);
    FilePath manifest = files_path("%s/world/%s/world.json", cache.text, hash);
    Buffer bytes = {0};
    REQUIRE(files_read(manifest.text, 1 << 20, &bytes, NULL));
    bytes.bytes[bytes.size / 2] ^= 1;
    REQUIRE(files_write(manifest.text, bytes.bytes, bytes.size, FILE_WRITE_CACHE, NULL));
    REQUIRE(files_write(region.text, "", 0, FILE_WRITE_CACHE, NULL));
    buffer_free(&bytes);
    assert_int_equal(count_downloads(shard, cache.text), 3);
    assert_int_equal(count_downloads(shard, cache.text), 1);
    test_shard_destroy(shard);
}

TEST(a_shard_that_serves_damaged_regions_is_given_up)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *rig = rig_create(shard, (RigDesc){0});
    rig->garbles = true;
    RIG_RUN_UNTIL(rig, player_failure(rig->player));
    assert_contains(player_failure(rig->player), "cannot use /world/");
    rig_destroy(rig);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_link_is_resumed_with_growing_pauses),
        cmocka_unit_test(players_who_lose_their_links_come_back_at_different_times),
        cmocka_unit_test(a_silent_link_is_given_up_and_a_quiet_one_is_not),
        cmocka_unit_test(a_pause_of_the_client_is_not_counted_in_the_round_trip),
        cmocka_unit_test(play_goes_on_after_the_shard_crashes),
        cmocka_unit_test(a_character_entered_elsewhere_is_not_fought_over),
        cmocka_unit_test(a_missing_or_wrong_password_is_named),
        cmocka_unit_test(downloads_are_cached_and_damaged_entries_fetched_again),
        cmocka_unit_test(a_shard_that_serves_damaged_regions_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

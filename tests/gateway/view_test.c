// What each client is shown, and what it is spared.
#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "bus/local.h"
#include "gateway/shortcuts.h"
#include "server/gateway/watch.h"

enum {
    CROWD_SIZE = 12,
    CORNER = 2 * REGION_TILES // where four regions meet
};

// Everything that the player is sent within `ms`. Its own picture of the world misses that.
static Buffer overhear(TestPlayer *player, int64_t ms, size_t *message_count)
{
    FakeConnection *connection = player->connection;
    player->connection = NULL;
    test_shard_run(player->shard, ms);
    player->connection = connection;

    Buffer all = {0}, message = {0};
    for (*message_count = 0; fake_connection_receive(connection, &message); ++*message_count)
        buffer_append(&all, message.bytes, message.size);
    buffer_free(&message);
    return all;
}

TEST(the_view_reaches_18_tiles_or_as_far_as_asked)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(ada, "go 110 110");
    test_player_order(bo, "go 128 92");
    assert_non_null(test_player_sees(ada, bo->id));
    assert_int_equal(test_player_ask(bo, "step", "'dir':'e'"), PROTO_OK);
    assert_null(test_player_sees(ada, bo->id));
    assert_null(test_player_sees(bo, ada->id));

    test_player_order(bo, "go 142 110");
    assert_int_equal(test_player_ask(ada, "view", "'radius':33"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(test_player_ask(ada, "view", "'radius':32"), PROTO_OK);
    assert_non_null(test_player_sees(ada, bo->id));
    assert_null(test_player_sees(bo, ada->id));
    assert_int_equal(test_player_ask(ada, "view", "'radius':31"), PROTO_OK);
    assert_null(test_player_sees(ada, bo->id));
    assert_int_equal(ada->snapshots, 1);
    test_shard_destroy(shard);
}

TEST(a_tick_is_one_message_of_changed_fields_and_a_quiet_one_is_none)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    TestPlayer *cy = test_player_join(shard, "Cy");
    assert_int_equal(test_player_ask(bo, "step", "'dir':'e'"), PROTO_OK);
    test_shard_run(shard, 10000);

    size_t count;
    Buffer heard = overhear(ada, 10000, &count);
    assert_int_equal(count, 0);
    buffer_free(&heard);

    test_player_send(bo, "step", "'dir':'e'");
    test_player_send(cy, "say", "'text':'one'");
    test_player_send(bo, "say", "'text':'two'");
    test_player_send(cy, "say", "'text':'three'");
    heard = overhear(ada, 200, &count);
    assert_int_equal(count, 1);
    const char *text = buffer_text(&heard);
    assert_contains(text, files_path("\"entities\":[{\"id\":%" PRIu64 ",\"x\":98}]", bo->id).text);
    assert_null(strstr(text, "gone"));
    const char *one = strstr(text, "\"one\""), *three = strstr(text, "\"three\"");
    assert_true(one && three && one < three);
    assert_contains(text, "\"two\"");
    buffer_free(&heard);
    test_shard_destroy(shard);
}

TEST(what_is_private_or_out_of_sight_is_never_sent)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *far = test_player_join(shard, "Far");
    test_player_order(far, "go 96 115");
    TestPlayer *bo = test_player_connect(shard, "Bo");
    send_login(bo);
    send_enter(bo);
    test_player_send(bo, "gm", "'line':'give gold 5'");
    test_player_send(far, "say", "'text':'a secret'");

    size_t count;
    Buffer heard = overhear(ada, 2000, &count);
    assert_contains(buffer_text(&heard), "\"name\":\"Bo\"");
    const char *hidden[] = {"stamina", "mana", "held", "gold", "secret"};
    for (size_t i = 0; i < COUNT_OF(hidden); i++)
        assert_null(strstr(buffer_text(&heard), hidden[i]));
    assert_true(test_player_self(bo)->max_stamina > 0);
    assert_true(test_player_count_events(bo, PROTO_EVENT_HELD, 0) > 0);
    buffer_free(&heard);
    test_shard_destroy(shard);
}

TEST(a_far_leap_brings_a_snapshot_of_the_new_place)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "go 250 250");
    Id gold = give_gold(ada, 5);
    assert_int_equal(test_player_ask(ada, "drop", ITEM, gold), PROTO_OK);
    test_player_order(ada, "go 0 0");
    test_shard_run(shard, 2 * GATEWAY_WATCH_LINGER_MS);
    assert_null(test_player_sees(ada, gold));
    assert_int_equal(gateway_status(shard->gateway).watched_regions, 1);

    test_player_order(ada, "go 255 255");
    assert_non_null(test_player_sees(ada, gold));
    assert_int_equal(gateway_status(shard->gateway).counters.rejoins, 0);
    test_shard_destroy(shard);
}

TEST(a_lost_bundle_is_made_good_by_a_snapshot)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    Id gold = give_gold(bo, 5);
    test_player_send(bo, "drop", ITEM, gold);
    bus_local_set_faults(shard->bus, (BusFaults){.lost_percent = 100});
    test_shard_run(shard, 200);
    bus_local_set_faults(shard->bus, (BusFaults){0});
    assert_null(test_player_sees(ada, gold));

    test_shard_run(shard, 2000);
    assert_non_null(test_player_sees(ada, gold));
    assert_int_equal(ada->snapshots, 2);
    assert_int_equal(gateway_status(shard->gateway).counters.lost_bundles, 1);
    test_shard_destroy(shard);
}

TEST(patches_come_as_they_happen_on_arrival_and_on_approach)
{
    Draft *draft = test_meadow();
    draft_put(draft, &(StaticKind){.key = "barrel", .traits = STATIC_BLOCKS_TILE}, (Place){97, 96});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *far = test_player_join(shard, "Far");
    test_player_order(far, "go 170 96");
    assert_int_equal(test_player_ask(ada, "strike", "'x':97,'y':96,'key':'barrel'"), PROTO_OK);
    test_shard_run(shard, 30000);
    REQUIRE(ada->patches.count > 0);
    assert_true(ARRAY_LAST(&ada->patches)->broken);
    assert_int_equal(far->patches.count, 0);

    TestPlayer *late = test_player_join(shard, "Late");
    REQUIRE(late->patches.count == 1);
    assert_true(late->patches.items[0].broken);
    assert_int_equal(test_player_ask(far, "walk", "'x':140,'y':96"), PROTO_OK);
    test_shard_run(shard, 10000);
    assert_int_equal(far->patches.count, 1);
    draft_destroy(draft);
    test_shard_destroy(shard);
}

TEST(a_patch_that_a_whole_frame_no_longer_has_is_undone)
{
    Watch watch = {.world_size = REGION_TILES};
    Replica replica = {0};
    watch_want(&watch, (GridBox){0}, 0);
    LinkFrame frame = {region_id_of((Place){0}), 1, true};
    ARRAY_PUSH(&frame.patches, (ProtoPatch){.x = 1, .key = "barrel", .broken = true});
    ARRAY_PUSH(&frame.patches, (ProtoPatch){.x = 2, .key = "conjured_wall", .placed = true});
    watch_apply_frame(&watch, &replica, &frame);
    watch_settle(&watch);

    frame.patches.count = 1;
    watch_apply_frame(&watch, &replica, &frame);
    const Patches *news = &watch_region(&watch, 0, 0)->new_patches;
    REQUIRE(news->count == 2);
    assert_string_equal(news->items[0].key, "conjured_wall");
    assert_false(news->items[0].placed);
    assert_true(news->items[1].broken);
    link_frame_free(&frame);
    watch_free(&watch);
    replica_free(&replica);
}

typedef struct Crowd {
    TestShard *shard;
    TestPlayer *players[CROWD_SIZE];
    int32_t radii[CROWD_SIZE];
    Rng rng;
} Crowd;

static Crowd gather_crowd(uint64_t seed)
{
    Crowd crowd = {.rng = rng_seeded(seed)};
    crowd.shard = test_shard_create((TestShardDesc){.seed = seed, .start = {CORNER, CORNER}});
    for (int i = 0; i < CROWD_SIZE; i++) {
        crowd.players[i] = test_player_join(crowd.shard, (char[]){'A', 'a' + i, '\0'});
        crowd.radii[i] = PROTO_VIEW_MIN;
    }
    test_shard_run(crowd.shard, 1000);
    return crowd;
}

static void stir_crowd(Crowd *crowd)
{
    Rng *rng = &crowd->rng;
    int i = rng_range(rng, 0, CROWD_SIZE - 1), choice = rng_range(rng, 0, 9);
    int x = CORNER + rng_range(rng, -30, 30), y = CORNER + rng_range(rng, -30, 30);
    if (choice == 0) {
        test_player_send(crowd->players[i], "gm", "'line':'go %d %d'", x, y);
    } else if (choice == 1) {
        crowd->radii[i] = rng_range(rng, PROTO_VIEW_MIN, PROTO_VIEW_MAX);
        test_player_send(crowd->players[i], "view", "'radius':%d", crowd->radii[i]);
    } else if (choice < 5) {
        test_player_send(crowd->players[i], "walk", "'x':%d,'y':%d", x, y);
    }
    test_shard_tick(crowd->shard);
}

// Each sees exactly those in range, and sees them as they see themselves.
static void assert_views_agree(const Crowd *crowd)
{
    for (int i = 0; i < CROWD_SIZE; i++) {
        const TestPlayer *viewer = crowd->players[i];
        for (int j = 0; j < CROWD_SIZE; j++) {
            const TestPlayer *other = crowd->players[j];
            const ProtoEntity *seen = test_player_sees(viewer, other->id);
            int32_t distance = place_distance(test_player_place(viewer), test_player_place(other));
            assert_int_equal(seen != NULL, distance <= crowd->radii[i]);
            if (seen)
                assert_int_equal(proto_entity_diff(seen, test_player_self(other)) &
                                     proto_entity_visible(PROTO_AUDIENCE_ALL),
                                 0);
        }
    }
}

TEST(in_a_milling_crowd_every_view_is_exact_on_every_tick)
{
    Crowd crowd = gather_crowd(1);
    for (int tick = 0; tick < 2000; tick++) {
        stir_crowd(&crowd);
        assert_views_agree(&crowd);
    }
    assert_true(sim_status(crowd.shard->sim).handoffs > 50);
    assert_int_equal(gateway_status(crowd.shard->gateway).counters.snapshots, CROWD_SIZE);
    test_shard_destroy(crowd.shard);
}

TEST(after_a_bad_network_every_view_is_exact_and_every_command_answered)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Crowd crowd = gather_crowd(seed);
        TestShard *shard = crowd.shard;
        bus_local_set_faults(shard->bus, (BusFaults){clock_fake(&shard->now_ms), seed,
                                                     .max_delay_ms = 200, .lost_percent = 20});
        for (int tick = 0; tick < 600; tick++)
            stir_crowd(&crowd);
        bus_local_set_faults(shard->bus, (BusFaults){0});
        test_shard_run(shard, GATEWAY_COMMAND_TIMEOUT_MS);
        assert_views_agree(&crowd);
        for (int i = 0; i < CROWD_SIZE; i++) {
            assert_all_answered(crowd.players[i]);
            assert_int_equal(close_code(crowd.players[i]), 0);
        }
        assert_true(gateway_status(shard->gateway).counters.lost_bundles > 20);
        test_shard_destroy(shard);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_reaches_18_tiles_or_as_far_as_asked),
        cmocka_unit_test(a_tick_is_one_message_of_changed_fields_and_a_quiet_one_is_none),
        cmocka_unit_test(what_is_private_or_out_of_sight_is_never_sent),
        cmocka_unit_test(a_far_leap_brings_a_snapshot_of_the_new_place),
        cmocka_unit_test(a_lost_bundle_is_made_good_by_a_snapshot),
        cmocka_unit_test(patches_come_as_they_happen_on_arrival_and_on_approach),
        cmocka_unit_test(a_patch_that_a_whole_frame_no_longer_has_is_undone),
        cmocka_unit_test(in_a_milling_crowd_every_view_is_exact_on_every_tick),
        cmocka_unit_test(after_a_bad_network_every_view_is_exact_and_every_command_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

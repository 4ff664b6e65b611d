// The SDK against a whole shard: moving, fighting and looting.
#include "base/text.h"
#include "sdk/rig.h"
#include "support/player.h"
#include "support/sketch.h"
#include "support/test.h"

// Trees and fences all round the corner where four regions meet, which is where players start.
static TestShard *create_thicket(void)
{
    Place corner = {2 * REGION_TILES, 2 * REGION_TILES, 0};
    Draft *draft = test_meadow();
    Rng rng = rng_seeded(5);
    for (int i = 0; i < 200; i++) {
        Place place = {corner.x + rng_range(&rng, -30, 30), corner.y + rng_range(&rng, -30, 30), 0};
        if (place_distance(place, corner) > 1)
            draft_put(draft, i % 2 ? &SKETCH_TREE : &SKETCH_FENCE_X, place);
    }
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .start = corner});
    draft_destroy(draft);
    return shard;
}

static void assert_runs_uncorrected(const char *bot, RigDesc desc, uint32_t least_steps)
{
    TestShard *shard = create_thicket();
    Rig *rig = rig_join(shard, desc);
    rig->bot = bot_create(bot, 1, NULL);
    rig_run(rig, 40000);
    bot_destroy(rig->bot);
    rig->bot = NULL;
    player_halt(rig->player);
    rig_run(rig, 2000);

    const Prediction *prediction = player_prediction(rig->player);
    assert_int_equal(prediction->corrections, 0);
    assert_in_range(prediction->steps, least_steps, 161);
    assert_true(
        place_equal(player_place(rig->player), proto_entity_place(player_self(rig->player))));
    assert_true(sim_status(shard->sim).handoffs > 0);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(forty_seconds_of_circles_need_no_correction)
{
    assert_runs_uncorrected("circle", (RigDesc){0}, 145);
}

TEST(nor_do_they_over_a_slow_uneven_link)
{
    assert_runs_uncorrected("circle", (RigDesc){.latency_ms = 100, .jitter_ms = 50}, 145);
}

TEST(a_wanderer_keeps_full_pace_at_six_frames_a_second)
{
    assert_runs_uncorrected("wander", (RigDesc){.latency_ms = 40, .frame_ms = 170}, 155);
}

TEST(being_moved_while_running_is_counted_and_recovered_from)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 200});
    player_run(rig->player, DIRECTION_E);
    rig_run(rig, 1000);
    player_send(rig->player, &(ProtoCommand){.type = PROTO_COMMAND_GM, .gm = {"go 20 200"}});
    rig_run(rig, 3000);
    player_halt(rig->player);
    rig_run(rig, 1000);

    Place place = player_place(rig->player);
    assert_true(place_equal(place, proto_entity_place(player_self(rig->player))));
    assert_true(place.y == 200 && place.x > 20);
    assert_int_equal(player_prediction(rig->player)->corrections, 1);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

static Id find_wolf(const Rig *rig, ProtoKind kind)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(rig->player)->entities)
        if (entity->kind == kind && text_equal(entity->species, "grey_wolf"))
            return entity->id;
    return 0;
}

TEST(a_wolf_is_attacked_on_the_run_killed_and_looted)
{
    TestShard *shard = test_shard_create((TestShardDesc){.seed = 1});
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 80});
    Player *player = rig->player;
    const LiveView *view = player_view(player);
    rig_gm(rig, "spawn grey_wolf");
    player_run(player, DIRECTION_E);
    rig_run(rig, 900);
    player_attack(player, find_wolf(rig, PROTO_KIND_CREATURE));
    RIG_RUN_UNTIL(rig, find_wolf(rig, PROTO_KIND_ITEM));

    Place away = player_place(player);
    away.y += 6;
    player_walk_to(player, away);
    RIG_RUN_UNTIL(rig, place_equal(player_place(player), away));
    player_loot(player, find_wolf(rig, PROTO_KIND_ITEM));
    RIG_RUN_UNTIL(rig, view->opened);
    REQUIRE(view->opened_items.count > 0);
    ProtoItem loot = view->opened_items.items[0];
    player_take_all(player);
    RIG_RUN_UNTIL(rig, view->opened_items.count == 0);
    RIG_RUN_UNTIL(rig, item_list_total(&view->held, loot.key) == loot.amount);

    player_walk_to(player, away);
    RIG_RUN_UNTIL(rig, !view->opened);
    assert_int_equal(player_prediction(player)->corrections, 0);
    assert_false(player_next_refusal(player, &(Refusal){0}));
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(a_posted_item_reaches_the_other_player)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *bo = test_player_join(shard, "Bo");
    Rig *rig = rig_join(shard, (RigDesc){0});
    const LiveView *view = player_view(rig->player);
    rig_gm(rig, "give gold 10");
    RIG_RUN_UNTIL(rig, item_list_total(&view->held, "gold") == 10);
    ARRAY_FOR_EACH (const ProtoItem, item, &view->held)
        if (text_equal(item->key, "gold"))
            player_post(rig->player, item->id, 4, "Bo");
    RIG_RUN_UNTIL(rig, item_list_total(&view->held, "gold") == 6);
    test_shard_run(shard, (int64_t)(shard->catalog->ruleset.post_seconds + 3) * 1000);
    assert_int_equal(test_player_holds(bo, "gold"), 4);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(a_flood_of_commands_is_paced_under_the_rate_limit)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Rig *rig = rig_join(shard, (RigDesc){0});
    for (int i = 0; i < 200; i++)
        player_send(rig->player, &(ProtoCommand){.type = PROTO_COMMAND_STOP});
    RIG_RUN_UNTIL(rig, !session_is_waiting(player_session(rig->player)));
    Refusal refusal;
    assert_false(player_next_refusal(rig->player, &refusal));

    player_send(rig->player, &(ProtoCommand){.type = PROTO_COMMAND_TAKE, .take.item = 987654});
    RIG_RUN_UNTIL(rig, player_next_refusal(rig->player, &refusal));
    assert_int_equal(refusal.error, PROTO_ERROR_NOT_FOUND);
    rig_destroy(rig);
    test_shard_destroy(shard);
}

TEST(a_passage_upstairs_is_walked_to_with_no_correction_and_taken)
{
    const Passage ladder = {{106, 96, 1}, {200, 30, 0}, PASSAGE_LADDER, "the loft"};
    Draft *draft = test_meadow();
    sketch_house(draft, (Place){100, 90, 0}, 2);
    draft_add_passage(draft, ladder);
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft});
    draft_destroy(draft);
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 60});
    RIG_RUN_UNTIL(rig, world_can_stand(player_shard(rig->player)->map, ladder.from));
    player_pass(rig->player, &ladder);
    RIG_RUN_UNTIL(rig, place_equal(player_place(rig->player), ladder.to));
    assert_int_equal(player_prediction(rig->player)->corrections, 0);
    player_travel(rig->player, ladder.from);
    RIG_RUN_UNTIL(rig, place_equal(player_place(rig->player), ladder.from));
    rig_destroy(rig);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_passage_upstairs_is_walked_to_with_no_correction_and_taken),
        cmocka_unit_test(forty_seconds_of_circles_need_no_correction),
        cmocka_unit_test(nor_do_they_over_a_slow_uneven_link),
        cmocka_unit_test(a_wanderer_keeps_full_pace_at_six_frames_a_second),
        cmocka_unit_test(being_moved_while_running_is_counted_and_recovered_from),
        cmocka_unit_test(a_wolf_is_attacked_on_the_run_killed_and_looted),
        cmocka_unit_test(a_posted_item_reaches_the_other_player),
        cmocka_unit_test(a_flood_of_commands_is_paced_under_the_rate_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

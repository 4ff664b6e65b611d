// A thief's work from the client, across a border and past a crash.
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"
#include "client/belongings.h"
#include "client/sitting.h"
#include "support/player.h"

static Id find(const ItemList *list, const char *key)
{
    ARRAY_FOR_EACH (const ProtoItem, item, list)
        if (text_equal(item->key, key))
            return item->id;
    return 0;
}

TEST(snooping_opens_a_pack_over_a_border_and_a_double_click_steals_from_it)
{
    Sitting sitting;
    sitting_begin(&sitting, (TestShardDesc){.start = {127, 96, 0}}, (RigDesc){.calling = "thief"});
    Game *game = &sitting.game;
    TestPlayer *bo = test_player_join(sitting.shard, "Bo");
    test_player_order(bo, "go 140 96");
    test_player_order(bo, "go 128 96");
    test_player_order(bo, "give ruby");
    sitting_type(&sitting, "/gm set snooping 100");
    sitting_type(&sitting, "/gm set stealing 100");
    intent_apply(game, &(Intent){INTENT_SKILL, .entity = bo->id, .text = "snooping"});
    SITTING_RUN_UNTIL(&sitting, belongings_are_snooped(game));
    sitting_run(&sitting, 1500);
    const Belongings *all = player_belongings(game->player);
    assert_int_equal(find(&all->opened, "longsword"), 0);
    belongings_activate(game, find(&all->opened, "ruby"));
    SITTING_RUN_UNTIL(&sitting, !belongings_are_snooped(game) && find(&all->held, "ruby"));
    assert_int_equal(test_player_holds(bo, "ruby"), 0);
    assert_int_equal(test_shard_stored(sitting.shard, "ruby"), 1);
    sitting_end(&sitting);
}

TEST(a_crash_at_any_moment_of_a_theft_leaves_one_ruby_and_an_ok_is_kept)
{
    TestShard *shard =
        test_shard_create((TestShardDesc){.start = {127, 96, 0}, .store_delay_ms = 100});
    // The thief has the higher id, and so crosses the border without waiting.
    TestPlayer *bo = test_player_join(shard, "Bo"), *ada = test_player_join(shard, "Ada");
    test_player_order(bo, "go 128 96");
    test_player_order(ada, "set stealing 100");
    int64_t stolen = 0;
    for (int round = 0; round < 8; round++) {
        if (!test_player_holds(bo, "ruby"))
            test_player_order(bo, "give ruby");
        test_player_order(ada, "heal");
        int64_t seq = test_player_send(ada, "skill",
                                       "'key':'stealing','target':%" PRIu64 ",'second':%" PRIu64,
                                       bo->id, test_player_item(bo, "ruby"));
        test_shard_run(shard, 70 * round);
        bool answered = test_player_reply(ada, seq)->arrived;
        test_shard_crash_and_restart(shard);
        test_player_rejoin(ada);
        test_player_rejoin(bo);
        int64_t left = test_player_holds(bo, "ruby");
        assert_true(!answered || !left);
        stolen += 1 - left;
        assert_int_equal(test_player_holds(ada, "ruby"), stolen);
    }
    assert_in_range(stolen, 1, 7);
    test_shard_destroy(shard);
}

TEST(tracks_are_told_with_their_bearing_and_kept_for_the_radar)
{
    Draft *draft = test_meadow();
    draft_add_spawn(draft, (Spawn){"grey_wolf", {146, 46, 0}, 1});
    Sitting sitting;
    sitting_begin(&sitting, (TestShardDesc){.draft = draft}, (RigDesc){0});
    sitting_type(&sitting, "/gm set tracking 100");
    sitting_type(&sitting, "/skill tracking animals");
    assert_int_equal(sitting_lines_with(&sitting, "Grey wolf tracks: 50 m north-east."), 1);
    assert_int_equal(sitting.game.journal.trails.count, 1);
    sitting_end(&sitting);
    draft_destroy(draft);
}

TEST(a_search_and_a_look_cross_a_border_and_hiding_and_venom_outlast_a_restart)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {125, 96, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    test_player_order(bo, "go 131 96");
    test_player_order(bo, "set poisoning 100");
    test_player_order(bo, "give venom");
    Id sword = test_player_item(bo, "longsword");
    assert_int_equal(test_player_ask(bo, "skill",
                                     "'key':'poisoning','target':%" PRIu64 ",'second':%" PRIu64,
                                     test_player_item(bo, "venom"), sword),
                     PROTO_OK);
    test_player_order(ada, "set anatomy 100");
    test_player_order(ada, "set detecting_hidden 100");
    test_shard_run(shard, 5000);
    int64_t look_back = test_player_send(bo, "skill", "'key':'anatomy','target':%" PRIu64, ada->id);
    assert_int_equal(test_player_ask(ada, "skill", "'key':'anatomy','target':%" PRIu64, bo->id),
                     PROTO_OK);
    assert_int_equal(test_player_wait(bo, look_back), PROTO_OK);
    test_shard_run(shard, 3000);
    bool told = false;
    ARRAY_FOR_EACH (const ProtoEvent, event, &ada->events)
        told |= text_starts_with(event->text, "Bo: Strength 80");
    assert_true(told);
    test_player_order(bo, "status hiding 600");

    test_shard_stop_and_restart(shard);
    test_player_rejoin(bo);
    test_player_rejoin(ada);
    test_shard_run(shard, 1000);
    assert_int_equal(test_player_holds(bo, "venom"), 0);
    ARRAY_FOR_EACH (const ProtoItem, item, &bo->items)
        assert_string_equal(item->label, item->id == sword ? "envenomed (14)" : "");
    assert_null(test_player_sees(ada, bo->id));
    assert_int_equal(test_player_ask(ada, "skill", "'key':'detecting_hidden'"), PROTO_OK);
    test_shard_run(shard, 500);
    assert_non_null(test_player_sees(ada, bo->id));
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snooping_opens_a_pack_over_a_border_and_a_double_click_steals_from_it),
        cmocka_unit_test(a_crash_at_any_moment_of_a_theft_leaves_one_ruby_and_an_ok_is_kept),
        cmocka_unit_test(tracks_are_told_with_their_bearing_and_kept_for_the_radar),
        cmocka_unit_test(a_search_and_a_look_cross_a_border_and_hiding_and_venom_outlast_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What others see of a character: its people, its traits, its gear's colours and its gestures.
#include "support/test.h"

#include <inttypes.h>
#include <string.h>

#include "support/cluster.h"

enum {
    LOOK = 2 | 3 << 5 | 4 << 10
};

static TestPlayer *log_in(TestShard *shard, const char *name)
{
    TestPlayer *player = test_player_connect(shard, name);
    assert_int_equal(test_player_ask(player, "login",
                                     "'account':'%s','password':'open sesame','create':true", name),
                     PROTO_OK);
    return player;
}

static ProtoError enter_as(TestPlayer *player, const char *people, int look)
{
    ProtoError error =
        test_player_ask(player, "enter", "'name':'%s','create':true,'people':'%s','look':%d",
                        player->name, people, look);
    test_shard_run(player->shard, 1000);
    return error;
}

static const ProtoEntity *seen(TestPlayer *watcher, const TestPlayer *other)
{
    test_shard_run(watcher->shard, 200);
    const ProtoEntity *entity = test_player_sees(watcher, other->id);
    REQUIRE(entity);
    return entity;
}

static const char *tint_of(const ProtoEntity *entity, const char *key)
{
    int at = 0;
    while (strcmp(entity->worn.keys[at], key) != 0)
        REQUIRE(++at < entity->worn.count);
    return at < entity->tints.count ? entity->tints.keys[at] : "";
}

static void wear(TestPlayer *player, const char *key, const char *words)
{
    test_player_order(player, "give %s %s", key, words);
    Id item = test_player_item(player, key);
    assert_int_equal(test_player_ask(player, "equip", "'item':%" PRIu64, item), PROTO_OK);
}

TEST(a_people_and_a_look_are_chosen_once_and_outlive_a_crash)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *bo = test_player_join(shard, "Bo"), *ada = log_in(shard, "Ada");
    assert_int_equal(enter_as(ada, "martian", LOOK), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(enter_as(ada, "vessin", LOOK), PROTO_OK);
    assert_string_equal(seen(bo, ada)->people, "vessin");
    assert_string_equal(seen(ada, bo)->people, shard->catalog->ruleset.starting_people);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(bo);
    ada = log_in(shard, "Ada");
    assert_int_equal(enter_as(ada, "urrok", 1), PROTO_OK);
    assert_string_equal(seen(bo, ada)->people, "vessin");
    assert_int_equal(seen(bo, ada)->look, LOOK);
    test_shard_destroy(shard);
}

TEST(a_character_looks_the_same_on_another_sim)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 3);
    TestPlayer *bo = test_player_join(shard, "Bo"), *ada = log_in(shard, "Ada");
    assert_int_equal(enter_as(ada, "durn", LOOK), PROTO_OK);
    wear(ada, "plate_chest", "valorite");
    Place east = test_cluster_find_seam(bo);
    test_player_order(ada, "go %d %d", east.x - 4, east.y);
    test_shard_run(shard, 3000);
    const TestSim *before = test_cluster_playing(shard, ada->id);
    assert_int_equal(test_player_ask(ada, "walk", "'x':%d,'y':%d", east.x + 4, east.y), PROTO_OK);
    test_shard_run(shard, 5000);

    assert_ptr_not_equal(test_cluster_playing(shard, ada->id), before);
    assert_string_equal(seen(bo, ada)->people, "durn");
    assert_int_equal(seen(bo, ada)->look, LOOK);
    assert_string_equal(tint_of(seen(bo, ada), "plate_chest"), "valorite");
    test_shard_destroy(shard);
}

TEST(others_see_a_dye_or_else_a_material_and_both_are_stored)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    assert_int_equal(seen(bo, ada)->tints.count, 0);
    assert_int_equal(test_player_ask(ada, "gm", "'line':'give robe 1 puce'"),
                     PROTO_ERROR_NOT_FOUND);
    wear(ada, "robe", "1 silk crimson");
    wear(ada, "great_helm", "bronze");

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    test_player_rejoin(bo);
    assert_string_equal(tint_of(seen(bo, ada), "robe"), "crimson");
    assert_string_equal(tint_of(seen(bo, ada), "great_helm"), "bronze");
    assert_string_equal(tint_of(seen(bo, ada), "boots"), "");
    test_shard_destroy(shard);
}

TEST(an_emote_is_seen_by_those_nearby)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    assert_int_equal(test_player_ask(ada, "emote", "'key':'death'"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "emote", "'key':'wave'"), PROTO_OK);
    test_shard_run(shard, 200);
    assert_int_equal(test_player_count_events(bo, PROTO_EVENT_EMOTED, ada->id), 1);
    assert_string_equal(ARRAY_LAST(&bo->events)->key, "wave");
    test_shard_destroy(shard);
}

TEST(one_sits_until_a_step_a_stop_or_a_fight)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_do(ada, "sit"), PROTO_OK);
    TestPlayer *bo = test_player_join(shard, "Bo");
    assert_true(seen(bo, ada)->sitting);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_OK);
    assert_false(seen(bo, ada)->sitting);

    assert_int_equal(test_player_do(ada, "sit"), PROTO_OK);
    assert_int_equal(test_player_do(ada, "stop"), PROTO_OK);
    assert_false(seen(bo, ada)->sitting);

    assert_int_equal(test_player_do(ada, "sit"), PROTO_OK);
    assert_int_equal(test_player_ask(bo, "attack", "'target':%" PRIu64, ada->id), PROTO_OK);
    test_shard_run(shard, 6000);
    assert_false(seen(bo, ada)->sitting);
    assert_int_equal(test_player_do(ada, "sit"), PROTO_ERROR_BAD_STATE);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_people_and_a_look_are_chosen_once_and_outlive_a_crash),
        cmocka_unit_test(a_character_looks_the_same_on_another_sim),
        cmocka_unit_test(others_see_a_dye_or_else_a_material_and_both_are_stored),
        cmocka_unit_test(an_emote_is_seen_by_those_nearby),
        cmocka_unit_test(one_sits_until_a_step_a_stop_or_a_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Magic through the protocol: callings, books and runes that last, and spells between sims.
#include "support/test.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/cluster.h"
#include "support/ring.h"

#define TARGET ",'target':%" PRIu64

static TestPlayer *join_as(TestShard *shard, const char *name, const char *calling)
{
    TestPlayer *player = test_player_connect(shard, name);
    REQUIRE(!test_player_ask(player, "login",
                             "'account':'%s','password':'open sesame','create':true", name));
    assert_int_equal(
        test_player_ask(player, "enter", "'name':'%s','create':true,'calling':'king'", name),
        PROTO_ERROR_BAD_FIELD);
    REQUIRE(!test_player_ask(player, "enter", "'name':'%s','create':true,'calling':'%s'", name,
                             calling));
    test_shard_run(shard, 500);
    return player;
}

static TestPlayer *join_archmage(TestShard *shard)
{
    TestPlayer *ada = join_as(shard, "Ada", "mage");
    test_player_order(ada, "set magery 110");
    test_player_order(ada, "give full_spellbook");
    return ada;
}

static void cast(TestPlayer *player, const char *key, const char *aim)
{
    size_t casts = test_player_count_events(player, PROTO_EVENT_CAST, player->id);
    test_player_order(player, "heal");
    assert_int_equal(test_player_ask(player, "cast", "'key':'%s'%s", key, aim), PROTO_OK);
    test_shard_run(player->shard, 4000);
    assert_int_equal(test_player_count_events(player, PROTO_EVENT_CAST, player->id), casts + 1);
}

static const ProtoPower *ask_about(TestPlayer *player, const char *key)
{
    REQUIRE(!test_player_do(player, "powers"));
    ARRAY_FOR_EACH (const ProtoPower, power, &player->powers)
        if (text_equal(power->key, key))
            return power;
    test_fail(key, __FILE__, __LINE__);
}

static const char *label_of(TestPlayer *player, const char *key)
{
    Id id = test_player_item(player, key);
    ARRAY_FOR_EACH (const ProtoItem, item, &player->items)
        if (item->id == id)
            return item->label;
    test_fail(key, __FILE__, __LINE__);
}

static size_t count_followers(const TestPlayer *viewer, Id master, int32_t within)
{
    size_t count = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &viewer->entities) {
        count += entity->master == master &&
                 place_distance(proto_entity_place(entity), test_player_place(viewer)) <= within;
    }
    return count;
}

TEST(each_calling_can_kill_a_wolf_with_what_it_starts_with)
{
    static const char *const CALLINGS[][3] = {{"warrior", "power_strike", "longsword"},
                                              {"archer", "aimed_shot", "bow"},
                                              {"mage", "fireball", "gnarled_staff"}};
    for (size_t i = 0; i < COUNT_OF(CALLINGS); i++) {
        TestShard *shard = test_shard_create((TestShardDesc){0});
        TestPlayer *ada = join_as(shard, "Ada", CALLINGS[i][0]);
        assert_int_equal(test_player_holds(ada, CALLINGS[i][2]), 1);
        for (size_t k = 0; k < COUNT_OF(CALLINGS); k++)
            assert_int_equal(ask_about(ada, CALLINGS[k][1])->known, k == i || k == 0);
        test_player_order(ada, "spawn grey_wolf");
        Id wolf = test_player_find(ada, "grey_wolf")->id;
        for (int second = 0; second < 90 && !test_player_find(ada, "corpse"); second++) {
            if (test_player_ask(ada, "cast", "'key':'%s'" TARGET, CALLINGS[i][1], wolf))
                test_player_ask(ada, "attack", "'target':%" PRIu64, wolf);
            test_shard_run(shard, 1000);
        }
        assert_true(test_player_count_events(ada, PROTO_EVENT_CAST, ada->id) > 0);
        assert_int_equal(test_player_count_events(ada, PROTO_EVENT_DIED, wolf), 1);
        assert_int_equal(test_player_count_events(ada, PROTO_EVENT_DIED, ada->id), 0);
        test_shard_destroy(shard);
    }
}

TEST(powers_says_what_is_known_and_why_it_would_be_refused)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = join_as(shard, "Ada", "mage");
    const ProtoPower *row = ask_about(ada, "fireball");
    assert_true(row->known && row->chance == 75 && !row->code[0]);
    assert_int_equal(ada->powers.count, 64 + 48);
    assert_string_equal(ask_about(ada, "lightning")->message,
                        "That spell is not in your spellbook.");
    assert_string_equal(ask_about(ada, "ice_lance")->message, "That takes more Arcana.");
    assert_string_equal(ask_about(ada, "sunbeam")->message, "Only the other faction teaches that.");

    REQUIRE(!test_player_ask(ada, "drop", "'item':%" PRIu64, test_player_item(ada, "black_pearl")));
    row = ask_about(ada, "fireball");
    assert_string_equal(row->code, "no_reagents");
    assert_string_equal(row->lacks, "black_pearl");
    test_shard_destroy(shard);
}

static ProtoError copy_in(TestPlayer *player, const char *key)
{
    Id item = test_player_item(player, key),
       book = test_player_item(player, "apprentice_spellbook");
    return test_player_ask(player, "move", "'item':%" PRIu64 ",'into':%" PRIu64, item, book);
}

TEST(a_copied_spell_and_a_marked_rune_outlast_a_crash)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 10});
    TestPlayer *ada = join_as(shard, "Ada", "mage");
    test_player_order(ada, "set magery 100");
    test_player_order(ada, "give mark_scroll 2");
    assert_int_equal(copy_in(ada, "bread"), PROTO_ERROR_BAD_MOVE);
    assert_int_equal(copy_in(ada, "mark_scroll"), PROTO_OK);
    assert_int_equal(copy_in(ada, "mark_scroll"), PROTO_ERROR_BAD_MOVE);
    test_player_order(ada, "go 200 30");
    cast(ada, "mark", "");
    test_player_order(ada, "go 30 200");
    assert_int_equal(copy_in(ada, "recall_scroll"), PROTO_OK);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(test_shard_stored(shard, "mark_scroll"), 2);
    assert_int_equal(test_shard_stored(shard, "recall_scroll"), 0);
    assert_string_equal(label_of(ada, "apprentice_spellbook"), "26 spells");
    assert_string_equal(label_of(ada, "recall_rune"), "200, 30");
    cast(ada, "recall", "");
    assert_true(place_equal(test_player_place(ada), (Place){200, 30, 0}));
    test_shard_destroy(shard);
}

TEST(spells_and_followers_cross_between_sims)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 10}, 3);
    TestPlayer *ada = join_archmage(shard), *bo = test_player_join(shard, "Bo");
    Place east = test_cluster_find_seam(bo);
    test_player_order(bo, "go %d %d", east.x + 4, east.y);
    test_player_order(ada, "go %d %d", east.x - 4, east.y);
    test_shard_run(shard, 3000);
    char aim[64];
    TEXT_FORMAT(aim, TARGET, bo->id);
    cast(ada, "mana_vampire", aim);
    assert_in_range(test_player_self(bo)->mana, 0, 1);
    assert_true(test_player_self(ada)->mana >= 75 - 40 + 20);
    test_player_order(bo, "status magic_reflect 60 1");
    cast(ada, "flame_strike", aim);
    assert_true(test_player_self(ada)->hits < test_player_self(ada)->max_hits);
    assert_int_equal(test_player_self(bo)->hits, test_player_self(bo)->max_hits);

    cast(ada, "earth_elemental", "");
    Id follower = test_player_find(ada, "earth_elemental")->id;
    TEXT_FORMAT(aim, ",'x':%d,'y':%d", east.x + 6, east.y + 1);
    cast(ada, "teleport", aim);
    test_shard_run(shard, 5000);
    assert_int_equal(test_player_place(ada).x, east.x + 6);
    assert_int_equal(count_followers(ada, ada->id, 2), 1);
    assert_non_null(test_player_sees(ada, follower));
    test_player_order(ada, "heal");
    assert_int_equal(test_player_ask(ada, "cast", "'key':'summon_daemon'"), PROTO_ERROR_TOO_MANY);

    test_player_order(bo, "go %d %d", east.x - 4, east.y);
    test_player_order(bo, "spawn troll");
    TEXT_FORMAT(aim, TARGET, test_player_find(bo, "troll")->id);
    test_player_ask(ada, "attack", "%s", aim + 1);
    test_shard_run(shard, 10000);
    assert_true(test_player_count_events(bo, PROTO_EVENT_SWING, follower) > 0);
    test_shard_destroy(shard);
}

static void step_into(TestPlayer *player, const char *gate)
{
    Place here = test_player_place(player);
    for (size_t i = player->patches.count; i-- > 0;) {
        const ProtoPatch *patch = &player->patches.items[i];
        if (text_equal(patch->key, gate) && abs(patch->x - here.x) < 5) {
            REQUIRE(!test_player_ask(player, "walk", "'x':%d,'y':%d", patch->x, patch->y));
            test_shard_run(player->shard, 4000);
            return;
        }
    }
    test_fail(gate, __FILE__, __LINE__);
}

TEST(a_gate_leads_to_a_region_that_is_not_running_and_back_and_recall_brings_followers)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 10}, 3);
    TestPlayer *ada = join_archmage(shard), *bo = test_player_join(shard, "Bo");
    Place far = {230, 230, 0}, near = {20, 20, 0};
    test_player_order(ada, "go %d %d", far.x, far.y);
    cast(ada, "mark", "");
    test_player_order(ada, "go %d %d", near.x, near.y);
    test_player_order(bo, "go %d %d", near.x, near.y + 2);
    test_shard_run(shard, 40000);
    assert_null(test_cluster_running(shard, far));

    cast(ada, "gate_travel", "");
    step_into(bo, "magic_gate");
    assert_true(place_equal(test_player_place(bo), far));
    step_into(bo, "return_gate");
    assert_true(place_equal(test_player_place(bo), near));

    cast(ada, "summon_creature", "");
    test_player_order(ada, "heal");
    size_t bursts = test_player_count_events(ada, PROTO_EVENT_BURST, ada->id);
    assert_int_equal(test_player_ask(ada, "cast", "'key':'recall'"), PROTO_OK);
    test_shard_run(shard, 7000);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_BURST, ada->id), bursts + 1);
    assert_true(place_equal(test_player_place(ada), far));
    assert_int_equal(count_followers(ada, ada->id, 2), 1);
    assert_int_equal(count_followers(bo, ada->id, 30), 0);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_calling_can_kill_a_wolf_with_what_it_starts_with),
        cmocka_unit_test(powers_says_what_is_known_and_why_it_would_be_refused),
        cmocka_unit_test(a_copied_spell_and_a_marked_rune_outlast_a_crash),
        cmocka_unit_test(spells_and_followers_cross_between_sims),
        cmocka_unit_test(
            a_gate_leads_to_a_region_that_is_not_running_and_back_and_recall_brings_followers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

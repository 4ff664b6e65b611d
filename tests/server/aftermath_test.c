// What a fight leaves, through the whole shard: across borders, past restarts and after death.
#include "support/test.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "bus/local.h"
#include "support/player.h"
#include "support/ring.h"

#define ITEM "'item':%" PRIu64

static TestShard *shard_on(Draft *draft, Place start)
{
    TestShard *shard =
        test_shard_create((TestShardDesc){.seed = 3, .draft = draft, .start = start});
    draft_destroy(draft);
    return shard;
}

static Draft *meadow_with(const char *prop, Place place)
{
    Catalog *catalog = test_catalog();
    Draft *draft = test_meadow();
    test_put(draft, catalog, prop, place);
    catalog_destroy(catalog);
    return draft;
}

static void await(TestPlayer *player, ProtoEventType type, Id who)
{
    size_t before = test_player_count_events(player, type, who);
    for (int64_t end = player->shard->now_ms + 120000;
         test_player_count_events(player, type, who) == before; test_shard_tick(player->shard))
        REQUIRE(player->shard->now_ms < end);
}

static const ProtoPatch *last_patch(const TestPlayer *player, const char *key)
{
    for (size_t i = player->patches.count; i-- > 0;)
        if (text_equal(player->patches.items[i].key, key))
            return &player->patches.items[i];
    return NULL;
}

static void die_of_burns(TestPlayer *player)
{
    test_player_order(player, "status burning 5 1000");
    await(player, PROTO_EVENT_DIED, player->id);
}

TEST(a_keg_planted_over_a_border_hurts_once_on_each_side_on_a_slow_bus)
{
    TestShard *shard = shard_on(meadow_with("barrel", (Place){127, 97, 0}), (Place){127, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(bo, "go 129 96");
    test_player_order(ada, "give powder_keg");
    Id keg = test_player_item(ada, "powder_keg");
    bus_local_set_faults(shard->bus,
                         (BusFaults){.clock = clock_fake(&shard->now_ms), .max_delay_ms = 300});
    assert_int_equal(test_player_ask(ada, "use", ITEM ",'x':128,'y':96", keg), PROTO_OK);
    test_shard_run(shard, 3000);
    assert_true(last_patch(bo, "lit_keg")->placed);
    test_shard_run(shard, 6000);
    assert_int_equal(test_player_count_events(bo, PROTO_EVENT_HIT, ada->id), 2);
    assert_true(last_patch(bo, "barrel")->broken);
    assert_false(last_patch(bo, "lit_keg")->placed);
    assert_int_equal(test_shard_stored(shard, "powder_keg"), 0);
    test_shard_destroy(shard);
}

TEST(a_shut_door_a_status_and_a_cooldown_outlast_a_crash)
{
    TestShard *shard = shard_on(meadow_with("door_x", (Place){96, 96, 0}), (Place){96, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "door", "'x':96,'y':96,'key':'door_x'"), PROTO_OK);
    test_player_order(ada, "status shielded 600 40");
    test_player_order(ada, "give dexterity_potion 2");
    Id potion = test_player_item(ada, "dexterity_potion");
    assert_int_equal(test_player_ask(ada, "use", ITEM, potion), PROTO_OK);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(test_player_ask(ada, "use", ITEM, potion), PROTO_ERROR_NOT_READY);
    assert_int_equal(test_player_self(ada)->statuses.list[0].amount, 40);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'n'"), PROTO_ERROR_BLOCKED);
    assert_int_equal(test_player_ask(ada, "door", "'x':96,'y':96,'key':'door_shut_x'"), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'n'"), PROTO_OK);
    test_shard_destroy(shard);
}

static TestPlayer *join_as_archmage(TestShard *shard)
{
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "build mage_5");
    test_player_order(ada, "set magery 120");
    return ada;
}

static void cast(TestPlayer *player, const char *fields)
{
    test_player_order(player, "heal");
    assert_int_equal(test_player_ask(player, "cast", "%s", fields), PROTO_OK);
    await(player, PROTO_EVENT_CAST, player->id);
    test_shard_run(player->shard, 1000);
}

static size_t count_followers(const TestPlayer *player)
{
    size_t count = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player->entities)
        count += entity->kind == PROTO_KIND_CREATURE && entity->master == player->id;
    return count;
}

TEST(a_field_over_a_border_and_a_gate_outlast_a_crash_and_still_end)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {128, 96, 0}});
    TestPlayer *ada = join_as_archmage(shard);
    test_player_order(ada, "give recall_rune");
    test_player_order(ada, "go 20 20");
    cast(ada, "'key':'mark'");
    test_player_order(ada, "go 128 96");
    cast(ada, "'key':'fire_field','x':128,'y':92");
    cast(ada, "'key':'gate_travel'");

    test_shard_crash_and_restart(shard);
    ada->patches.count = 0;
    test_player_rejoin(ada);
    for (int32_t x = 127; x <= 128; x++) {
        test_player_order(ada, "go %d 92", x);
        test_player_order(ada, "heal");
        await(ada, PROTO_EVENT_HIT, ada->id);
        test_player_order(ada, "go %d 91", x);
    }
    const ProtoPatch *gate = last_patch(ada, "magic_gate");
    REQUIRE(gate);
    assert_int_equal(test_player_ask(ada, "walk", "'x':%d,'y':%d", gate->x, gate->y), PROTO_OK);
    test_shard_run(shard, 6000);
    assert_int_equal(test_player_place(ada).x, 20);

    test_player_order(ada, "go 128 90");
    test_shard_run(shard, 120000);
    assert_false(last_patch(ada, "fire_field")->placed);
    test_shard_destroy(shard);
}

TEST(a_follower_comes_back_once_with_its_master_until_its_time_is_up)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = join_as_archmage(shard);
    cast(ada, "'key':'summon_creature'");
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    test_shard_run(shard, 1000);
    assert_int_equal(count_followers(ada), 1);

    // The first time it is still there, and the second it has faded.
    const int64_t absences_ms[] = {200, 10000, 3600000};
    for (size_t i = 0; i < COUNT_OF(absences_ms); i++) {
        assert_int_equal(test_player_do(ada, "logout"), PROTO_OK);
        test_player_hang_up(ada);
        test_shard_run(shard, absences_ms[i]);
        test_player_rejoin(ada);
        test_shard_run(shard, 1000);
        assert_int_equal(count_followers(ada), i < 2);
    }
    test_shard_destroy(shard);
}

TEST(nothing_is_taken_through_a_window)
{
    Draft *draft = meadow_with("wall_wood_window_y", (Place){97, 96, 0});
    TestShard *shard = shard_on(draft, (Place){96, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id apples = test_player_item(ada, "apple");
    assert_int_equal(test_player_ask(ada, "drop", ITEM, apples), PROTO_OK);
    test_player_order(ada, "go 97 96");
    assert_int_equal(test_player_ask(ada, "take", ITEM, apples), PROTO_ERROR_NO_SIGHT);
    assert_int_equal(test_player_ask(ada, "use", ITEM, apples), PROTO_ERROR_NO_SIGHT);
    test_player_order(ada, "go 95 96");
    assert_int_equal(test_player_ask(ada, "take", ITEM, apples), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(whoever_is_hidden_is_never_sent_to_another)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(ada, "status invisible 5");
    assert_null(test_player_sees(bo, ada->id));
    assert_true(test_player_self(ada)->hidden);
    TestPlayer *cy = test_player_join(shard, "Cy");
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_OK);
    assert_int_equal(test_player_ask(bo, "step", "'dir':'w'"), PROTO_OK);
    assert_int_equal(test_player_ask(bo, "attack", "'target':%" PRIu64, ada->id),
                     PROTO_ERROR_NOT_FOUND);
    test_shard_run(shard, 1000);
    assert_true(!test_player_sees(bo, ada->id) && !test_player_sees(cy, ada->id));
    test_shard_run(shard, 5000);
    assert_int_equal(test_player_sees(bo, ada->id)->x, test_player_self(ada)->x);
    test_shard_destroy(shard);
}

TEST(the_dead_wake_at_their_own_shrine_and_are_restored_at_their_corpse)
{
    TestShard *shard = shard_on(meadow_with("shrine", (Place){150, 100, 0}), (Place){20, 20, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_do(ada, "pray"), PROTO_ERROR_TOO_FAR);
    test_player_order(ada, "go 153 101");
    assert_int_equal(test_player_do(ada, "pray"), PROTO_OK);
    test_player_order(ada, "go 170 101");
    die_of_burns(ada);
    await(ada, PROTO_EVENT_WOKE, ada->id);
    assert_int_equal(test_player_self(ada)->x, 153);
    assert_int_equal(test_player_self(ada)->hits, 90 / 4);
    assert_int_equal(test_player_holds(ada, "longsword"), 1);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(test_player_self(ada)->corpse_x, 170);
    assert_string_equal(test_player_find(ada, "corpse")->name, "Ada");
    assert_int_equal(test_player_ask(ada, "walk", "'x':170,'y':101"), PROTO_OK);
    await(ada, PROTO_EVENT_RECOVERED, ada->id);
    assert_int_equal(test_player_self(ada)->hits, 90);
    assert_int_equal(test_player_self(ada)->corpse_until, 0);
    assert_null(test_player_find(ada, "corpse"));
    test_shard_destroy(shard);
}

TEST(after_ten_minutes_the_corpse_is_gone_and_restores_nothing)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "go 110 96");
    die_of_burns(ada);
    assert_int_equal(test_player_ask(ada, "hold", "'on':true"), PROTO_OK);
    test_shard_run(shard, 100000);
    assert_true(test_player_self(ada)->dead);
    test_shard_run(shard, 501000);
    assert_null(test_player_find(ada, "corpse"));
    test_player_order(ada, "go 110 96");
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_RECOVERED, ada->id), 0);
    test_shard_destroy(shard);
}

TEST(in_lawless_land_all_stays_on_the_corpse_for_anyone_even_over_a_border)
{
    Draft *draft = test_meadow();
    draft->lawless = true;
    TestShard *shard = shard_on(draft, (Place){140, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(ada, "give gold 50");
    Id gold = test_player_item(ada, "gold");
    test_player_order(ada, "give bandana");
    assert_int_equal(test_player_ask(ada, "equip", ITEM, test_player_item(ada, "bandana")),
                     PROTO_OK);
    test_shard_run(shard, 200);
    int32_t worn = test_player_self(ada)->worn.count;
    test_player_order(ada, "go 127 96");
    die_of_burns(ada);
    await(ada, PROTO_EVENT_WOKE, ada->id);
    assert_int_equal(test_player_holds(ada, "backpack"), 1);
    ARRAY_FOR_EACH (const ProtoItem, item, &ada->items)
        assert_true(item->make.bound_to || text_equal(item->key, "backpack"));
    assert_int_equal(test_player_holds(ada, "bandana"), 0);

    test_player_order(bo, "go 126 96");
    assert_int_equal(test_player_ask(bo, "take", ITEM ",'amount':20", gold), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "walk", "'x':129,'y':96"), PROTO_OK);
    await(ada, PROTO_EVENT_RECOVERED, ada->id);
    assert_int_equal(test_player_holds(ada, "gold"), 30);
    assert_true(test_player_self(ada)->worn.count >= worn);
    assert_int_equal(test_shard_stored(shard, "corpse"), 0);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_keg_planted_over_a_border_hurts_once_on_each_side_on_a_slow_bus),
        cmocka_unit_test(a_shut_door_a_status_and_a_cooldown_outlast_a_crash),
        cmocka_unit_test(a_field_over_a_border_and_a_gate_outlast_a_crash_and_still_end),
        cmocka_unit_test(a_follower_comes_back_once_with_its_master_until_its_time_is_up),
        cmocka_unit_test(nothing_is_taken_through_a_window),
        cmocka_unit_test(whoever_is_hidden_is_never_sent_to_another),
        cmocka_unit_test(the_dead_wake_at_their_own_shrine_and_are_restored_at_their_corpse),
        cmocka_unit_test(after_ten_minutes_the_corpse_is_gone_and_restores_nothing),
        cmocka_unit_test(in_lawless_land_all_stays_on_the_corpse_for_anyone_even_over_a_border),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The locks and traps of a dungeon's chests, through the protocol.
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"
#include "support/player.h"
#include "support/ring.h"

typedef struct Vault {
    TestShard *shard;
    Draft *draft;
    TestPlayer *ada;
    Id chest;
} Vault;

// The chest is just over a region's border from Ada. At danger 5 it is always trapped.
static Vault vault_create(uint8_t danger)
{
    Vault vault = {.draft = test_meadow()};
    draft_add_spawn(
        vault.draft,
        (Spawn){"treasure_chest_s", {128, 100, 0}, 1, .kind = SPAWN_CHEST, .danger = danger});
    vault.shard = test_shard_create((TestShardDesc){.draft = vault.draft, .store_delay_ms = 10});
    vault.ada = test_player_join(vault.shard, "Ada");
    test_player_order(vault.ada, "go 127 100");
    test_shard_run(vault.shard, 3000);
    vault.chest = test_player_find(vault.ada, "treasure_chest_s")->id;
    return vault;
}

static void vault_destroy(Vault *vault)
{
    test_shard_destroy(vault->shard);
    draft_destroy(vault->draft);
}

static ProtoError try_lid(const Vault *vault)
{
    return test_player_ask(vault->ada, "open", "'item':%" PRIu64, vault->chest);
}

static int tries_to_open(const Vault *vault)
{
    int tries = 1;
    for (ProtoError error; (error = try_lid(vault)) != PROTO_OK; tries++) {
        assert_int_equal(error, PROTO_ERROR_FORBIDDEN);
        REQUIRE(tries < 200);
        test_player_order(vault->ada, "heal");
        test_shard_run(vault->shard, 2000);
    }
    test_shard_run(vault->shard, 1100);
    return tries;
}

static size_t blasts(const Vault *vault)
{
    return test_player_count_events(vault->ada, PROTO_EVENT_BURST, vault->chest);
}

static void cast_at_chest(const Vault *vault, const char *spell)
{
    test_player_order(vault->ada, "heal");
    test_player_order(vault->ada, "give %s_scroll", spell);
    char scroll[KEY_SIZE];
    TEXT_FORMAT(scroll, "%s_scroll", spell);
    assert_int_equal(test_player_ask(vault->ada, "use", "'item':%" PRIu64 ",'x':128,'y':100",
                                     test_player_item(vault->ada, scroll)),
                     PROTO_OK);
    test_shard_run(vault->shard, 3000);
}

TEST(the_easiest_chests_stand_unlocked)
{
    Vault vault = vault_create(1);
    assert_int_equal(tries_to_open(&vault), 1);
    assert_int_equal(blasts(&vault), 0);
    vault_destroy(&vault);
}

TEST(a_lock_keeps_things_in_and_out_until_it_is_forced_which_springs_the_trap_once)
{
    Vault vault = vault_create(5);
    TestPlayer *ada = vault.ada;
    assert_contains(test_player_find(ada, "treasure_chest_s")->name, "locked");
    assert_int_equal(test_player_ask(ada, "take", "'item':%" PRIu64, vault.chest + 1),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "move", "'item':%" PRIu64 ",'into':%" PRIu64,
                                     test_player_item(ada, "bread"), vault.chest),
                     PROTO_ERROR_FORBIDDEN);
    assert_int_equal(try_lid(&vault), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(try_lid(&vault), PROTO_ERROR_NOT_READY);
    test_shard_run(vault.shard, 2000);
    assert_true(test_player_self(ada)->hits < test_player_self(ada)->max_hits);
    assert_int_equal(tries_to_open(&vault), 9); // ten wrenches at 80 Strength
    assert_string_equal(test_player_find(ada, "treasure_chest_s")->name, "treasure chest");
    assert_int_equal(blasts(&vault), 1);
    assert_int_equal(test_player_ask(ada, "take", "'item':%" PRIu64, vault.chest + 1), PROTO_OK);
    vault_destroy(&vault);
}

TEST(a_master_picks_and_disarms_it_and_it_stays_open_through_a_crash_until_it_is_restocked)
{
    Vault vault = vault_create(5);
    TestPlayer *ada = vault.ada;
    test_player_order(ada, "set lockpicking 100");
    test_player_order(ada, "set remove_trap 100");
    test_player_order(ada, "give lockpick");
    assert_int_equal(tries_to_open(&vault), 1);
    assert_int_equal(blasts(&vault), 0);
    REQUIRE(!test_player_ask(ada, "take", "'item':%" PRIu64, vault.chest + 1));
    test_player_order(ada, "set lockpicking 0");

    test_shard_crash_and_restart(vault.shard);
    test_player_rejoin(ada);
    test_shard_run(vault.shard, 3000);
    assert_int_equal(try_lid(&vault), PROTO_OK);
    test_shard_run(vault.shard, 1805000);
    test_shard_crash_and_restart(vault.shard);
    test_player_rejoin(ada);
    test_shard_run(vault.shard, 3000);
    assert_int_equal(tries_to_open(&vault), 10);
    assert_int_equal(blasts(&vault), 1);
    vault_destroy(&vault);
}

TEST(unlock_needs_magery_to_match_the_lock_and_magic_untrap_disarms_it)
{
    Vault vault = vault_create(5);
    test_player_order(vault.ada, "set magery 90");
    cast_at_chest(&vault, "magic_untrap");
    cast_at_chest(&vault, "unlock");
    assert_int_equal(try_lid(&vault), PROTO_ERROR_FORBIDDEN);
    test_player_order(vault.ada, "set magery 100");
    cast_at_chest(&vault, "unlock");
    assert_int_equal(tries_to_open(&vault), 1);
    assert_int_equal(blasts(&vault), 0);
    vault_destroy(&vault);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_easiest_chests_stand_unlocked),
        cmocka_unit_test(
            a_lock_keeps_things_in_and_out_until_it_is_forced_which_springs_the_trap_once),
        cmocka_unit_test(
            a_master_picks_and_disarms_it_and_it_stays_open_through_a_crash_until_it_is_restocked),
        cmocka_unit_test(unlock_needs_magery_to_match_the_lock_and_magic_untrap_disarms_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

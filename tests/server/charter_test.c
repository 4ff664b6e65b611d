// Chartered towns and the warbands that come for them, through the whole shard.
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"
#include "support/cluster.h"
#include "world/estate/homes.h"
#include "world/estate/laid.h"

#define assert_ok(error) assert_int_equal((error), PROTO_OK)

typedef struct Town {
    TestShard *shard;
    TestPlayer *ada;
    Place stone;
} Town;

// Of the tile that is so far from the stone.
static ProtoError build(const Town *town, const char *key, int east, int south, int width,
                        int depth)
{
    test_shard_run(town->shard, 50);
    return test_player_ask(town->ada, "build", "'key':'%s','x':%d,'y':%d,'width':%d,'depth':%d",
                           key, town->stone.x + east, town->stone.y + south, width, depth);
}

static void go(const Town *town, TestPlayer *player, int east, int south)
{
    test_player_order(player, "go %d %d", town->stone.x + east, town->stone.y + south);
    test_shard_run(town->shard, 1000);
}

static Town found(TestShard *shard, TestPlayer *ada, Place stone)
{
    Town town = {shard, ada, stone};
    go(&town, ada, 0, 1);
    test_player_order(ada, "land 16");
    test_player_order(ada, "give gold 9000");
    test_shard_run(shard, 1000);
    return town;
}

static const Estate *estate_of(const Town *town)
{
    const Estate *estate =
        world_estate_at(test_player_map(town->ada), town->stone.x, town->stone.y);
    REQUIRE(estate);
    return estate;
}

// In rows north and south of the stone.
static void build_homes(const Town *town, int from, int to)
{
    for (int i = from; i < to; i++) {
        int east = i / 2 * 5 - 12, south = i % 2 ? 8 : -11;
        assert_ok(build(town, "wood_wall", east, south, 3, 3));
        assert_ok(build(town, "door", east + 1, south + 3, 0, 0));
        assert_ok(build(town, "shingle_roof", east, south, 3, 3));
        assert_ok(build(town, "cot", east, south, 0, 0));
    }
}

static ProtoError govern(TestPlayer *player, const char *deed)
{
    return test_player_ask(player, "charter", "'deed':'%s'", deed);
}

static ProtoCharter charter_of(const Town *town)
{
    assert_ok(govern(town->ada, ""));
    REQUIRE(town->ada->last_ok.charter_count == 1);
    return town->ada->last_ok.charters[0];
}

static size_t count_seen(const Town *town, const char *species)
{
    size_t count = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &town->ada->entities)
        count += entity->kind == PROTO_KIND_CREATURE && text_starts_with(entity->species, species);
    return count;
}

static const ProtoEvent *await_warband(const Town *town, const char *how, int seconds)
{
    for (size_t next = town->ada->events.count; seconds-- > 0;) {
        test_shard_run(town->shard, 1000);
        for (; next < town->ada->events.count; next++) {
            const ProtoEvent *event = &town->ada->events.items[next];
            if (event->type == PROTO_EVENT_WARBAND && text_equal(event->how, how))
                return event;
        }
    }
    return NULL;
}

static size_t count_ruins(const Town *town, const char *key)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate_of(town)->pieces)
        count += piece->state == PIECE_RUINED && text_equal(piece->def->key, key);
    return count;
}

static void make_hamlet(const Town *town)
{
    build_homes(town, 0, 2);
    test_player_join(town->shard, "Bo");
    assert_ok(test_player_ask(town->ada, "claim_grant", "'name':'Bo','enter':true"));
    assert_ok(test_player_ask(town->ada, "claim_pay", "'gold':2200"));
    assert_ok(govern(town->ada, "raise"));
}

TEST(a_charter_takes_homes_members_and_gold_and_outlasts_a_crash)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 20});
    Town town = found(shard, test_player_join(shard, "Ada"), (Place){96, 96});
    TestPlayer *ada = town.ada, *bo = test_player_join(shard, "Bo");
    build_homes(&town, 0, 1);
    // With no roof, and then with no bed, a room is no home.
    assert_ok(build(&town, "wood_wall", 5, 2, 3, 3));
    assert_ok(build(&town, "door", 6, 5, 0, 0));
    assert_int_equal(charter_of(&town).homes, 1);
    assert_ok(build(&town, "shingle_roof", 5, 2, 3, 3));
    assert_int_equal(govern(ada, "raise"), PROTO_ERROR_BAD_STATE);
    assert_ok(build(&town, "cot", 5, 2, 0, 0));
    assert_int_equal(charter_of(&town).homes, 2);
    assert_int_equal(govern(ada, "raise"), PROTO_ERROR_BAD_STATE);
    assert_ok(test_player_ask(ada, "claim_grant", "'name':'Bo','enter':true"));
    assert_int_equal(govern(ada, "raise"), PROTO_ERROR_NO_GOLD);
    assert_int_equal(govern(ada, "hire"), PROTO_ERROR_TOO_MANY);
    assert_ok(test_player_ask(ada, "claim_pay", "'gold':1000"));
    assert_int_equal(govern(bo, "raise"), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(bo->last_ok.charter_count, 0);
    assert_int_equal(govern(ada, "annex"), PROTO_ERROR_BAD_FIELD);
    int32_t upkeep = charter_of(&town).upkeep;
    assert_ok(govern(ada, "raise"));
    assert_ok(govern(ada, "hire"));
    assert_int_equal(govern(ada, "hire"), PROTO_ERROR_TOO_MANY);
    assert_int_equal(build(&town, "ankh_stone", -4, 0, 0, 0), PROTO_ERROR_FORBIDDEN);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    test_shard_run(shard, 12000);
    ProtoCharter charter = charter_of(&town);
    assert_true(charter.tier == 1 && charter.guards == 1 && charter.coffer == 1000 - 200 - 60);
    assert_int_equal(charter.upkeep, upkeep + 20 + 12);
    assert_int_equal(count_seen(&town, "road_guard"), 1);
    assert_int_equal(count_seen(&town, "town"), 2 + 4); // staff and settlers
    assert_ok(test_player_do(ada, "claims"));
    assert_int_equal(ada->last_ok.claims[0].tier, 1);

    Id provisioner = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &ada->entities)
        provisioner = text_equal(entity->key, "provisioner") ? entity->id : provisioner;
    int64_t gold = test_player_holds(ada, "gold");
    assert_ok(test_player_ask(ada, "buy", "'keeper':%" PRIu64 ",'key':'pickaxe','amount':3",
                              provisioner));
    int64_t tithe = (gold - test_player_holds(ada, "gold")) / 10;
    assert_true(tithe > 0 && charter_of(&town).coffer == charter.coffer + tithe);

    build_homes(&town, 1, 3);
    assert_ok(govern(ada, "raise"));
    assert_ok(build(&town, "ankh_stone", -1, 2, 0, 0));
    test_shard_run(shard, 200);
    assert_ok(test_player_do(ada, "pray"));
    test_shard_destroy(shard);
}

TEST(orcs_break_the_gate_ram_the_keep_and_plunder_across_two_nodes)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Place seam = test_cluster_find_seam(ada);
    Town town = found(shard, ada, (Place){seam.x + 1, seam.y});
    make_hamlet(&town);
    assert_ok(build(&town, "wood_wall", -6, -6, 13, 13));
    assert_ok(build(&town, "door", -6, 7, 0, 0));
    assert_ok(build(&town, "stone_wall", -3, -3, 7, 7));
    go(&town, ada, -6, 7);
    assert_ok(test_player_ask(ada, "door", "'x':%d,'y':%d,'key':'door_x'", seam.x - 5, seam.y + 7));
    test_shard_run(shard, 1000);
    go(&town, ada, 9, 13);
    test_player_order(ada, "status hiding 900");
    assert_ok(govern(ada, "horn"));
    assert_int_equal(govern(ada, "horn"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_player_ask(ada, "claim_pay", "'gold':-5"), PROTO_ERROR_BAD_STATE);
    assert_non_null(await_warband(&town, "coming", 3));
    assert_non_null(await_warband(&town, "sacked", 400));
    assert_true(count_ruins(&town, "door") > 0 && count_ruins(&town, "stone_wall") > 0);
    ProtoCharter charter = charter_of(&town);
    assert_true(charter.coffer == 1500 && charter.victories == 0 && !charter.raided);
    assert_int_equal(govern(ada, "horn"), PROTO_ERROR_NOT_READY);
    test_shard_run(shard, 6000);
    assert_int_equal(count_seen(&town, "orc") + count_seen(&town, "battering_ram"), 0);
    assert_int_equal(estate_of(&town)->claim.owner, ada->id);
    test_shard_destroy(shard);
}

TEST(a_warband_waits_for_someone_to_be_home_and_can_be_beaten)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Town town = found(shard, test_player_join(shard, "Ada"), (Place){96, 96});
    TestPlayer *ada = town.ada;
    assert_int_equal(govern(ada, "horn"), PROTO_ERROR_BAD_STATE);
    make_hamlet(&town);
    build_homes(&town, 2, 4);
    assert_ok(govern(ada, "raise"));
    for (int i = 0; i < 3; i++)
        assert_ok(govern(ada, "hire"));
    // Bo, who may only enter, stays behind.
    assert_ok(govern(ada, "horn"));
    go(&town, ada, 100, 100);
    test_shard_run(shard, 45000);
    go(&town, ada, 0, 1);
    assert_true(!charter_of(&town).raided && count_seen(&town, "orc") == 0);

    test_player_order(ada, "build warrior");
    test_player_order(ada, "auto warrior");
    assert_ok(govern(ada, "horn"));
    const ProtoEvent *first = await_warband(&town, "fighting", 40);
    assert_true(first && first->change == 1);
    assert_non_null(await_warband(&town, "beaten", 400));
    go(&town, ada, 0, 1);
    assert_int_equal(charter_of(&town).victories, 1);
    test_shard_destroy(shard);
}

TEST(a_city_has_a_market_and_a_bank_and_draws_orcs_unasked)
{
    Draft *draft = test_meadow();
    townships_add_town(&draft->townships, "Ford", (Place){220, 220, 0}, 10);
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft});
    CharterRules *rules = &shard->catalog->ruleset.charters;
    rules->tiers[3].victories = rules->tiers[4].victories = 0;
    rules->lure_minutes = 1;
    Town town = found(shard, test_player_join(shard, "Ada"), (Place){96, 96});
    TestPlayer *ada = town.ada;
    make_hamlet(&town);
    build_homes(&town, 2, 10);
    test_player_join(shard, "Cy");
    assert_ok(test_player_ask(ada, "claim_grant", "'name':'Cy','enter':true"));
    assert_ok(test_player_ask(ada, "claim_pay", "'gold':2200"));
    test_player_order(ada, "give oak_board 5");
    assert_ok(govern(ada, "raise"));
    test_shard_run(shard, 200);
    assert_int_equal(test_player_do(ada, "market"), PROTO_ERROR_TOO_FAR);
    assert_ok(govern(ada, "raise"));
    test_shard_run(shard, 200);
    assert_ok(test_player_ask(ada, "market_sell", "'item':%" PRIu64 ",'price':3",
                              test_player_item(ada, "oak_board")));
    assert_int_equal(test_player_do(ada, "bank"), PROTO_ERROR_TOO_FAR);
    assert_ok(govern(ada, "raise"));
    assert_int_equal(govern(ada, "raise"), PROTO_ERROR_BAD_STATE);
    test_shard_run(shard, 6000);
    assert_ok(test_player_do(ada, "bank"));
    assert_ok(test_player_do(ada, "market"));
    assert_int_equal(ada->last_ok.order_count, 1);
    assert_int_equal(count_seen(&town, "town"), 10 + 20);
    assert_non_null(await_warband(&town, "coming", 60));
    test_shard_destroy(shard);
    draft_destroy(draft);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_charter_takes_homes_members_and_gold_and_outlasts_a_crash),
        cmocka_unit_test(orcs_break_the_gate_ram_the_keep_and_plunder_across_two_nodes),
        cmocka_unit_test(a_warband_waits_for_someone_to_be_home_and_can_be_beaten),
        cmocka_unit_test(a_city_has_a_market_and_a_bank_and_draws_orcs_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

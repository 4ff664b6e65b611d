// Oaths, tribute, fiefs and wars, through the protocol.
#include "support/test.h"

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "gateway/shortcuts.h"
#include "rules/estate/rights.h"
#include "rules/estate/tenure.h"
#include "rules/items/exchange.h"
#include "rules/realms/court.h"
#include "rules/realms/realm.h"
#include "rules/siege/siege.h"
#include "store/memory.h"
#include "support/cluster.h"
#include "trials/ring.h"

enum {
    SETTLE_MS = 1600, // for a letter to be fetched
    HOUR_MS = 3600000,
};

#define DEED(expected, player, ...)                                                \
    do {                                                                           \
        assert_int_equal(test_player_ask(player, "realm", __VA_ARGS__), expected); \
        test_shard_run((player)->shard, SETTLE_MS);                                \
    } while (0)
#define DO(player, ...) DEED(PROTO_OK, player, __VA_ARGS__)
#define REFUSED(code, player, ...) DEED(PROTO_ERROR_##code, player, __VA_ARGS__)

static const ProtoReply *lists(TestPlayer *player)
{
    assert_int_equal(test_player_do(player, "realm"), PROTO_OK);
    return &player->last_ok;
}

static ProtoOath oath(TestPlayer *player)
{
    const ProtoReply *reply = lists(player);
    for (size_t i = 0; i < reply->oath_count; i++)
        if (reply->oaths[i].id == player->id)
            return reply->oaths[i];
    return (ProtoOath){0};
}

static ProtoRealm realm(TestPlayer *player)
{
    const ProtoReply *reply = lists(player);
    for (size_t i = 0; i < reply->realm_count; i++)
        if (text_equal(reply->realms[i].stance, "own"))
            return reply->realms[i];
    return (ProtoRealm){0};
}

static void swear(TestPlayer *vassal, TestPlayer *liege)
{
    DO(vassal, "'deed':'swear','name':'%s'", liege->name);
    DO(liege, "'deed':'accept','name':'%s'", vassal->name);
}

static TestPlayer *join_as_sovereign(TestShard *shard, const char *name, int treasury)
{
    TestPlayer *player = test_player_join(shard, name);
    give_gold(player, shard->catalog->ruleset.realms.found_gold + treasury);
    DO(player, "'deed':'found','name':'House %s'", name);
    if (treasury)
        DO(player, "'deed':'deposit','amount':%d", treasury);
    return player;
}

TEST(oaths_form_a_tree_that_has_no_circles_and_outlasts_its_office)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 3);
    TestPlayer *ada = join_as_sovereign(shard, "Ada", 0), *bo = join_as_sovereign(shard, "Bo", 70);
    TestPlayer *cy = test_player_join(shard, "Cy");
    REFUSED(NO_GOLD, cy, "'deed':'found','name':'Paupers'");
    REFUSED(NAME_TAKEN, cy, "'deed':'found','name':'house-ada'");
    REFUSED(BAD_NAME, cy, "'deed':'found','name':'H\u043euse Ada'");
    swear(cy, bo);
    REFUSED(FORBIDDEN, bo, "'deed':'swear','name':'Cy'");
    REFUSED(FORBIDDEN, cy, "'deed':'withdraw','amount':1");

    // Each offers an oath to the other's realm, and both are accepted in one tick.
    DO(bo, "'deed':'swear','name':'Ada'");
    DO(ada, "'deed':'swear','name':'Cy'");
    int64_t first = test_player_send(ada, "realm", "'deed':'accept'");
    int64_t second = test_player_send(cy, "realm", "'deed':'accept'");
    assert_int_equal(test_player_wait(ada, first), PROTO_OK);
    assert_int_equal(test_player_wait(cy, second), PROTO_ERROR_FORBIDDEN);

    test_sim_kill(test_cluster_hosting(shard, OFFICE_REALMS));
    test_shard_run(shard, 5000);
    assert_int_equal(lists(cy)->realm_count, 1);
    assert_true(realm(cy).members == 3 && realm(cy).treasury == 70);
    assert_string_equal(oath(bo).title, "Knight");
    assert_string_equal(test_player_sees(cy, ada->id)->peerage, "Jarl");
    DO(ada, "'deed':'appoint','name':'Cy','key':'steward'");
    DO(cy, "'deed':'withdraw','amount':30");
    test_shard_run(shard, SETTLE_MS);
    assert_int_equal(test_player_holds(cy, "gold"), 30);

    REFUSED(NO_GOLD, bo, "'deed':'renounce'");
    give_gold(bo, 200);
    DO(bo, "'deed':'renounce'");
    assert_true(realm(cy).sovereign == bo->id && realm(ada).members == 1);
    assert_int_equal(test_player_ask(bo, "chat", "'channel':'realm','text':'Free'"), PROTO_OK);
    test_shard_run(shard, 500);
    assert_string_equal(ARRAY_LAST(&cy->events)->text, "Free");
    assert_string_not_equal(ARRAY_LAST(&ada->events)->text, "Free");
    DO(bo, "'deed':'abdicate','name':'Cy'");
    give_gold(bo, 100);
    DO(bo, "'deed':'renounce'");
    REFUSED(NOT_READY, bo, "'deed':'swear','name':'Ada'");
    test_shard_destroy(shard);
}

TEST(of_two_who_found_one_name_at_once_the_second_is_repaid_through_a_crash)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 20});
    TestPlayer *both[] = {test_player_join(shard, "Ada"), test_player_join(shard, "Bo")};
    int64_t seqs[2];
    for (size_t i = 0; i < 2; i++)
        give_gold(both[i], 250);
    for (size_t i = 0; i < 2; i++)
        seqs[i] = test_player_send(both[i], "realm", "'deed':'found','name':'Avalon'");
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(test_player_wait(both[i], seqs[i]), PROTO_OK);
    test_shard_crash_and_restart(shard);
    test_player_rejoin(both[0]);
    test_player_rejoin(both[1]);
    test_shard_run(shard, 4000);
    assert_int_equal(lists(both[0])->realm_count, 1);
    assert_int_equal(test_player_holds(both[realm(both[0]).id ? 1 : 0], "gold"), 250);
    assert_int_equal(test_shard_stored(shard, "gold"), 250);
    test_shard_destroy(shard);
}

// One arena and the court, joined by hand, so that days pass at once.
typedef struct Bench {
    Catalog *catalog;
    Ring *ring;
    Office *court;
    ProvinceMap provinces;
    Body *players[4];
    Tenure *holding;
} Bench;

enum {
    ADA,
    BO,
    CY,
    DI
};

static void deliver(Bench *bench, ItemBook *book)
{
    while (book->sent.count) {
        SentParcel sent = book->sent.items[0];
        ARRAY_REMOVE(&book->sent, 0);
        Parcel parcel = {sent.label, {.parcel = sent.id}};
        if (sent.to.character || !office_exists(sent.to.office))
            REQUIRE(arena_receive_parcel(bench->ring->arena, sent.to.character, &parcel));
        else if (sent.to.office == office_id(OFFICE_REALMS, 0))
            REQUIRE(office_receive(bench->court, &parcel));
        free(sent.label);
    }
}

static void pass(Bench *bench, int64_t ms)
{
    Ring *ring = bench->ring;
    ring->now += ms;
    arena_step(ring->arena, &(ArenaInput){ring->now, .pathfinder = ring->pathfinder});
    deliver(bench, (ItemBook *)&arena_output(ring->arena)->items);
    office_step(bench->court, ring->now);
    ItemBook *sent_back = (ItemBook *)&arena_output(ring->arena)->items;
    deliver(bench, &bench->court->out.items);
    deliver(bench, sent_back);
    REQUIRE(gazette_apply(ring->gazette, office_news(bench->court)));
    office_clear_output(bench->court);
    arena_report(ring->arena);
    ring_take_output(ring);
}

static ProtoError plead(Bench *bench, int who, ProtoRealmDeed deed)
{
    ProtoReply reply = {0};
    Plea plea = {bench->court,
                 bench->court->own,
                 bench->ring->gazette,
                 &bench->catalog->ruleset.realms,
                 bench->ring->now,
                 {bench->players[who]->id},
                 &deed,
                 &reply};
    TEXT_COPY(plea.asker.name, bench->players[who]->player->character.name);
    court_hear(&plea);
    ProtoError error = reply.error;
    proto_reply_free(&reply);
    pass(bench, 1000);
    return error;
}

#define PLEAD(who, ...) plead(&bench, who, (ProtoRealmDeed){__VA_ARGS__})
#define GRANTED(who, ...) assert_int_equal(PLEAD(who, __VA_ARGS__), PROTO_OK)
#define ID(who) (bench.players[who]->id)
#define REALM(who) realm_record(bench.ring->gazette, realm_of(bench.ring->arena, ID(who)))
#define HOLDS(who, key) item_count(&bench.players[who]->player->character.holdings, key)

// Ada and Bo rule a realm each, with 1,000 gold. Cy is Bo's vassal, and has a holding.
static void bench_open(Bench *opened)
{
    static const char *const NAMES[] = {"Ada", "Bo", "Cy", "Di"};
    Bench bench = {test_catalog(), .provinces = {.world_size = 256, 1, MEMORY_NEW(uint16_t)}};
    bench.ring = ring_create(bench.catalog, NULL, 1);
    bench.ring->now -= bench.ring->now % 1000;
    bench.provinces.dots[0] = 1;
    ARRAY_PUSH(&bench.provinces.list, (MappedProvince){"Vale", .yields = {{"iron_ore", 2}}, 1});
    *opened = bench;
    opened->court =
        office_create(&(OfficeDesc){office_id(OFFICE_REALMS, 0), bench.catalog, bench.ring->now,
                                    bench.ring->gazette, .provinces = &opened->provinces},
                      &(Holdings){0}, NULL, NULL);
    office_grant_ids(opened->court, (IdRange){100, 900});
    for (int i = 0; i < 4; i++) {
        opened->players[i] = ring_add_player(bench.ring, NAMES[i], RING_CENTRE);
        Presence presence = {opened->players[i]->id};
        TEXT_COPY(presence.name, NAMES[i]);
        gazette_put(bench.ring->gazette, GAZETTE_PRESENCE, &presence, NULL);
    }
    ProtoClaim claim = {9000,          .owner = opened->players[CY]->id,
                        .x = 90,       .y = 90,
                        .width = 12,   .depth = 12,
                        .stone_x = 96, .stone_y = 96};
    gazette_put(bench.ring->gazette, GAZETTE_CLAIM, &claim, NULL);
    opened->holding = tenure_add(bench.ring->arena, &claim);
    tenure_grant(bench.ring->arena, opened->holding);
    opened->holding->coffer = 400;
    opened->holding->paid_until = JSON_INT_MAX;
    const struct {
        int who;
        ProtoRealmDeed deed;
    } DEEDS[] = {{ADA, {"found", "Avalon"}}, {ADA, {"deposit", .amount = 1000}},
                 {BO, {"found", "Brython"}}, {BO, {"deposit", .amount = 1000}},
                 {BO, {"summon", "Cy"}},     {CY, {"accept"}}};
    for (size_t i = 0; i < COUNT_OF(DEEDS); i++)
        REQUIRE(plead(opened, DEEDS[i].who, DEEDS[i].deed) == PROTO_OK);
}

static void bench_close(Bench *bench)
{
    office_destroy(bench->court);
    ring_destroy(bench->ring);
    province_map_free(&bench->provinces);
    catalog_destroy(bench->catalog);
}

TEST(tribute_climbs_the_tree_and_a_fief_yields_until_its_upkeep_fails)
{
    Bench bench;
    bench_open(&bench);
    GRANTED(DI, "swear", "Cy");
    GRANTED(CY, "accept");
    GRANTED(CY, "tribute", .amount = 20);
    assert_int_equal(PLEAD(CY, "tribute", .amount = 26), PROTO_ERROR_BAD_AMOUNT);
    ring_give(bench.ring, bench.players[DI], "gold", 1000);
    realm_note_income(bench.ring->arena, bench.players[DI], 1000);
    pass(&bench, 1000);
    GRANTED(CY, "collect");
    // Of 200, the collectors keep 40, and Bo asks a tenth of the rest.
    assert_int_equal(HOLDS(DI, "gold"), 800);
    assert_int_equal(HOLDS(CY, "gold"), 144);
    assert_int_equal(REALM(BO)->treasury, 1016);

    assert_int_equal(PLEAD(ADA, "fief", "Vale"), PROTO_ERROR_BAD_STATE);
    GRANTED(BO, "fief", "Vale");
    pass(&bench, 2 * HOUR_MS);
    GRANTED(CY, "collect");
    assert_int_equal(HOLDS(CY, "iron_ore"), 16);
    assert_int_equal(PLEAD(CY, "collect"), PROTO_ERROR_NOT_READY);
    for (int day = 0; day < 4; day++)
        pass(&bench, PROTO_REALM_DAY_MS);
    assert_int_equal(REALM(BO)->treasury, 716 - 4 * 170);
    assert_int_equal(gazette_count(bench.ring->gazette, GAZETTE_FIEF), 1);
    pass(&bench, PROTO_REALM_DAY_MS);
    assert_int_equal(gazette_count(bench.ring->gazette, GAZETTE_FIEF), 0);
    bench_close(&bench);
}

TEST(holdings_are_open_only_in_the_hour_that_their_realm_chose_and_allies_fight)
{
    Bench bench;
    bench_open(&bench);
    const Arena *arena = bench.ring->arena;
    GRANTED(DI, "found", "Dalriada");
    GRANTED(DI, "ally", "Avalon");
    GRANTED(ADA, "accept", "Dalriada");
    assert_int_equal(PLEAD(ADA, "declare", "Dalriada", "plunder"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(PLEAD(CY, "declare", "Avalon", "plunder"), PROTO_ERROR_FORBIDDEN);
    GRANTED(ADA, "declare", "Brython", "plunder");
    assert_int_equal(PLEAD(ADA, "muster"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(PLEAD(CY, "renounce"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(PLEAD(BO, "withdraw", .amount = 1), PROTO_ERROR_BAD_STATE);
    GRANTED(BO, "window", .amount = 15 * 60);

    int open_at[48], open_count = 0;
    pass(&bench, HOUR_MS / 2);
    for (int hour = 0; hour < 48; hour++, pass(&bench, HOUR_MS)) {
        assert_int_equal(realms_at_war(arena, ID(DI), ID(CY)), hour >= 12);
        assert_false(realm_may_besiege(arena, ID(BO), ID(DI)));
        if (realm_may_besiege(arena, ID(DI), ID(CY)))
            open_at[open_count++] = hour;
    }
    REQUIRE(open_count == 2 && open_at[0] == 15 && open_at[1] == 39);
    assert_int_equal(PLEAD(BO, "window", .amount = 600), PROTO_ERROR_BAD_STATE);
    GRANTED(BO, "peace", "Avalon");
    GRANTED(ADA, "accept");
    assert_false(realms_at_war(arena, ID(ADA), ID(BO)) || realm_window(arena, ID(CY)).closes_at);
    assert_int_equal(PLEAD(BO, "declare", "Avalon", "plunder"), PROTO_ERROR_NOT_READY);
    pass(&bench, INT64_C(72) * HOUR_MS);
    GRANTED(BO, "declare", "Avalon", "plunder");
    bench_close(&bench);
}

TEST(a_siege_ends_its_war_once_with_what_was_declared)
{
    static const struct {
        const char *aim;
        bool taken;
        int64_t attackers, defenders; // the treasuries afterwards
        int64_t coffer;
        int owner;
        bool forsaken;
    } CASES[] = {{"plunder", true, 1500, 500, 200, CY, true},
                 {"annexation", true, 400, 1000, 400, ADA, true},
                 {"vassalage", true, 600, 1000, 400, CY},
                 {"plunder", false, 600, 1200, 400, CY}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Bench bench;
        bench_open(&bench);
        Arena *arena = bench.ring->arena;
        ProtoRealmDeed declare = {"declare", "Brython"};
        TEXT_COPY(declare.key, CASES[i].aim);
        assert_int_equal(plead(&bench, ADA, declare), PROTO_OK);
        GRANTED(BO, "muster");
        assert_true(realm_may_besiege(arena, ID(ADA), ID(CY)));
        for (int again = 0; again < 2; again++)
            realm_report_siege(arena, bench.holding->estate->claim.id, ID(ADA), CASES[i].taken);
        pass(&bench, 1000);
        pass(&bench, 1000);
        assert_false(realm_window(arena, ID(BO)).open);
        assert_int_equal(REALM(ADA)->treasury, CASES[i].attackers);
        assert_int_equal(REALM(BO)->treasury, CASES[i].defenders);
        assert_int_equal(bench.holding->coffer, CASES[i].coffer);
        assert_int_equal(bench.holding->estate->claim.owner, ID(CASES[i].owner));
        bool kneels = text_equal(CASES[i].aim, "vassalage");
        assert_int_equal(realm_is_lord_of(arena, ID(ADA), ID(CY)), kneels);
        assert_int_equal(oath_of(bench.ring->gazette, ID(CY))->forsaken, CASES[i].forsaken);
        assert_int_equal(PLEAD(CY, "renounce"), kneels ? PROTO_ERROR_NOT_READY : PROTO_OK);
        bench_close(&bench);
    }
}

TEST(a_sovereign_who_stays_away_loses_the_crown)
{
    Bench bench;
    bench_open(&bench);
    gazette_remove(bench.ring->gazette, GAZETTE_PRESENCE, ID(BO), NULL);
    pass(&bench, INT64_C(13) * PROTO_REALM_DAY_MS);
    assert_int_equal(REALM(CY)->sovereign, ID(BO));
    pass(&bench, PROTO_REALM_DAY_MS);
    assert_int_equal(REALM(CY)->sovereign, ID(CY));
    assert_true(realm_is_lord_of(bench.ring->arena, ID(CY), ID(BO)));
    bench_close(&bench);
}

TEST(gold_that_goes_in_and_out_of_a_treasury_is_all_there_whatever_the_store_does)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 40});
    TestPlayer *ada = join_as_sovereign(shard, "Ada", 300);
    give_gold(ada, 300);
    Rng rng = rng_seeded(5);
    int acknowledged = 0;
    store_memory_set_faults(shard->store, (StoreFaults){7, 8, 8, 8});
    for (int round = 0; round < 60; round++) {
        acknowledged +=
            !test_player_ask(ada, "realm", "'deed':'%s','amount':%d",
                             round % 2 ? "deposit" : "withdraw", rng_range(&rng, 1, 250));
        test_shard_run(shard, rng_range(&rng, 200, 900));
    }
    store_memory_set_faults(shard->store, (StoreFaults){0});
    test_shard_run(shard, 5000);
    assert_true(acknowledged >= 20 && sim_status(shard->sim).reloads > 0);
    int64_t treasury = realm(ada).treasury;
    assert_int_equal(treasury + test_player_holds(ada, "gold"), 600);
    test_shard_destroy(shard);
}

static ProtoError check_blow(const Bench *bench, int who, Id claim)
{
    const Arena *arena = bench->ring->arena;
    Source source = fighter_source(bench->players[who]);
    return claim_check_blow(arena, siege_claim(arena, claim), &(PieceDef){0}, &source).error;
}

TEST(where_sieges_overlap_each_is_fought_by_its_own_sides)
{
    Bench bench;
    bench_open(&bench);
    Id first = bench.holding->estate->claim.id;
    Arena *arena = bench.ring->arena;
    // Ada and Di each make war on Brython, and all three have a holding within sight.
    ProtoClaim claims[] = {{first, .owner = ID(CY), .stone_x = 72},
                           {first + 1, .owner = ID(ADA), .stone_x = 96},
                           {first + 2, .owner = ID(DI), .stone_x = 120}};
    for (ProtoClaim *claim = claims; claim < claims + COUNT_OF(claims); claim++) {
        claim->x = claim->stone_x - 5, claim->y = 90, claim->stone_y = 95;
        claim->width = claim->depth = 11;
        gazette_put(bench.ring->gazette, GAZETTE_CLAIM, claim, NULL);
    }
    GRANTED(DI, "found", "Dalriada");
    GRANTED(DI, "deposit", .amount = 1000);
    GRANTED(ADA, "declare", "Brython", "plunder");
    GRANTED(DI, "declare", "Brython", "plunder");
    GRANTED(BO, "muster");
    GRANTED(ADA, "muster");
    for (int tick = 0; tick < 1000 / ARENA_TICK_MS; tick++)
        pass(&bench, ARENA_TICK_MS);

    // All four stand at Ada's stone: she defends it, Bo and Cy attack it, and Di has no part.
    assert_int_equal(bench.players[ADA]->fighter.standing.camp, CAMP_DEFENCE);
    assert_int_equal(bench.players[BO]->fighter.standing.camp, CAMP_ATTACK);
    assert_int_equal(siege_find(arena, first + 1)->edge, 2 - 1);
    assert_int_equal(check_blow(&bench, BO, first + 1), PROTO_OK);
    assert_int_equal(check_blow(&bench, DI, first + 1), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(check_blow(&bench, BO, first), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(check_blow(&bench, DI, first), PROTO_OK);
    bench_close(&bench);
}

TEST(a_hired_guard_fights_the_besiegers_and_nobody_else)
{
    Bench bench;
    bench_open(&bench);
    bench.holding->charter.guards = 1;
    GRANTED(ADA, "declare", "Brython", "plunder");
    for (int mustered = 0; mustered < 2; mustered++) {
        if (mustered)
            GRANTED(BO, "muster");
        for (int tick = 0; tick < 8000 / ARENA_TICK_MS; tick++)
            pass(&bench, ARENA_TICK_MS);
        for (int who = ADA; who <= DI; who++)
            assert_int_equal(bench.players[who]->hits < bench.players[who]->fighter.max_hits,
                             mustered && who == ADA);
    }
    bench_close(&bench);
}

TEST(a_holding_is_given_only_to_a_friend_and_never_out_of_a_war)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = join_as_sovereign(shard, "Ada", 0),
               *bo = join_as_sovereign(shard, "Bo", 1000), *cy = test_player_join(shard, "Cy");
    test_player_order(ada, "land");
    test_shard_run(shard, SETTLE_MS);
    assert_int_equal(test_player_ask(ada, "claim_give", "'name':'Cy'"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "claim_grant", "'name':'Cy','manage':true"), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "claim_give", "'name':'Cy'"), PROTO_ERROR_FORBIDDEN);
    swear(cy, ada);
    assert_int_equal(test_player_ask(ada, "claim_give", "'name':'Cy'"), PROTO_OK);
    test_shard_run(shard, 2 * SETTLE_MS);
    assert_int_equal(test_player_do(bo, "claims"), PROTO_OK);
    REQUIRE(bo->last_ok.claim_count == 1);
    assert_int_equal(bo->last_ok.claims[0].owner, cy->id);
    assert_int_equal(test_player_ask(ada, "claim_name", "'name':'Mine'"), PROTO_ERROR_FORBIDDEN);

    assert_int_equal(test_player_ask(cy, "claim_grant", "'name':'Ada','manage':true"), PROTO_OK);
    DO(bo, "'deed':'declare','name':'House Ada','key':'plunder'");
    assert_int_equal(test_player_ask(cy, "claim_give", "'name':'Ada'"), PROTO_ERROR_BAD_STATE);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oaths_form_a_tree_that_has_no_circles_and_outlasts_its_office),
        cmocka_unit_test(of_two_who_found_one_name_at_once_the_second_is_repaid_through_a_crash),
        cmocka_unit_test(tribute_climbs_the_tree_and_a_fief_yields_until_its_upkeep_fails),
        cmocka_unit_test(
            holdings_are_open_only_in_the_hour_that_their_realm_chose_and_allies_fight),
        cmocka_unit_test(a_siege_ends_its_war_once_with_what_was_declared),
        cmocka_unit_test(a_sovereign_who_stays_away_loses_the_crown),
        cmocka_unit_test(
            gold_that_goes_in_and_out_of_a_treasury_is_all_there_whatever_the_store_does),
        cmocka_unit_test(where_sieges_overlap_each_is_fought_by_its_own_sides),
        cmocka_unit_test(a_hired_guard_fights_the_besiegers_and_nobody_else),
        cmocka_unit_test(a_holding_is_given_only_to_a_friend_and_never_out_of_a_war),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

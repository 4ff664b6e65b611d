// Shops, trades between players and the wallet, through the whole shard.
#include "support/test.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "rules/trade/loops.h"
#include "sdk/rig.h"
#include "store/memory.h"
#include "support/cluster.h"
#include "support/ring.h"

#define ITEM "'item':%" PRIu64
#define INTO ITEM ",'into':%" PRIu64
#define TARGET "'target':%" PRIu64
#define KEEPER "'keeper':%" PRIu64
#define VERSION "'version':%" PRId64

#define assert_ok(error) assert_int_equal((error), PROTO_OK)

// The mine's smith stands on the first tile of a region, and the port has no iron near it.
#define MINE ((Place){128, 96, 0})
#define PORT ((Place){30, 96, 0})

static TestShard *create_shard(void)
{
    Draft *draft = test_meadow();
    Townships *towns = &draft->townships;
    Township *mine = townships_add_town(towns, "Mine", MINE, 20);
    township_set_plenty(mine, "iron", 100);
    township_set_plenty(mine, "copper", 100);
    townships_add_workplace(towns, "blacksmith", MINE, DIRECTION_S);
    Township *port = townships_add_town(towns, "Port", PORT, 20);
    township_set_plenty(port, "iron", 0);
    township_set_plenty(port, "copper", 0);
    townships_add_workplace(towns, "blacksmith", PORT, DIRECTION_S);
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .store_delay_ms = 20});
    draft_destroy(draft);
    return shard;
}

static Id find_smith(TestPlayer *player)
{
    test_shard_run(player->shard, 1000);
    const ProtoEntity *smith = test_player_find(player, "townsperson");
    REQUIRE(smith);
    assert_ok(test_player_ask(player, "shop", KEEPER, smith->id));
    return smith->id;
}

static Id visit(TestPlayer *player, Place shop)
{
    test_player_order(player, "go %d %d", shop.x - 3, shop.y);
    return find_smith(player);
}

static const ProtoRate *find_rate(const TestPlayer *player, const char *key, bool bid)
{
    ARRAY_FOR_EACH (const ProtoRate, rate, &player->rates)
        if (text_equal(rate->key, key) && (rate->item != 0) == bid && !rate->work[0])
            return rate;
    return NULL;
}

static ProtoRate rate_of(const TestPlayer *player, const char *key, bool bid)
{
    const ProtoRate *rate = find_rate(player, key, bid);
    REQUIRE(rate);
    return *rate;
}

static ProtoError buy(TestPlayer *player, Id keeper, const char *key, const char *amount)
{
    return test_player_ask(player, "buy", KEEPER ",'key':'%s','amount':%s", keeper, key, amount);
}

static ProtoError commission(TestPlayer *player, Id keeper, Id item, const char *work)
{
    return test_player_ask(player, "commission", KEEPER "," ITEM ",'work':%s", keeper, item, work);
}

static ItemMake make_of(TestPlayer *player, Id id)
{
    assert_ok(test_player_do(player, "items"));
    ARRAY_FOR_EACH (const ProtoItem, item, &player->items)
        if (item->id == id)
            return item->make;
    fail();
    return (ItemMake){0};
}

static Id give(TestPlayer *player, const char *key, int amount)
{
    test_player_order(player, "give %s %d", key, amount);
    return test_player_item(player, key);
}

static void fill_pack(TestPlayer *player)
{
    for (int amount = 64; amount > 0; amount /= 2)
        test_player_ask(player, "gm", "'line':'give silver_ring %d'", amount);
}

TEST(hauling_iron_from_where_it_is_plentiful_pays_and_the_wallet_tells_of_it)
{
    TestShard *shard = create_shard();
    TestPlayer *ada = test_player_join(shard, "Ada");
    give(ada, "gold", 1000);
    int64_t at_first = test_player_holds(ada, "gold");
    Id smith = visit(ada, MINE);
    assert_non_null(find_rate(ada, "copper_ingot", false));
    ProtoRate ask = rate_of(ada, "iron_ingot", false);
    assert_ok(buy(ada, smith, "iron_ingot", "100"));
    int64_t cost = proto_rate_total(&ask, 100);
    assert_int_equal(test_player_holds(ada, "gold"), at_first - cost);
    assert_int_equal(rate_of(ada, "iron_ingot", false).amount, ask.amount - 100);
    assert_true(rate_of(ada, "iron_ingot", false).price > ask.price);
    ProtoRate bid = rate_of(ada, "iron_ingot", true);
    assert_true(proto_rate_total(&bid, 100) < cost);

    smith = visit(ada, PORT);
    assert_null(find_rate(ada, "copper_ingot", false));
    assert_true(rate_of(ada, "iron_ingot", false).amount < ask.amount);
    assert_ok(test_player_ask(ada, "sell", KEEPER "," ITEM, smith, bid.item));
    int64_t at_last = test_player_holds(ada, "gold");
    assert_true(at_last > at_first + cost / 4);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_ok(test_player_do(ada, "wallet"));
    assert_int_equal(ada->payments.count, 3);
    const ProtoPayment *lines = ada->payments.items;
    assert_string_equal(lines[0].kind, "other");
    assert_int_equal(lines[0].gold, at_first);
    assert_string_equal(lines[1].kind, "purchase");
    assert_int_equal(lines[1].gold, -cost);
    assert_string_equal(lines[2].party, "blacksmith, Port");
    assert_int_equal(lines[2].amount, 100);
    assert_int_equal(lines[2].balance, at_last);
    test_shard_destroy(shard);
}

TEST(a_shop_remembers_its_dealings_over_a_crash_and_gets_over_them_in_time)
{
    TestShard *shard = create_shard();
    shard->catalog->ruleset.commerce.restock_seconds = 60;
    TestPlayer *ada = test_player_join(shard, "Ada");
    give(ada, "gold", 1000);
    Id smith = visit(ada, MINE);
    assert_ok(buy(ada, smith, "dagger", "3"));
    assert_int_equal(buy(ada, smith, "dagger", "1"), PROTO_ERROR_BAD_AMOUNT);
    Id ore = give(ada, "valorite_ore", 40);
    assert_int_equal(test_player_ask(ada, "sell", KEEPER "," ITEM, smith, ore),
                     PROTO_ERROR_BAD_AMOUNT);
    find_smith(ada);
    ProtoRate bid = rate_of(ada, "valorite_ore", true);
    assert_ok(test_player_ask(ada, "sell", KEEPER "," ITEM ",'amount':%d", smith, ore, bid.amount));

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    find_smith(ada);
    assert_int_equal(rate_of(ada, "dagger", false).amount, 0);
    assert_true(rate_of(ada, "valorite_ore", true).price < bid.price);
    test_shard_run(shard, 60000);
    find_smith(ada);
    assert_int_equal(rate_of(ada, "dagger", false).amount, 3);
    assert_int_equal(rate_of(ada, "valorite_ore", true).price, bid.price);
    test_shard_destroy(shard);
}

TEST(a_keeper_pays_out_no_more_than_its_purse_and_what_is_spent_there)
{
    TestShard *shard = create_shard();
    ((KeeperDef *)catalog_keeper(shard->catalog, "blacksmith"))->purse = 600;
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id ingots = give(ada, "iron_ingot", 240), smith = visit(ada, PORT);
    int32_t purse = 600;
    ProtoRate bid = rate_of(ada, "iron_ingot", true);
    assert_true(bid.strapped && proto_rate_total(&bid, bid.amount + 1) > purse);
    assert_int_equal(test_player_ask(ada, "sell", KEEPER "," ITEM, smith, ingots),
                     PROTO_ERROR_BAD_AMOUNT);
    assert_ok(
        test_player_ask(ada, "sell", KEEPER "," ITEM ",'amount':%d", smith, ingots, bid.amount));
    assert_in_range(test_player_holds(ada, "gold"), purse - 10, purse);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    smith = find_smith(ada);
    assert_in_range(rate_of(ada, "iron_ingot", true).amount, 0, 3);
    assert_ok(buy(ada, smith, "longsword", "1"));
    assert_in_range(rate_of(ada, "iron_ingot", true).amount, 12, 30);
    test_shard_destroy(shard);
}

TEST(a_keeper_mends_refines_and_dyes_for_fees_that_no_sale_wins_back)
{
    TestShard *shard = create_shard();
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id katana = give(ada, "katana", 1), smith = visit(ada, MINE);
    ProtoRate plain = rate_of(ada, "katana", true);
    assert_int_equal(commission(ada, smith, katana, "'refine'"), PROTO_ERROR_NO_GOLD);
    give(ada, "gold", 5000);
    assert_int_equal(commission(ada, smith, katana, "'mend'"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(commission(ada, smith, katana, "'gild'"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(commission(ada, smith, katana, "'dye','dye':'plaid'"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(commission(ada, smith, katana, "'refine','limit':1"), PROTO_ERROR_CHANGED);
    assert_int_equal(commission(ada, smith, test_player_item(ada, "tunic"), "'refine'"),
                     PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_player_holds(ada, "gold"), 5000);

    assert_ok(commission(ada, smith, katana, "'dye','dye':'black'"));
    while (commission(ada, smith, katana, "'refine'") == PROTO_OK)
        continue;
    int64_t gain = (rate_of(ada, "katana", true).price - plain.price) / PROTO_RATE_SCALE;
    assert_in_range(gain, 1, (5000 - test_player_holds(ada, "gold")) / 100);

    shard->catalog->ruleset.wear_percent = 100;
    assert_ok(test_player_ask(ada, "equip", ITEM, katana));
    test_player_order(ada, "spawn cow");
    assert_ok(test_player_ask(ada, "attack", TARGET, test_player_find(ada, "cow")->id));
    test_shard_run(shard, 20000);
    assert_ok(test_player_do(ada, "stop"));
    assert_true(make_of(ada, katana).wear > 0);
    assert_ok(commission(ada, visit(ada, MINE), katana, "'mend'"));
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    ItemMake make = make_of(ada, katana);
    assert_string_equal(make.quality, "exceptional");
    assert_string_equal(make.dye, "black");
    assert_true(make.wear == 0 && make.scars > 0);
    test_shard_destroy(shard);
}

TEST(no_price_or_fee_is_so_large_that_paying_it_raises_a_balance)
{
    TestShard *shard = create_shard();
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id katana = give(ada, "katana", 1);
    give(ada, "gold", 60000);
    // Each of these is past 2^31, and the fee for refining past 2^32.
    ((ItemDef *)catalog_item(shard->catalog, "katana"))->value = 1000000000;
    shard->catalog->ruleset.commerce.refine_percent = 1000;
    shard->catalog->ruleset.commerce.dye_percent = 300;
    Id smith = visit(ada, MINE);
    assert_int_equal(buy(ada, smith, "katana", "3"), PROTO_ERROR_NO_GOLD);
    assert_int_equal(commission(ada, smith, katana, "'refine'"), PROTO_ERROR_NO_GOLD);
    assert_int_equal(commission(ada, smith, katana, "'dye','dye':'teal'"), PROTO_ERROR_NO_GOLD);
    assert_int_equal(test_player_holds(ada, "gold"), 60000);
    assert_int_equal(test_player_holds(ada, "katana"), 1);
    test_shard_destroy(shard);
}

TEST(nothing_of_a_starting_kit_can_be_sold_or_given_to_anyone)
{
    TestShard *shard = create_shard();
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    Id sword = test_player_item(ada, "longsword"), pack = test_player_item(ada, "backpack");
    assert_ok(test_player_ask(ada, "move", INTO, sword, pack));
    visit(bo, MINE);
    Id smith = visit(ada, MINE);
    assert_null(find_rate(ada, "longsword", true));
    assert_int_equal(test_player_ask(ada, "sell", KEEPER "," ITEM, smith, sword),
                     PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_ask(ada, "trade", TARGET "," ITEM, bo->id, sword),
                     PROTO_ERROR_FORBIDDEN);
    assert_ok(test_player_ask(ada, "drop", ITEM, sword));
    assert_int_equal(test_player_ask(bo, "take", ITEM, sword), PROTO_ERROR_FORBIDDEN);
    assert_ok(test_player_do(ada, "items"));
    ARRAY_FOR_EACH (const ProtoItem, item, &ada->items)
        assert_true(item->id == pack || item->make.bound_to == ada->id);
    test_shard_destroy(shard);
}

TEST(a_refused_purchase_or_sale_changes_nothing)
{
    TestShard *shard = create_shard();
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    Id theirs = give(bo, "iron_ingot", 5), ingots = give(ada, "iron_ingot", 50);
    give(ada, "gold", 60000 - (int)test_player_holds(ada, "gold"));
    Id smith = visit(ada, MINE);

    static const char *const BAD[] = {"0", "-1", "1.5", "'7'", "1e300", "2147483648", "null"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_int_equal(buy(ada, smith, "iron_ingot", BAD[i]), PROTO_ERROR_BAD_FIELD);
        if (!text_equal(BAD[i], "null"))
            assert_int_equal(
                test_player_ask(ada, "sell", KEEPER "," ITEM ",'amount':%s", smith, ingots, BAD[i]),
                PROTO_ERROR_BAD_FIELD);
    }
    assert_int_equal(buy(ada, smith, "halberd", "2147483647"), PROTO_ERROR_BAD_AMOUNT);
    assert_int_equal(buy(ada, smith, "gold", "1"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(buy(ada, smith, "dagger", "1,'limit':2"), PROTO_ERROR_CHANGED);
    assert_int_equal(test_player_ask(ada, "sell", KEEPER "," ITEM ",'limit':999", smith, ingots),
                     PROTO_ERROR_CHANGED);
    assert_int_equal(test_player_ask(ada, "sell", KEEPER "," ITEM, smith, theirs),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(
        test_player_ask(ada, "sell", KEEPER "," ITEM, smith, test_player_item(ada, "gold")),
        PROTO_ERROR_BAD_MOVE);

    // Her one stack of coins is as high as they go, and there is no room for another.
    fill_pack(ada);
    assert_int_equal(buy(ada, smith, "dagger", "1"), PROTO_ERROR_FULL);
    assert_int_equal(test_player_ask(ada, "sell", KEEPER "," ITEM ",'amount':10", smith, ingots),
                     PROTO_ERROR_FULL);
    test_player_order(ada, "go %d %d", MINE.x - 8, MINE.y);
    assert_int_equal(buy(ada, smith, "iron_ingot", "1"), PROTO_ERROR_TOO_FAR);
    assert_int_equal(test_player_holds(ada, "gold"), 60000);
    assert_int_equal(test_player_holds(ada, "iron_ingot"), 50);

    visit(bo, MINE);
    assert_int_equal(rate_of(bo, "dagger", false).amount, 3);
    assert_int_equal(buy(bo, smith, "chain_mail", "3"), PROTO_ERROR_NO_GOLD);
    test_shard_destroy(shard);
}

TEST(a_keeper_takes_no_harm_and_gives_a_beggar_only_so_much)
{
    TestShard *shard = create_shard();
    shard->catalog->ruleset.commerce.alms = 6;
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id smith = visit(ada, MINE);
    assert_ok(test_player_ask(ada, "attack", TARGET, smith));
    test_shard_run(shard, 6000);
    assert_true(test_player_count_events(ada, PROTO_EVENT_SWING, ada->id) > 0);
    assert_int_equal(test_player_sees(ada, smith)->hits, test_player_sees(ada, smith)->max_hits);
    assert_ok(test_player_do(ada, "stop"));

    test_player_order(ada, "set begging 100");
    int64_t at_first = test_player_holds(ada, "gold");
    for (int i = 0; i < 8; i++) {
        test_player_order(ada, "heal");
        assert_ok(test_player_ask(ada, "skill", "'key':'begging'," TARGET, smith));
    }
    assert_int_equal(test_player_holds(ada, "gold"), at_first + 6);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_SAID, smith), 8);
    test_shard_destroy(shard);
}

// Ada has a bag of rubies and 50 ingots, and Bo has 500 gold more than he came with.
typedef struct Pair {
    TestShard *shard;
    TestPlayer *ada, *bo;
    Id bag, rubies, ingots;
    int64_t ada_gold, bo_gold;
} Pair;

static Pair meet(TestShard *shard)
{
    Pair pair = {shard, test_player_join(shard, "Ada"), test_player_join(shard, "Bo")};
    pair.bag = give(pair.ada, "bag", 1);
    pair.rubies = give(pair.ada, "ruby", 4);
    pair.ingots = give(pair.ada, "iron_ingot", 50);
    assert_ok(test_player_ask(pair.ada, "move", INTO, pair.rubies, pair.bag));
    give(pair.bo, "gold", 500);
    pair.ada_gold = test_player_holds(pair.ada, "gold");
    pair.bo_gold = test_player_holds(pair.bo, "gold");
    return pair;
}

// She offers the bag and 20 ingots, and he 300 gold. Both then know the version.
static void bargain(const Pair *pair)
{
    assert_ok(test_player_ask(pair->ada, "trade", TARGET "," ITEM, pair->bo->id, pair->bag));
    assert_ok(test_player_ask(pair->ada, "offer", ITEM ",'amount':20", pair->ingots));
    assert_ok(test_player_ask(pair->bo, "stake", "'gold':300"));
    assert_ok(test_player_do(pair->ada, "deal"));
}

static ProtoError agree(TestPlayer *player)
{
    return test_player_ask(player, "accept", VERSION, player->version);
}

// Whether that bargain was carried out. Fails the test if only part of it was.
static bool was_struck(const Pair *pair)
{
    bool struck = test_player_holds(pair->bo, "ruby") > 0;
    assert_int_equal(test_player_holds(pair->bo, "ruby"), struck ? 4 : 0);
    assert_int_equal(test_player_holds(pair->ada, "ruby"), struck ? 0 : 4);
    assert_int_equal(test_player_holds(pair->bo, "iron_ingot"), struck ? 20 : 0);
    assert_int_equal(test_player_holds(pair->ada, "iron_ingot"), struck ? 30 : 50);
    assert_int_equal(test_player_holds(pair->ada, "gold"), pair->ada_gold + (struck ? 300 : 0));
    assert_int_equal(test_player_holds(pair->bo, "gold"), pair->bo_gold - (struck ? 300 : 0));
    return struck;
}

TEST(two_players_trade_across_the_border_of_two_sims)
{
    Pair pair = meet(test_cluster_create((TestShardDesc){.store_delay_ms = 10}, 3));
    Place east = test_cluster_find_seam(pair.bo);
    test_player_order(pair.bo, "go %d %d", east.x + 1, east.y);
    test_player_order(pair.ada, "go %d %d", east.x - 3, east.y);
    test_shard_run(pair.shard, 3000);
    int64_t his = test_player_send(pair.bo, "trade", TARGET, pair.ada->id);
    bargain(&pair);
    assert_ok(test_player_wait(pair.bo, his));
    assert_ok(test_player_do(pair.bo, "deal"));
    assert_int_equal(pair.bo->items.count, 3);
    assert_string_equal(pair.bo->traders.items[1].name, "Ada");
    assert_ok(agree(pair.ada));
    assert_false(was_struck(&pair));
    assert_ok(agree(pair.bo));
    assert_true(was_struck(&pair));

    assert_ok(test_player_do(pair.bo, "wallet"));
    assert_int_equal(ARRAY_LAST(&pair.bo->payments)->gold, -300);
    assert_string_equal(ARRAY_LAST(&pair.bo->payments)->party, "Ada");
    test_shard_destroy(pair.shard);
}

// Bo has accepted, and the offers have changed since.
static void assert_acceptance_is_void(const Pair *pair, size_t *told)
{
    test_shard_run(pair->shard, 200);
    assert_true(test_player_count_events(pair->bo, PROTO_EVENT_DEAL, 0) > *told);
    assert_int_equal(agree(pair->bo), PROTO_ERROR_CHANGED);
    assert_ok(test_player_do(pair->bo, "deal"));
    assert_false(pair->bo->traders.items[0].accepted || pair->bo->traders.items[1].accepted);
    assert_ok(agree(pair->bo));
    test_shard_run(pair->shard, 200);
    *told = test_player_count_events(pair->bo, PROTO_EVENT_DEAL, 0);
}

TEST(any_change_to_what_is_offered_voids_an_acceptance)
{
    Pair pair = meet(create_shard());
    TestPlayer *ada = pair.ada, *bo = pair.bo;
    Id smith = visit(ada, PORT);
    visit(bo, PORT);
    bargain(&pair);
    assert_ok(agree(bo));
    test_shard_run(pair.shard, 200);
    size_t told = test_player_count_events(bo, PROTO_EVENT_DEAL, 0);

    assert_ok(test_player_ask(ada, "drop", ITEM ",'amount':1", pair.rubies));
    assert_acceptance_is_void(&pair, &told);
    assert_ok(test_player_ask(ada, "sell", KEEPER "," ITEM, smith, pair.ingots));
    assert_acceptance_is_void(&pair, &told);
    assert_ok(test_player_ask(ada, "stake", "'gold':1"));
    assert_acceptance_is_void(&pair, &told);

    assert_ok(test_player_do(ada, "deal"));
    assert_ok(agree(ada));
    assert_int_equal(test_player_holds(bo, "ruby"), 3);
    assert_int_equal(test_shard_stored(pair.shard, "iron_ingot"), 0);
    test_shard_destroy(pair.shard);
}

TEST(a_trade_refuses_what_cannot_be_given_and_what_does_not_fit)
{
    Pair pair = meet(test_shard_create((TestShardDesc){0}));
    TestPlayer *ada = pair.ada, *bo = pair.bo, *cy = test_player_join(pair.shard, "Cy");
    assert_int_equal(test_player_ask(ada, "trade", TARGET, ada->id), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_player_ask(ada, "offer", ITEM, pair.bag), PROTO_ERROR_BAD_STATE);
    fill_pack(bo);
    bargain(&pair);
    assert_int_equal(test_player_ask(cy, "trade", TARGET, bo->id), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_player_ask(bo, "offer", ITEM, pair.ingots), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "offer", ITEM, pair.rubies), PROTO_ERROR_BAD_MOVE);
    assert_int_equal(test_player_ask(ada, "offer", ITEM, test_player_item(ada, "backpack")),
                     PROTO_ERROR_BAD_MOVE);
    assert_int_equal(test_player_ask(ada, "offer", ITEM ",'amount':51", pair.ingots),
                     PROTO_ERROR_BAD_AMOUNT);
    assert_int_equal(test_player_ask(bo, "stake", "'gold':-1"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(test_player_ask(bo, "stake", "'gold':2147483647"), PROTO_ERROR_NO_GOLD);

    assert_ok(agree(ada));
    assert_int_equal(agree(bo), PROTO_ERROR_FULL);
    assert_false(was_struck(&pair));

    assert_ok(test_player_do(bo, "deal"));
    assert_ok(agree(bo));
    Place here = test_player_place(bo);
    assert_ok(test_player_ask(bo, "walk", "'x':%d,'y':%d", here.x + 8, here.y));
    test_shard_run(pair.shard, 4000);
    assert_int_equal(test_player_do(ada, "deal"), PROTO_ERROR_BAD_STATE);
    test_shard_destroy(pair.shard);
}

TEST(a_trade_is_whole_or_nothing_whenever_a_link_or_the_shard_dies)
{
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 100});
    Pair pair = meet(shard);
    int struck = 0, rounds = 16;
    for (int round = 0; round < rounds; round++) {
        bargain(&pair);
        test_player_send(pair.ada, "accept", VERSION, pair.ada->version);
        int64_t last = test_player_send(pair.bo, "accept", VERSION, pair.bo->version);
        for (int tick = 0; tick < round / 2; tick++)
            test_shard_tick(shard);
        const TestReply *reply = test_player_reply(pair.bo, last);
        bool promised = reply->arrived && !reply->error;
        if (round % 2) {
            test_player_hang_up(pair.bo);
            test_shard_run(shard, 500);
            assert_int_equal(test_player_do(pair.ada, "deal"), PROTO_ERROR_BAD_STATE);
        } else {
            test_shard_crash_and_restart(shard);
            test_player_rejoin(pair.ada);
        }
        test_player_rejoin(pair.bo);
        if (!was_struck(&pair)) {
            assert_false(promised);
            continue;
        }
        struck++;
        assert_ok(test_player_ask(pair.bo, "trade", TARGET "," ITEM, pair.ada->id, pair.bag));
        assert_ok(test_player_ask(pair.bo, "offer", ITEM, test_player_item(pair.bo, "iron_ingot")));
        assert_ok(test_player_ask(pair.ada, "stake", "'gold':300"));
        assert_ok(agree(pair.ada));
        assert_ok(test_player_ask(pair.bo, "accept", VERSION, pair.ada->version));
    }
    assert_in_range(struck, 1, rounds - 1);
    test_shard_destroy(shard);
}

TEST(a_client_follows_the_counter_a_trade_and_its_wallet_unasked)
{
    TestShard *shard = create_shard();
    TestPlayer *bo = test_player_join(shard, "Bo");
    Id smith = visit(bo, PORT), ingots = give(bo, "iron_ingot", 9);
    Rig *rig = rig_join(shard, (RigDesc){.latency_ms = 40});
    const Trading *trading = player_trading(rig->player);
    player_follow_wallet(rig->player, true);
    rig_gm(rig, "go 40 96");
    RIG_RUN_UNTIL(rig, live_view_entity(player_view(rig->player), smith));
    rig_run(rig, 1000);
    player_visit(rig->player, smith);
    RIG_RUN_UNTIL(rig, trading->counter.keeper == smith);
    assert_non_null(counter_rate(&trading->counter, "dagger", 0));

    player_trade(rig->player, bo->id, 0, 0);
    RIG_RUN_UNTIL(rig, trading->bargain.version);
    test_player_send(bo, "offer", ITEM, ingots);
    RIG_RUN_UNTIL(rig, trading->bargain.items.count == 1);
    test_player_send(bo, "accept", VERSION, trading->bargain.version);
    RIG_RUN_UNTIL(rig, trading->bargain.traders[1].accepted);
    player_send(rig->player,
                &(ProtoCommand){PROTO_COMMAND_ACCEPT, .accept = {trading->bargain.version}});
    RIG_RUN_UNTIL(rig, !trading->bargain.version && counter_rate(&trading->counter, "", ingots));
    RIG_RUN_UNTIL(rig, trading->payments.count &&
                           text_equal(ARRAY_LAST(&trading->payments)->party, "Bo"));
    assert_int_equal(trading->counter.visits, 1);
    assert_false(player_next_refusal(rig->player, &(Refusal){0}));
    rig_destroy(rig);
    test_shard_destroy(shard);
}

static void assert_loop(const char *lua, const char *part)
{
    Catalog *catalog = test_catalog_with(lua);
    Error err = {0};
    assert_false(loops_check(catalog, &err));
    assert_contains(err.text, part);
    catalog_destroy(catalog);
}

#define RECIPE "recipe { key = 'cheat', craft = 'blacksmithy', group = 'Cheats', skill = 0, "

TEST(no_loop_in_one_town_prints_gold_and_one_that_would_is_named)
{
    Catalog *catalog = test_catalog();
    Error err = {0};
    loops_check(catalog, &err);
    assert_string_equal(err.text, "");
    catalog_destroy(catalog);

    assert_loop(RECIPE "item = 'diamond', needs = {{ item = 'apple', amount = 1 }} }",
                "diamond, made by recipe \"cheat\"");
    // Each round of this gains too little to sell, but it can be repeated.
    assert_loop(RECIPE "item = 'garlic', amount = 11, needs = {{ item = 'garlic', amount = 10 }} }",
                "without end: it goes through bulb of garlic, made by recipe \"cheat\"");
    // A dagger from the shop would melt down into far more than it cost.
    assert_loop(RECIPE "item = 'dagger', stock = 100 }", "\"dagger\"");
    // Only where gems are scarce is a ruby worth more than this.
    catalog = test_catalog();
    int32_t ingots =
        catalog_item(catalog, "ruby")->value / catalog_item(catalog, "iron_ingot")->value;
    catalog_destroy(catalog);
    char lua[200];
    TEXT_FORMAT(lua, RECIPE "item = 'ruby', needs = {{ item = 'iron_ingot', amount = %d }} }",
                ingots);
    assert_loop(lua, "short of gems");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hauling_iron_from_where_it_is_plentiful_pays_and_the_wallet_tells_of_it),
        cmocka_unit_test(a_shop_remembers_its_dealings_over_a_crash_and_gets_over_them_in_time),
        cmocka_unit_test(a_keeper_pays_out_no_more_than_its_purse_and_what_is_spent_there),
        cmocka_unit_test(a_keeper_mends_refines_and_dyes_for_fees_that_no_sale_wins_back),
        cmocka_unit_test(no_price_or_fee_is_so_large_that_paying_it_raises_a_balance),
        cmocka_unit_test(nothing_of_a_starting_kit_can_be_sold_or_given_to_anyone),
        cmocka_unit_test(a_refused_purchase_or_sale_changes_nothing),
        cmocka_unit_test(a_keeper_takes_no_harm_and_gives_a_beggar_only_so_much),
        cmocka_unit_test(two_players_trade_across_the_border_of_two_sims),
        cmocka_unit_test(any_change_to_what_is_offered_voids_an_acceptance),
        cmocka_unit_test(a_trade_refuses_what_cannot_be_given_and_what_does_not_fit),
        cmocka_unit_test(a_trade_is_whole_or_nothing_whenever_a_link_or_the_shard_dies),
        cmocka_unit_test(a_client_follows_the_counter_a_trade_and_its_wallet_unasked),
        cmocka_unit_test(no_loop_in_one_town_prints_gold_and_one_that_would_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

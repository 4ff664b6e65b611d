// A town's market, through the whole shard.
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"
#include "support/cluster.h"

#define ITEM "'item':%" PRIu64
#define ORDER "'order':%" PRIu64
#define INGOT "iron_ingot"

#define assert_ok(error) assert_int_equal((error), PROTO_OK)

// The first clerk stands on the first tile of a region, and is dealt with from the one before.
#define HOME ((Place){128, 96, 0})
#define ABROAD ((Place){30, 96, 0})

enum {
    SETTLE_MS = 3000, // there and back, between two sims
    GOLD = 5000,      // that each has at first
};

static TestShard *create_shard(size_t sims)
{
    static const StaticKind ANVIL = {.key = "anvil", .traits = STATIC_BLOCKS_TILE};
    Draft *draft = test_meadow();
    townships_add_town(&draft->townships, "Home", HOME, 20);
    townships_add_workplace(&draft->townships, "market_clerk", HOME, DIRECTION_S);
    townships_add_town(&draft->townships, "Abroad", ABROAD, 20);
    townships_add_workplace(&draft->townships, "market_clerk", ABROAD, DIRECTION_S);
    draft_put(draft, &ANVIL, (Place){HOME.x - 3, HOME.y - 1});
    TestShardDesc desc = {.draft = draft, .store_delay_ms = 20};
    TestShard *shard = sims ? test_cluster_create(desc, sims) : test_shard_create(desc);
    draft_destroy(draft);
    return shard;
}

static void visit(TestPlayer *player, Place clerk)
{
    test_player_order(player, "go %d %d", clerk.x - 3, clerk.y);
    test_shard_run(player->shard, 1000);
}

static TestPlayer *join(TestShard *shard, const char *name)
{
    TestPlayer *player = test_player_join(shard, name);
    test_player_order(player, "give gold %" PRId64, GOLD - test_player_holds(player, "gold"));
    visit(player, HOME);
    return player;
}

static int64_t gained(TestPlayer *player)
{
    return test_player_holds(player, "gold") - GOLD;
}

static void settle(TestPlayer *player, ProtoError error)
{
    assert_ok(error);
    test_shard_run(player->shard, SETTLE_MS);
}

// `make` is as for `gm give`.
static void sell(TestPlayer *player, const char *key, int amount, int price, const char *make)
{
    test_player_order(player, "give %s %d %s", key, amount, make);
    Id item = test_player_item(player, key);
    settle(player, test_player_ask(player, "market_sell", ITEM ",'price':%d", item, price));
}

static void buy(TestPlayer *player, const char *key, int amount, int price, const char *more)
{
    settle(player, test_player_ask(player, "market_buy", "'key':'%s','amount':%d,'price':%d%s", key,
                                   amount, price, more));
}

// How many are listed on that side.
static int64_t listed(TestPlayer *player, const char *key, const char *side)
{
    assert_ok(test_player_ask(player, "market", "'key':'%s'", key));
    int64_t amount = 0;
    ARRAY_FOR_EACH (const ProtoOrder, order, &player->orders)
        amount += text_equal(order->key, key) && text_equal(order->side, side) ? order->amount : 0;
    return amount;
}

static ProtoOrder first_offer(TestPlayer *player, const char *key)
{
    REQUIRE(listed(player, key, "sell") && player->orders.items);
    return player->orders.items[0];
}

static bool was_told(const TestPlayer *player, const char *text)
{
    ARRAY_FOR_EACH (const ProtoEvent, event, &player->events)
        if (event->type == PROTO_EVENT_NOTICE && text_starts_with(event->text, text))
            return true;
    return false;
}

static void fill_pack(TestPlayer *player)
{
    for (int amount = 64; amount > 0; amount /= 2)
        test_player_ask(player, "gm", "'line':'give silver_ring %d'", amount);
}

TEST(a_forged_sword_keeps_its_make_and_sells_through_crashes_while_its_maker_is_away)
{
    TestShard *shard = create_shard(0);
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo");
    test_player_order(ada, "set blacksmithy 120");
    test_player_order(ada, "give smiths_hammer");
    test_player_order(ada, "give bronze_ingot 60");
    assert_ok(test_player_ask(ada, "craft", "'key':'broadsword','material':'bronze'"));
    test_shard_run(shard, 20000);
    Id sword = test_player_item(ada, "broadsword");
    settle(ada, test_player_ask(ada, "market_sell", ITEM ",'price':400", sword));
    assert_int_equal(test_player_holds(ada, "broadsword"), 0);
    test_shard_crash_and_restart(shard);

    test_player_rejoin(bo);
    ProtoOrder offer = first_offer(bo, "broadsword");
    assert_string_equal(offer.make.material, "bronze");
    assert_string_not_equal(offer.make.quality, "");
    assert_string_equal(offer.name, "Ada");
    assert_ok(test_player_ask(bo, "market_buy", "'key':'broadsword','amount':1,'price':400," ORDER,
                              offer.id));
    test_shard_crash_and_restart(shard);

    test_player_rejoin(bo);
    listed(bo, "broadsword", "sell");
    test_shard_run(shard, SETTLE_MS);
    assert_int_equal(gained(bo), -400);
    assert_int_equal(test_player_item(bo, "broadsword"), sword);
    ARRAY_FOR_EACH (const ProtoItem, item, &bo->items)
        assert_true(!text_equal(item->key, "broadsword") || make_equal(&item->make, &offer.make));

    test_player_rejoin(ada);
    test_shard_run(shard, SETTLE_MS);
    assert_int_equal(gained(ada), 388);
    assert_true(was_told(ada, "Bo has bought 1 broadsword"));
    assert_ok(test_player_do(ada, "wallet"));
    assert_string_equal(ARRAY_LAST(&ada->payments)->kind, "market_sale");
    assert_int_equal(test_shard_stored(shard, "gold"), 2 * GOLD - 12);
    test_shard_destroy(shard);
}

TEST(the_best_price_fills_first_then_the_oldest_and_the_history_keeps_each_period)
{
    TestShard *shard = create_shard(0);
    shard->catalog->ruleset.market_fee_percent = 0;
    shard->catalog->ruleset.market_period_minutes = 1;
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo"), *cy = join(shard, "Cy");
    sell(ada, INGOT, 10, 8, "");
    sell(bo, INGOT, 10, 8, "");
    sell(bo, INGOT, 5, 6, "");
    sell(cy, INGOT, 5, 1, ""); // nobody deals with itself
    buy(cy, INGOT, 18, 9, "");
    assert_int_equal(test_player_holds(cy, INGOT), 18);
    assert_int_equal(gained(cy), -(5 * 6 + 13 * 8));
    assert_int_equal(gained(ada), 10 * 8);
    assert_int_equal(gained(bo), 5 * 6 + 3 * 8);

    test_shard_run(shard, 60000); // in which the market also retires
    buy(ada, INGOT, 9, 7, "");
    assert_int_equal(gained(ada), 10 * 8 - 5 * 1 - 4 * 7);
    test_shard_stop_and_restart(shard);
    test_player_rejoin(bo);
    assert_int_equal(listed(bo, INGOT, "buy"), 4);
    REQUIRE(bo->prices.count == 2 && bo->summaries.count == 1);
    ProtoPrice paid = bo->prices.items[0];
    assert_true(paid.low == 6 && paid.high == 8 && paid.amount == 18 && paid.gold == 134);
    ProtoSummary summary = bo->summaries.items[0];
    assert_true(summary.ask == 8 && summary.bid == 7 && summary.last == 1 && summary.offered == 7);
    test_shard_destroy(shard);
}

TEST(an_order_to_buy_takes_what_it_asked_for_and_the_goods_wait_in_that_town)
{
    TestShard *shard = create_shard(0);
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo");
    buy(ada, "katana", 2, 100, ",'material':'bronze','quality':'fine'");
    visit(ada, ABROAD);
    sell(bo, "katana", 1, 50, "bronze");
    sell(bo, "katana", 1, 50, "copper masterful");
    assert_int_equal(gained(bo), 0);
    sell(bo, "katana", 1, 50, "bronze superior");
    assert_int_equal(gained(bo), 97);
    assert_true(
        was_told(ada, "Bo has sold you 1 katana on your order. Collect at the market of Home."));

    assert_int_equal(listed(ada, "katana", "sell") + listed(ada, "katana", "kept"), 0);
    settle(ada, test_player_do(ada, "market_collect"));
    assert_int_equal(test_player_holds(ada, "katana"), 0);
    visit(ada, HOME);
    assert_int_equal(listed(ada, "katana", "kept"), 1);
    assert_ok(test_player_do(ada, "market_collect"));
    settle(ada, test_player_do(ada, "market_cancel"));
    assert_int_equal(test_player_holds(ada, "katana"), 1);
    assert_int_equal(gained(ada), -100);
    test_shard_destroy(shard);
}

TEST(a_bad_order_is_refused_whole)
{
    static const char *const NUMBERS[] = {"0", "-1", "1.5", "'3'", "1e9", "2147483648", "null"};
    TestShard *shard = create_shard(0);
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo");
    test_player_order(ada, "give %s 10", INGOT);
    test_player_order(ada, "give bag");
    Id ingots = test_player_item(ada, INGOT), bag = test_player_item(ada, "bag");
    for (size_t i = 0; i < sizeof NUMBERS / sizeof *NUMBERS; i++) {
        const char *bad = NUMBERS[i];
        assert_int_equal(test_player_ask(ada, "market_sell", ITEM ",'price':%s", ingots, bad),
                         PROTO_ERROR_BAD_FIELD);
        assert_int_equal(
            test_player_ask(ada, "market_buy", "'key':'bag','price':1,'amount':%s", bad),
            PROTO_ERROR_BAD_FIELD);
    }
    assert_ok(test_player_ask(ada, "move", ITEM ",'amount':1,'into':%" PRIu64, ingots, bag));
    const struct {
        Id item;
        int amount, price;
        ProtoError error;
    } sales[] = {
        {ingots, 10, 1, PROTO_ERROR_BAD_AMOUNT},
        {ingots, 2, INT32_MAX, PROTO_ERROR_BAD_AMOUNT},
        {bag, 1, 1, PROTO_ERROR_BAD_MOVE},
        {test_player_item(ada, "gold"), 1, 1, PROTO_ERROR_BAD_MOVE},
        {test_player_item(ada, "backpack"), 1, 1, PROTO_ERROR_BAD_MOVE},
        {test_player_item(bo, "gold"), 1, 1, PROTO_ERROR_NOT_FOUND},
    };
    for (size_t i = 0; i < sizeof sales / sizeof *sales; i++)
        assert_int_equal(test_player_ask(ada, "market_sell", ITEM ",'amount':%d,'price':%d",
                                         sales[i].item, sales[i].amount, sales[i].price),
                         sales[i].error);
    const struct {
        const char *fields;
        ProtoError error;
    } bids[] = {
        {"'key':'bag','amount':65536,'price':65536", PROTO_ERROR_BAD_AMOUNT},
        {"'key':'bag','amount':1,'price':5001", PROTO_ERROR_NO_GOLD},
        {"'key':'moon','amount':1,'price':1", PROTO_ERROR_NOT_FOUND},
        {"'key':'katana','amount':1,'price':1,'material':'silk'", PROTO_ERROR_BAD_FIELD},
    };
    for (size_t i = 0; i < sizeof bids / sizeof *bids; i++)
        assert_int_equal(test_player_ask(ada, "market_buy", "%s", bids[i].fields), bids[i].error);

    assert_int_equal(listed(ada, INGOT, "sell"), 0);
    test_player_order(ada, "go 80 96");
    assert_int_equal(test_player_ask(ada, "market_sell", ITEM ",'price':1", ingots),
                     PROTO_ERROR_TOO_FAR);
    assert_int_equal(test_player_do(ada, "market_collect"), PROTO_ERROR_TOO_FAR);
    assert_int_equal(test_player_holds(ada, INGOT), 10);
    assert_int_equal(gained(ada), 0);
    test_shard_destroy(shard);
}

TEST(an_offer_goes_to_one_buyer_and_to_no_trade_and_only_its_owner_can_end_it)
{
    TestShard *shard = create_shard(0);
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo"), *cy = join(shard, "Cy");
    test_player_order(ada, "give katana");
    Id sword = test_player_item(ada, "katana");
    assert_ok(test_player_ask(ada, "trade", "'target':%" PRIu64 "," ITEM, bo->id, sword));
    assert_ok(test_player_ask(ada, "accept", "'version':%" PRId64, ada->version));
    settle(ada, test_player_ask(ada, "market_sell", ITEM ",'price':100", sword));
    assert_int_equal(test_player_ask(bo, "accept", "'version':%" PRId64, ada->version),
                     PROTO_ERROR_CHANGED);

    Id offer = first_offer(bo, "katana").id;
    settle(bo, test_player_ask(bo, "market_cancel", ORDER, offer));
    assert_int_equal(listed(bo, "katana", "sell"), 1);
    test_player_send(bo, "market_buy", "'key':'katana','amount':1,'price':100," ORDER, offer);
    test_player_send(cy, "market_buy", "'key':'katana','amount':1,'price':100," ORDER, offer);
    test_shard_run(shard, SETTLE_MS);
    assert_int_equal(test_player_holds(bo, "katana") + test_player_holds(cy, "katana"), 1);
    assert_int_equal(gained(bo) + gained(cy), -100);
    assert_true(was_told(gained(bo) ? cy : bo, "That offer has gone"));
    assert_int_equal(listed(bo, "katana", "buy"), 0);
    test_shard_destroy(shard);
}

TEST(goods_and_gold_that_do_not_fit_wait_at_the_market)
{
    TestShard *shard = create_shard(0);
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo");
    int32_t limit = shard->catalog->ruleset.stack_limit;
    int32_t many = 3000 / catalog_item(shard->catalog, INGOT)->weight; // most of a backpack
    sell(ada, INGOT, many, 1, "");
    sell(ada, INGOT, many, 1, "");
    test_player_order(ada, "give gold %d", limit - GOLD - 10);
    fill_pack(ada);
    test_player_order(bo, "give gold %d", 2 * many);
    buy(bo, INGOT, 2 * many, 1, "");
    test_shard_run(shard, SETTLE_MS);

    int64_t carried = test_player_holds(bo, INGOT);
    assert_in_range(carried, many + 1, 2 * many - 1);
    assert_int_equal(listed(bo, INGOT, "kept"), 2 * many - carried);
    assert_int_equal(test_player_holds(ada, "gold"), limit);
    int64_t owed = 2 * (many - many * 3 / 100) - 10;
    assert_int_equal(listed(ada, "gold", "kept"), owed);
    assert_ok(test_player_ask(ada, "drop", ITEM, test_player_item(ada, "silver_ring")));
    settle(ada, test_player_do(ada, "market_collect"));
    assert_int_equal(test_player_holds(ada, "gold"), limit + owed);
    assert_int_equal(listed(ada, "gold", "kept"), 0);
    test_shard_destroy(shard);
}

TEST(gold_that_is_collected_in_parts_through_crashes_is_paid_once)
{
    TestShard *shard = create_shard(0);
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo");
    int32_t limit = shard->catalog->ruleset.stack_limit;
    sell(ada, "katana", 1, 1000, "");
    test_player_order(ada, "give gold %d", limit - GOLD - 100);
    fill_pack(ada);
    buy(bo, "katana", 1, 1000, "");

    // Each time she makes room for 200 more, asks twice, and the shard dies at another moment.
    int64_t spent = 0, owed = 970;
    for (int32_t ms = 0; ms <= 300; ms += 100) {
        assert_ok(
            test_player_ask(ada, "drop", ITEM ",'amount':200", test_player_item(ada, "gold")));
        spent += 200;
        test_player_do(ada, "market_collect");
        test_player_do(ada, "market_collect");
        test_shard_run(shard, ms);
        test_shard_crash_and_restart(shard);
        test_player_rejoin(ada);
        settle(ada, test_player_do(ada, "market"));
        assert_int_equal(test_player_holds(ada, "gold"), limit);
        assert_int_equal(listed(ada, "gold", "kept"), owed - 100 - spent);
    }
    test_shard_destroy(shard);
}

TEST(the_fee_of_the_largest_order_comes_out_of_its_price_and_a_larger_is_refused)
{
    TestShard *shard = create_shard(0);
    int32_t limit = shard->catalog->ruleset.stack_limit =
        100000000; // its fee passes 2^31 on the way
    shard->catalog->ruleset.market_fee_percent = 50;
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo");
    test_player_order(bo, "give gold %d", limit - GOLD);
    assert_int_equal(
        test_player_ask(bo, "market_buy", "'key':'katana','amount':43,'price':%d", limit),
        PROTO_ERROR_BAD_AMOUNT);
    sell(ada, "katana", 1, limit, "");
    buy(bo, "katana", 1, limit, "");
    assert_int_equal(test_player_holds(bo, "gold"), 0);
    assert_int_equal(gained(ada), limit / 2);
    test_shard_destroy(shard);
}

TEST(orders_are_limited_in_number_and_in_time)
{
    TestShard *shard = create_shard(0);
    shard->catalog->ruleset.market_orders_each = 2;
    shard->catalog->ruleset.market_order_hours = 1;
    TestPlayer *ada = join(shard, "Ada");
    sell(ada, INGOT, 10, 5, "");
    buy(ada, "katana", 1, 70, "");
    buy(ada, "bag", 1, 9, "");
    assert_true(was_told(ada, "The market can take no more"));
    assert_int_equal(gained(ada), -70);

    assert_ok(test_player_do(ada, "logout"));
    test_player_hang_up(ada);
    test_shard_run(shard, 3600 * 1000);
    test_player_rejoin(ada);
    listed(ada, INGOT, "sell");
    test_shard_run(shard, SETTLE_MS);
    assert_int_equal(listed(ada, INGOT, "kept"), 10);
    assert_int_equal(gained(ada), 0);
    test_shard_destroy(shard);
}

TEST(a_market_serves_players_on_other_sims_and_outlives_each_of_them)
{
    TestShard *shard = create_shard(3);
    TestPlayer *ada = join(shard, "Ada"), *bo = join(shard, "Bo");
    test_player_order(bo, "go %d %d", HOME.x + 3, HOME.y);
    sell(ada, INGOT, 30, 10, "");
    for (size_t dead = 0; dead < 3; dead++) {
        assert_int_equal(listed(bo, INGOT, "sell"), 30 - 10 * dead);
        assert_ok(test_player_ask(bo, "market_buy", "'key':'%s','amount':10,'price':10", INGOT));
        if (dead < 2)
            test_sim_kill(shard->sims.items[dead]);
        test_shard_run(shard, 6000);
        listed(ada, INGOT, "sell");
        test_shard_run(shard, SETTLE_MS);
    }
    assert_int_equal(test_player_holds(bo, INGOT), 30);
    assert_int_equal(gained(ada), 3 * 97);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_forged_sword_keeps_its_make_and_sells_through_crashes_while_its_maker_is_away),
        cmocka_unit_test(
            the_best_price_fills_first_then_the_oldest_and_the_history_keeps_each_period),
        cmocka_unit_test(an_order_to_buy_takes_what_it_asked_for_and_the_goods_wait_in_that_town),
        cmocka_unit_test(a_bad_order_is_refused_whole),
        cmocka_unit_test(an_offer_goes_to_one_buyer_and_to_no_trade_and_only_its_owner_can_end_it),
        cmocka_unit_test(goods_and_gold_that_do_not_fit_wait_at_the_market),
        cmocka_unit_test(gold_that_is_collected_in_parts_through_crashes_is_paid_once),
        cmocka_unit_test(
            the_fee_of_the_largest_order_comes_out_of_its_price_and_a_larger_is_refused),
        cmocka_unit_test(orders_are_limited_in_number_and_in_time),
        cmocka_unit_test(a_market_serves_players_on_other_sims_and_outlives_each_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

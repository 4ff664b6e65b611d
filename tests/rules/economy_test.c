// Random item, trade, shop and market commands, with the audit and more after every one.
#include "support/test.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/market.h"
#include "rules/arena_state.h"
#include "rules/bazaar.h"
#include "rules/market/market.h"
#include "rules/trade/works.h"
#include "support/ring.h"

enum {
    SEEDS = 4,
    COMMANDS_PER_SEED = 25000,
    STACK_LIMIT = 500,
};

static const char *const KEYS[] = {"iron_ingot", "iron_ingot", "arrow", "longsword",
                                   "bag",        "gold",       "apple", "moon"};

static const char *const GIFTS[] = {"gold 300",      "gold 500",  "iron_ingot 30",
                                    "iron_ingot 60", "arrow 400", "strength_potion 3",
                                    "bag",           "longsword", "longsword 1 bronze fine"};

// How often each is sent.
static const int32_t WEIGHTS[PROTO_COMMAND_COUNT] = {
    [PROTO_COMMAND_DROP] = 5,          [PROTO_COMMAND_TAKE] = 4,
    [PROTO_COMMAND_MOVE] = 12,         [PROTO_COMMAND_EQUIP] = 3,

    [PROTO_COMMAND_USE] = 1,           [PROTO_COMMAND_BANK] = 1,
    [PROTO_COMMAND_SEND] = 1,          [PROTO_COMMAND_SHOP] = 1,
    [PROTO_COMMAND_BUY] = 4,           [PROTO_COMMAND_SELL] = 8,
    [PROTO_COMMAND_COMMISSION] = 2,    [PROTO_COMMAND_TRADE] = 3,
    [PROTO_COMMAND_OFFER] = 5,         [PROTO_COMMAND_RETRACT] = 1,
    [PROTO_COMMAND_STAKE] = 2,         [PROTO_COMMAND_ACCEPT] = 12,
    [PROTO_COMMAND_DECLINE] = 1,       [PROTO_COMMAND_MARKET] = 1,
    [PROTO_COMMAND_MARKET_SELL] = 14,  [PROTO_COMMAND_MARKET_BUY] = 14,
    [PROTO_COMMAND_MARKET_CANCEL] = 3, [PROTO_COMMAND_MARKET_COLLECT] = 3,
};

typedef struct Score {
    int64_t done[PROTO_COMMAND_COUNT], refused[PROTO_COMMAND_COUNT];
    int64_t errors[PROTO_ERROR_COUNT];
    int64_t trades, fees;
} Score;

#define ANY_OF(bazaar, list) ((list)[rng_range(&(bazaar)->rng, 0, COUNT_OF(list) - 1)])

static bool one_in(Bazaar *bazaar, int32_t times)
{
    return rng_chance(&bazaar->rng, 1, times);
}

static const Holdings *holdings_of(const Body *player)
{
    return &player->player->character.holdings;
}

static const Market *market_of(const Bazaar *bazaar)
{
    return (const Market *)bazaar->offices[OFFICE_MARKET];
}

static bool is_anything(const Item *item)
{
    return item != NULL;
}

static bool is_ware(const Item *item)
{
    return item->container && !item->traits.bound_to && !text_equal(item->key, "gold");
}

// Mostly one that suits; now and then anybody's, or one that is gone.
static Id any_item(Bazaar *bazaar, const Holdings *holdings, bool (*suits)(const Item *))
{
    const StoreItems *all = &bazaar->stored.items;
    if (!holdings->items.count || one_in(bazaar, 12))
        return all->items[rng_next(&bazaar->rng) % all->count].id + one_in(bazaar, 4);
    const Item *item = NULL;
    for (int tries = 0; tries < 8 && !(item && suits(item)); tries++)
        item = &holdings->items.items[rng_next(&bazaar->rng) % holdings->items.count];
    return item->id;
}

static int32_t any_number(Bazaar *bazaar)
{
    static const int32_t AWKWARD[] = {STACK_LIMIT - 1, STACK_LIMIT, STACK_LIMIT + 1,
                                      46341,           65536,       INT32_MAX};
    return one_in(bazaar, 16) ? ANY_OF(bazaar, AWKWARD)
                              : rng_range(&bazaar->rng, 1, one_in(bazaar, 3) ? 80 : 8);
}

static const MarketOrder *any_order(Bazaar *bazaar, const MarketOrders *orders)
{
    return orders->count && !one_in(bazaar, 3)
               ? &orders->items[rng_next(&bazaar->rng) % orders->count]
               : NULL;
}

static void fill_in_market(Bazaar *bazaar, ProtoCommand *command, const char *key)
{
    const Market *market = market_of(bazaar);
    bool collecting = command->type == PROTO_COMMAND_MARKET_COLLECT;
    const MarketOrder *order = any_order(bazaar, collecting ? &market->lots : &market->orders);
    if (command->type == PROTO_COMMAND_MARKET) {
        TEXT_COPY(command->market.key, key);
    } else if (collecting) {
        command->market_collect.order = order ? order->id : 0;
    } else if (command->type == PROTO_COMMAND_MARKET_CANCEL) {
        command->market_cancel.order = order ? order->id : 0;
    } else {
        ProtoMarketBuy *buy = &command->market_buy;
        buy->amount = any_number(bazaar);
        buy->price = order && one_in(bazaar, 2) ? order->terms.price : any_number(bazaar);
        buy->order = order && one_in(bazaar, 4) ? order->id : 0;
        TEXT_COPY(buy->key, order ? order->terms.key : key);
        TEXT_COPY(buy->material, one_in(bazaar, 12) ? "bronze" : "");
    }
}

// One who has a trade open mostly sees to that.
static ProtoCommandType any_type(Bazaar *bazaar, const Body *player)
{
    bool trading = deals_find(bazaar->ring->arena, player->id) != NULL;
    for (;;) {
        ProtoCommandType type =
            (ProtoCommandType)rng_range(&bazaar->rng, 0, PROTO_COMMAND_COUNT - 1);
        bool needs_trade = type >= PROTO_COMMAND_OFFER && type <= PROTO_COMMAND_DECLINE;
        if (rng_chance(&bazaar->rng, WEIGHTS[type], trading == needs_trade ? 14 : 70))
            return type;
    }
}

static ProtoCommand any_command(Bazaar *bazaar, const Body *player)
{
    ProtoCommand command = {any_type(bazaar, player)};
    const Arena *arena = bazaar->ring->arena;
    Id item = any_item(bazaar, holdings_of(player), one_in(bazaar, 3) ? is_anything : is_ware);
    Id into =
        any_item(bazaar, holdings_of(player), one_in(bazaar, 4) ? is_anything : item_is_container);
    int32_t number = any_number(bazaar), amount = one_in(bazaar, 2) ? 0 : any_number(bazaar);
    const Item *held = holdings_find(holdings_of(player), item);
    if (held && amount > held->amount && !one_in(bazaar, 4))
        amount = held->amount;
    const char *key = ANY_OF(bazaar, KEYS);
    const Body *other = ANY_OF(bazaar, bazaar->players);
    Id keeper = arena->shops.list.items[rng_range(&bazaar->rng, 1, 2)].keeper;
    const Deal *deal = deals_find(arena, player->id);
    switch (command.type) {
    case PROTO_COMMAND_DROP:
        command.drop = (ProtoDrop){item, amount};
        break;
    case PROTO_COMMAND_TAKE:
        command.take = (ProtoTake){any_item(bazaar, &arena->ground, is_anything), amount};
        break;
    case PROTO_COMMAND_MOVE:
        command.move = (ProtoMove){item, amount, into};
        break;
    case PROTO_COMMAND_EQUIP:
        command.equip.item = item;
        break;
    case PROTO_COMMAND_USE:
        command.use.item = item;
        break;
    case PROTO_COMMAND_SEND:
        command.send = (ProtoSend){item, amount};
        TEXT_COPY(command.send.to, other->player->character.name);
        break;
    case PROTO_COMMAND_SHOP:
        command.shop.keeper = keeper;
        break;
    case PROTO_COMMAND_BUY:
        command.buy = (ProtoBuy){keeper, .amount = number};
        TEXT_COPY(command.buy.key, key);
        break;
    case PROTO_COMMAND_SELL:
        command.sell = (ProtoSell){keeper, item, amount};
        break;
    case PROTO_COMMAND_COMMISSION:
        command.commission = (ProtoCommission){keeper, item, .dye = "teal"};
        TEXT_COPY(command.commission.work,
                  work_key((KeeperWork)rng_range(&bazaar->rng, 0, WORK_COUNT - 1)));
        break;
    case PROTO_COMMAND_TRADE:
        command.trade = (ProtoTrade){other->id, amount ? 0 : item};
        break;
    case PROTO_COMMAND_OFFER:
        command.offer = (ProtoOffer){item, amount};
        break;
    case PROTO_COMMAND_RETRACT:
        command.retract.item = deal ? deal->offers[number % 2].lines[0].item : item;
        break;
    case PROTO_COMMAND_STAKE:
        command.stake.gold = amount;
        break;
    case PROTO_COMMAND_ACCEPT:
        command.accept.version = deal ? deal->version + one_in(bazaar, 8) : 1;
        break;
    case PROTO_COMMAND_MARKET_SELL:
        command.market_sell = (ProtoMarketSell){item, amount, number};
        break;
    case PROTO_COMMAND_BANK:
    case PROTO_COMMAND_DECLINE:
        break;
    default:
        fill_in_market(bazaar, &command, key);
    }
    return command;
}

static bool is_in_town(const Body *player)
{
    return place_distance(player->place, RING_CENTRE) <= 1;
}

// What befalls them between commands.
static void meddle(Bazaar *bazaar, Body *player)
{
    ProtoCommand order = {PROTO_COMMAND_GM};
    if (one_in(bazaar, is_in_town(player) ? 200 : 8)) {
        Place to = test_at(is_in_town(player) ? 20 : rng_range(&bazaar->rng, 0, 1), 0);
        TEXT_FORMAT(order.gm.line, "go %d %d", to.x, to.y);
    } else if (one_in(bazaar, 6)) {
        TEXT_FORMAT(order.gm.line, "give %s", ANY_OF(bazaar, GIFTS));
    }
    if (order.gm.line[0])
        bazaar_ask(bazaar, player, order);
    if (one_in(bazaar, 100))
        bazaar_reload(bazaar, one_in(bazaar, 4) ? OFFICE_POST : OFFICE_MARKET);
    if (one_in(bazaar, 500))
        bazaar->ring->now += 45 * 60 * 1000; // orders end, litter rots and shops restock
    bazaar_deliver_some(bazaar);
}

static uint64_t fingerprint(const Bazaar *bazaar)
{
    uint64_t print = 0;
    for (size_t i = 0; i < BAZAAR_PLAYERS; i++)
        ARRAY_FOR_EACH (const Item, item, &holdings_of(bazaar->players[i])->items)
            print += hash_mix(hash_mix(hash_mix(item->id + i) + item->container + item->slot) +
                              (uint64_t)item->amount);
    return print;
}

// No two orders stand that could have filled each other.
static void check_book(const Bazaar *bazaar)
{
    const Market *market = market_of(bazaar);
    ARRAY_FOR_EACH (const MarketOrder, buy, &market->orders) {
        if (buy->fresh || buy->terms.kind != DOCKET_BUY)
            continue;
        REQUIRE(market_escrow(market, buy)->amount == buy->terms.amount * buy->terms.price);
        ARRAY_FOR_EACH (const MarketOrder, sell, &market->orders)
            REQUIRE(sell->fresh || sell->terms.kind != DOCKET_SELL ||
                    sell->terms.price > buy->terms.price || sell->terms.owner == buy->terms.owner ||
                    !text_equal(sell->terms.key, buy->terms.key) ||
                    !market_make_suits(bazaar->ring->catalog,
                                       &market_escrow(market, sell)->traits.make,
                                       buy->terms.material, buy->terms.quality));
    }
}

// The audit is content with any reason, so gold's are checked too.
static void check_gold(const Bazaar *bazaar, Score *score)
{
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &bazaar->stored.ledger) {
        if (!text_equal(line->key, "gold"))
            continue;
        if ((line->created && !strstr("starting_kit game_master sale", line->reason)) ||
            (line->destroyed &&
             !strstr("decay purchase market_fee mending refining dyeing", line->reason)))
            fail_msg("gold came or went by %s", line->reason);
        score->fees += text_equal(line->reason, "market_fee") ? line->destroyed : 0;
    }
}

static void play(const Catalog *catalog, uint64_t seed, Score *score)
{
    Bazaar *bazaar = bazaar_create(catalog, seed);
    for (int count = 0; count < COMMANDS_PER_SEED; count++) {
        Body *player = ANY_OF(bazaar, bazaar->players);
        meddle(bazaar, player);
        ProtoCommand command = any_command(bazaar, player);
        uint64_t before = fingerprint(bazaar);
        ProtoError error = bazaar_ask(bazaar, player, command);
        bool changed = fingerprint(bazaar) != before;
        bool needs_town = command.type == PROTO_COMMAND_BANK || command.type == PROTO_COMMAND_BUY ||
                          command.type == PROTO_COMMAND_SELL ||
                          command.type == PROTO_COMMAND_COMMISSION ||
                          text_starts_with(proto_command_name(command.type), "market");
        if (error ? changed : needs_town && !is_in_town(player))
            fail_msg("seed %d, command %d: %s gave %s", (int)seed, count,
                     proto_command_name(command.type), proto_error_code(error));
        bazaar_audit(bazaar);
        check_book(bazaar);
        (error ? score->refused : score->done)[command.type]++;
        score->errors[error]++;
        score->trades += command.type == PROTO_COMMAND_ACCEPT && changed;
    }
    check_gold(bazaar, score);
    bazaar_destroy(bazaar);
}

static void limit_container(Catalog *catalog, const char *key, int32_t items)
{
    ((ItemDef *)catalog_item(catalog, key))->container.max_items = items;
}

TEST(the_audit_balances_after_each_of_a_hundred_thousand_random_commands)
{
    // Every limit is low, so that it is often met.
    Catalog *catalog = test_catalog_with(NULL);
    catalog->ruleset.stack_limit = STACK_LIMIT;
    catalog->ruleset.market_orders_each = 6;
    catalog->ruleset.market_fee_percent = 25;
    catalog->ruleset.market_order_hours = 1;
    catalog->ruleset.decay_seconds = 10;
    catalog->ruleset.post_seconds = 1;
    limit_container(catalog, "backpack", 14);
    limit_container(catalog, "bag", 4);
    limit_container(catalog, "bank_box", 5);

    Score score = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        play(catalog, seed, &score);
    catalog_destroy(catalog);

    // It must really have been through something.
    for (ProtoCommandType type = 0; type < PROTO_COMMAND_COUNT; type++) {
        if (!WEIGHTS[type])
            continue;
        print_message("%-15s %5d done, %5d refused\n", proto_command_name(type),
                      (int)score.done[type], (int)score.refused[type]);
        assert_true(score.done[type] > 0 && score.refused[type] > 0);
    }
    print_message("%d trades, %d gold in fees, %d full\n", (int)score.trades, (int)score.fees,
                  (int)score.errors[PROTO_ERROR_FULL]);
    assert_true(score.errors[PROTO_OK] > SEEDS * COMMANDS_PER_SEED / 4);
    assert_true(score.errors[PROTO_ERROR_FULL] > 500 && score.trades > 200 && score.fees > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_audit_balances_after_each_of_a_hundred_thousand_random_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

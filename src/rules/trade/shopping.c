// Buying from keepers, selling to them, and having them work on a piece. What a shop holds is a
// count and not items: a ware is created when it is bought, and what is sold to a keeper leaves the
// world.
#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/commands.h"
#include "rules/items/custody.h"
#include "rules/items/exchange.h"
#include "rules/player.h"
#include "rules/realms/realm.h"
#include "rules/trade/prices.h"
#include "rules/trade/purse.h"
#include "rules/trade/works.h"

#define PRICE_MOVED "The price has changed."

// A rate, and the count that a deal at it would raise.
typedef struct Terms {
    ProtoRate rate;
    TallyName tally;
} Terms;

static bool ask_for(const Arena *arena, const Shop *shop, const WareLine *ware, Terms *terms)
{
    const Catalog *catalog = arena->desc.catalog;
    int32_t stock = prices_stock(catalog, shop->town, ware);
    if (!stock)
        return false;
    terms->tally = keeper_tally(arena, shop, TALLY_SOLD, ware->item, stock);
    terms->rate = prices_ask(catalog, shop->town, ware,
                             tallies_count(&arena->shops.tallies, terms->tally, arena->now));
    return true;
}

static bool holds_anything(const Holdings *holdings, const Item *container)
{
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (item->container == container->id)
            return true;
    return false;
}

static TallyName purse_of(const Arena *arena, const Shop *shop)
{
    TallyName purse = keeper_tally(arena, shop, TALLY_PAID, PURSE_COIN, shop->def->purse);
    purse.piece_ms = MAX(purse.piece_ms, 1);
    return purse;
}

// Lowers a bid's amount to what the keeper can pay for. With a full purse it can always buy one
// piece, and is then in debt for a while.
static void fit_to_purse(const Arena *arena, const Shop *shop, ProtoRate *bid)
{
    int32_t paid = tallies_count(&arena->shops.tallies, purse_of(arena, shop), arena->now);
    int32_t fits = MIN(paid == 0, bid->amount);
    for (int32_t too_many = bid->amount + 1; too_many - fits > 1;) {
        int32_t amount = fits + (too_many - fits) / 2;
        if (proto_rate_total(bid, amount) <= shop->def->purse - paid)
            fits = amount;
        else
            too_many = amount;
    }
    bid->strapped = fits < bid->amount;
    bid->amount = fits;
}

static Outcome bid_for(const Arena *arena, const Shop *shop, const Holdings *holdings,
                       const Item *item, Terms *terms)
{
    const Catalog *catalog = arena->desc.catalog;
    const Outcome unwanted = {PROTO_ERROR_BAD_MOVE, "This shop does not deal in that."};
    Outcome outcome = item->def ? item_may_change_hands(holdings, item) : unwanted;
    if (outcome.error)
        return outcome;
    if (item_is_container(item) && holds_anything(holdings, item))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Empty it first."};
    terms->tally = keeper_tally(arena, shop, TALLY_BOUGHT, item->def->key,
                                prices_appetite(catalog, item->def));
    int32_t bought = tallies_count(&arena->shops.tallies, terms->tally, arena->now);
    if (!prices_bid(catalog, shop->town, shop->def, (Goods){item->def, &item->traits.make}, bought,
                    &terms->rate))
        return unwanted;
    terms->rate.item = item->id;
    fit_to_purse(arena, shop, &terms->rate);
    return (Outcome){0};
}

static Estimate estimate_for(const Arena *arena, const Shop *shop, const Holdings *holdings,
                             const Item *item, KeeperWork work)
{
    if (!item->def || holdings_is_banked(holdings, item))
        return (Estimate){"This shop does not work on that."};
    return work_estimate(arena->desc.catalog, shop->def, (Goods){item->def, &item->traits.make},
                         work);
}

static ProtoRate rate_of_work(const Item *item, KeeperWork work, int64_t fee)
{
    ProtoRate rate = {.item = item->id, .amount = 1, .index = 100};
    rate.price = MIN(fee, INT32_MAX) * PROTO_RATE_SCALE;
    TEXT_COPY(rate.key, item->key);
    TEXT_COPY(rate.work, work_key(work));
    return rate;
}

static Outcome reply_with_rates(Arena *arena, const Body *player, const Shop *shop, int64_t seq,
                                bool durable)
{
    const Holdings *holdings = &player->player->character.holdings;
    ARRAY(ProtoRate) rates = {0};
    Terms terms;
    for (int32_t i = 0; i < shop->def->wares_count; i++)
        if (ask_for(arena, shop, &shop->def->wares[i], &terms))
            ARRAY_PUSH(&rates, terms.rate);
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (!bid_for(arena, shop, holdings, item, &terms).error)
            ARRAY_PUSH(&rates, terms.rate);
    for (KeeperWork work = 0; work < WORK_COUNT; work++) {
        ARRAY_FOR_EACH (const Item, item, &holdings->items) {
            Estimate estimate = estimate_for(arena, shop, holdings, item, work);
            if (!estimate.objection)
                ARRAY_PUSH(&rates, rate_of_work(item, work, estimate.fee));
        }
    }
    ProtoReply reply = {
        .seq = seq, .has_rates = true, .rates = rates.items, .rate_count = rates.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply, durable});
    return (Outcome){.taken_over = true};
}

Outcome command_shop(Arena *arena, Body *player, const ProtoCommand *command)
{
    const Shop *shop;
    Outcome outcome = keeper_attend(arena, player, command->shop.keeper, &shop);
    return shop ? reply_with_rates(arena, player, shop, command->seq, false) : outcome;
}

// Carries out an exchange, and books it. `gold` is what the player gains by it.
static ProtoError settle(Arena *arena, Body *player, const Shop *shop, const Terms *terms,
                         const Exchange *exchange, int64_t gold)
{
    ProtoError refusal =
        item_exchange(&arena->out.items, &player->player->character.holdings, exchange);
    if (refusal)
        return refusal;
    int32_t amount = gold < 0 ? exchange->makes->amount : exchange->takes->amount;
    char party[NAME_SIZE];
    TEXT_FORMAT(party, "%s, %s", shop->def->name, shop->town->name);
    purse_note(arena, player, gold, (Payment){exchange->reason, terms->rate.key, amount, party});
    realm_note_income(arena, player, gold);
    tallies_add(&arena->shops.tallies, terms->tally, amount, arena->now);
    tallies_add(&arena->shops.tallies, purse_of(arena, shop), (int32_t)gold, arena->now);
    charter_tithe(arena, shop->keeper, -gold);
    return PROTO_OK;
}

static const WareLine *find_ware(const KeeperDef *keeper, const char *key)
{
    for (int32_t i = 0; i < keeper->wares_count; i++)
        if (text_equal(keeper->wares[i].item, key))
            return &keeper->wares[i];
    return NULL;
}

Outcome command_buy(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoBuy *buy = &command->buy;
    const Shop *shop;
    Outcome outcome = keeper_attend(arena, player, buy->keeper, &shop);
    if (!shop)
        return outcome;
    const WareLine *ware = find_ware(shop->def, buy->key);
    Terms terms;
    if (!ware || !ask_for(arena, shop, ware, &terms))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "This shop does not sell that."};
    if (buy->amount < 1 || buy->amount > terms.rate.amount)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT, "The shop does not have that many."};
    int64_t cost = proto_rate_total(&terms.rate, buy->amount);
    if (buy->limit && cost > buy->limit)
        return (Outcome){PROTO_ERROR_CHANGED, PRICE_MOVED};
    if (cost > MIN(purse_count(player), INT32_MAX))
        return (Outcome){PROTO_ERROR_NO_GOLD};

    ItemNeed coins = {PURSE_COIN, (int32_t)cost};
    Item goods = item_model(catalog_item(arena->desc.catalog, ware->item), buy->amount);
    Exchange exchange = {&coins, 1, &goods, 1, player_backpack(player), "purchase"};
    outcome.error = settle(arena, player, shop, &terms, &exchange, -cost);
    return outcome.error ? outcome : reply_with_rates(arena, player, shop, command->seq, true);
}

Outcome command_sell(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoSell *sell = &command->sell;
    const Shop *shop;
    Outcome outcome = keeper_attend(arena, player, sell->keeper, &shop);
    if (!shop)
        return outcome;
    const Holdings *holdings = &player->player->character.holdings;
    const Item *item = holdings_find(holdings, sell->item);
    if (!item)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    Terms terms;
    outcome = bid_for(arena, shop, holdings, item, &terms);
    if (outcome.error)
        return outcome;
    int32_t amount = sell->amount ? sell->amount : item->amount;
    if (amount < 1 || amount > item->amount)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    if (amount > terms.rate.amount)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT, terms.rate.strapped
                                                     ? "The keeper is short of coin for now."
                                                     : "The shop cannot use that many for now."};
    int64_t gold = proto_rate_total(&terms.rate, amount);
    if (gold < sell->limit)
        return (Outcome){PROTO_ERROR_CHANGED, PRICE_MOVED};
    const ItemDef *coin = catalog_item(arena->desc.catalog, PURSE_COIN);
    if (gold < 1 || !coin)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT, "That is not worth a coin here."};
    if (gold > INT32_MAX)
        return (Outcome){PROTO_ERROR_FULL};

    ItemNeed goods = {.amount = amount, .id = item->id};
    Item coins = item_model(coin, (int32_t)gold);
    Exchange exchange = {&goods, 1, &coins, 1, player_backpack(player), "sale"};
    outcome.error = settle(arena, player, shop, &terms, &exchange, gold);
    return outcome.error ? outcome : reply_with_rates(arena, player, shop, command->seq, true);
}

Outcome command_commission(Arena *arena, Body *player, const ProtoCommand *command)
{
    static const char *const KINDS[WORK_COUNT] = {"mending", "refining", "dyeing"};
    const ProtoCommission *asked = &command->commission;
    const Shop *shop;
    Outcome outcome = keeper_attend(arena, player, asked->keeper, &shop);
    if (!shop)
        return outcome;
    KeeperWork work = work_from_key(asked->work);
    if (work == WORK_COUNT)
        return (Outcome){PROTO_ERROR_BAD_FIELD, "The work is mend, refine or dye."};
    if (work == WORK_DYE && !catalog_dye(arena->desc.catalog, asked->dye))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "There is no such dye."};
    Holdings *holdings = &player->player->character.holdings;
    const Item *item = holdings_find(holdings, asked->item);
    if (!item)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    Estimate estimate = estimate_for(arena, shop, holdings, item, work);
    if (work == WORK_DYE && text_equal(item->traits.dye, asked->dye))
        estimate.objection = "It is that colour already.";
    if (estimate.objection)
        return (Outcome){PROTO_ERROR_BAD_STATE, estimate.objection};
    if (asked->limit && estimate.fee > asked->limit)
        return (Outcome){PROTO_ERROR_CHANGED, PRICE_MOVED};

    ItemTraits traits = item->traits;
    traits.make = estimate.make;
    if (work == WORK_DYE)
        TEXT_COPY(traits.dye, asked->dye);
    Payment payment = {KINDS[work], item->def->key, 1, shop->def->name};
    if ((outcome = purse_pay(arena, player, estimate.fee, payment)).error)
        return outcome;
    item_set_traits(&arena->out.items, holdings, asked->item, &traits);
    fighter_refresh(player, arena->desc.catalog);
    player->fighter.unshown = true;
    return reply_with_rates(arena, player, shop, command->seq, true);
}

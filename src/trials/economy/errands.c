// Buying and selling. A citizen knows what the keepers of a town usually ask and bid, and looks at
// the market before it deals there.
#include <math.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/trade/prices.h"
#include "rules/trade/purse.h"
#include "trials/economy/town.h"

static const double REPRICING = 1.08; // up after a ware has sold out, and down after it has not

typedef struct Quote {
    Id keeper; // 0 if nobody deals in it
    double price;
    int32_t amount;
} Quote;

static Quote quote_of(const Shop *shop, ProtoRate rate)
{
    return (Quote){shop->keeper, (double)rate.price / PROTO_RATE_SCALE, rate.amount};
}

static bool is_in(const Town *town, const Shop *shop, TownName name)
{
    return shop->town == &town->ring->townships.towns.items[name];
}

static Quote best_ask(const Town *town, const char *key)
{
    const Catalog *catalog = town->ring->catalog;
    Quote best = {0};
    ARRAY_FOR_EACH (const Shop, shop, &town->ring->arena->shops.list) {
        for (int32_t i = 0; is_in(town, shop, TOWN_HOME) && i < shop->def->wares_count; i++) {
            const WareLine *ware = &shop->def->wares[i];
            if (!text_equal(ware->item, key) || !prices_stock(catalog, shop->town, ware))
                continue;
            Quote quote = quote_of(shop, prices_ask(catalog, shop->town, ware, 0));
            if (!best.keeper || quote.price < best.price)
                best = quote;
        }
    }
    return best;
}

static Quote best_bid(const Town *town, TownName name, Goods goods)
{
    Quote best = {0};
    ProtoRate rate;
    ARRAY_FOR_EACH (const Shop, shop, &town->ring->arena->shops.list)
        if (is_in(town, shop, name) &&
            prices_bid(town->ring->catalog, shop->town, shop->def, goods, 0, &rate) &&
            quote_of(shop, rate).price > best.price)
            best = quote_of(shop, rate);
    return best;
}

static void look(Town *town, Citizen *citizen, const char *key)
{
    ProtoCommand command = {.type = PROTO_COMMAND_MARKET};
    TEXT_COPY(command.market.key, key);
    citizen_ask(town, citizen, command);
}

static void reprice(const Town *town, const Citizen *citizen, const char *key, Listing *listing)
{
    double least = best_bid(town, TOWN_HOME, (Goods){catalog_item(town->ring->catalog, key)}).price;
    double most = MAX(best_ask(town, key).price, least);
    if (listing->price == 0)
        listing->price = (least + most) / 2;
    else if (listing->amount)
        listing->price *= citizen->unsold ? 1 / REPRICING : REPRICING;
    listing->price = MIN(MAX(listing->price, least), most);
    listing->amount = 0;
}

// Sees how each of its wares has sold, and then takes back what is left.
bool errand_withdraw(Town *town, Citizen *citizen)
{
    const Quota *wares = citizen->vocation->wares;
    size_t line = citizen->turn;
    if (line > 0)
        reprice(town, citizen, wares[line - 1].key, &citizen->listings[line - 1]);
    if (wares[line].key)
        look(town, citizen, wares[line].key);
    else if (line > 0)
        citizen_ask(town, citizen, (ProtoCommand){.type = PROTO_COMMAND_MARKET_CANCEL});
    return !wares[line].key;
}

bool errand_list(Town *town, Citizen *citizen)
{
    const Quota *ware = &citizen->vocation->wares[citizen->turn];
    const Item *item = ware->key ? citizen_packed(citizen, ware->key) : NULL;
    if (item) {
        Listing *listing = &citizen->listings[citizen->turn];
        listing->amount = MIN(item->amount, ware->amount);
        ProtoMarketSell sell = {item->id, listing->amount, MAX(1, (int32_t)lround(listing->price))};
        citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_MARKET_SELL, .market_sell = sell});
    }
    return !ware->key;
}

// Three turns for each need: it looks, buys on the market if that is no dearer, and gets the rest
// from a keeper.
bool errand_supply(Town *town, Citizen *citizen)
{
    const Quota *need = &citizen->vocation->needs[citizen->turn / 3];
    if (!need->key)
        return true;
    int32_t wanted = need->amount - citizen_count(citizen, need->key);
    double gold = (double)purse_count(citizen->body);
    Quote ask = best_ask(town, need->key);
    const ProtoOrder *offer = &citizen->cheapest;
    if (wanted <= 0) {
        citizen->turn += 2 - citizen->turn % 3;
    } else if (citizen->turn % 3 == 0) {
        look(town, citizen, need->key);
    } else if (citizen->turn % 3 == 1) {
        if (!offer->id || offer->price > gold || (ask.keeper && offer->price > ask.price))
            return false;
        ProtoMarketBuy buy = {.amount =
                                  MIN(MIN(wanted, offer->amount), (int32_t)(gold / offer->price)),
                              .price = offer->price,
                              .order = offer->id};
        TEXT_COPY(buy.key, need->key);
        citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_MARKET_BUY, .market_buy = buy});
    } else if (ask.keeper) {
        double dearest =
            ask.price * (100 + town->ring->catalog->ruleset.commerce.shortage_percent) / 100;
        ProtoBuy buy = {ask.keeper,
                        .amount = MIN(MIN(wanted, ask.amount), (int32_t)(gold / dearest))};
        TEXT_COPY(buy.key, need->key);
        if (buy.amount > 0)
            citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_BUY, .buy = buy});
    }
    return false;
}

static bool is_needed(const Vocation *vocation, const char *key)
{
    for (const Quota *need = vocation->needs; need->key; need++)
        if (text_equal(need->key, key))
            return true;
    return text_equal(key, PURSE_COIN);
}

// Offers the next thing in its pack: what it hauls, or with no key whatever it does not need.
static bool sell_next(Town *town, Citizen *citizen, TownName name, const char *key)
{
    ARRAY_FOR_EACH (const Item, item, &citizen->body->player->character.holdings.items) {
        if (item->id <= citizen->last_item || !item->container ||
            (key ? !text_equal(item->key, key) : is_needed(citizen->vocation, item->key)))
            continue;
        citizen->last_item = item->id;
        Quote bid = best_bid(town, name, (Goods){item->def, &item->traits.make});
        ProtoSell sell = {bid.keeper, item->id, MIN(item->amount, MAX(1, bid.amount / 2))};
        if (bid.price * sell.amount >= 1)
            citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_SELL, .sell = sell});
        else
            citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_DROP, .drop.item = item->id});
        TEXT_COPY(citizen->selling, item->key);
        return false;
    }
    return true;
}

bool errand_sell(Town *town, Citizen *citizen)
{
    return sell_next(town, citizen, TOWN_HOME, NULL);
}

bool errand_haul(Town *town, Citizen *citizen)
{
    const char *cargo = citizen->vocation->hauls;
    return !cargo || sell_next(town, citizen, TOWN_ABROAD, cargo);
}

static EconomyPrice *price_line(EconomyReport *report, const char *key, Venue venue)
{
    ARRAY_FOR_EACH (EconomyPrice, line, &report->prices)
        if (line->venue == venue && text_equal(line->key, key))
            return line;
    EconomyPrice line = {.venue = venue};
    TEXT_COPY(line.key, key);
    ARRAY_PUSH(&report->prices, line);
    return &report->prices.items[report->prices.count - 1];
}

static void add_deal(EconomyPrice *line, int64_t amount, int64_t gold)
{
    line->last = (double)gold / (double)amount;
    if (!line->amount)
        line->first = line->last;
    line->amount += amount;
    line->gold += gold;
}

static void note_market(Town *town, Citizen *citizen, const ProtoReply *reply)
{
    const char *key = citizen->command.market.key;
    citizen->cheapest = (ProtoOrder){0};
    citizen->unsold = 0;
    for (size_t i = 0; i < reply->order_count; i++) {
        const ProtoOrder *order = &reply->orders[i];
        if (!text_equal(order->key, key) || !text_equal(order->side, PROTO_SIDE_SELL))
            continue;
        if (order->mine)
            citizen->unsold += order->amount;
        else if (!citizen->cheapest.id)
            citizen->cheapest = *order;
    }
    if (!reply->price_count)
        return;
    // The market's own history, which is longer than a week, takes the place of the last.
    EconomyPrice *line = price_line(town->report, key, VENUE_MARKET);
    line->amount = line->gold = 0;
    for (size_t i = 0; i < reply->price_count; i++)
        add_deal(line, reply->prices[i].amount, reply->prices[i].gold);
}

void errand_note(Town *town, Citizen *citizen, const ProtoReply *reply)
{
    const ProtoCommand *command = &citizen->command;
    int64_t gain = purse_count(citizen->body) - citizen->gold_before;
    if (command->type == PROTO_COMMAND_MARKET)
        note_market(town, citizen, reply);
    else if (command->type == PROTO_COMMAND_BUY && !reply->error)
        add_deal(price_line(town->report, command->buy.key, VENUE_FROM_KEEPERS),
                 command->buy.amount, -gain);
    else if (command->type == PROTO_COMMAND_SELL && !reply->error)
        add_deal(price_line(town->report, citizen->selling, VENUE_TO_KEEPERS), command->sell.amount,
                 gain);
}

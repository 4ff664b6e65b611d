// Buying and selling. A citizen knows what the keepers of a town usually ask and bid, and looks at
// the market before it deals there.
#include <math.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/trade/prices.h"
#include "rules/trade/purse.h"
#include "rules/trade/works.h"
#include "trials/economy/town.h"

static const double REPRICING = 1.08; // up after a ware has sold out, and down after it has not
static const double MARKUP = 1.2;     // the least, on the makings

enum {
    SAVINGS = 500,           // gold that it keeps by; it spends the rest on its gear
    MEND_BELOW_PERCENT = 60, // of a piece's durability
};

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

// Of one piece, if all its makings came from the keepers.
static double cost_of_making(const Town *town, const char *key)
{
    const RecipeDef *recipe = recipe_making(town->ring->catalog, key);
    Bill bill =
        recipe ? recipe_bill(recipe, recipe_material(town->ring->catalog, recipe, "")) : (Bill){0};
    double cost = 0;
    for (int32_t i = 0; recipe && i < bill.count; i++)
        cost += best_ask(town, bill.lines[i].item).price * bill.lines[i].amount / recipe->amount;
    return cost;
}

static void reprice(const Town *town, const Citizen *citizen, const char *key, Listing *listing)
{
    double least = best_bid(town, TOWN_HOME, (Goods){catalog_item(town->ring->catalog, key)}).price;
    double most = MAX(floor(best_ask(town, key).price), least);
    if (!vocation_refines(citizen->vocation, key))
        least = MIN(MAX(least, MARKUP * cost_of_making(town, key)), most);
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
    const Item *item = NULL;
    ARRAY_FOR_EACH (const Item, each, &citizen->body->player->character.holdings.items)
        if (ware->key && text_equal(each->key, ware->key) && each->container &&
            !each->traits.bound_to)
            item = each;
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

static int32_t spare_of(const Citizen *citizen, const Item *item)
{
    for (const Quota *need = citizen->vocation->needs; need->key; need++)
        if (text_equal(need->key, item->key))
            return MIN(item->amount, citizen_count(citizen, item->key) - 2 * need->amount);
    return text_equal(item->key, PURSE_COIN) ? 0 : item->amount;
}

// Offers the next thing in its pack: what it hauls, or with no key whatever it does not need.
// It first asks how many the keeper will take.
static bool sell_next(Town *town, Citizen *citizen, TownName name, const char *key)
{
    if (citizen->command.type == PROTO_COMMAND_SHOP && citizen->selling.amount > 0) {
        citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_SELL, .sell = citizen->selling});
        return false;
    }
    ARRAY_FOR_EACH (const Item, item, &citizen->body->player->character.holdings.items) {
        int32_t amount = !key                         ? spare_of(citizen, item)
                         : text_equal(item->key, key) ? item->amount
                                                      : 0;
        if (item->id <= citizen->last_item || !item->container || item->traits.bound_to ||
            amount < 1)
            continue;
        citizen->last_item = item->id;
        Quote bid = best_bid(town, name, (Goods){item->def, &item->traits.make});
        citizen->selling = (ProtoSell){bid.keeper, item->id, MIN(amount, MAX(1, bid.amount / 2))};
        if (bid.price * citizen->selling.amount >= 1)
            citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_SHOP, .shop = {bid.keeper}});
        else if (amount == item->amount)
            citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_DROP, .drop.item = item->id});
        TEXT_COPY(citizen->ware, item->key);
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

static bool is_in_use(const Citizen *citizen, const Item *item)
{
    return item->slot > SLOT_BACKPACK || (item->container && spare_of(citizen, item) < 1);
}

// What it has over its savings goes on the cheapest work that its gear could do with. What is worn
// and ordinary it leaves to break.
bool errand_spend(Town *town, Citizen *citizen)
{
    const Catalog *catalog = town->ring->catalog;
    ProtoCommission best = {0};
    int64_t least = purse_count(citizen->body) - SAVINGS;
    ARRAY_FOR_EACH (const Item, item, &citizen->body->player->character.holdings.items) {
        ResolvedItem piece = item_resolve(catalog, item->def, &item->traits.make);
        bool is_fine = piece.rarity > item_resolve(catalog, item->def, NULL).rarity;
        bool is_worn = piece.durability * 100 < piece.max_durability * MEND_BELOW_PERCENT;
        KeeperWork work = is_worn ? WORK_MEND : WORK_REFINE;
        if (!is_in_use(citizen, item) || (is_worn && !is_fine))
            continue;
        ARRAY_FOR_EACH (const Shop, shop, &town->ring->arena->shops.list) {
            Estimate estimate =
                work_estimate(catalog, shop->def, (Goods){item->def, &item->traits.make}, work);
            if (!is_in(town, shop, TOWN_HOME) || estimate.objection || estimate.fee > least)
                continue;
            least = estimate.fee;
            best = (ProtoCommission){shop->keeper, item->id};
            TEXT_COPY(best.work, work_key(work));
        }
    }
    if (!best.item || (citizen->turn > 0 && citizen->refused))
        return true;
    citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_COMMISSION, .commission = best});
    return false;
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

static void note_appetite(Citizen *citizen, const ProtoReply *reply)
{
    int32_t wanted = 0;
    for (size_t i = 0; i < reply->rate_count; i++)
        if (reply->rates[i].item == citizen->selling.item && !reply->rates[i].work[0])
            wanted = reply->rates[i].amount;
    citizen->selling.amount = MIN(citizen->selling.amount, wanted);
}

void errand_note(Town *town, Citizen *citizen, const ProtoReply *reply)
{
    const ProtoCommand *command = &citizen->command;
    int64_t gain = purse_count(citizen->body) - citizen->gold_before;
    if (command->type == PROTO_COMMAND_BUY && citizen->vocation->hauls)
        town->report->cargo -= gain;
    if (command->type == PROTO_COMMAND_MARKET)
        note_market(town, citizen, reply);
    else if (command->type == PROTO_COMMAND_SHOP)
        note_appetite(citizen, reply);
    else if (command->type == PROTO_COMMAND_COMMISSION)
        citizen->capital += gain;
    else if (command->type == PROTO_COMMAND_BUY && !reply->error)
        add_deal(price_line(town->report, command->buy.key, VENUE_FROM_KEEPERS),
                 command->buy.amount, -gain);
    else if (command->type == PROTO_COMMAND_SELL && !reply->error)
        add_deal(price_line(town->report, citizen->ware, VENUE_TO_KEEPERS), command->sell.amount,
                 gain);
}

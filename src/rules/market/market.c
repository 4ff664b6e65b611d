#include "rules/market/market.h"

#include <inttypes.h>

#include "base/idmap.h"
#include "base/text.h"
#include "rules/trade/purse.h"

static ItemBook *book_of(Market *market)
{
    return &market->office.out.items;
}

static int64_t end_of_term(const Market *market)
{
    return market->office.now + (int64_t)market->office.ruleset->market_order_hours * 3600 * 1000;
}

const Item *market_escrow(const Market *market, const MarketOrder *order)
{
    return holdings_find(&market->office.holdings, order->escrow);
}

bool market_has_ids(const Market *market)
{
    return office_ids_left(&market->office) >= MARKET_IDS_PER_DEAL;
}

void market_send(Market *market, Docket docket, DocketKind kind, Id item, int32_t amount)
{
    docket.kind = kind;
    ProtoError refusal =
        docket_send(&docket, book_of(market), &market->office.holdings, item, amount);
    ASSERT(!refusal);
    market->office.unsaved = true;
}

static bool join_lot(Market *market, Id owner, Id item, int32_t amount)
{
    Holdings *holdings = &market->office.holdings;
    ARRAY_FOR_EACH (MarketOrder, lot, &market->lots) {
        if (lot->terms.owner == owner &&
            item_transfer(book_of(market), holdings, item, amount,
                          (ItemSpot){holdings, .stack = lot->escrow}) == PROTO_OK) {
            lot->ends_at = end_of_term(market);
            return true;
        }
    }
    return false;
}

void market_keep(Market *market, const Docket *owner, Id item, int32_t amount)
{
    Holdings *holdings = &market->office.holdings;
    market->office.unsaved = true;
    if (join_lot(market, owner->owner, item, amount))
        return;
    if (amount && amount < holdings_find(holdings, item)->amount) {
        Id part = book_of(market)->ids.next;
        if (item_transfer(book_of(market), holdings, item, amount, (ItemSpot){holdings})) {
            market_send(market, *owner, DOCKET_RETURNED, item, amount); // there is no room here
            return;
        }
        item = part;
    }
    MarketOrder lot = {item, {DOCKET_KEEP, owner->town, owner->owner}, item, end_of_term(market)};
    TEXT_COPY(lot.terms.key, holdings_find(holdings, item)->key);
    ARRAY_PUSH(&market->lots, lot);
}

static size_t count_owned(const MarketOrders *orders, Id owner)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const MarketOrder, order, orders)
        count += order->terms.owner == owner;
    return count;
}

// Lots count, or the market would serve as a warehouse. Taking an offer leaves nothing behind.
static bool has_room_for(const Market *market, const Docket *terms)
{
    size_t owned =
        count_owned(&market->orders, terms->owner) + count_owned(&market->lots, terms->owner);
    return terms->only || (market->office.holdings.items.count < MARKET_ITEMS_MAX &&
                           owned < (size_t)market->office.ruleset->market_orders_each);
}

static bool is_covered(const Docket *terms, const Item *escrow)
{
    if (terms->kind == DOCKET_BUY)
        return text_equal(escrow->key, PURSE_COIN) &&
               escrow->amount >= (int64_t)terms->amount * terms->price;
    return text_equal(escrow->key, terms->key) &&
           (terms->kind == DOCKET_KEEP || escrow->amount == terms->amount);
}

static bool turn_away(Market *market, Parcel *parcel, Docket terms)
{
    terms.kind = DOCKET_REFUSED;
    if (docket_send(&terms, book_of(market), &parcel->contents, parcel_item(parcel)->id, 0))
        return false;
    ARRAY_PUSH(&book_of(market)->accepted, parcel->contents.parcel);
    return true;
}

static bool receive(Office *office, Parcel *parcel)
{
    Market *market = (Market *)office;
    const Item *item = parcel_item(parcel);
    MarketOrder order = {parcel->contents.parcel, .ends_at = end_of_term(market), .fresh = true};
    if (!item || !docket_of(parcel, &order.terms) || order.terms.kind > DOCKET_KEEP)
        return false;
    order.escrow = item->id;
    bool is_lot = order.terms.kind == DOCKET_KEEP;
    if (!is_lot && (!is_covered(&order.terms, item) || !has_room_for(market, &order.terms)))
        return turn_away(market, parcel, order.terms);
    if (parcel_accept(book_of(market), parcel, (ItemSpot){&office->holdings}))
        return false;
    if (is_lot)
        market_keep(market, &order.terms, order.escrow, 0);
    else
        ARRAY_PUSH(&market->orders, order);
    office->unsaved = true;
    return true;
}

// Goods that did not sell wait in the town; coin, and what has waited a whole term, is sent.
static void end_overdue(Market *market, MarketOrders *orders)
{
    for (size_t i = orders->count; i-- > 0 && market_has_ids(market);) {
        if (orders->items[i].ends_at > market->office.now)
            continue;
        MarketOrder order = orders->items[i];
        ARRAY_REMOVE(orders, i);
        if (order.terms.kind == DOCKET_SELL)
            market_keep(market, &order.terms, order.escrow, 0);
        else
            market_send(market, order.terms, DOCKET_RETURNED, order.escrow, 0);
    }
}

static void step(Office *office)
{
    Market *market = (Market *)office;
    end_overdue(market, &market->lots);
    end_overdue(market, &market->orders);
    market_match(market);
}

// One of the owner's, or with no id all of them. False if it ran out of ids first.
static bool hand_back(Market *market, MarketOrders *orders, Id owner, Id id)
{
    for (size_t i = 0; i < orders->count;) {
        const MarketOrder *order = &orders->items[i];
        if (order->terms.owner != owner || (id && order->id != id)) {
            i++;
            continue;
        }
        if (!market_has_ids(market))
            return false;
        market_send(market, order->terms, DOCKET_RETURNED, order->escrow, 0);
        ARRAY_REMOVE(orders, i);
    }
    return true;
}

// A petition may come twice, so ending an order that has gone is no error.
static bool answer(Office *office, Id character, const ProtoCommand *command, ProtoReply *reply)
{
    Market *market = (Market *)office;
    switch (command->type) {
    case PROTO_COMMAND_MARKET:
        market_list(market, character, &command->market, reply);
        return true;
    case PROTO_COMMAND_MARKET_CANCEL:
        return hand_back(market, &market->orders, character, command->market_cancel.order);
    case PROTO_COMMAND_MARKET_COLLECT:
        return hand_back(market, &market->lots, character, command->market_collect.order);
    default:
        return false;
    }
}

static void write_orders(const MarketOrders *orders, JsonWriter *json)
{
    ARRAY_FOR_EACH (const MarketOrder, order, orders) {
        json_begin_object(json, NULL);
        stored_put_int(json, "id", (int64_t)order->id);
        docket_write(&order->terms, json);
        stored_put_int(json, "escrow", (int64_t)order->escrow);
        stored_put_int(json, "ends_at", order->ends_at);
        stored_put_int(json, "fresh", order->fresh);
        json_end_object(json);
    }
}

static void write_state(const Office *office, JsonWriter *json)
{
    const Market *market = (const Market *)office;
    json_begin_array(json, "orders");
    write_orders(&market->orders, json);
    write_orders(&market->lots, json);
    json_end_array(json);
    history_write(&market->history, json);
}

static bool read_order(Market *market, JsonValue row, IdMap *claimed, Error *err)
{
    MarketOrder order = {.fresh = json_has(row, "fresh")};
    if (!stored_get_id(row, "id", &order.id, err) || !docket_read(row, &order.terms, err) ||
        !stored_get_id(row, "escrow", &order.escrow, err) ||
        !stored_get_time(row, "ends_at", &order.ends_at, err))
        return false;
    const Item *escrow = market_escrow(market, &order);
    if (order.terms.kind > DOCKET_KEEP || !escrow || !is_covered(&order.terms, escrow) ||
        idmap_get(claimed, order.escrow))
        return json_fail(row, err, "the market does not hold what that order needs");
    idmap_put(claimed, order.escrow, market);
    MarketOrders *list = order.terms.kind == DOCKET_KEEP ? &market->lots : &market->orders;
    ARRAY_PUSH(list, order);
    return true;
}

static bool read_state(Office *office, JsonValue from, Error *err)
{
    Market *market = (Market *)office;
    IdMap claimed = {0};
    bool read = true;
    for (JsonValue row = json_first(json_member(from, "orders")); read && json_exists(row);
         row = json_next(row))
        read = read_order(market, row, &claimed, err);
    ARRAY_FOR_EACH (const Item, item, &office->holdings.items)
        if (read && !idmap_get(&claimed, item->id))
            read = error_set(err, "item %" PRIu64 " in the market is nobody's", item->id);
    idmap_free(&claimed);
    return read && history_read(&market->history, from, err);
}

static void free_market(Office *office)
{
    Market *market = (Market *)office;
    ARRAY_FREE(&market->orders);
    ARRAY_FREE(&market->lots);
    ARRAY_FREE(&market->history);
}

const OfficeRules MARKET_RULES = {
    .size = sizeof(Market),
    .free = free_market,
    .read_state = read_state,
    .write_state = write_state,
    .receive = receive,
    .step = step,
    .answer = answer,
};

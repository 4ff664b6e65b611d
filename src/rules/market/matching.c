// A new order meets the best price first, and among equals the oldest. The price paid is that of
// the order which stood there already.
#include "base/maths.h"
#include "base/text.h"
#include "catalog/market.h"
#include "rules/market/clerk.h"
#include "rules/market/market.h"

enum {
    DEALS_PER_TICK = 32
};

static bool would_deal(const Market *market, const MarketOrder *sell, const MarketOrder *buy)
{
    const Docket *offer = &sell->terms, *want = &buy->terms;
    if (offer->kind != DOCKET_SELL || want->kind != DOCKET_BUY || offer->price > want->price ||
        offer->owner == want->owner || !text_equal(offer->key, want->key))
        return false;
    if (want->only)
        return want->only == sell->id;
    return market_make_suits(market->office.out.items.catalog,
                             &market_escrow(market, sell)->traits.make, want->material,
                             want->quality);
}

static MarketOrder *find_best(const Market *market, const MarketOrder *taker)
{
    bool buying = taker->terms.kind == DOCKET_BUY;
    MarketOrder *best = NULL;
    ARRAY_FOR_EACH (MarketOrder, other, &market->orders) {
        bool better = !best || (buying ? other->terms.price < best->terms.price
                                       : other->terms.price > best->terms.price);
        if (better && !other->fresh &&
            would_deal(market, buying ? other : taker, buying ? taker : other))
            best = other;
    }
    return best;
}

// What one side is told of a deal.
static Docket receipt_for(const MarketOrder *order, const MarketOrder *other, Sale sale)
{
    Docket receipt = {.town = order->terms.town,
                      .owner = order->terms.owner,
                      .amount = sale.amount,
                      .price = sale.price};
    TEXT_COPY(receipt.key, order->terms.key);
    TEXT_COPY(receipt.name, other->terms.name);
    return receipt;
}

static void keep_and_tell(Market *market, const Docket *receipt, Id goods)
{
    market_keep(market, receipt, goods, receipt->amount);
    Letter letter;
    docket_write(receipt, letter_begin(&letter, CLERK_FILLED));
    letter_send(&letter, &market->office.out.items, (ParcelAddress){.character = receipt->owner});
}

static void deal(Market *market, MarketOrder *taker, MarketOrder *standing)
{
    Office *office = &market->office;
    bool buying = taker->terms.kind == DOCKET_BUY;
    MarketOrder *sell = buying ? standing : taker, *buy = buying ? taker : standing;
    int64_t period_ms = (int64_t)office->ruleset->market_period_minutes * 60 * 1000;
    Sale sale = {sell->terms.key, market_escrow(market, sell)->traits.material,
                 MIN(sell->terms.amount, buy->terms.amount), standing->terms.price,
                 office->now - office->now % period_ms};
    history_record(&market->history, sale);

    int32_t cost = sale.amount * sale.price; // no more than the one stack in the buyer's escrow
    int32_t fee = (int32_t)market_fee(office->ruleset, cost);
    if (fee)
        item_consume(&office->out.items, &office->holdings, buy->escrow, fee, "market_fee");
    market_send(market, receipt_for(sell, buy, sale), DOCKET_PROCEEDS, buy->escrow, cost - fee);

    // Goods are handed over in this town alone, so they wait for a buyer who is not at the counter.
    Docket receipt = receipt_for(buy, sell, sale);
    if (buying)
        market_send(market, receipt, DOCKET_BOUGHT, sell->escrow, sale.amount);
    else
        keep_and_tell(market, &receipt, sell->escrow);
    sell->terms.amount -= sale.amount;
    buy->terms.amount -= sale.amount;
}

// A buyer who paid less than it offered gets the change.
static void settle(Market *market, MarketOrder *order)
{
    const Item *coin = order->terms.kind == DOCKET_BUY ? market_escrow(market, order) : NULL;
    bool missed = order->terms.only && order->terms.amount > 0;
    if (missed)
        order->terms.amount = 0;
    int32_t change = coin ? coin->amount - order->terms.amount * order->terms.price : 0;
    if (change > 0)
        market_send(market, order->terms, missed ? DOCKET_MISSED : DOCKET_RETURNED, order->escrow,
                    change);
    order->fresh = false;
}

static MarketOrder *oldest_fresh(const Market *market)
{
    ARRAY_FOR_EACH (MarketOrder, order, &market->orders)
        if (order->fresh)
            return order;
    return NULL;
}

void market_match(Market *market)
{
    for (int deals = 0; deals < DEALS_PER_TICK && market_has_ids(market); deals++) {
        MarketOrder *taker = oldest_fresh(market);
        if (!taker)
            return;
        MarketOrder *standing = find_best(market, taker);
        if (standing)
            deal(market, taker, standing);
        if (!standing || taker->terms.amount == 0)
            settle(market, taker);
        for (size_t i = market->orders.count; i-- > 0;)
            if (market->orders.items[i].terms.amount == 0)
                ARRAY_REMOVE(&market->orders, i);
        market->office.unsaved = true;
    }
}

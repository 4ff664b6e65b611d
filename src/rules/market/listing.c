// The reply to `market`: every ware's best prices, one ware's book and history, and what the
// visitor has there.
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/market/market.h"

enum {
    SHOWN_PER_SIDE = 100, // the best; and as many of the visitor's lots
};

typedef ARRAY(ProtoOrder) Listings;

// There is one for each of the catalog's items, and after them one for the keys that it has
// dropped.
static ProtoSummary *summary_of(ProtoSummary *all, const Catalog *catalog, const char *key)
{
    const ItemDef *def = catalog_item(catalog, key);
    ProtoSummary *summary = &all[def ? (size_t)(def - catalog->items) : catalog->item_count];
    TEXT_COPY(summary->key, key);
    return summary;
}

static void list_summaries(const Market *market, ProtoReply *reply)
{
    const Catalog *catalog = market->office.out.items.catalog;
    ProtoSummary *all = MEMORY_NEW_ARRAY(ProtoSummary, catalog->item_count + 1);
    ARRAY_FOR_EACH (const MarketOrder, order, &market->orders) {
        const Docket *terms = &order->terms;
        if (order->fresh)
            continue;
        ProtoSummary *summary = summary_of(all, catalog, terms->key);
        if (terms->kind == DOCKET_SELL) {
            summary->ask = summary->ask ? MIN(summary->ask, terms->price) : terms->price;
            summary->offered += terms->amount;
        } else {
            summary->bid = MAX(summary->bid, terms->price);
            summary->wanted += terms->amount;
        }
    }
    ARRAY_FOR_EACH (const Period, period, &market->history)
        summary_of(all, catalog, period->key)->last = period->paid.last;
    for (size_t i = 0; i < catalog->item_count; i++)
        if (all[i].key[0])
            all[reply->summary_count++] = all[i];
    reply->summaries = all;
}

static ProtoOrder listing_of(const Market *market, const MarketOrder *order, Id visitor)
{
    const Docket *terms = &order->terms;
    ProtoOrder listing = {.id = order->id,
                          .amount = terms->amount,
                          .price = terms->price,
                          .until = order->ends_at,
                          .mine = terms->owner == visitor};
    TEXT_COPY(listing.key, terms->key);
    TEXT_COPY(listing.name, terms->name);
    if (terms->kind == DOCKET_BUY) {
        TEXT_COPY(listing.side, PROTO_SIDE_BUY);
        TEXT_COPY(listing.make.material, terms->material);
        TEXT_COPY(listing.make.quality, terms->quality);
        return listing;
    }
    ProtoItem goods = item_listing(market_escrow(market, order), market->office.out.items.catalog);
    TEXT_COPY(listing.side, terms->kind == DOCKET_SELL ? PROTO_SIDE_SELL : PROTO_SIDE_KEPT);
    TEXT_COPY(listing.label, goods.label);
    listing.make = goods.make;
    listing.amount = goods.amount;
    return listing;
}

// Best first, as they would be filled.
static int compare_orders(const void *a, const void *b)
{
    const MarketOrder *first = *(const MarketOrder *const *)a;
    const MarketOrder *second = *(const MarketOrder *const *)b;
    if (first->terms.price == second->terms.price)
        return (first > second) - (first < second);
    return (first->terms.price < second->terms.price) == (first->terms.kind == DOCKET_SELL) ? -1
                                                                                            : 1;
}

static bool is_asked_for(const Market *market, const MarketOrder *order, const ProtoMarket *asked)
{
    if (order->fresh || !text_equal(order->terms.key, asked->key))
        return false;
    if (order->terms.kind == DOCKET_BUY && !order->terms.material[0])
        return true;
    return !asked->material[0] ||
           text_equal(asked->material, order->terms.kind == DOCKET_BUY
                                           ? order->terms.material
                                           : market_escrow(market, order)->traits.material);
}

static void list_side(const Market *market, DocketKind side, Id visitor, const ProtoMarket *asked,
                      Listings *out)
{
    ARRAY(const MarketOrder *) found = {0};
    ARRAY_FOR_EACH (const MarketOrder, order, &market->orders)
        if (order->terms.kind == side &&
            (order->terms.owner == visitor || is_asked_for(market, order, asked)))
            ARRAY_PUSH(&found, order);
    ARRAY_SORT(&found, compare_orders);
    size_t shown = 0;
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i]->terms.owner == visitor || shown++ < SHOWN_PER_SIDE)
            ARRAY_PUSH(out, listing_of(market, found.items[i], visitor));
    ARRAY_FREE(&found);
}

static void list_orders(const Market *market, Id visitor, const ProtoMarket *asked,
                        ProtoReply *reply)
{
    Listings listings = {0};
    list_side(market, DOCKET_SELL, visitor, asked, &listings);
    list_side(market, DOCKET_BUY, visitor, asked, &listings);
    size_t lots = 0;
    ARRAY_FOR_EACH (const MarketOrder, lot, &market->lots)
        if (lot->terms.owner == visitor && lots++ < SHOWN_PER_SIDE)
            ARRAY_PUSH(&listings, listing_of(market, lot, visitor));
    reply->orders = listings.items;
    reply->order_count = listings.count;
}

static void list_prices(const Market *market, const ProtoMarket *asked, ProtoReply *reply)
{
    ARRAY(ProtoPrice) prices = {0};
    ARRAY_FOR_EACH (const Period, period, &market->history)
        if (text_equal(period->key, asked->key) &&
            (!asked->material[0] || text_equal(period->paid.material, asked->material)))
            ARRAY_PUSH(&prices, period->paid);
    reply->prices = prices.items;
    reply->price_count = prices.count;
}

void market_list(const Market *market, Id visitor, const ProtoMarket *asked, ProtoReply *reply)
{
    reply->has_summaries = reply->has_orders = reply->has_prices = true;
    list_summaries(market, reply);
    list_orders(market, visitor, asked, reply);
    list_prices(market, asked, reply);
}

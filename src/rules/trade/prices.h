// What keepers ask and bid. Dealing only ever moves a price against the customer, so the best
// prices in a town are those of a shop that nobody has touched.
#ifndef RULES_TRADE_PRICES_H
#define RULES_TRADE_PRICES_H

#include "base/make.h"
#include "catalog/catalog.h"
#include "proto/trade.h"
#include "world/townships.h"

typedef struct Goods {
    const ItemDef *def;
    const ItemMake *make; // NULL is plain
} Goods;

// How many pieces a full shelf holds, which is 0 where the town does not stock the ware, and how
// many a keeper takes before it has had its fill.
int32_t prices_stock(const Catalog *catalog, const Township *town, const WareLine *ware);
int32_t prices_appetite(const Catalog *catalog, const ItemDef *def);

// For a ware that the town stocks, of which `sold` are missing from the shelf.
ProtoRate prices_ask(const Catalog *catalog, const Township *town, const WareLine *ware,
                     int32_t sold);

// When it has lately taken `bought` of them. False if it has no use for such goods. The caller
// fills in the rate's `item`.
bool prices_bid(const Catalog *catalog, const Township *town, const KeeperDef *keeper, Goods goods,
                int32_t bought, ProtoRate *rate);

#endif

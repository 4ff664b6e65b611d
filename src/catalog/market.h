// The market's arithmetic, which the shard and the client share.
#ifndef CATALOG_MARKET_H
#define CATALOG_MARKET_H

#include "base/make.h"
#include "catalog/catalog.h"

int64_t market_fee(const Ruleset *ruleset, int64_t gold); // what the seller does not get

// Whether an order to buy takes it unseen: it is unworn, of that material and of at least that
// quality. An empty key asks for nothing.
bool market_make_suits(const Catalog *catalog, const ItemMake *make, const char *material,
                       const char *quality);

#endif

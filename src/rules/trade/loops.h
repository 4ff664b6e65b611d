// Proves that nobody makes gold in one town by buying, crafting, salvaging and selling.
//
// It holds for any world. A price follows at most one resource, so the best town in which to sell
// a thing has plenty of all others, and of that one either most or least; each such town is tried.
// There every keeper stocks all its wares at the prices of an untouched shop, and the crafter never
// fails and wears out no tool.
#ifndef RULES_TRADE_LOOPS_H
#define RULES_TRADE_LOOPS_H

#include "base/error.h"
#include "catalog/catalog.h"

// The error names the loop that gains the most for what it costs.
bool loops_check(const Catalog *catalog, Error *err);

#endif

// A store for a ring: it knows only what the commits of arenas and offices have told it, so it can
// be audited. Its rows are in no order.
#ifndef TRIALS_BOOKS_H
#define TRIALS_BOOKS_H

#include "rules/arena.h"
#include "store/records.h"

void books_commit(StoreContents *stored, RegionId region, const ArenaOutput *output);

// The caller frees the items.
Holdings books_load(const StoreContents *stored, const Catalog *catalog, StoreOwnerKind kind,
                    uint64_t owner);

#endif

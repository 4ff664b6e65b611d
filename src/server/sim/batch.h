// The changes of many arenas and ticks, gathered for one commit. Only the last state of each item,
// character and region is kept.
#ifndef SERVER_SIM_BATCH_H
#define SERVER_SIM_BATCH_H

#include "base/idmap.h"
#include "rules/arena.h"
#include "store/records.h"

// A zeroed batch is empty.
typedef struct Batch {
    IdMap items;      // StoreItem; one with no amount was destroyed
    IdMap characters; // SavedCharacter
    IdMap regions;    // StoreRegion
    StoreCommit rest; // patches, ledger and parcels
} Batch;

// False, and nothing is added, if the output holds nothing to store.
bool batch_add(Batch *batch, RegionId region, uint64_t epoch, const ArenaOutput *output);
void batch_add_character(Batch *batch, const SavedCharacter *saved);
bool batch_is_empty(const Batch *batch);

// Empties the batch into a commit, which the caller names, numbers and frees.
StoreCommit batch_seal(Batch *batch);

// The other way: stored rows as the rules hold them.
bool batch_load_items(const StoreItems *stored, const Catalog *catalog, Holdings *out, Error *err);

#endif

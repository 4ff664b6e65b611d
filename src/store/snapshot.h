// A whole shard at one moment, in a form that any kind of store can be made from.
#ifndef STORE_SNAPSHOT_H
#define STORE_SNAPSHOT_H

#include "store/accounts.h"
#include "store/log.h"

enum {
    STORE_WORLD_SIZE = 128
};

// Leases, streams and resume tokens belong to running processes, and are not restored.
typedef struct StoreSnapshot {
    char world[STORE_WORLD_SIZE];
    int64_t shard_time_ms;
    StoreAccounts accounts; // by rising id
    StoreEntries log;       // by rising number
    StoreContents game;
} StoreSnapshot;

// Holds up no server that is using the store.
StoreResult store_read_snapshot(Store *store, StoreSnapshot *out, Error *err);
void store_snapshot_free(StoreSnapshot *snapshot);

// Creates a store at the URL, wholly or not at all. Fails if there is one already.
bool store_restore(const char *url, const StoreSnapshot *snapshot, Error *err);

#endif

// The store of a one-process shard: one SQLite file, in WAL mode with a sync at every commit.
#ifndef STORE_SQLITE_SQLITE_H
#define STORE_SQLITE_SQLITE_H

#include "store/snapshot.h"

// As store_open and store_restore, for the file at `path`.
Store *sqlite_open(const char *path, const StoreDesc *desc, Error *err);
bool sqlite_restore(const char *path, const StoreSnapshot *snapshot, Error *err);

#endif

// The store of a cluster: the schema "felucca" of a PostgreSQL database, which any number of
// processes serve at once. A Store is one connection, made again whenever it is lost.
#ifndef STORE_POSTGRES_POSTGRES_H
#define STORE_POSTGRES_POSTGRES_H

#include "store/snapshot.h"

// As store_open and store_restore. No error repeats a password.
Store *postgres_open(const StoreDesc *desc, Error *err);
bool postgres_restore(const char *url, const StoreSnapshot *snapshot, Error *err);

#endif

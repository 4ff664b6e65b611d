// Carries a shard's people over to a new world.
#ifndef SERVER_STAFF_CARRY_H
#define SERVER_STAFF_CARRY_H

#include "catalog/catalog.h"
#include "store/snapshot.h"
#include "world/baked.h"

typedef struct CarryCounts {
    size_t characters;
    size_t kept, returned, left; // stacks: held, sent to their owners, and destroyed
} CarryCounts;

// Accounts, the audit log and characters stay, with all that they hold, where they would begin.
// What the post, markets, claims and realms hold goes to its owners as parcels. Regions and offices
// are dropped, and their other items are destroyed for the reason "old_world". After a failure the
// snapshot is fit only to be freed.
bool carry_over(StoreSnapshot *snapshot, const WorldManifest *world, const Catalog *catalog,
                CarryCounts *counts, Error *err);

#endif

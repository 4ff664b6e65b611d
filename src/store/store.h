// Durable state. Every call is one transaction and blocks, so servers make them through a
// StoreQueue; one thread at a time may use a Store.
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "base/error.h"
#include "store/records.h"

typedef struct Store Store;

enum {
    STORE_PARCELS_AT_ONCE = 32 // for one recipient
};

typedef enum StoreResult {
    STORE_OK,
    STORE_REFUSED, // a fence, a number or a name stood in the way; nothing changed
    STORE_FAILED,  // the store could not do it; nothing changed, and it may work later
    STORE_UNKNOWN, // it may or may not have happened
} StoreResult;

typedef enum StoreAccess {
    STORE_READ,  // changes nothing, and may be open beside a running shard
    STORE_EDIT,  // for accounts; may be open beside a running shard
    STORE_SERVE, // creates or upgrades the store, and keeps other servers out unless it is shared
} StoreAccess;

typedef struct StoreDesc {
    const char *url; // "sqlite:FILE", "postgres://..." or "postgresql://..."
    StoreAccess access;
    const char *world; // to serve: the world's hash, which the store belongs to for good
    bool alone;        // to serve: keep other servers out of a shared store too
} StoreDesc;

// Refuses a store that is damaged, newer than this program, made for another world or served
// already, and leaves it as it was. NULL on failure.
Store *store_open(const StoreDesc *desc, Error *err);
void store_close(Store *store); // accepts NULL

// Whether several processes may serve it at once.
bool store_is_shared(const Store *store);

// Drawn when the store is created or restored, and never 0: it tells two stores of one world apart.
uint64_t store_identity(const Store *store);

// Sets aside `count` ids, from *first up, that nobody has had or will have.
StoreResult store_lease_ids(Store *store, uint64_t count, Id *first, Error *err);

// Reads only. It settles a commit whose outcome is unknown: what has not landed by now never will.
StoreResult store_read_stream(Store *store, const char *name, StoreStream *out, Error *err);

// Adds or refreshes a member, and evicts any other with the same stream: its predecessor.
StoreResult store_join(Store *store, const StoreMember *self, Error *err);

// Stamps the member by the store's clock and stores `draining`. If expiry_ms > 0, evicts the
// members whose stamps are older than that. Gives all members by rising node; the caller frees the
// array. Refused if `self` has been evicted.
StoreResult store_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms,
                            StoreMembers *out, Error *err);

// Ends all of the node's leases. It need not be a member.
StoreResult store_leave(Store *store, NodeId node, Error *err);

// Takes the lease, raises the region's epoch (to 1 if it is new) and reads all that it owns.
StoreResult store_claim_region(Store *store, RegionId id, StoreClaimant claimant,
                               StoreRegionClaim *out, Error *err);

// The same for a character and its generation. Also refused if there is no such character.
StoreResult store_claim_character(Store *store, Id id, StoreClaimant claimant,
                                  StoreCharacterClaim *out, Error *err);

StoreResult store_commit(Store *store, const StoreCommit *commit, Error *err);

// The first parcels, by id, that wait for each of the recipients in turn.
StoreResult store_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out,
                            Error *err);

// Reads the whole game as it stood at one moment.
StoreResult store_read_all(Store *store, StoreContents *out, Error *err);

#endif

// The memory store's state, and its side of StoreMethods. Nothing here can be rolled back, so an
// operation decides whether to refuse before it changes anything.
#ifndef STORE_MEMORY_TABLES_H
#define STORE_MEMORY_TABLES_H

#include "base/idmap.h"
#include "base/rng.h"
#include "store/backend.h"
#include "store/memory.h"
#include "store/roster.h"

typedef struct RegionRow {
    StoreRegion region;
    uint64_t ticket;
} RegionRow;

typedef struct CharacterRow {
    StoreCharacter character;
    uint64_t ticket;
    StoreNameKey name_key;
    char token_hash[STORE_TOKEN_HASH_SIZE];
    int64_t token_expires_ms; // past, if it has no token
} CharacterRow;

typedef struct StreamRow {
    char name[KEY_SIZE];
    uint64_t number;
    NodeId node;
} StreamRow;

typedef struct MemoryStore {
    Store store;
    Clock clock;

    Roster roster;
    Id next_id;
    int64_t shard_time_ms;
    ARRAY(StreamRow) streams;
    StoreAccounts accounts;         // by rising id
    ARRAY(CharacterRow) characters; // by rising id
    IdMap regions;                  // of RegionRow
    IdMap items;                    // of StoreItem
    StoreEntries log;
    StorePatches patches;
    StoreParcels parcels; // by rising id
    ARRAY(StoreLedgerLine) ledger;

    uint64_t writes;
    bool writing; // the transaction in progress

    StoreFaults faults;
    Rng rng;
    StoreFault next_commit_fault;
    StoreFault fault; // of the transaction in progress
} MemoryStore;

static inline MemoryStore *tables_of(Store *store)
{
    return (MemoryStore *)store;
}

// game.c
CharacterRow *tables_character(MemoryStore *tables, Id id); // NULL if there is none
void tables_read_items_of(const MemoryStore *tables, StoreOwner owner, StoreItems *out); // copies
void tables_destroy_items_of(MemoryStore *tables, StoreOwner owner, const char *reason);
bool tables_lease_ids(Store *store, uint64_t count, Id *first);
bool tables_read_stream(Store *store, const char *name, StoreStream *out);
bool tables_join(Store *store, const StoreMember *self);
bool tables_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms, StoreMembers *out);
bool tables_leave(Store *store, NodeId node);
bool tables_claim_region(Store *store, RegionId id, StoreClaimant claimant, StoreRegionClaim *out);
bool tables_claim_character(Store *store, Id id, StoreClaimant claimant, StoreCharacterClaim *out);
bool tables_commit(Store *store, const StoreCommit *commit, Error *why_refused);
bool tables_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out);
bool tables_read_all(Store *store, StoreContents *out);
bool tables_read_snapshot(Store *store, StoreSnapshot *out);

// accounts.c
bool tables_create_account(Store *store, StoreAccount *account);
bool tables_find_account(Store *store, const char *name, StoreAccount *out);
bool tables_erase_account(Store *store, Id account, StoreErasure how);
bool tables_read_dossier(Store *store, Id id, StoreDossier *out);
bool tables_set_password(Store *store, Id account, const char *hash);
bool tables_list_accounts(Store *store, StoreAccounts *out);
bool tables_list_characters(Store *store, Id account, StoreCharacterNames *out);
bool tables_create_character(Store *store, Id account, StoreCharacterName *character, Place place);
bool tables_find_character(Store *store, const char *name, StoreCharacterName *out);
bool tables_put_token(Store *store, Id character, const StoreToken *token);
bool tables_renew_token(Store *store, const StoreToken *token, StoreGrant *out);
bool tables_delete_token(Store *store, const char *hash);

// log.c
bool tables_append_log(Store *store, const StoreEntry *entries, size_t count);
bool tables_read_log(Store *store, StoreLogQuery query, StoreLog *out);

#endif

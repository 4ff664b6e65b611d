// SQLite's side of StoreMethods.
#ifndef STORE_SQLITE_OPERATIONS_H
#define STORE_SQLITE_OPERATIONS_H

#include "base/files.h"
#include "store/backend.h"
#include "store/roster.h"
#include "store/sqlite/sql.h"

typedef struct SqliteStore {
    Store store;
    Sql sql;
    Roster roster;
    File *lock; // held while serving
} SqliteStore;

static inline Sql *sql_of(Store *store)
{
    return &((SqliteStore *)store)->sql;
}

static inline Roster *roster_of(Store *store)
{
    return &((SqliteStore *)store)->roster;
}

// game.c
bool sqlite_lease_ids(Store *store, uint64_t count, Id *first);
bool sqlite_read_stream(Store *store, const char *name, StoreStream *out);
bool sqlite_join(Store *store, const StoreMember *self);
bool sqlite_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms, StoreMembers *out);
bool sqlite_leave(Store *store, NodeId node);
bool sqlite_claim_region(Store *store, RegionId id, StoreClaimant claimant, StoreRegionClaim *out);
bool sqlite_claim_character(Store *store, Id id, StoreClaimant claimant, StoreCharacterClaim *out);
bool sqlite_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out);
bool sqlite_read_all(Store *store, StoreContents *out);
bool sqlite_read_snapshot(Store *store, StoreSnapshot *out);

// commit.c
bool sqlite_commit(Store *store, const StoreCommit *commit, Error *why_refused);
void sqlite_write_snapshot(Sql *sql, const StoreSnapshot *snapshot); // into empty tables

// accounts.c
bool sqlite_create_account(Store *store, StoreAccount *account);
bool sqlite_find_account(Store *store, const char *name, StoreAccount *out);
bool sqlite_erase_account(Store *store, Id account, StoreErasure how);
bool sqlite_read_dossier(Store *store, Id id, StoreDossier *out);
bool sqlite_set_password(Store *store, Id account, const char *hash);
bool sqlite_list_accounts(Store *store, StoreAccounts *out);
bool sqlite_list_characters(Store *store, Id account, StoreCharacterNames *out);
bool sqlite_create_character(Store *store, Id account, StoreCharacterName *character, Place place);
bool sqlite_find_character(Store *store, const char *name, StoreCharacterName *out);
bool sqlite_put_token(Store *store, Id character, const StoreToken *token);
bool sqlite_renew_token(Store *store, const StoreToken *token, StoreGrant *out);
bool sqlite_delete_token(Store *store, const char *hash);

// log.c
bool sqlite_append_log(Store *store, const StoreEntry *entries, size_t count);
bool sqlite_read_log(Store *store, StoreLogQuery query, StoreLog *out);
void sqlite_insert_entry(Sql *sql, const StoreEntry *entry); // with its own number and time

#endif

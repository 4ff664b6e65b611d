// PostgreSQL's side of StoreMethods. Each operation is one round trip, but for those that read a
// whole store.
#ifndef STORE_POSTGRES_OPERATIONS_H
#define STORE_POSTGRES_OPERATIONS_H

#include "base/hash.h"
#include "store/backend.h"
#include "store/postgres/session.h"

typedef struct PostgresStore {
    Store store;
    PgSession session;
    bool serves, alone;
    bool writes; // the operation in progress
    int64_t reconnect_at_ms;
    Error unreachable; // why the last attempt to connect failed
} PostgresStore;

static inline Pg *pg_of(Store *store)
{
    return &((PostgresStore *)store)->session.pg;
}

// For what may be lost in a crash of the database as long as nothing builds on it. Whatever does is
// durable, and flushes the log up to itself.
static inline void commit_without_waiting(Pg *pg)
{
    PG_SEND_PLAIN(pg, "SELECT set_config('synchronous_commit', 'off', true)");
}

// The advisory lock that a stream's commits take first. Whoever evicts a member ends the holder of
// this lock, so a node that stalls with half a commit sent keeps no rows from its heirs.
static inline int64_t postgres_stream_lock(const char *stream)
{
    return (int64_t)hash_text(stream);
}

// game.c
bool postgres_lease_ids(Store *store, uint64_t count, Id *first);
bool postgres_read_stream(Store *store, const char *name, StoreStream *out);
bool postgres_join(Store *store, const StoreMember *self);
bool postgres_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms,
                        StoreMembers *out);
bool postgres_leave(Store *store, NodeId node);
bool postgres_claim_region(Store *store, RegionId id, StoreClaimant claimant,
                           StoreRegionClaim *out);
bool postgres_claim_character(Store *store, Id id, StoreClaimant claimant,
                              StoreCharacterClaim *out);
bool postgres_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out);
bool postgres_read_all(Store *store, StoreContents *out);
bool postgres_read_snapshot(Store *store, StoreSnapshot *out);

// commit.c
bool postgres_commit(Store *store, const StoreCommit *commit, Error *why_refused);
void postgres_write_snapshot(Pg *pg, const StoreSnapshot *snapshot); // into empty tables

// accounts.c
bool postgres_create_account(Store *store, StoreAccount *account);
bool postgres_find_account(Store *store, const char *name, StoreAccount *out);
bool postgres_erase_account(Store *store, Id account, StoreErasure how);
bool postgres_read_dossier(Store *store, Id id, StoreDossier *out);
bool postgres_set_password(Store *store, Id account, const char *hash);
bool postgres_list_accounts(Store *store, StoreAccounts *out);
bool postgres_list_characters(Store *store, Id account, StoreCharacterNames *out);
bool postgres_create_character(Store *store, Id account, StoreCharacterName *character,
                               Place place);
bool postgres_find_character(Store *store, const char *name, StoreCharacterName *out);
bool postgres_put_token(Store *store, Id character, const StoreToken *token);
bool postgres_renew_token(Store *store, const StoreToken *token, StoreGrant *out);
bool postgres_delete_token(Store *store, const char *hash);

// log.c
bool postgres_append_log(Store *store, const StoreEntry *entries, size_t count);
bool postgres_read_log(Store *store, StoreLogQuery query, StoreLog *out);
void postgres_insert_entries(Pg *pg, const StoreEntry *rows, size_t count); // as they are

#endif

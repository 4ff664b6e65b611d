// What a kind of store implements. store.c and accounts.c wrap each operation in `begin` and `end`.
#ifndef STORE_BACKEND_H
#define STORE_BACKEND_H

#include "store/snapshot.h"

typedef enum StoreIntent {
    STORE_TO_READ,
    STORE_TO_WRITE,
    STORE_TO_COMMIT, // a write by store_commit
} StoreIntent;

// An operation is handed zeroed results. It returns false to refuse, and what it has changed by
// then must not last.
typedef struct StoreMethods {
    void (*close)(Store *store);

    // Unless `begin` gives STORE_OK, neither the operation nor `end` follows.
    StoreResult (*begin)(Store *store, StoreIntent intent, Error *err);
    StoreResult (*end)(Store *store, bool accepted, Error *err);

    bool (*lease_ids)(Store *store, uint64_t count, Id *first);
    bool (*read_stream)(Store *store, const char *name, StoreStream *out);
    bool (*join)(Store *store, const StoreMember *self);
    bool (*heartbeat)(Store *store, const StoreMember *self, int32_t expiry_ms, StoreMembers *out);
    bool (*leave)(Store *store, NodeId node);
    bool (*claim_region)(Store *store, RegionId id, StoreClaimant claimant, StoreRegionClaim *out);
    bool (*claim_character)(Store *store, Id id, StoreClaimant claimant, StoreCharacterClaim *out);
    bool (*commit)(Store *store, const StoreCommit *commit, Error *why_refused);
    bool (*read_mail)(Store *store, const StoreOwners *recipients, StoreMail *out);
    bool (*read_all)(Store *store, StoreContents *out);
    bool (*read_snapshot)(Store *store, StoreSnapshot *out);

    bool (*create_account)(Store *store, StoreAccount *account);
    bool (*find_account)(Store *store, const char *name, StoreAccount *out);
    bool (*erase_account)(Store *store, Id account, StoreErasure how);
    bool (*read_dossier)(Store *store, Id id, StoreDossier *out);
    bool (*set_password)(Store *store, Id account, const char *hash);
    bool (*list_accounts)(Store *store, StoreAccounts *out);
    bool (*list_characters)(Store *store, Id account, StoreCharacterNames *out);
    bool (*create_character)(Store *store, Id account, StoreCharacterName *character, Place place);
    bool (*find_character)(Store *store, const char *name, StoreCharacterName *out);
    bool (*put_token)(Store *store, Id character, const StoreToken *token);
    bool (*renew_token)(Store *store, const StoreToken *token, StoreGrant *out);
    bool (*delete_token)(Store *store, const char *hash);

    bool (*append_log)(Store *store, const StoreEntry *entries, size_t count);
    bool (*read_log)(Store *store, StoreLogQuery query, StoreLog *out);
} StoreMethods;

// The first member of every kind of store.
struct Store {
    const StoreMethods *methods;
    bool shared;
    uint64_t identity;
};

// Sets `result` to the outcome of one transaction around `operation`, a bool expression.
#define STORE_TRANSACT(result, store, intent, err, operation)              \
    do {                                                                   \
        (result) = (store)->methods->begin((store), (intent), (err));      \
        if ((result) == STORE_OK)                                          \
            (result) = (store)->methods->end((store), (operation), (err)); \
    } while (0)

// The reasons to refuse a commit, in the same words from every store. Each yields false.
bool store_refuse_node(NodeId node, Error *err);
bool store_refuse_number(const StoreCommit *commit, Error *err);
bool store_refuse_region(const StoreRegion *region, Error *err);
bool store_refuse_character(const StoreCharacter *character, Error *err);
bool store_refuse_parcel(Id parcel, Error *err);

// Whether the commit names this region or character, and so is fenced by it.
bool store_commit_names(const StoreCommit *commit, StoreOwner owner);

// Script N takes a store from version N to version N + 1; an empty database has version 0.
typedef struct Migrations {
    const char *const *scripts;
    int64_t count;
} Migrations;

// The reasons not to open a store. A NULL `wanted` matches any world.
bool store_check_version(int64_t version, int64_t newest, Error *err);
bool store_check_current(int64_t version, int64_t newest,
                         Error *err); // for those who cannot upgrade
bool store_check_world(const char *stored, const char *wanted, Error *err);

#endif

#include "store/store.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "store/backend.h"
#include "store/postgres/postgres.h"
#include "store/sqlite/sqlite.h"

#define SQLITE_SCHEME "sqlite:"

static bool is_postgres(const char *url)
{
    return text_starts_with(url, "postgres://") || text_starts_with(url, "postgresql://");
}

static const char *sqlite_path(const char *url, Error *err)
{
    if (text_starts_with(url, SQLITE_SCHEME) && !text_equal(url, SQLITE_SCHEME))
        return url + strlen(SQLITE_SCHEME);
    // The URL is not repeated in the message, since it may hold a password.
    error_write(err, "a store's URL must have the form sqlite:FILE or postgres://HOST/DATABASE");
    return NULL;
}

Store *store_open(const StoreDesc *desc, Error *err)
{
    ASSERT(desc->access != STORE_SERVE || (desc->world && desc->world[0]));
    if (is_postgres(desc->url))
        return postgres_open(desc, err);
    const char *path = sqlite_path(desc->url, err);
    return path ? sqlite_open(path, desc, err) : NULL;
}

bool store_restore(const char *url, const StoreSnapshot *snapshot, Error *err)
{
    if (is_postgres(url))
        return postgres_restore(url, snapshot, err);
    const char *path = sqlite_path(url, err);
    return path && sqlite_restore(path, snapshot, err);
}

void store_close(Store *store)
{
    if (store)
        store->methods->close(store);
}

bool store_is_shared(const Store *store)
{
    return store->shared;
}

uint64_t store_identity(const Store *store)
{
    return store->identity;
}

StoreResult store_lease_ids(Store *store, uint64_t count, Id *first, Error *err)
{
    StoreResult result;
    *first = 0;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   (count <= ID_MAX && store->methods->lease_ids(store, count, first)) ||
                       error_set(err, "there are not %" PRIu64 " ids left", count));
    return result;
}

StoreResult store_read_stream(Store *store, const char *name, StoreStream *out, Error *err)
{
    StoreResult result;
    *out = (StoreStream){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err,
                   store->methods->read_stream(store, name, out));
    return result;
}

StoreResult store_join(Store *store, const StoreMember *self, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err, store->methods->join(store, self));
    return result;
}

StoreResult store_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms,
                            StoreMembers *out, Error *err)
{
    StoreResult result;
    *out = (StoreMembers){0};
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->heartbeat(store, self, expiry_ms, out) ||
                       store_refuse_node(self->node, err));
    if (result != STORE_OK)
        ARRAY_FREE(out);
    return result;
}

StoreResult store_leave(Store *store, NodeId node, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err, store->methods->leave(store, node));
    return result;
}

StoreResult store_claim_region(Store *store, RegionId id, StoreClaimant claimant,
                               StoreRegionClaim *out, Error *err)
{
    StoreResult result;
    *out = (StoreRegionClaim){0};
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->claim_region(store, id, claimant, out) ||
                       error_set(err, "region %d,%d is not this node's to claim",
                                 region_id_column(id), region_id_row(id)));
    if (result == STORE_OK)
        return result;
    StoreRegionClaim refusal = {out->holder, {id, out->region.epoch}};
    store_region_claim_free(out);
    if (result == STORE_REFUSED)
        *out = refusal;
    return result;
}

StoreResult store_claim_character(Store *store, Id id, StoreClaimant claimant,
                                  StoreCharacterClaim *out, Error *err)
{
    StoreResult result;
    *out = (StoreCharacterClaim){0};
    const StoreCharacter *found = &out->character;
    STORE_TRANSACT(
        result, store, STORE_TO_WRITE, err,
        store->methods->claim_character(store, id, claimant, out) ||
            (found->id ? error_set(err, "character %" PRIu64 " is not this node's to claim", id)
                       : error_set(err, "there is no character %" PRIu64, id)));
    if (result == STORE_OK)
        return result;
    StoreCharacterClaim refusal = {
        out->holder, {found->id, .generation = found->generation, .place = found->place}};
    store_character_claim_free(out);
    if (result == STORE_REFUSED)
        *out = refusal;
    return result;
}

// The last line of defence against a fault in the rules.
static bool check_commit(const StoreCommit *commit, Error *err)
{
    ARRAY_FOR_EACH (const StoreItem, item, &commit->items) {
        if (item->amount <= 0)
            return error_set(err, "item %" PRIu64 " has the amount %d", item->id, item->amount);
    }
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &commit->ledger) {
        if (line->created < 0 || line->destroyed < 0)
            return error_set(err, "the ledger's line for %s is negative", line->key);
    }
    for (size_t i = 0; i < commit->accepted.count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (commit->accepted.items[earlier] == commit->accepted.items[i])
                return store_refuse_parcel(commit->accepted.items[i], err);
        }
    }
    return true;
}

StoreResult store_commit(Store *store, const StoreCommit *commit, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_COMMIT, err,
                   check_commit(commit, err) && store->methods->commit(store, commit, err));
    return result;
}

StoreResult store_read_all(Store *store, StoreContents *out, Error *err)
{
    StoreResult result;
    *out = (StoreContents){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err, store->methods->read_all(store, out));
    if (result != STORE_OK)
        store_contents_free(out);
    return result;
}

StoreResult store_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out, Error *err)
{
    StoreResult result;
    *out = (StoreMail){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err,
                   store->methods->read_mail(store, recipients, out));
    if (result != STORE_OK)
        store_mail_free(out);
    return result;
}

StoreResult store_read_snapshot(Store *store, StoreSnapshot *out, Error *err)
{
    StoreResult result;
    *out = (StoreSnapshot){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err, store->methods->read_snapshot(store, out));
    if (result != STORE_OK)
        store_snapshot_free(out);
    return result;
}

void store_snapshot_free(StoreSnapshot *snapshot)
{
    ARRAY_FREE(&snapshot->accounts);
    ARRAY_FREE(&snapshot->log);
    store_contents_free(&snapshot->game);
}

#include "store/postgres/postgres.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/log.h"
#include "store/postgres/operations.h"
#include "store/postgres/schema.h"

#define SERVING_LOCK INT64_C(0x46656C7563636153) // "FeluccaS"

enum {
    RECONNECT_PAUSE_MS =
        100, // so that a queue of jobs fails at once, not one timeout after another
    // The backend of a server that has just ended takes a moment to let go.
    SERVING_LOCK_ATTEMPTS = 10,
    SERVING_LOCK_PAUSE_MS = 50,
};

static void close_store(Store *store)
{
    pg_session_free(&((PostgresStore *)store)->session);
    free(store);
}

// A lone server takes the lock for itself, and the nodes of a cluster share it.
static bool take_serving_lock(const PostgresStore *postgres, Pg *pg, Error *err)
{
    for (int attempt = 0; attempt < SERVING_LOCK_ATTEMPTS && !pg->failed; attempt++) {
        if (rows_only_int(PG_ASK(pg,
                                 "SELECT CASE WHEN $2 <> 0 THEN pg_try_advisory_lock($1)"
                                 " ELSE pg_try_advisory_lock_shared($1) END",
                                 PG_INT(SERVING_LOCK), PG_INT(postgres->alone))))
            return true;
        clock_sleep_ms(SERVING_LOCK_PAUSE_MS);
    }
    return error_set(err, postgres->alone
                              ? "it is in use by another server"
                              : "it is in use by a server that is not part of a cluster");
}

// The same address may by now lead to another store, where this node's ids are not its own.
static bool check_identity(PostgresStore *postgres, Error *err)
{
    uint64_t found =
        rows_only_int(PG_ASK_PLAIN(&postgres->session.pg, "SELECT identity FROM shard"));
    if (!postgres->store.identity)
        postgres->store.identity = found;
    return found == postgres->store.identity ||
           error_set(err, "the store has been replaced by another; restart this program");
}

static bool connect_to_current(PostgresStore *postgres, Error *err)
{
    if (!pg_session_connect(&postgres->session, err))
        return false;
    Pg *pg = &postgres->session.pg;
    Migrations migrations = pg_schema_migrations();
    int64_t version;
    pg_begin(pg);
    bool current = pg_schema_identify(pg, migrations, NULL, &version, err) &&
                   store_check_current(version, migrations.count, err) &&
                   check_identity(postgres, err) &&
                   (!postgres->serves || take_serving_lock(postgres, pg, err));
    if (pg_end(pg, false, current, err) == STORE_OK)
        return true;
    pg_disconnect(pg);
    return false;
}

static bool reconnect(PostgresStore *postgres, Error *err)
{
    if (clock_monotonic_ms() >= postgres->reconnect_at_ms) {
        if (connect_to_current(postgres, &postgres->unreachable))
            return true;
        postgres->reconnect_at_ms = clock_monotonic_ms() + RECONNECT_PAUSE_MS;
    }
    return error_set(err, "%s", postgres->unreachable.text);
}

static StoreResult begin_transaction(Store *store, StoreIntent intent, Error *err)
{
    PostgresStore *postgres = (PostgresStore *)store;
    if (!pg_is_connected(pg_of(store)) && !reconnect(postgres, err))
        return STORE_FAILED;
    postgres->writes = intent != STORE_TO_READ;
    pg_begin(pg_of(store));
    return STORE_OK;
}

static StoreResult end_transaction(Store *store, bool accepted, Error *err)
{
    return pg_end(pg_of(store), ((PostgresStore *)store)->writes, accepted, err);
}

static const StoreMethods POSTGRES_METHODS = {
    .close = close_store,
    .begin = begin_transaction,
    .end = end_transaction,
    .lease_ids = postgres_lease_ids,
    .read_stream = postgres_read_stream,
    .join = postgres_join,
    .heartbeat = postgres_heartbeat,
    .leave = postgres_leave,
    .claim_region = postgres_claim_region,
    .claim_character = postgres_claim_character,
    .commit = postgres_commit,
    .read_mail = postgres_read_mail,
    .read_all = postgres_read_all,
    .read_snapshot = postgres_read_snapshot,
    .create_account = postgres_create_account,
    .find_account = postgres_find_account,
    .erase_account = postgres_erase_account,
    .read_dossier = postgres_read_dossier,
    .set_password = postgres_set_password,
    .list_accounts = postgres_list_accounts,
    .list_characters = postgres_list_characters,
    .create_character = postgres_create_character,
    .find_character = postgres_find_character,
    .put_token = postgres_put_token,
    .renew_token = postgres_renew_token,
    .delete_token = postgres_delete_token,
    .append_log = postgres_append_log,
    .read_log = postgres_read_log,
};

static bool open_to_serve(PostgresStore *postgres, const char *world, Error *err)
{
    if (!pg_session_connect(&postgres->session, err))
        return false;
    Pg *pg = &postgres->session.pg;
    Migrations migrations = pg_schema_migrations();
    int64_t version = 0;
    pg_begin(pg);
    bool migrated = take_serving_lock(postgres, pg, err) &&
                    pg_schema_migrate(pg, migrations, world, &version, err) &&
                    check_identity(postgres, err);
    bool syncs = rows_only_int(PG_ASK_PLAIN(pg, "SELECT current_setting('fsync')::boolean"));
    if (migrated)
        pg_script(pg, "COMMIT");
    if (pg_end(pg, true, migrated, err) != STORE_OK)
        return false;
    if (version > 0 && version < migrations.count)
        log_info("upgraded the store from version %" PRId64 " to %" PRId64, version,
                 migrations.count);
    if (version == 0 && !syncs)
        log_warning("the database runs with fsync off, so a power cut can lose what it committed");
    return true;
}

Store *postgres_open(const StoreDesc *desc, Error *err)
{
    PostgresStore *postgres = MEMORY_NEW(PostgresStore);
    postgres->store = (Store){&POSTGRES_METHODS, .shared = true};
    postgres->serves = desc->access == STORE_SERVE;
    postgres->alone = desc->alone;
    if (pg_session_init(&postgres->session, desc->url, desc->access == STORE_READ, err) &&
        (postgres->serves ? open_to_serve(postgres, desc->world, err)
                          : connect_to_current(postgres, err)))
        return &postgres->store;
    error_write_prefix(err, "cannot use the store %s", postgres->session.name);
    close_store(&postgres->store);
    return NULL;
}

static bool create_from(Pg *pg, const StoreSnapshot *snapshot, Error *err)
{
    Migrations migrations = pg_schema_migrations();
    int64_t version;
    pg_begin(pg);
    bool vacant = pg_schema_migrate(pg, migrations, snapshot->world, &version, err);
    if (version != 0)
        vacant = error_set(err, "it is not empty");
    if (vacant) {
        postgres_write_snapshot(pg, snapshot);
        pg_script(pg, "ANALYZE accounts, characters, regions, items, patches, parcels; COMMIT");
    }
    return pg_end(pg, true, vacant, err) == STORE_OK;
}

bool postgres_restore(const char *url, const StoreSnapshot *snapshot, Error *err)
{
    PgSession session;
    bool restored = pg_session_init(&session, url, false, err) &&
                    pg_session_connect(&session, err) && create_from(&session.pg, snapshot, err);
    if (!restored)
        error_write_prefix(err, "cannot restore into %s", session.name);
    pg_session_free(&session);
    return restored;
}

#include "store/sqlite/sqlite.h"

#include <inttypes.h>
#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "store/sqlite/operations.h"
#include "store/sqlite/schema.h"

enum {
    SMALLEST_PAGE_SIZE = 512,
    BUSY_TIMEOUT_MS = 5000, // a server and felucca-tool wait this long for each other's writes
};

static void close_store(Store *store)
{
    SqliteStore *sqlite = (SqliteStore *)store;
    sql_close(&sqlite->sql);
    roster_free(&sqlite->roster);
    file_close(sqlite->lock);
    free(sqlite);
}

static StoreResult begin_transaction(Store *store, StoreIntent intent, Error *err)
{
    return sql_begin(sql_of(store), intent != STORE_TO_READ, err);
}

static StoreResult end_transaction(Store *store, bool accepted, Error *err)
{
    return sql_end(sql_of(store), accepted, err);
}

static const StoreMethods SQLITE_METHODS = {
    .close = close_store,
    .begin = begin_transaction,
    .end = end_transaction,
    .lease_ids = sqlite_lease_ids,
    .read_stream = sqlite_read_stream,
    .join = sqlite_join,
    .heartbeat = sqlite_heartbeat,
    .leave = sqlite_leave,
    .claim_region = sqlite_claim_region,
    .claim_character = sqlite_claim_character,
    .commit = sqlite_commit,
    .read_mail = sqlite_read_mail,
    .read_all = sqlite_read_all,
    .read_snapshot = sqlite_read_snapshot,
    .create_account = sqlite_create_account,
    .find_account = sqlite_find_account,
    .erase_account = sqlite_erase_account,
    .read_dossier = sqlite_read_dossier,
    .set_password = sqlite_set_password,
    .list_accounts = sqlite_list_accounts,
    .list_characters = sqlite_list_characters,
    .create_character = sqlite_create_character,
    .find_character = sqlite_find_character,
    .put_token = sqlite_put_token,
    .renew_token = sqlite_renew_token,
    .delete_token = sqlite_delete_token,
    .append_log = sqlite_append_log,
    .read_log = sqlite_read_log,
};

// The lock is a file of its own: closing any other handle on the database would drop SQLite's
// locks.
static bool take_lock(SqliteStore *sqlite, const char *path, Error *err)
{
    if (sqlite->lock)
        return true;
    FilePath lock_path = files_path("%s.lock", path);
    sqlite->lock = file_lock(lock_path.text, false, err);
    if (!sqlite->lock && files_exists(lock_path.text))
        return error_prefix(err, "it is in use by another server");
    return sqlite->lock != NULL;
}

// Made here and not by SQLite so that it is private: it will hold password hashes.
static bool create_file(SqliteStore *sqlite, const char *path, Error *err)
{
    return files_make_folder(files_parent(path).text, err) && take_lock(sqlite, path, err) &&
           (files_exists(path) || files_write(path, "", 0, FILE_WRITE_SECRET, err));
}

static void set_checkpoint_on_close(Sql *sql, bool checkpoint)
{
    sqlite3_db_config(sql->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !checkpoint, NULL);
}

static bool connect_to_file(Sql *sql, const char *path, Error *err)
{
    if (files_is_folder(path))
        return error_set(err, "it is a folder");
    if (!files_exists(path))
        return error_set(err, "there is no such file");
    // SQLite gives names such as ":memory:" and "file:..." meanings of their own.
    FilePath literal = files_path("%s%s", path[0] == '/' ? "" : "./", path);
    if (sqlite3_open_v2(literal.text, &sql->db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        return error_set(err, "%s", strerror(sqlite3_system_errno(sql->db)));
    sqlite3_busy_timeout(sql->db, BUSY_TIMEOUT_MS);

    // Until the store is accepted, a log that a crash left behind stays as it was found.
    bool has_log = files_exists(files_path("%s-wal", sqlite3_db_filename(sql->db, "main")).text);
    set_checkpoint_on_close(sql, !has_log);
    // SQLite would read the missing part of the last page as zeros.
    if (!has_log && files_size(path) % SMALLEST_PAGE_SIZE != 0)
        return error_set(err, "the file is damaged or not a store (it ends in mid-page)");
    sql_script(sql, "PRAGMA query_only = ON; PRAGMA trusted_schema = OFF");
    return sql_check(sql, err);
}

static bool check_integrity(Sql *sql, Error *err)
{
    char verdict[256] = "";
    Rows rows = SQL_QUERY_ALL(sql, "SELECT replace(integrity_check, char(10), ' ')"
                                   " FROM pragma_integrity_check(1)");
    if (rows_next(&rows))
        rows_text(&rows, verdict, sizeof verdict);
    return sql_check(sql, err) &&
           (text_equal(verdict, "ok") || error_set(err, "the file is damaged (%s)", verdict));
}

static bool allow_writes(Sql *sql, Error *err)
{
    if (sqlite3_db_readonly(sql->db, "main"))
        return error_set(err, "the file is write-protected");
    sql_script(sql, "PRAGMA query_only = OFF; PRAGMA foreign_keys = ON;"
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    return sql_check(sql, err);
}

static bool open_to_serve(SqliteStore *sqlite, const char *path, const char *world, Error *err)
{
    Sql *sql = &sqlite->sql;
    Migrations migrations = schema_migrations();
    int64_t version;
    if (!(files_exists(path) || create_file(sqlite, path, err)) ||
        !connect_to_file(sql, path, err) ||
        !schema_identify(sql, migrations, world, &version, err) || !check_integrity(sql, err) ||
        !take_lock(sqlite, sqlite3_db_filename(sql->db, "main"), err) || !allow_writes(sql, err) ||
        !schema_migrate(sql, migrations, world, err))
        return false;
    if (version > 0 && version < migrations.count)
        log_info("upgraded the store from version %" PRId64 " to %" PRId64, version,
                 migrations.count);
    set_checkpoint_on_close(sql, true);
    return true;
}

static bool open_beside_server(Sql *sql, const char *path, StoreAccess access, Error *err)
{
    Migrations migrations = schema_migrations();
    int64_t version;
    if (!connect_to_file(sql, path, err) || !schema_identify(sql, migrations, NULL, &version, err))
        return false;
    return store_check_current(version, migrations.count, err) && check_integrity(sql, err) &&
           (access == STORE_READ || allow_writes(sql, err));
}

Store *sqlite_open(const char *path, const StoreDesc *desc, Error *err)
{
    SqliteStore *sqlite = MEMORY_NEW(SqliteStore);
    sqlite->store.methods = &SQLITE_METHODS;
    sqlite->roster.clock = clock_system();
    bool opened = desc->access == STORE_SERVE
                      ? open_to_serve(sqlite, path, desc->world, err)
                      : open_beside_server(&sqlite->sql, path, desc->access, err);
    if (opened)
        sqlite->store.identity =
            rows_only_int(SQL_QUERY_ALL(&sqlite->sql, "SELECT identity FROM shard"));
    if (opened && sql_check(&sqlite->sql, err))
        return &sqlite->store;
    error_write_prefix(err, "cannot use the store %s", path);
    close_store(&sqlite->store);
    return NULL;
}

static bool is_vacant(const char *path, Error *err)
{
    if (files_is_folder(path))
        return error_set(err, "it is a folder");
    // SQLite would replay a log that it found beside the new file.
    return (files_size(path) == 0 && files_size(files_path("%s-wal", path).text) == 0) ||
           error_set(err, "it is not empty");
}

// The file is whole once this returns: it has no write-ahead log until it is first served.
static bool build_file(const char *path, const StoreSnapshot *snapshot, Error *err)
{
    Sql sql = {0};
    bool built =
        files_write(path, "", 0, FILE_WRITE_SECRET, err) && connect_to_file(&sql, path, err);
    if (built) {
        sql_script(&sql, "PRAGMA query_only = OFF; PRAGMA foreign_keys = ON;"
                         "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
        built = schema_migrate(&sql, schema_migrations(), snapshot->world, err) &&
                sql_begin(&sql, true, err) == STORE_OK;
    }
    if (built) {
        sqlite_write_snapshot(&sql, snapshot);
        built = sql_end(&sql, true, err) == STORE_OK;
    }
    sql_close(&sql);
    return built;
}

bool sqlite_restore(const char *path, const StoreSnapshot *snapshot, Error *err)
{
    SqliteStore sqlite = {0};
    FilePath aside = files_path("%s.restoring", path);
    // The first look leaves no lock file beside what is refused; the second is the one that counts.
    bool restored = is_vacant(path, err) && files_make_folder(files_parent(path).text, err) &&
                    take_lock(&sqlite, path, err) && is_vacant(path, err) &&
                    build_file(aside.text, snapshot, err) && files_rename(aside.text, path, err);
    if (!restored && sqlite.lock)
        files_remove(aside.text, NULL);
    file_close(sqlite.lock);
    return restored || error_prefix(err, "cannot restore into %s", path);
}

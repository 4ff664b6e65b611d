#include "store/sqlite/schema.h"

#include <inttypes.h>

#include "base/text.h"

// Never edit a script that has been released: add one.
static const char *const SCRIPTS[] = {
    "CREATE TABLE shard (\n"
    "  id       INTEGER PRIMARY KEY CHECK (id = 1),\n"
    "  world    TEXT NOT NULL,\n"
    "  identity INTEGER NOT NULL,\n"
    "  next_id  INTEGER NOT NULL DEFAULT 1\n"
    ") STRICT;\n"

    "CREATE TABLE streams (\n"
    "  name          TEXT PRIMARY KEY,\n"
    "  number        INTEGER NOT NULL,\n"
    "  shard_time_ms INTEGER NOT NULL,\n"
    "  node          INTEGER NOT NULL DEFAULT 0\n"
    ") STRICT, WITHOUT ROWID;\n"

    "CREATE TABLE accounts (\n"
    "  id            INTEGER PRIMARY KEY,\n"
    "  name          TEXT NOT NULL,\n"
    "  name_key      TEXT NOT NULL UNIQUE,\n"
    "  password_hash TEXT NOT NULL,\n"
    "  game_master   INTEGER NOT NULL\n"
    ") STRICT;\n"

    "CREATE TABLE characters (\n"
    "  id         INTEGER PRIMARY KEY,\n"
    "  account    INTEGER NOT NULL REFERENCES accounts,\n"
    "  name       TEXT NOT NULL,\n"
    "  name_key   TEXT NOT NULL UNIQUE,\n"
    "  generation INTEGER NOT NULL DEFAULT 0,\n"
    "  holder     INTEGER NOT NULL DEFAULT 0,\n"
    "  ticket     INTEGER NOT NULL DEFAULT 0,\n"
    "  x INTEGER NOT NULL, y INTEGER NOT NULL, level INTEGER NOT NULL,\n"
    "  state      TEXT\n"
    ") STRICT;\n"
    "CREATE INDEX characters_by_account ON characters (account);\n"

    "CREATE TABLE tokens (\n"
    "  character INTEGER PRIMARY KEY REFERENCES characters,\n"
    "  hash      TEXT NOT NULL UNIQUE,\n"
    "  expires   INTEGER NOT NULL\n"
    ") STRICT;\n"

    "CREATE TABLE regions (\n"
    "  id     INTEGER PRIMARY KEY,\n"
    "  epoch  INTEGER NOT NULL,\n"
    "  holder INTEGER NOT NULL DEFAULT 0,\n"
    "  ticket INTEGER NOT NULL DEFAULT 0,\n"
    "  state  TEXT\n"
    ") STRICT;\n"

    "CREATE TABLE items (\n"
    "  id         INTEGER PRIMARY KEY,\n"
    "  key        TEXT NOT NULL,\n"
    "  amount     INTEGER NOT NULL CHECK (amount BETWEEN 1 AND 2147483647),\n"
    "  owner_kind INTEGER NOT NULL,\n"
    "  owner      INTEGER NOT NULL,\n"
    "  container  INTEGER NOT NULL,\n"
    "  slot       TEXT NOT NULL,\n"
    "  x INTEGER NOT NULL, y INTEGER NOT NULL, level INTEGER NOT NULL,\n"
    "  details    TEXT\n"
    ") STRICT;\n"
    "CREATE INDEX items_by_owner ON items (owner_kind, owner);\n"

    "CREATE TABLE parcels (\n"
    "  id      INTEGER PRIMARY KEY,\n"
    "  to_kind INTEGER NOT NULL,\n"
    "  to_id   INTEGER NOT NULL,\n"
    "  label   TEXT\n"
    ") STRICT;\n"
    "CREATE INDEX parcels_by_recipient ON parcels (to_kind, to_id);\n"

    "CREATE TABLE patches (\n"
    "  region INTEGER NOT NULL,\n"
    "  x INTEGER NOT NULL, y INTEGER NOT NULL, level INTEGER NOT NULL,\n"
    "  key    TEXT NOT NULL,\n"
    "  damage INTEGER NOT NULL,\n"
    "  broken INTEGER NOT NULL,\n"
    "  PRIMARY KEY (region, x, y, level, key)\n"
    ") STRICT, WITHOUT ROWID;\n"

    "CREATE TABLE ledger (\n"
    "  key       TEXT NOT NULL,\n"
    "  reason    TEXT NOT NULL,\n"
    "  created   INTEGER NOT NULL,\n"
    "  destroyed INTEGER NOT NULL,\n"
    "  PRIMARY KEY (key, reason)\n"
    ") STRICT, WITHOUT ROWID;\n",

    "CREATE TABLE log (\n"
    "  number       INTEGER PRIMARY KEY,\n"
    "  time_ms      INTEGER NOT NULL,\n"
    "  actor        INTEGER NOT NULL,\n"
    "  actor_name   TEXT NOT NULL,\n"
    "  verb         TEXT NOT NULL,\n"
    "  account      INTEGER NOT NULL,\n"
    "  character_id INTEGER NOT NULL,\n"
    "  name         TEXT NOT NULL,\n"
    "  topic        TEXT NOT NULL,\n"
    "  stands       INTEGER NOT NULL,\n"
    "  value        INTEGER NOT NULL,\n"
    "  text         TEXT NOT NULL\n"
    ") STRICT;\n"
    "CREATE UNIQUE INDEX log_by_topic ON log (topic) WHERE stands;\n"
    "CREATE INDEX log_by_account ON log (account);\n"
    "CREATE INDEX log_by_actor ON log (actor);\n"
    "INSERT INTO log SELECT row_number() OVER (ORDER BY id), unixepoch() * 1000,\n"
    "  0, 'console', 'role', id, 0, name, 'role ' || id, true, 2, ''\n"
    "  FROM accounts WHERE game_master;\n"
    "ALTER TABLE accounts DROP COLUMN game_master;\n",
};

Migrations schema_migrations(void)
{
    return (Migrations){SCRIPTS, COUNT_OF(SCRIPTS)};
}

static bool check_world(Sql *sql, const char *world, Error *err)
{
    char stored[STORE_WORLD_SIZE] = "";
    Rows rows = SQL_QUERY_ALL(sql, "SELECT world FROM shard");
    if (rows_next(&rows))
        rows_text(&rows, stored, sizeof stored);
    return sql_check(sql, err) && store_check_world(stored, world, err);
}

bool schema_identify(Sql *sql, Migrations migrations, const char *world, int64_t *version,
                     Error *err)
{
    int64_t application = rows_only_int(SQL_QUERY_ALL(sql, "PRAGMA application_id"));
    int64_t table_count = rows_only_int(SQL_QUERY_ALL(sql, "SELECT count(*) FROM sqlite_schema"));
    *version = rows_only_int(SQL_QUERY_ALL(sql, "PRAGMA user_version"));
    if (!sql_check(sql, err))
        return false;
    if (application == 0 && table_count == 0 && *version == 0)
        return true;
    if (application != SQLITE_APPLICATION_ID || *version < 1)
        return error_set(err, "it is a database, but not a Felucca store");
    return store_check_version(*version, migrations.count, err) && check_world(sql, world, err);
}

static void apply_migrations(Sql *sql, Migrations migrations, int64_t version, const char *world)
{
    for (int64_t next = version; next < migrations.count; next++)
        sql_script(sql, migrations.scripts[next]);
    if (version == 0)
        SQL_RUN(sql, "INSERT INTO shard (id, world, identity) VALUES (1, ?, random() | 1)",
                SQL_TEXT(world));

    char stamp[96];
    TEXT_FORMAT(stamp, "PRAGMA application_id = %d; PRAGMA user_version = %" PRId64,
                SQLITE_APPLICATION_ID, migrations.count);
    sql_script(sql, stamp);
}

bool schema_migrate(Sql *sql, Migrations migrations, const char *world, Error *err)
{
    if (sql_begin(sql, true, err) != STORE_OK)
        return false;
    int64_t version;
    bool known = schema_identify(sql, migrations, world, &version, err);
    if (known && version < migrations.count)
        apply_migrations(sql, migrations, version, world);
    return sql_end(sql, known, err) == STORE_OK;
}

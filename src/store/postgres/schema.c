#include "store/postgres/schema.h"

#define MIGRATION_LOCK INT64_C(0x46656C7563636121) // "Felucca!"

// Never edit a script that has been released: add one.
static const char *const SCRIPTS[] = {
    "CREATE TABLE shard (\n"
    "  id       integer PRIMARY KEY DEFAULT 1 CHECK (id = 1),\n"
    "  version  bigint NOT NULL,\n"
    "  world    text NOT NULL,\n"
    "  identity bigint NOT NULL DEFAULT uuid_hash_extended(gen_random_uuid(), 0) | 1,\n"
    "  next_id  bigint NOT NULL DEFAULT 1\n"
    ");\n"

    "CREATE TABLE members (\n"
    "  stream      text PRIMARY KEY,\n"
    "  stream_lock bigint NOT NULL,\n"
    "  node        bigint NOT NULL,\n"
    "  draining    boolean NOT NULL,\n"
    "  stamp       timestamptz NOT NULL\n"
    ");\n"

    "CREATE TABLE streams (\n"
    "  name          text PRIMARY KEY,\n"
    "  number        bigint NOT NULL,\n"
    "  shard_time_ms bigint NOT NULL,\n"
    "  node          bigint NOT NULL DEFAULT 0\n"
    ");\n"

    "CREATE TABLE accounts (\n"
    "  id            bigint PRIMARY KEY,\n"
    "  name          text NOT NULL,\n"
    "  name_key      text NOT NULL UNIQUE,\n"
    "  password_hash text NOT NULL,\n"
    "  game_master   boolean NOT NULL\n"
    ");\n"

    // Room on each page lets the saves every few seconds leave the indexes alone.
    "CREATE TABLE characters (\n"
    "  id         bigint PRIMARY KEY,\n"
    "  account    bigint NOT NULL REFERENCES accounts,\n"
    "  name       text NOT NULL,\n"
    "  name_key   text NOT NULL UNIQUE,\n"
    "  generation bigint NOT NULL DEFAULT 0,\n"
    "  holder     bigint NOT NULL DEFAULT 0,\n"
    "  ticket     bigint NOT NULL DEFAULT 0,\n"
    "  x integer NOT NULL, y integer NOT NULL, level integer NOT NULL,\n"
    "  state      text\n"
    ") WITH (fillfactor = 70);\n"
    "CREATE INDEX ON characters (account);\n"

    "CREATE TABLE tokens (\n"
    "  character_id bigint PRIMARY KEY REFERENCES characters,\n"
    "  hash         text NOT NULL UNIQUE,\n"
    "  expires      timestamptz NOT NULL\n"
    ");\n"

    "CREATE TABLE regions (\n"
    "  id     bigint PRIMARY KEY,\n"
    "  epoch  bigint NOT NULL DEFAULT 0,\n"
    "  holder bigint NOT NULL DEFAULT 0,\n"
    "  ticket bigint NOT NULL DEFAULT 0,\n"
    "  state  text\n"
    ") WITH (fillfactor = 70);\n"

    "CREATE TABLE items (\n"
    "  id         bigint PRIMARY KEY,\n"
    "  key        text NOT NULL,\n"
    "  amount     integer NOT NULL CHECK (amount > 0),\n"
    "  owner_kind smallint NOT NULL,\n"
    "  owner      bigint NOT NULL,\n"
    "  container  bigint NOT NULL,\n"
    "  slot       text NOT NULL,\n"
    "  x integer NOT NULL, y integer NOT NULL, level integer NOT NULL,\n"
    "  details    text\n"
    ");\n"
    "CREATE INDEX ON items (owner_kind, owner);\n"

    "CREATE TABLE parcels (\n"
    "  id      bigint PRIMARY KEY,\n"
    "  to_kind smallint NOT NULL,\n"
    "  to_id   bigint NOT NULL,\n"
    "  label   text\n"
    ");\n"
    "CREATE INDEX ON parcels (to_kind, to_id, id);\n"

    "CREATE TABLE patches (\n"
    "  region bigint NOT NULL,\n"
    "  x integer NOT NULL, y integer NOT NULL, level integer NOT NULL,\n"
    "  key    text COLLATE \"C\" NOT NULL,\n"
    "  damage integer NOT NULL,\n"
    "  broken boolean NOT NULL,\n"
    "  PRIMARY KEY (region, x, y, level, key)\n"
    ");\n"

    // Each stream keeps its own totals, so that no two nodes' commits wait for the same row.
    "CREATE TABLE stream_ledgers (\n"
    "  stream    text NOT NULL,\n"
    "  key       text COLLATE \"C\" NOT NULL,\n"
    "  reason    text COLLATE \"C\" NOT NULL,\n"
    "  created   bigint NOT NULL,\n"
    "  destroyed bigint NOT NULL,\n"
    "  PRIMARY KEY (stream, key, reason)\n"
    ");\n"
    "CREATE VIEW ledger AS\n"
    "  SELECT key, reason, sum(created)::bigint AS created, sum(destroyed)::bigint AS destroyed\n"
    "  FROM stream_ledgers GROUP BY key, reason;\n"

    // Aborts the transaction, and with it the rest of the pipeline.
    "CREATE FUNCTION refuse(what text, which bigint) RETURNS void LANGUAGE plpgsql AS $$\n"
    "BEGIN\n"
    "  RAISE USING ERRCODE = 'FL001', MESSAGE = what, DETAIL = which;\n"
    "END $$;\n"

    // Ends the backend that holds an advisory lock, unless it is another role's.
    "CREATE FUNCTION end_holder_of(wanted bigint) RETURNS void LANGUAGE plpgsql AS $$\n"
    "BEGIN\n"
    "  PERFORM pg_terminate_backend(pid) FROM pg_locks\n"
    "  WHERE locktype = 'advisory' AND granted AND objsubid = 1 AND pid <> pg_backend_pid()\n"
    "    AND (classid::bigint << 32 | objid::bigint) = wanted\n"
    "    AND database = (SELECT oid FROM pg_database WHERE datname = current_database());\n"
    "EXCEPTION WHEN insufficient_privilege THEN NULL;\n"
    "END $$;\n",

    "CREATE TABLE log (\n"
    "  number       bigint PRIMARY KEY,\n"
    "  time_ms      bigint NOT NULL,\n"
    "  actor        bigint NOT NULL,\n"
    "  actor_name   text NOT NULL,\n"
    "  verb         text NOT NULL,\n"
    "  account      bigint NOT NULL,\n"
    "  character_id bigint NOT NULL,\n"
    "  name         text NOT NULL,\n"
    "  topic        text NOT NULL,\n"
    "  stands       boolean NOT NULL,\n"
    "  value        bigint NOT NULL,\n"
    "  text         text NOT NULL\n"
    ");\n"
    "CREATE UNIQUE INDEX log_by_topic ON log (topic) WHERE stands;\n"
    "CREATE INDEX log_by_account ON log (account);\n"
    "CREATE INDEX log_by_actor ON log (actor);\n"
    "INSERT INTO log SELECT row_number() OVER (ORDER BY id), extract(epoch FROM now()) * 1000,\n"
    "  0, 'console', 'role', id, 0, name, 'role ' || id, true, 2, ''\n"
    "  FROM accounts WHERE game_master;\n"
    "ALTER TABLE accounts DROP COLUMN game_master;\n",
};

Migrations pg_schema_migrations(void)
{
    return (Migrations){SCRIPTS, COUNT_OF(SCRIPTS)};
}

bool pg_schema_identify(Pg *pg, Migrations migrations, const char *world, int64_t *version,
                        Error *err)
{
    *version = 0;
    Rows tables = PG_ASK_PLAIN(pg, "SELECT count(*), bool_or(tablename = 'shard') FROM pg_tables"
                                   " WHERE schemaname = 'felucca'");
    if (!rows_next(&tables) || rows_int(&tables) == 0)
        return !pg->failed;
    if (!rows_int(&tables))
        return error_set(err, "its schema felucca is not a Felucca store");

    char stored[STORE_WORLD_SIZE] = "";
    Rows shard = PG_ASK_PLAIN(pg, "SELECT version, world FROM felucca.shard");
    if (rows_next(&shard)) {
        *version = rows_int(&shard);
        rows_text(&shard, stored, sizeof stored);
    }
    return store_check_version(*version, migrations.count, err) &&
           store_check_world(stored, world, err);
}

static bool is_being_served(Pg *pg)
{
    return rows_only_int(PG_ASK_PLAIN(pg, "SELECT count(*) FROM members"
                                          " WHERE stamp > clock_timestamp() - interval '5s'")) > 0;
}

bool pg_schema_migrate(Pg *pg, Migrations migrations, const char *world, int64_t *version,
                       Error *err)
{
    pg_script(pg, "BEGIN");
    pg_take_time(pg);
    PG_SEND(pg, "SELECT pg_advisory_xact_lock($1)", PG_INT(MIGRATION_LOCK));
    if (!pg_schema_identify(pg, migrations, world, version, err))
        return false;
    if (*version == migrations.count)
        return true;
    if (*version > 0 && is_being_served(pg))
        return error_set(err, "it needs an upgrade, but older sims are using it; stop them first");

    // The schema may have been made for a role that may not make one.
    if (!rows_only_int(
            PG_ASK_PLAIN(pg, "SELECT count(*) FROM pg_namespace WHERE nspname = 'felucca'")))
        pg_script(pg, "CREATE SCHEMA felucca");
    for (int64_t next = *version; next < migrations.count; next++)
        pg_script(pg, migrations.scripts[next]);
    if (*version == 0)
        PG_SEND(pg, "INSERT INTO shard (version, world) VALUES (0, $1)", PG_TEXT(world));
    PG_SEND(pg, "UPDATE shard SET version = $1", PG_INT(migrations.count));
    pg_exchange(pg);
    return !pg->failed;
}

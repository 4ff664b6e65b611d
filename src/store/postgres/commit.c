// Writing records: a commit, or a whole snapshot. Each list goes as one statement over arrays.
//
// A commit locks its stream, then its regions and its characters by rising id. All else that it
// touches belongs to those, and a claim locks one row, so nothing here can deadlock.
#include "base/maths.h"
#include "base/text.h"
#include "store/postgres/operations.h"

enum {
    RESTORE_ROWS = 10000 // to a statement
};

// Locks the leases in $1, and refuses the first that node $3 does not hold at its number in $2.
// clang-format off
#define FENCE(table, number)                                                                  \
    "WITH held AS MATERIALIZED (SELECT id, " number " FROM " table                            \
    "  WHERE id = ANY ($1) AND holder = $3 ORDER BY id FOR NO KEY UPDATE)"                    \
    " SELECT refuse('" table "', n - 1) FROM unnest($1, $2) WITH ORDINALITY AS named (id, number, n)" \
    " WHERE (id, number) NOT IN (TABLE held)"
// clang-format on

static void advance_stream(Pg *pg, const StoreCommit *commit)
{
    PG_SEND(pg, "SELECT pg_advisory_xact_lock($1)", PG_INT(postgres_stream_lock(commit->stream)));
    PG_SEND(pg,
            "SELECT refuse(what, 0) FROM (SELECT CASE"
            "  WHEN NOT EXISTS (SELECT FROM members WHERE node = $1) THEN 'node'"
            "  WHEN $3 - 1 <> coalesce((SELECT number FROM streams WHERE name = $2), 0)"
            "  THEN 'number' END) AS fault (what) WHERE what IS NOT NULL",
            PG_INT(commit->node), PG_TEXT(commit->stream), PG_INT(commit->number));
    PG_SEND(pg,
            "INSERT INTO streams VALUES ($1, $2, $3, $4) ON CONFLICT (name) DO UPDATE"
            " SET number = $2, shard_time_ms = greatest(streams.shard_time_ms, $3), node = $4",
            PG_TEXT(commit->stream), PG_INT(commit->number), PG_INT(commit->shard_time_ms),
            PG_INT(commit->node));
}

static void write_regions(Pg *pg, NodeId node, const StoreRegion *rows, size_t count)
{
    PG_SEND(pg, FENCE("regions", "epoch"), PG_INTS(rows, count, id), PG_INTS(rows, count, epoch),
            PG_INT(node));
    PG_SEND(pg,
            "UPDATE regions SET state = saved.state FROM unnest($1, $2) AS saved (id, state)"
            " WHERE regions.id = saved.id AND saved.state IS NOT NULL",
            PG_INTS(rows, count, id), PG_TEXTS(rows, count, state));
}

static void write_characters(Pg *pg, NodeId node, const StoreCharacter *rows, size_t count)
{
    PG_SEND(pg, FENCE("characters", "generation"), PG_INTS(rows, count, id),
            PG_INTS(rows, count, generation), PG_INT(node));
    PG_SEND(pg,
            "UPDATE characters SET x = saved.x, y = saved.y, level = saved.level,"
            " state = coalesce(saved.state, characters.state)"
            " FROM unnest($1, $2, $3, $4, $5) AS saved (id, x, y, level, state)"
            " WHERE characters.id = saved.id",
            PG_INTS(rows, count, id), PG_PLACES(rows, count), PG_TEXTS(rows, count, state));
}

static void accept_parcels(Pg *pg, const StoreCommit *commit)
{
    StoreOwners named = {0};
    ARRAY_RESERVE(&named, 1);
    ARRAY_FOR_EACH (const StoreRegion, region, &commit->regions)
        ARRAY_PUSH(&named, (StoreOwner){STORE_OWNER_REGION, region->id});
    ARRAY_FOR_EACH (const StoreCharacter, character, &commit->characters)
        ARRAY_PUSH(&named, (StoreOwner){STORE_OWNER_CHARACTER, character->id});
    PG_SEND(pg,
            "WITH gone AS (DELETE FROM parcels WHERE id = ANY ($1)"
            "  AND (to_kind, to_id) IN (SELECT * FROM unnest($2, $3)) RETURNING id)"
            " SELECT refuse('parcels', n - 1) FROM unnest($1) WITH ORDINALITY AS named (id, n)"
            " WHERE id NOT IN (TABLE gone)",
            PG_IDS(commit->accepted.items, commit->accepted.count),
            PG_INTS(named.items, named.count, kind), PG_INTS(named.items, named.count, id));
    ARRAY_FREE(&named);
}

static void write_parcels(Pg *pg, const StoreParcel *rows, size_t count)
{
    PG_SEND(pg,
            "INSERT INTO parcels (" PARCEL_COLUMNS ") SELECT * FROM unnest($1, $2, $3, $4)"
            " ON CONFLICT (id) DO UPDATE SET (" PARCEL_COLUMNS ") = ROW (excluded.*)",
            PG_INTS(rows, count, id), PG_INTS(rows, count, to.kind), PG_INTS(rows, count, to.id),
            PG_TEXTS(rows, count, label));
}

static void write_items(Pg *pg, const StoreItem *rows, size_t count)
{
    PG_SEND(pg,
            "INSERT INTO items (" ITEM_COLUMNS ")"
            " SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)"
            " ON CONFLICT (id) DO UPDATE SET (" ITEM_COLUMNS ") = ROW (excluded.*)",
            PG_INTS(rows, count, id), PG_TEXTS(rows, count, key), PG_INTS(rows, count, amount),
            PG_INTS(rows, count, owner_kind), PG_INTS(rows, count, owner),
            PG_INTS(rows, count, container), PG_TEXTS(rows, count, slot), PG_PLACES(rows, count),
            PG_TEXTS(rows, count, details));
}

static void write_patches(Pg *pg, const StorePatch *rows, size_t count)
{
    PG_SEND(pg,
            "INSERT INTO patches (" PATCH_COLUMNS ")"
            " SELECT DISTINCT ON (region, x, y, level, key) region, x, y, level, key, damage, "
            "broken <> 0"
            " FROM unnest($1, $2, $3, $4, $5, $6, $7) WITH ORDINALITY AS saved (" PATCH_COLUMNS
            ", n)" PATCH_ORDER ", n DESC ON CONFLICT (region, x, y, level, key)"
            " DO UPDATE SET damage = excluded.damage, broken = excluded.broken",
            PG_INTS(rows, count, region), PG_PLACES(rows, count), PG_TEXTS(rows, count, key),
            PG_INTS(rows, count, damage), PG_INTS(rows, count, broken));
}

static void add_to_ledger(Pg *pg, const char *stream, const StoreLedgerLine *rows, size_t count)
{
    PG_SEND(
        pg,
        "INSERT INTO stream_ledgers AS total SELECT $1, key, reason, sum(created), sum(destroyed)"
        " FROM unnest($2, $3, $4, $5) AS line (key, reason, created, destroyed)"
        " GROUP BY key, reason ON CONFLICT (stream, key, reason) DO UPDATE"
        " SET created = total.created + excluded.created,"
        " destroyed = total.destroyed + excluded.destroyed",
        PG_TEXT(stream), PG_TEXTS(rows, count, key), PG_TEXTS(rows, count, reason),
        PG_INTS(rows, count, created), PG_INTS(rows, count, destroyed));
}

static bool explain_refusal(const Pg *pg, const StoreCommit *commit, Error *why)
{
    size_t index = (size_t)pg->refused_index;
    if (text_equal(pg->refused, "regions") && index < commit->regions.count)
        return store_refuse_region(&commit->regions.items[index], why);
    if (text_equal(pg->refused, "characters") && index < commit->characters.count)
        return store_refuse_character(&commit->characters.items[index], why);
    if (text_equal(pg->refused, "parcels") && index < commit->accepted.count)
        return store_refuse_parcel(commit->accepted.items[index], why);
    if (text_equal(pg->refused, "node"))
        return store_refuse_node(commit->node, why);
    return store_refuse_number(commit, why);
}

bool postgres_commit(Store *store, const StoreCommit *commit, Error *why_refused)
{
    Pg *pg = pg_of(store);
    advance_stream(pg, commit);
    if (commit->regions.count)
        write_regions(pg, commit->node, commit->regions.items, commit->regions.count);
    if (commit->characters.count)
        write_characters(pg, commit->node, commit->characters.items, commit->characters.count);
    if (commit->accepted.count)
        accept_parcels(pg, commit);
    if (commit->parcels.count)
        write_parcels(pg, commit->parcels.items, commit->parcels.count);
    if (commit->items.count)
        write_items(pg, commit->items.items, commit->items.count);
    if (commit->destroyed.count)
        PG_SEND(pg, "DELETE FROM items WHERE id = ANY ($1)",
                PG_IDS(commit->destroyed.items, commit->destroyed.count));
    if (commit->patches.count)
        write_patches(pg, commit->patches.items, commit->patches.count);
    if (commit->ledger.count)
        add_to_ledger(pg, commit->stream, commit->ledger.items, commit->ledger.count);
    pg_exchange(pg);
    return !pg->refused[0] || explain_refusal(pg, commit, why_refused);
}

static void insert_accounts(Pg *pg, const StoreAccount *rows, size_t count)
{
    StoreNameKey *keys = MEMORY_NEW_ARRAY(StoreNameKey, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = store_account_key(rows[i].name);
    PG_SEND(pg,
            "INSERT INTO accounts (" ACCOUNT_COLUMNS
            ", name_key) SELECT * FROM unnest($1, $2, $3, $4)",
            PG_INTS(rows, count, id), PG_TEXTS(rows, count, name),
            PG_TEXTS(rows, count, password_hash), PG_TEXTS(keys, count, text));
    free(keys);
}

static void insert_characters(Pg *pg, const StoreCharacter *rows, size_t count)
{
    StoreNameKey *keys = MEMORY_NEW_ARRAY(StoreNameKey, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = store_character_key(rows[i].name);
    PG_SEND(pg,
            "INSERT INTO characters (id, account, name, name_key, generation, x, y, level, state)"
            " SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            PG_INTS(rows, count, id), PG_INTS(rows, count, account), PG_TEXTS(rows, count, name),
            PG_TEXTS(keys, count, text), PG_INTS(rows, count, generation), PG_PLACES(rows, count),
            PG_TEXTS(rows, count, state));
    free(keys);
}

static void insert_regions(Pg *pg, const StoreRegion *rows, size_t count)
{
    PG_SEND(pg, "INSERT INTO regions (id, epoch, state) SELECT * FROM unnest($1, $2, $3)",
            PG_INTS(rows, count, id), PG_INTS(rows, count, epoch), PG_TEXTS(rows, count, state));
}

#define WRITE_IN_PARTS(pg, write, array)                                                        \
    for (size_t first = 0; first < (array)->count; first += RESTORE_ROWS) {                     \
        write((pg), (array)->items + first, MIN((array)->count - first, (size_t)RESTORE_ROWS)); \
        pg_exchange(pg);                                                                        \
    }

// What was done before the snapshot goes to the account of a stream with no name.
void postgres_write_snapshot(Pg *pg, const StoreSnapshot *snapshot)
{
    const StoreContents *game = &snapshot->game;
    WRITE_IN_PARTS(pg, insert_accounts, &snapshot->accounts)
    WRITE_IN_PARTS(pg, postgres_insert_entries, &snapshot->log)
    WRITE_IN_PARTS(pg, insert_characters, &game->characters)
    WRITE_IN_PARTS(pg, insert_regions, &game->regions)
    WRITE_IN_PARTS(pg, write_items, &game->items)
    WRITE_IN_PARTS(pg, write_patches, &game->patches)
    WRITE_IN_PARTS(pg, write_parcels, &game->parcels)
    if (game->ledger.count)
        add_to_ledger(pg, "", game->ledger.items, game->ledger.count);
    PG_SEND(pg, "INSERT INTO streams VALUES ('', 0, $1)", PG_INT(snapshot->shard_time_ms));
    PG_SEND(pg, "UPDATE shard SET next_id = $1", PG_INT(game->next_id));
    pg_exchange(pg);
}

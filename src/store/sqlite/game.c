#include "store/sqlite/operations.h"

// Each list of columns is in the order that its read_ function takes them.
#define ITEM_COLUMNS "id, key, amount, owner_kind, owner, container, slot, x, y, level, details"
#define PATCH_COLUMNS "region, x, y, level, key, damage, broken"
#define PATCH_ORDER " ORDER BY region, x, y, level, key"
#define REGION_COLUMNS "id, epoch, state, holder"
#define CHARACTER_COLUMNS "id, name, generation, x, y, level, state, holder"

static void read_items(SqlRows rows, StoreItems *out)
{
    while (sql_next_row(&rows)) {
        StoreItem item = {.id = sql_int(&rows)};
        sql_text(&rows, item.key, sizeof item.key);
        item.amount = (int32_t)sql_int(&rows);
        item.owner_kind = (StoreOwnerKind)sql_int(&rows);
        item.owner = sql_int(&rows);
        item.container = sql_int(&rows);
        sql_text(&rows, item.slot, sizeof item.slot);
        item.place = sql_place(&rows);
        item.details = sql_owned_text(&rows);
        ARRAY_PUSH(out, item);
    }
}

static void read_patches(SqlRows rows, StorePatches *out)
{
    while (sql_next_row(&rows)) {
        StorePatch patch = {.region = (RegionId)sql_int(&rows)};
        patch.place = sql_place(&rows);
        sql_text(&rows, patch.key, sizeof patch.key);
        patch.damage = (int32_t)sql_int(&rows);
        patch.broken = sql_int(&rows) != 0;
        ARRAY_PUSH(out, patch);
    }
}

static StoreRegion read_region(SqlRows *row)
{
    StoreRegion region = {.id = (RegionId)sql_int(row)};
    region.epoch = sql_int(row);
    region.state = sql_owned_text(row);
    region.holder = sql_int(row);
    return region;
}

static StoreCharacter read_character(SqlRows *row)
{
    StoreCharacter character = {.id = sql_int(row)};
    sql_text(row, character.name, sizeof character.name);
    character.generation = sql_int(row);
    character.place = sql_place(row);
    character.state = sql_owned_text(row);
    character.holder = sql_int(row);
    return character;
}

static void read_owned_items(Sql *sql, StoreOwnerKind kind, uint64_t owner, StoreItems *out)
{
    read_items(SQL_QUERY(sql,
                         "SELECT " ITEM_COLUMNS " FROM items"
                         " WHERE owner_kind = ? AND owner = ? ORDER BY id",
                         SQL_INT(kind), SQL_INT(owner)),
               out);
}

bool sqlite_lease_ids(Store *store, uint64_t count, Id *first)
{
    *first = sql_only_int(SQL_QUERY(sql_of(store),
                                    "UPDATE shard SET next_id = next_id + ?1"
                                    " WHERE next_id + ?1 - 1 <= ?2 RETURNING next_id - ?1",
                                    SQL_INT(count), SQL_INT(ID_MAX)));
    return *first != 0;
}

static uint64_t read_stream_number(Sql *sql, const char *name)
{
    return sql_only_int(
        SQL_QUERY(sql, "SELECT number FROM streams WHERE name = ?", SQL_TEXT(name)));
}

bool sqlite_read_stream(Store *store, const char *name, StoreStream *out)
{
    Sql *sql = sql_of(store);
    out->number = read_stream_number(sql, name);
    out->shard_time_ms = sql_only_int(SQL_QUERY_ALL(sql, "SELECT shard_time_ms FROM shard"));
    return true;
}

bool sqlite_join(Store *store, const StoreMember *self)
{
    roster_join(roster_of(store), self);
    return true;
}

bool sqlite_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms, StoreMembers *out)
{
    return roster_heartbeat(roster_of(store), self, expiry_ms, out);
}

bool sqlite_leave(Store *store, NodeId node)
{
    roster_leave(roster_of(store), node);
    return true;
}

bool sqlite_claim_region(Store *store, RegionId id, StoreClaimant claimant, StoreRegionClaim *out)
{
    Sql *sql = sql_of(store);
    SqlRows rows =
        SQL_QUERY(sql, "SELECT " REGION_COLUMNS ", ticket FROM regions WHERE id = ?", SQL_INT(id));
    Lease lease = {0};
    if (sql_next_row(&rows)) {
        out->region = read_region(&rows);
        lease = (Lease){out->region.epoch, out->region.holder, sql_int(&rows)};
        sql_finish(rows);
    }
    if (!roster_claim(roster_of(store), claimant, &lease, &out->holder))
        return false;
    out->region = (StoreRegion){id, lease.number, out->region.state, lease.holder};
    SQL_RUN(sql,
            "INSERT INTO regions (id, epoch, holder, ticket) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET epoch = ?2, holder = ?3, ticket = ?4",
            SQL_INT(id), SQL_INT(lease.number), SQL_INT(lease.holder), SQL_INT(lease.ticket));
    read_owned_items(sql, STORE_OWNER_REGION, id, &out->items);
    read_patches(SQL_QUERY(sql,
                           "SELECT " PATCH_COLUMNS " FROM patches WHERE region = ?" PATCH_ORDER,
                           SQL_INT(id)),
                 &out->patches);
    return true;
}

bool sqlite_claim_character(Store *store, Id id, StoreClaimant claimant, StoreCharacterClaim *out)
{
    Sql *sql = sql_of(store);
    SqlRows rows = SQL_QUERY(
        sql, "SELECT " CHARACTER_COLUMNS ", ticket FROM characters WHERE id = ?", SQL_INT(id));
    if (!sql_next_row(&rows))
        return false;
    out->character = read_character(&rows);
    Lease lease = {out->character.generation, out->character.holder, sql_int(&rows)};
    sql_finish(rows);
    if (!roster_claim(roster_of(store), claimant, &lease, &out->holder))
        return false;
    out->character.generation = lease.number;
    out->character.holder = lease.holder;
    SQL_RUN(sql, "UPDATE characters SET generation = ?, holder = ?, ticket = ? WHERE id = ?",
            SQL_INT(lease.number), SQL_INT(lease.holder), SQL_INT(lease.ticket), SQL_INT(id));
    read_owned_items(sql, STORE_OWNER_CHARACTER, id, &out->items);
    return true;
}

static bool advance_stream(Sql *sql, const StoreCommit *commit)
{
    if (commit->number != read_stream_number(sql, commit->stream) + 1)
        return false;
    SQL_RUN(sql, "REPLACE INTO streams (name, number) VALUES (?, ?)", SQL_TEXT(commit->stream),
            SQL_INT(commit->number));
    SQL_RUN(sql, "UPDATE shard SET shard_time_ms = max(shard_time_ms, ?)",
            SQL_INT(commit->shard_time_ms));
    return true;
}

static bool write_region(Sql *sql, NodeId node, const StoreRegion *region)
{
    return SQL_RUN(
        sql,
        "UPDATE regions SET state = coalesce(?, state) WHERE id = ? AND epoch = ? AND holder = ?",
        SQL_TEXT(region->state), SQL_INT(region->id), SQL_INT(region->epoch), SQL_INT(node));
}

static bool write_character(Sql *sql, NodeId node, const StoreCharacter *character)
{
    return SQL_RUN(sql,
                   "UPDATE characters SET x = ?, y = ?, level = ?, state = coalesce(?, state)"
                   " WHERE id = ? AND generation = ? AND holder = ?",
                   SQL_PLACE(character->place), SQL_TEXT(character->state), SQL_INT(character->id),
                   SQL_INT(character->generation), SQL_INT(node));
}

static void write_item(Sql *sql, const StoreItem *item)
{
    SQL_RUN(sql, "REPLACE INTO items (" ITEM_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_INT(item->id), SQL_TEXT(item->key), SQL_INT(item->amount),
            SQL_INT(item->owner_kind), SQL_INT(item->owner), SQL_INT(item->container),
            SQL_TEXT(item->slot), SQL_PLACE(item->place), SQL_TEXT(item->details));
}

static void write_patch(Sql *sql, const StorePatch *patch)
{
    SQL_RUN(sql, "REPLACE INTO patches (" PATCH_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?)",
            SQL_INT(patch->region), SQL_PLACE(patch->place), SQL_TEXT(patch->key),
            SQL_INT(patch->damage), SQL_INT(patch->broken));
}

static void add_to_ledger(Sql *sql, const StoreLedgerLine *line)
{
    SQL_RUN(sql,
            "INSERT INTO ledger (key, reason, created, destroyed) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET created = created + ?3, destroyed = destroyed + ?4",
            SQL_TEXT(line->key), SQL_TEXT(line->reason), SQL_INT(line->created),
            SQL_INT(line->destroyed));
}

bool sqlite_commit(Store *store, const StoreCommit *commit, Error *why_refused)
{
    Sql *sql = sql_of(store);
    if (!roster_has(roster_of(store), commit->node))
        return store_refuse_node(commit->node, why_refused);
    if (!advance_stream(sql, commit))
        return store_refuse_number(commit, why_refused);
    ARRAY_FOR_EACH (const StoreRegion, region, &commit->regions) {
        if (!write_region(sql, commit->node, region))
            return store_refuse_region(region, why_refused);
    }
    ARRAY_FOR_EACH (const StoreCharacter, character, &commit->characters) {
        if (!write_character(sql, commit->node, character))
            return store_refuse_character(character, why_refused);
    }
    ARRAY_FOR_EACH (const StoreItem, item, &commit->items)
        write_item(sql, item);
    ARRAY_FOR_EACH (const Id, id, &commit->destroyed)
        SQL_RUN(sql, "DELETE FROM items WHERE id = ?", SQL_INT(*id));
    ARRAY_FOR_EACH (const StorePatch, patch, &commit->patches)
        write_patch(sql, patch);
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &commit->ledger)
        add_to_ledger(sql, line);
    return true;
}

static void read_ledger(Sql *sql, StoreContents *out)
{
    SqlRows rows = SQL_QUERY_ALL(
        sql, "SELECT key, reason, created, destroyed FROM ledger ORDER BY key, reason");
    while (sql_next_row(&rows)) {
        StoreLedgerLine line = {0};
        sql_text(&rows, line.key, sizeof line.key);
        sql_text(&rows, line.reason, sizeof line.reason);
        line.created = sql_int(&rows);
        line.destroyed = sql_int(&rows);
        ARRAY_PUSH(&out->ledger, line);
    }
}

bool sqlite_read_all(Store *store, StoreContents *out)
{
    Sql *sql = sql_of(store);
    out->next_id = sql_only_int(SQL_QUERY_ALL(sql, "SELECT next_id FROM shard"));

    SqlRows rows = SQL_QUERY_ALL(sql, "SELECT " REGION_COLUMNS " FROM regions ORDER BY id");
    while (sql_next_row(&rows))
        ARRAY_PUSH(&out->regions, read_region(&rows));
    rows = SQL_QUERY_ALL(sql, "SELECT " CHARACTER_COLUMNS " FROM characters ORDER BY id");
    while (sql_next_row(&rows))
        ARRAY_PUSH(&out->characters, read_character(&rows));

    read_items(SQL_QUERY_ALL(sql, "SELECT " ITEM_COLUMNS " FROM items ORDER BY id"), &out->items);
    read_patches(SQL_QUERY_ALL(sql, "SELECT " PATCH_COLUMNS " FROM patches" PATCH_ORDER),
                 &out->patches);
    read_ledger(sql, out);
    roster_list(roster_of(store), &out->members);
    return true;
}

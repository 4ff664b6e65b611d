// Writing records: a commit, or a whole snapshot.
#include "store/sqlite/operations.h"

static bool advance_stream(Sql *sql, const StoreCommit *commit)
{
    SQL_RUN(sql, "INSERT OR IGNORE INTO streams VALUES (?, 0, 0, 0)", SQL_TEXT(commit->stream));
    return SQL_RUN(
        sql,
        "UPDATE streams SET number = ?2, shard_time_ms = max(shard_time_ms, ?3), node = ?4"
        " WHERE name = ?1 AND number + 1 = ?2",
        SQL_TEXT(commit->stream), SQL_INT(commit->number), SQL_INT(commit->shard_time_ms),
        SQL_INT(commit->node));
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

static void write_parcel(Sql *sql, const StoreParcel *parcel)
{
    SQL_RUN(sql, "REPLACE INTO parcels (" PARCEL_COLUMNS ") VALUES (?, ?, ?, ?)",
            SQL_INT(parcel->id), SQL_INT(parcel->to.kind), SQL_INT(parcel->to.id),
            SQL_TEXT(parcel->label));
}

static bool accept_parcel(Sql *sql, const StoreCommit *commit, Id id)
{
    Rows rows =
        SQL_QUERY(sql, "DELETE FROM parcels WHERE id = ? RETURNING to_kind, to_id", SQL_INT(id));
    if (!rows_next(&rows))
        return false;
    StoreOwner to = {(StoreOwnerKind)rows_int(&rows)};
    to.id = rows_int(&rows);
    sql_finish(rows);
    return store_commit_names(commit, to);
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
    ARRAY_FOR_EACH (const Id, id, &commit->accepted) {
        if (!accept_parcel(sql, commit, *id))
            return store_refuse_parcel(*id, why_refused);
    }
    ARRAY_FOR_EACH (const StoreParcel, parcel, &commit->parcels)
        write_parcel(sql, parcel);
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

static void insert_character(Sql *sql, const StoreCharacter *character)
{
    StoreNameKey key = store_character_key(character->name);
    SQL_RUN(sql,
            "INSERT INTO characters (id, account, name, name_key, generation, x, y, level, state)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_INT(character->id), SQL_INT(character->account), SQL_TEXT(character->name),
            SQL_TEXT(key.text), SQL_INT(character->generation), SQL_PLACE(character->place),
            SQL_TEXT(character->state));
}

void sqlite_write_snapshot(Sql *sql, const StoreSnapshot *snapshot)
{
    const StoreContents *game = &snapshot->game;
    SQL_RUN(sql, "UPDATE shard SET next_id = ?", SQL_INT(game->next_id));
    SQL_RUN(sql, "INSERT INTO streams VALUES ('', 0, ?, 0)", SQL_INT(snapshot->shard_time_ms));
    ARRAY_FOR_EACH (const StoreAccount, account, &snapshot->accounts) {
        StoreNameKey key = store_account_key(account->name);
        SQL_RUN(sql, "INSERT INTO accounts (" ACCOUNT_COLUMNS ", name_key) VALUES (?, ?, ?, ?)",
                SQL_INT(account->id), SQL_TEXT(account->name), SQL_TEXT(account->password_hash),
                SQL_TEXT(key.text));
    }
    ARRAY_FOR_EACH (const StoreEntry, entry, &snapshot->log)
        sqlite_insert_entry(sql, entry);
    ARRAY_FOR_EACH (const StoreCharacter, character, &game->characters)
        insert_character(sql, character);
    ARRAY_FOR_EACH (const StoreRegion, region, &game->regions)
        SQL_RUN(sql, "INSERT INTO regions (id, epoch, state) VALUES (?, ?, ?)", SQL_INT(region->id),
                SQL_INT(region->epoch), SQL_TEXT(region->state));
    ARRAY_FOR_EACH (const StoreItem, item, &game->items)
        write_item(sql, item);
    ARRAY_FOR_EACH (const StorePatch, patch, &game->patches)
        write_patch(sql, patch);
    ARRAY_FOR_EACH (const StoreParcel, parcel, &game->parcels)
        write_parcel(sql, parcel);
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &game->ledger)
        add_to_ledger(sql, line);
}

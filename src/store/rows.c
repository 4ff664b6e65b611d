#include "store/rows.h"

#include "base/text.h"

bool rows_next(Rows *rows)
{
    rows->columns_read = 0;
    bool found = rows->methods->next(rows);
    rows->rows_read += found;
    return found;
}

int64_t rows_int(Rows *rows)
{
    return rows->methods->integer(rows, rows->columns_read++);
}

Place rows_place(Rows *rows)
{
    Place place;
    place.x = (int32_t)rows_int(rows);
    place.y = (int32_t)rows_int(rows);
    place.level = (int32_t)rows_int(rows);
    return place;
}

void rows_text(Rows *rows, char *out, size_t out_size)
{
    const char *text = rows->methods->text(rows, rows->columns_read++);
    text_copy(out, out_size, text ? text : "");
}

char *rows_owned_text(Rows *rows)
{
    const char *text = rows->methods->text(rows, rows->columns_read++);
    return text ? text_duplicate(text) : NULL;
}

int64_t rows_only_int(Rows rows)
{
    if (!rows_next(&rows))
        return 0;
    int64_t value = rows_int(&rows);
    while (rows_next(&rows))
        continue;
    return value;
}

StoreRegion rows_region(Rows *row)
{
    StoreRegion region = {.id = (RegionId)rows_int(row)};
    region.epoch = rows_int(row);
    region.state = rows_owned_text(row);
    region.holder = rows_int(row);
    return region;
}

StoreCharacter rows_character(Rows *row)
{
    StoreCharacter character = {.id = rows_int(row)};
    rows_text(row, character.name, sizeof character.name);
    character.generation = rows_int(row);
    character.place = rows_place(row);
    character.state = rows_owned_text(row);
    character.holder = rows_int(row);
    character.account = rows_int(row);
    return character;
}

StoreAccount rows_account(Rows *row)
{
    StoreAccount account = {.id = rows_int(row)};
    rows_text(row, account.name, sizeof account.name);
    rows_text(row, account.password_hash, sizeof account.password_hash);
    return account;
}

void rows_read_accounts(Rows rows, StoreAccounts *out)
{
    while (rows_next(&rows))
        ARRAY_PUSH(out, rows_account(&rows));
}

StoreCharacterName rows_character_name(Rows *row)
{
    StoreCharacterName character = {.id = rows_int(row)};
    rows_text(row, character.name, sizeof character.name);
    return character;
}

void rows_read_character_names(Rows rows, StoreCharacterNames *out)
{
    while (rows_next(&rows))
        ARRAY_PUSH(out, rows_character_name(&rows));
}

void rows_read_items(Rows rows, StoreItems *out)
{
    while (rows_next(&rows)) {
        StoreItem item = {.id = rows_int(&rows)};
        rows_text(&rows, item.key, sizeof item.key);
        item.amount = (int32_t)rows_int(&rows);
        item.owner_kind = (StoreOwnerKind)rows_int(&rows);
        item.owner = rows_int(&rows);
        item.container = rows_int(&rows);
        rows_text(&rows, item.slot, sizeof item.slot);
        item.place = rows_place(&rows);
        item.details = rows_owned_text(&rows);
        ARRAY_PUSH(out, item);
    }
}

void rows_read_patches(Rows rows, StorePatches *out)
{
    while (rows_next(&rows)) {
        StorePatch patch = {.region = (RegionId)rows_int(&rows)};
        patch.place = rows_place(&rows);
        rows_text(&rows, patch.key, sizeof patch.key);
        patch.damage = (int32_t)rows_int(&rows);
        patch.broken = rows_int(&rows) != 0;
        ARRAY_PUSH(out, patch);
    }
}

void rows_read_parcels(Rows rows, StoreParcels *out)
{
    while (rows_next(&rows)) {
        StoreParcel parcel = {.id = rows_int(&rows)};
        parcel.to.kind = (StoreOwnerKind)rows_int(&rows);
        parcel.to.id = rows_int(&rows);
        parcel.label = rows_owned_text(&rows);
        ARRAY_PUSH(out, parcel);
    }
}

StoreGrant rows_grant(Rows *row)
{
    StoreGrant grant = {.character = rows_int(row)};
    rows_text(row, grant.character_name, sizeof grant.character_name);
    grant.account = rows_int(row);
    rows_text(row, grant.account_name, sizeof grant.account_name);
    return grant;
}

void rows_read_entries(Rows rows, StoreEntries *out)
{
    while (rows_next(&rows)) {
        StoreEntry entry = {.number = rows_int(&rows)};
        entry.time_ms = rows_int(&rows);
        entry.actor = rows_int(&rows);
        rows_text(&rows, entry.actor_name, sizeof entry.actor_name);
        rows_text(&rows, entry.verb, sizeof entry.verb);
        entry.account = rows_int(&rows);
        entry.character = rows_int(&rows);
        rows_text(&rows, entry.name, sizeof entry.name);
        rows_text(&rows, entry.topic, sizeof entry.topic);
        entry.stands = rows_int(&rows) != 0;
        entry.value = rows_int(&rows);
        rows_text(&rows, entry.text, sizeof entry.text);
        ARRAY_PUSH(out, entry);
    }
}

void rows_read_log_head(Rows rows, StoreLog *out)
{
    while (rows_next(&rows)) {
        out->last = rows_int(&rows);
        out->now_ms = rows_int(&rows);
    }
}

bool rows_read_dossier(Rows account, Rows character, Rows items, StoreDossier *out)
{
    while (rows_next(&account))
        out->account = rows_account(&account);
    while (rows_next(&character))
        out->saved.character = rows_character(&character);
    rows_read_items(items, &out->saved.items);
    return out->account.id != 0;
}

void rows_read_stream(Rows rows, StoreStream *out)
{
    while (rows_next(&rows)) {
        out->number = rows_int(&rows);
        out->node = rows_int(&rows);
    }
}

static void read_ledger(Rows rows, StoreContents *out)
{
    while (rows_next(&rows)) {
        StoreLedgerLine line = {0};
        rows_text(&rows, line.key, sizeof line.key);
        rows_text(&rows, line.reason, sizeof line.reason);
        line.created = rows_int(&rows);
        line.destroyed = rows_int(&rows);
        ARRAY_PUSH(&out->ledger, line);
    }
}

void rows_read_contents(RowsQuery query, void *connection, StoreContents *out)
{
    out->next_id = rows_only_int(query(connection, "SELECT next_id FROM shard"));

    Rows rows = query(connection, "SELECT " REGION_COLUMNS " FROM regions ORDER BY id");
    while (rows_next(&rows))
        ARRAY_PUSH(&out->regions, rows_region(&rows));
    rows = query(connection, "SELECT " CHARACTER_COLUMNS " FROM characters ORDER BY id");
    while (rows_next(&rows))
        ARRAY_PUSH(&out->characters, rows_character(&rows));

    rows_read_items(query(connection, "SELECT " ITEM_COLUMNS " FROM items ORDER BY id"),
                    &out->items);
    rows_read_patches(query(connection, "SELECT " PATCH_COLUMNS " FROM patches" PATCH_ORDER),
                      &out->patches);
    rows_read_parcels(query(connection, "SELECT " PARCEL_COLUMNS " FROM parcels ORDER BY id"),
                      &out->parcels);
    read_ledger(query(connection,
                      "SELECT key, reason, created, destroyed FROM ledger ORDER BY key, reason"),
                out);
}

void rows_read_snapshot(RowsQuery query, void *connection, StoreSnapshot *out)
{
    Rows shard = query(connection, "SELECT world FROM shard");
    while (rows_next(&shard))
        rows_text(&shard, out->world, sizeof out->world);
    out->shard_time_ms = rows_only_int(query(connection, "SELECT max(shard_time_ms) FROM streams"));
    rows_read_accounts(query(connection, "SELECT " ACCOUNT_COLUMNS " FROM accounts ORDER BY id"),
                       &out->accounts);
    rows_read_entries(query(connection, SELECT_LOG "ORDER BY number"), &out->log);
    rows_read_contents(query, connection, &out->game);
}

#include "store/sqlite/operations.h"

static void read_owned_items(Sql *sql, StoreOwnerKind kind, uint64_t owner, StoreItems *out)
{
    rows_read_items(SQL_QUERY(sql,
                              "SELECT " ITEM_COLUMNS " FROM items"
                              " WHERE owner_kind = ? AND owner = ? ORDER BY id",
                              SQL_INT(kind), SQL_INT(owner)),
                    out);
}

bool sqlite_lease_ids(Store *store, uint64_t count, Id *first)
{
    *first = rows_only_int(SQL_QUERY(sql_of(store),
                                     "UPDATE shard SET next_id = next_id + ?1"
                                     " WHERE next_id + ?1 - 1 <= ?2 RETURNING next_id - ?1",
                                     SQL_INT(count), SQL_INT(ID_MAX)));
    return *first != 0;
}

bool sqlite_read_stream(Store *store, const char *name, StoreStream *out)
{
    Sql *sql = sql_of(store);
    rows_read_stream(
        SQL_QUERY(sql, "SELECT " STREAM_COLUMNS " FROM streams WHERE name = ?", SQL_TEXT(name)),
        out);
    out->shard_time_ms =
        rows_only_int(SQL_QUERY_ALL(sql, "SELECT max(shard_time_ms) FROM streams"));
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
    Rows rows =
        SQL_QUERY(sql, "SELECT " REGION_COLUMNS ", ticket FROM regions WHERE id = ?", SQL_INT(id));
    Lease lease = {0};
    if (rows_next(&rows)) {
        out->region = rows_region(&rows);
        lease = (Lease){out->region.epoch, out->region.holder, rows_int(&rows)};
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
    rows_read_patches(
        SQL_QUERY(sql, "SELECT " PATCH_COLUMNS " FROM patches WHERE region = ?" PATCH_ORDER,
                  SQL_INT(id)),
        &out->patches);
    return true;
}

bool sqlite_claim_character(Store *store, Id id, StoreClaimant claimant, StoreCharacterClaim *out)
{
    Sql *sql = sql_of(store);
    Rows rows = SQL_QUERY(sql, "SELECT " CHARACTER_COLUMNS ", ticket FROM characters WHERE id = ?",
                          SQL_INT(id));
    if (!rows_next(&rows))
        return false;
    out->character = rows_character(&rows);
    Lease lease = {out->character.generation, out->character.holder, rows_int(&rows)};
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

bool sqlite_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out)
{
    Sql *sql = sql_of(store);
    ARRAY_FOR_EACH (const StoreOwner, to, recipients)
        rows_read_parcels(SQL_QUERY(sql,
                                    "SELECT " PARCEL_COLUMNS " FROM parcels"
                                    " WHERE to_kind = ? AND to_id = ? ORDER BY id LIMIT ?",
                                    SQL_INT(to->kind), SQL_INT(to->id),
                                    SQL_INT(STORE_PARCELS_AT_ONCE)),
                          &out->parcels);
    ARRAY_FOR_EACH (const StoreParcel, parcel, &out->parcels)
        read_owned_items(sql, STORE_OWNER_PARCEL, parcel->id, &out->items);
    return true;
}

static Rows query_all(void *sql, const char *text)
{
    return sql_query(sql, text, NULL, 0);
}

bool sqlite_read_all(Store *store, StoreContents *out)
{
    rows_read_contents(query_all, sql_of(store), out);
    roster_list(roster_of(store), &out->members);
    return true;
}

bool sqlite_read_snapshot(Store *store, StoreSnapshot *out)
{
    rows_read_snapshot(query_all, sql_of(store), out);
    return true;
}

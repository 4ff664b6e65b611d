// Members, leases and reads.
#include "store/postgres/operations.h"

#define BEGIN_SNAPSHOT "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

// Nodes are unsigned, and bigint is not.
#define ALL_MEMBERS "SELECT node, stream, draining FROM members ORDER BY node < 0, node"

#define IS_MEMBER(node) "EXISTS (SELECT FROM members WHERE node = " node ")"

// Takes lease $1 for the claimant in $2, $3 and $4, unless this is a repeat. It waits for a commit
// that has the row. Comparing the number with the snapshot's makes it lose to a racing claim.
// clang-format off
#define TAKE_LEASE(table, number)                                                        \
    "UPDATE " table " SET " number " = " number " + 1, holder = $2, ticket = $4"         \
    " WHERE id = $1 AND " IS_MEMBER("$2")                                                \
    " AND " number " = (SELECT " number " FROM " table " WHERE id = $1)"                 \
    " AND NOT (holder = $2 AND ticket = $4 AND $4 <> 0)"                                 \
    " AND CASE WHEN $3 <> 0 THEN " number " = $3"                                        \
    "     ELSE holder = $2 OR NOT " IS_MEMBER("holder") " END"                           \
    " RETURNING true"

// Spares a refused claim the reading of what it does not get.
#define IF_HELD(table) " AND EXISTS (SELECT FROM " table " WHERE id = $1 AND holder = $2)"

#define LEASE_COLUMNS ", ticket, " IS_MEMBER("holder")

#define CLAIMANT(claimant) \
    PG_INT((claimant).node), PG_INT((claimant).offered), PG_INT((claimant).ticket)

// The parcels for the owners in $1 and $2, at most $3 each.
#define MAIL                                                                             \
    "WITH mail AS (SELECT parcel.*, turn"                                                \
    " FROM unnest($1, $2) WITH ORDINALITY AS recipient (kind, id, turn), LATERAL"        \
    " (SELECT * FROM parcels WHERE to_kind = recipient.kind AND to_id = recipient.id"    \
    "  ORDER BY id LIMIT $3) AS parcel) "
// clang-format on

bool postgres_lease_ids(Store *store, uint64_t count, Id *first)
{
    *first = rows_only_int(PG_ASK(pg_of(store),
                                  "UPDATE shard SET next_id = next_id + $1"
                                  " WHERE next_id + $1 - 1 <= $2 RETURNING next_id - $1",
                                  PG_INT(count), PG_INT(ID_MAX)));
    return *first != 0;
}

bool postgres_read_stream(Store *store, const char *name, StoreStream *out)
{
    Pg *pg = pg_of(store);
    // Waits for a commit that a predecessor has under way.
    PG_SEND(pg, "SELECT pg_advisory_xact_lock($1)", PG_INT(postgres_stream_lock(name)));
    PgQuery stream =
        PG_SEND(pg, "SELECT " STREAM_COLUMNS " FROM streams WHERE name = $1", PG_TEXT(name));
    out->shard_time_ms = rows_only_int(PG_ASK_PLAIN(pg, "SELECT max(shard_time_ms) FROM streams"));
    rows_read_stream(pg_answer(pg, stream), out);
    return true;
}

static void read_members(Rows rows, StoreMembers *out)
{
    while (rows_next(&rows)) {
        StoreMember member = {.node = rows_int(&rows)};
        rows_text(&rows, member.stream, sizeof member.stream);
        member.draining = rows_int(&rows) != 0;
        ARRAY_PUSH(out, member);
    }
}

bool postgres_join(Store *store, const StoreMember *self)
{
    Pg *pg = pg_of(store);
    PG_SEND(pg,
            "WITH gone AS (DELETE FROM members WHERE (node = $1) <> (stream = $2) RETURNING *)"
            " SELECT end_holder_of(stream_lock) FROM gone",
            PG_INT(self->node), PG_TEXT(self->stream));
    PG_SEND(pg,
            "INSERT INTO members (stream, stream_lock, node, draining, stamp)"
            " VALUES ($1, $2, $3, $4 <> 0, clock_timestamp()) ON CONFLICT (stream) DO UPDATE"
            " SET node = $3, draining = excluded.draining, stamp = excluded.stamp",
            PG_TEXT(self->stream), PG_INT(postgres_stream_lock(self->stream)), PG_INT(self->node),
            PG_INT(self->draining));
    return true;
}

bool postgres_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms, StoreMembers *out)
{
    Pg *pg = pg_of(store);
    commit_without_waiting(pg);
    PgQuery stamped = PG_SEND(pg,
                              "UPDATE members SET stamp = clock_timestamp(), draining = $2 <> 0"
                              " WHERE node = $1 RETURNING true",
                              PG_INT(self->node), PG_INT(self->draining));
    // Skipping locked rows keeps two late members from waiting to evict each other.
    if (expiry_ms > 0)
        PG_SEND(pg,
                "WITH late AS MATERIALIZED (SELECT stream FROM members WHERE node <> $1"
                "  AND stamp < now() - $2 * interval '1ms' AND " IS_MEMBER(
                    "$1") "  FOR UPDATE SKIP LOCKED),"
                          " gone AS (DELETE FROM members WHERE stream IN (TABLE late) RETURNING *)"
                          " SELECT end_holder_of(stream_lock) FROM gone",
                PG_INT(self->node), PG_INT(expiry_ms));
    read_members(PG_ASK_PLAIN(pg, ALL_MEMBERS), out);
    return rows_only_int(pg_answer(pg, stamped));
}

bool postgres_leave(Store *store, NodeId node)
{
    PG_SEND(pg_of(store), "DELETE FROM members WHERE node = $1", PG_INT(node));
    return true;
}

// A claim takes the lease in one transaction and reads in a second, so it holds no lock while a
// slow client takes delivery, and its snapshot has all that the last holder committed.
static void begin_reading_claim(Pg *pg)
{
    pg_sync(pg);
    PG_SEND_PLAIN(pg, BEGIN_SNAPSHOT);
}

// Reads LEASE_COLUMNS, and leaves a holder only if it is a member.
static bool was_granted(Rows *row, StoreClaimant claimant, bool taken, NodeId *holder)
{
    uint64_t ticket = rows_int(row);
    if (!rows_int(row))
        *holder = 0;
    return *holder && *holder == claimant.node && ticket == claimant.ticket && (taken || ticket);
}

bool postgres_claim_region(Store *store, RegionId id, StoreClaimant claimant, StoreRegionClaim *out)
{
    Pg *pg = pg_of(store);
    if (!claimant.offered)
        PG_SEND(
            pg,
            "INSERT INTO regions (id) SELECT $1 WHERE " IS_MEMBER(
                "$2") " AND NOT EXISTS (SELECT FROM regions WHERE id = $1) ON CONFLICT DO NOTHING",
            PG_INT(id), PG_INT(claimant.node));
    PgQuery taken = PG_SEND(pg, TAKE_LEASE("regions", "epoch"), PG_INT(id), CLAIMANT(claimant));
    begin_reading_claim(pg);
    PgQuery region = PG_SEND(
        pg, "SELECT " REGION_COLUMNS LEASE_COLUMNS " FROM regions WHERE id = $1", PG_INT(id));
    PgQuery items = PG_SEND(
        pg,
        "SELECT " ITEM_COLUMNS
        " FROM items WHERE owner_kind = $3 AND owner = $1" IF_HELD("regions") " ORDER BY id",
        PG_INT(id), PG_INT(claimant.node), PG_INT(STORE_OWNER_REGION));
    PgQuery patches = PG_SEND(pg,
                              "SELECT " PATCH_COLUMNS
                              " FROM patches WHERE region = $1" IF_HELD("regions") PATCH_ORDER,
                              PG_INT(id), PG_INT(claimant.node));
    PG_SEND_PLAIN(pg, "COMMIT");

    Rows row = pg_answer(pg, region);
    if (!rows_next(&row))
        return false;
    out->region = rows_region(&row);
    out->holder = out->region.holder;
    rows_read_items(pg_answer(pg, items), &out->items);
    rows_read_patches(pg_answer(pg, patches), &out->patches);
    return was_granted(&row, claimant, rows_only_int(pg_answer(pg, taken)), &out->holder);
}

bool postgres_claim_character(Store *store, Id id, StoreClaimant claimant, StoreCharacterClaim *out)
{
    Pg *pg = pg_of(store);
    commit_without_waiting(pg);
    PgQuery taken =
        PG_SEND(pg, TAKE_LEASE("characters", "generation"), PG_INT(id), CLAIMANT(claimant));
    begin_reading_claim(pg);
    PgQuery character = PG_SEND(
        pg, "SELECT " CHARACTER_COLUMNS LEASE_COLUMNS " FROM characters WHERE id = $1", PG_INT(id));
    PgQuery items = PG_SEND(
        pg,
        "SELECT " ITEM_COLUMNS
        " FROM items WHERE owner_kind = $3 AND owner = $1" IF_HELD("characters") " ORDER BY id",
        PG_INT(id), PG_INT(claimant.node), PG_INT(STORE_OWNER_CHARACTER));
    PG_SEND_PLAIN(pg, "COMMIT");

    Rows row = pg_answer(pg, character);
    if (!rows_next(&row))
        return false;
    out->character = rows_character(&row);
    out->holder = out->character.holder;
    rows_read_items(pg_answer(pg, items), &out->items);
    return was_granted(&row, claimant, rows_only_int(pg_answer(pg, taken)), &out->holder);
}

bool postgres_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out)
{
    Pg *pg = pg_of(store);
    const StoreOwner *to = recipients->items;
    size_t count = recipients->count;
    if (count == 0)
        return true;
    PG_SEND_PLAIN(pg, BEGIN_SNAPSHOT);
    PgQuery parcels =
        PG_SEND(pg, MAIL "SELECT " PARCEL_COLUMNS " FROM mail ORDER BY turn, id",
                PG_INTS(to, count, kind), PG_INTS(to, count, id), PG_INT(STORE_PARCELS_AT_ONCE));
    PgQuery items =
        PG_SEND(pg,
                MAIL "SELECT " ITEM_COLUMNS " FROM (SELECT id AS parcel, turn FROM mail) AS found"
                     " JOIN items ON owner_kind = $4 AND owner = parcel ORDER BY turn, parcel, id",
                PG_INTS(to, count, kind), PG_INTS(to, count, id), PG_INT(STORE_PARCELS_AT_ONCE),
                PG_INT(STORE_OWNER_PARCEL));
    PG_SEND_PLAIN(pg, "COMMIT");
    rows_read_parcels(pg_answer(pg, parcels), &out->parcels);
    rows_read_items(pg_answer(pg, items), &out->items);
    return true;
}

static Rows query_all(void *pg, const char *text)
{
    return pg_answer(pg, pg_send(pg, text, NULL, 0));
}

bool postgres_read_all(Store *store, StoreContents *out)
{
    Pg *pg = pg_of(store);
    pg_script(pg, BEGIN_SNAPSHOT);
    pg_take_time(pg);
    rows_read_contents(query_all, pg, out);
    read_members(PG_ASK_PLAIN(pg, ALL_MEMBERS), &out->members);
    pg_script(pg, "COMMIT");
    return true;
}

bool postgres_read_snapshot(Store *store, StoreSnapshot *out)
{
    Pg *pg = pg_of(store);
    pg_script(pg, BEGIN_SNAPSHOT);
    pg_take_time(pg);
    rows_read_snapshot(query_all, pg, out);
    pg_script(pg, "COMMIT");
    return true;
}

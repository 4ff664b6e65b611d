#include "store/postgres/operations.h"

// Writers take turns, so entries become visible in the order of their numbers.
#define LOG_LOCK INT64_C(0x46656C756363614C) // "FeluccaL"
#define NOW_MS "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"

bool postgres_append_log(Store *store, const StoreEntry *entries, size_t count)
{
    Pg *pg = pg_of(store);
    PG_SEND(pg, "SELECT pg_advisory_xact_lock($1)", PG_INT(LOG_LOCK));
    for (const StoreEntry *entry = entries; entry < entries + count; entry++) {
        if (entry->topic[0])
            PG_SEND(pg,
                    "WITH ended AS (UPDATE log SET stands = false WHERE stands AND topic = $1"
                    "  RETURNING true)"
                    " SELECT refuse('lift', 0) WHERE $2 = 0 AND NOT EXISTS (SELECT FROM ended)",
                    PG_TEXT(entry->topic), PG_INT(entry->stands));
        PG_SEND(pg,
                "INSERT INTO log (" ENTRY_COLUMNS ") SELECT coalesce(max(number), 0) + 1, " NOW_MS
                ", $1, $2, $3, $4, $5, $6, $7, $8 <> 0, $9, $10 FROM log",
                PG_INT(entry->actor), PG_TEXT(entry->actor_name), PG_TEXT(entry->verb),
                PG_INT(entry->account), PG_INT(entry->character), PG_TEXT(entry->name),
                PG_TEXT(entry->topic), PG_INT(entry->stands), PG_INT(entry->value),
                PG_TEXT(entry->text));
    }
    pg_exchange(pg);
    return !pg->refused[0];
}

static PgQuery select_part(Pg *pg, StoreLogQuery query)
{
    switch (query.part) {
    case STORE_LOG_AFTER:
        return PG_SEND(pg, SELECT_LOG_AFTER, PG_INT(query.which), PG_INT(query.most));
    case STORE_LOG_STANDING:
        return PG_SEND_PLAIN(pg, SELECT_LOG_STANDING);
    case STORE_LOG_LATEST:
        return PG_SEND(pg, SELECT_LOG_LATEST, PG_INT(query.most));
    default:
        return PG_SEND(pg, SELECT_LOG_ABOUT, PG_INT(query.which), PG_INT(query.most));
    }
}

bool postgres_read_log(Store *store, StoreLogQuery query, StoreLog *out)
{
    Pg *pg = pg_of(store);
    PgQuery head = PG_SEND_PLAIN(pg, "SELECT max(number), " NOW_MS " FROM log");
    PgQuery entries = select_part(pg, query);
    rows_read_log_head(pg_answer(pg, head), out);
    rows_read_entries(pg_answer(pg, entries), &out->entries);
    return true;
}

void postgres_insert_entries(Pg *pg, const StoreEntry *rows, size_t count)
{
    PG_SEND(pg,
            "INSERT INTO log (" ENTRY_COLUMNS ")"
            " SELECT number, time_ms, actor, actor_name, verb, account, character_id, name, topic,"
            "  stands <> 0, value, text"
            " FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)"
            "  AS saved (" ENTRY_COLUMNS ")",
            PG_INTS(rows, count, number), PG_INTS(rows, count, time_ms),
            PG_INTS(rows, count, actor), PG_TEXTS(rows, count, actor_name),
            PG_TEXTS(rows, count, verb), PG_INTS(rows, count, account),
            PG_INTS(rows, count, character), PG_TEXTS(rows, count, name),
            PG_TEXTS(rows, count, topic), PG_INTS(rows, count, stands), PG_INTS(rows, count, value),
            PG_TEXTS(rows, count, text));
}

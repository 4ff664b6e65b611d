#include "store/sqlite/operations.h"

#define NOW_MS "CAST((julianday() - 2440587.5) * 86400000 AS INTEGER)"

void sqlite_insert_entry(Sql *sql, const StoreEntry *entry)
{
    SQL_RUN(sql, "INSERT INTO log (" ENTRY_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_INT(entry->number), SQL_INT(entry->time_ms), SQL_INT(entry->actor),
            SQL_TEXT(entry->actor_name), SQL_TEXT(entry->verb), SQL_INT(entry->account),
            SQL_INT(entry->character), SQL_TEXT(entry->name), SQL_TEXT(entry->topic),
            SQL_INT(entry->stands), SQL_INT(entry->value), SQL_TEXT(entry->text));
}

static void read_head(Sql *sql, StoreLog *out)
{
    rows_read_log_head(SQL_QUERY_ALL(sql, "SELECT max(number), " NOW_MS " FROM log"), out);
}

bool sqlite_append_log(Store *store, const StoreEntry *entries, size_t count)
{
    Sql *sql = sql_of(store);
    StoreLog head = {0};
    read_head(sql, &head);
    for (size_t i = 0; i < count; i++) {
        StoreEntry entry = entries[i];
        bool ended = SQL_RUN(sql, "UPDATE log SET stands = 0 WHERE stands AND topic = ?",
                             SQL_TEXT(entry.topic));
        if (store_entry_lifts(&entry) && !ended)
            return false;
        entry.number = ++head.last;
        entry.time_ms = head.now_ms;
        sqlite_insert_entry(sql, &entry);
    }
    return true;
}

static Rows select_part(Sql *sql, StoreLogQuery query)
{
    switch (query.part) {
    case STORE_LOG_AFTER:
        return SQL_QUERY(sql, SELECT_LOG_AFTER, SQL_INT(query.which), SQL_INT(query.most));
    case STORE_LOG_STANDING:
        return SQL_QUERY_ALL(sql, SELECT_LOG_STANDING);
    case STORE_LOG_LATEST:
        return SQL_QUERY(sql, SELECT_LOG_LATEST, SQL_INT(query.most));
    default:
        return SQL_QUERY(sql, SELECT_LOG_ABOUT, SQL_INT(query.which), SQL_INT(query.most));
    }
}

bool sqlite_read_log(Store *store, StoreLogQuery query, StoreLog *out)
{
    read_head(sql_of(store), out);
    rows_read_entries(select_part(sql_of(store), query), &out->entries);
    return true;
}

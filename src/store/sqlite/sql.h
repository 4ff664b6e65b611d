// Prepared statements over one SQLite connection.
//
// The first failure sticks: until sql_end, later statements do nothing and yield no rows. So a
// transaction is written straight through and checked once.
#ifndef STORE_SQLITE_SQL_H
#define STORE_SQLITE_SQL_H

#include <sqlite3.h>

#include "base/idmap.h"
#include "base/memory.h"
#include "store/rows.h"

typedef struct Sql {
    sqlite3 *db;
    IdMap statements; // by the address of their text
    bool failed;
    Error failure;
} Sql;

typedef struct SqlValue {
    bool is_text;
    int64_t integer;
    const char *text; // NULL is SQL's NULL; it must last until the rows have been read
} SqlValue;

// clang-format off
#define SQL_INT(value) {.integer = (int64_t)(value)}
#define SQL_TEXT(value) {.is_text = true, .text = (value)}
#define SQL_PLACE(place) SQL_INT((place).x), SQL_INT((place).y), SQL_INT((place).level)
// clang-format on

// `text` is a string literal, which is prepared once. SQL_RUN yields whether a row was changed.
#define SQL_VALUES(...) (const SqlValue[]){__VA_ARGS__}, COUNT_OF(((const SqlValue[]){__VA_ARGS__}))
#define SQL_QUERY(sql, text, ...) sql_query((sql), "" text, SQL_VALUES(__VA_ARGS__))
#define SQL_QUERY_ALL(sql, text) sql_query((sql), "" text, NULL, 0)
#define SQL_RUN(sql, text, ...) sql_finish(SQL_QUERY(sql, text, __VA_ARGS__))

Rows sql_query(Sql *sql, const char *text, const SqlValue *values, size_t count);
bool sql_finish(Rows rows);

// Runs statements that are not worth keeping prepared.
void sql_script(Sql *sql, const char *text);

StoreResult sql_begin(Sql *sql, bool writes, Error *err);

// Commits if `accepted` and nothing failed, else rolls back.
StoreResult sql_end(Sql *sql, bool accepted, Error *err);

// For statements outside a transaction: reports a failure since the last check, and forgets it.
bool sql_check(Sql *sql, Error *err);

void sql_close(Sql *sql);

#endif

#include "store/sqlite/sql.h"

#include <string.h>

#include "base/text.h"

static void note_failure(Sql *sql)
{
    if (sql->failed)
        return;
    sql->failed = true;
    int code = sqlite3_errcode(sql->db);
    const char *message = sqlite3_errmsg(sql->db);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        error_write(&sql->failure, "the file is damaged (%s)", message);
    else if (code == SQLITE_IOERR && sqlite3_system_errno(sql->db) != 0)
        error_write(&sql->failure, "%s (%s)", message, strerror(sqlite3_system_errno(sql->db)));
    else
        error_write(&sql->failure, "%s", message);
}

static sqlite3_stmt *prepare(Sql *sql, const char *text)
{
    sqlite3_stmt *statement = idmap_get(&sql->statements, (uintptr_t)text);
    if (statement) {
        sqlite3_reset(statement);
        return statement;
    }
    if (sqlite3_prepare_v3(sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL) !=
        SQLITE_OK) {
        note_failure(sql);
        return NULL;
    }
    idmap_put(&sql->statements, (uintptr_t)text, statement);
    return statement;
}

static bool step(Rows *rows)
{
    Sql *sql = rows->connection;
    if (sql->failed)
        return false;
    int code = sqlite3_step(rows->result);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        note_failure(sql);
    return code == SQLITE_ROW;
}

static int64_t column_integer(const Rows *rows, int column)
{
    return sqlite3_column_int64(rows->result, column);
}

static const char *column_text(const Rows *rows, int column)
{
    return (const char *)sqlite3_column_text(rows->result, column);
}

Rows sql_query(Sql *sql, const char *text, const SqlValue *values, size_t count)
{
    static const RowsMethods METHODS = {step, column_integer, column_text};
    sqlite3_stmt *statement = sql->failed ? NULL : prepare(sql, text);
    Rows rows = {&METHODS, sql, statement};
    if (!statement)
        return rows;
    ASSERT((size_t)sqlite3_bind_parameter_count(statement) == count);
    for (int i = 0; i < (int)count; i++) {
        int code = values[i].is_text
                       ? sqlite3_bind_text(statement, i + 1, values[i].text, -1, SQLITE_STATIC)
                       : sqlite3_bind_int64(statement, i + 1, values[i].integer);
        if (code != SQLITE_OK)
            note_failure(sql);
    }
    return rows;
}

bool sql_finish(Rows rows)
{
    while (rows_next(&rows))
        continue;
    const Sql *sql = rows.connection;
    return !sql->failed && sqlite3_changes(sql->db) > 0;
}

void sql_script(Sql *sql, const char *text)
{
    if (!sql->failed && sqlite3_exec(sql->db, text, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(sql);
}

bool sql_check(Sql *sql, Error *err)
{
    // A statement with rows left unread would hold its snapshot of the database for good.
    IDMAP_FOR_EACH (sqlite3_stmt, statement, &sql->statements)
        sqlite3_reset(statement);
    bool failed = sql->failed;
    sql->failed = false;
    return !failed || error_set(err, "%s", sql->failure.text);
}

StoreResult sql_begin(Sql *sql, bool writes, Error *err)
{
    // A writer takes its lock at once, where waiting for it cannot deadlock.
    sql_finish(writes ? SQL_QUERY_ALL(sql, "BEGIN IMMEDIATE") : SQL_QUERY_ALL(sql, "BEGIN"));
    return sql_check(sql, err) ? STORE_OK : STORE_FAILED;
}

StoreResult sql_end(Sql *sql, bool accepted, Error *err)
{
    StoreResult result = !sql_check(sql, err) ? STORE_FAILED : accepted ? STORE_OK : STORE_REFUSED;
    if (result == STORE_OK) {
        sql_finish(SQL_QUERY_ALL(sql, "COMMIT"));
        // The commit record may have reached the disk although the sync was reported as failed.
        if (!sql_check(sql, err))
            result = STORE_UNKNOWN;
    }
    if (!sqlite3_get_autocommit(sql->db))
        sqlite3_exec(sql->db, "ROLLBACK", NULL, NULL, NULL);
    return result;
}

void sql_close(Sql *sql)
{
    IDMAP_FOR_EACH (sqlite3_stmt, statement, &sql->statements)
        sqlite3_finalize(statement);
    idmap_free(&sql->statements);
    sqlite3_close(sql->db);
    *sql = (Sql){0};
}

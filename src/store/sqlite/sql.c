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

SqlRows sql_query(Sql *sql, const char *text, const SqlValue *values, size_t count)
{
    SqlRows rows = {.sql = sql, .statement = sql->failed ? NULL : prepare(sql, text)};
    if (!rows.statement)
        return rows;
    ASSERT((size_t)sqlite3_bind_parameter_count(rows.statement) == count);
    for (int i = 0; i < (int)count; i++) {
        int code = values[i].is_text
                       ? sqlite3_bind_text(rows.statement, i + 1, values[i].text, -1, SQLITE_STATIC)
                       : sqlite3_bind_int64(rows.statement, i + 1, values[i].integer);
        if (code != SQLITE_OK)
            note_failure(sql);
    }
    return rows;
}

bool sql_next_row(SqlRows *rows)
{
    if (rows->sql->failed)
        return false;
    rows->column = 0;
    int code = sqlite3_step(rows->statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        note_failure(rows->sql);
    return code == SQLITE_ROW;
}

bool sql_finish(SqlRows rows)
{
    while (sql_next_row(&rows))
        continue;
    return !rows.sql->failed && sqlite3_changes(rows.sql->db) > 0;
}

int64_t sql_only_int(SqlRows rows)
{
    if (!sql_next_row(&rows))
        return 0;
    int64_t value = sql_int(&rows);
    sql_finish(rows);
    return value;
}

void sql_script(Sql *sql, const char *text)
{
    if (!sql->failed && sqlite3_exec(sql->db, text, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(sql);
}

int64_t sql_int(SqlRows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

Place sql_place(SqlRows *rows)
{
    Place place;
    place.x = (int32_t)sql_int(rows);
    place.y = (int32_t)sql_int(rows);
    place.level = (int32_t)sql_int(rows);
    return place;
}

static const char *next_text(SqlRows *rows)
{
    return (const char *)sqlite3_column_text(rows->statement, rows->column++);
}

void sql_text(SqlRows *rows, char *out, size_t out_size)
{
    const char *text = next_text(rows);
    text_copy(out, out_size, text ? text : "");
}

char *sql_owned_text(SqlRows *rows)
{
    const char *text = next_text(rows);
    return text ? text_duplicate(text) : NULL;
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

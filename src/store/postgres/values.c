#include "store/postgres/values.h"

#include <string.h>

static void put_big_endian(Buffer *out, int64_t value, size_t size)
{
    uint8_t *bytes = buffer_extend(out, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)((uint64_t)value >> 8 * (size - 1 - i));
}

static int64_t load_integer(const PgValue *column, const void *member)
{
    if (column->size == sizeof(bool))
        return *(const bool *)member;
    if (column->size == sizeof(int32_t))
        return column->is_unsigned ? (int64_t) * (const uint32_t *)member
                                   : *(const int32_t *)member;
    return *(const int64_t *)member;
}

static void put_element(Buffer *out, const PgValue *column, const void *member)
{
    if (column->type == PG_TYPE_BIGINT_ARRAY) {
        put_big_endian(out, sizeof(int64_t), 4);
        put_big_endian(out, load_integer(column, member), sizeof(int64_t));
        return;
    }
    const char *text = column->is_pointer ? *(char *const *)member : member;
    put_big_endian(out, text ? (int64_t)strlen(text) : -1, 4);
    if (text)
        buffer_append_text(out, text);
}

static void put_array(Buffer *out, const PgValue *column)
{
    put_big_endian(out, 1, 4);                  // dimensions
    put_big_endian(out, column->is_pointer, 4); // whether it may hold NULLs
    put_big_endian(out, column->type == PG_TYPE_TEXT_ARRAY ? PG_TYPE_TEXT : PG_TYPE_BIGINT, 4);
    put_big_endian(out, (int64_t)column->count, 4);
    put_big_endian(out, 1, 4); // the first index
    for (size_t i = 0; i < column->count; i++)
        put_element(out, column, (const char *)column->first + i * column->stride);
}

void pg_value_encode(const PgValue *value, Buffer *out)
{
    if (value->type == PG_TYPE_BIGINT)
        put_big_endian(out, value->integer, sizeof(int64_t));
    else if (value->type == PG_TYPE_TEXT)
        buffer_append_text(out, value->first);
    else
        put_array(out, value);
}

static bool has_next(Rows *rows)
{
    return rows->result && rows->rows_read < PQntuples(rows->result);
}

// A boolean or an integer of any width. NULL has no bytes, and reads as 0.
static int64_t column_integer(const Rows *rows, int column)
{
    const uint8_t *bytes = (const uint8_t *)PQgetvalue(rows->result, rows->rows_read - 1, column);
    int size = PQgetlength(rows->result, rows->rows_read - 1, column);
    uint64_t value = size > 0 && bytes[0] >= 0x80 ? UINT64_MAX : 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return (int64_t)value;
}

static const char *column_text(const Rows *rows, int column)
{
    int row = rows->rows_read - 1;
    return PQgetisnull(rows->result, row, column) ? NULL : PQgetvalue(rows->result, row, column);
}

Rows pg_result_rows(PGresult *result)
{
    static const RowsMethods METHODS = {has_next, column_integer, column_text};
    return (Rows){&METHODS, .result = result};
}

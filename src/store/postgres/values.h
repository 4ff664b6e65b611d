// Parameters and results in PostgreSQL's binary format.
#ifndef STORE_POSTGRES_VALUES_H
#define STORE_POSTGRES_VALUES_H

#include <libpq-fe.h>

#include "base/buffer.h"
#include "store/rows.h"

enum {
    PG_VALUES_MAX = 12 // in one statement
};

// The types' object ids, which never change.
typedef enum PgType {
    PG_TYPE_BIGINT = 20,
    PG_TYPE_TEXT = 25,
    PG_TYPE_TEXT_ARRAY = 1009,
    PG_TYPE_BIGINT_ARRAY = 1016,
} PgType;

// A value, or an array made of one member of each of `count` structs. It borrows its data.
typedef struct PgValue {
    PgType type;
    int64_t integer;
    const void *first; // the text, or the member of the first struct
    size_t count, stride;
    size_t size; // of an integer member
    bool is_unsigned;
    bool is_pointer; // a text member is a `char *`, which may be NULL, and not a `char[]`
} PgValue;

// A column is `member` of each of the `count` (at least one) structs at `rows`.
// clang-format off
#define PG_INT(value) {PG_TYPE_BIGINT, .integer = (int64_t)(value)}
#define PG_TEXT(value) {PG_TYPE_TEXT, .first = (value)}
#define PG_PLACE(place) PG_INT((place).x), PG_INT((place).y), PG_INT((place).level)
#define PG_IDS(ids, count_) {PG_TYPE_BIGINT_ARRAY, 0, (ids), (count_), sizeof(Id), sizeof(Id)}
#define PG_INTS(rows, count, member) \
    {PG_TYPE_BIGINT_ARRAY, 0, &(rows)->member, (count), sizeof *(rows), sizeof((rows)->member), \
     .is_unsigned = _Generic((rows)->member, uint32_t: true, default: false)}
#define PG_TEXTS(rows, count, member) \
    {PG_TYPE_TEXT_ARRAY, 0, &(rows)->member, (count), sizeof *(rows), \
     .is_pointer = _Generic(&(rows)->member, char *const *: true, char **: true, default: false)}
#define PG_PLACES(rows, count) \
    PG_INTS(rows, count, place.x), PG_INTS(rows, count, place.y), PG_INTS(rows, count, place.level)
// clang-format on

void pg_value_encode(const PgValue *value, Buffer *out); // appends

Rows pg_result_rows(PGresult *result); // borrows it; NULL has no rows

#endif

#include "world/kind_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int compare_keys(const void *first, const void *second)
{
    return strcmp(((const StaticKind *)first)->key, ((const StaticKind *)second)->key);
}

int32_t kind_table_find(const KindTable *table, const StaticKind *kind)
{
    if (!table || table->count == 0)
        return -1;
    const StaticKind *found = bsearch(kind, table->items, table->count, sizeof *kind, compare_keys);
    bool same = found && found->traits == kind->traits && found->width == kind->width &&
                found->depth == kind->depth && found->hits == kind->hits;
    return same ? (int32_t)(found - table->items) : -1;
}

static bool parse_kind(JsonValue row, StaticKind *kind, Error *err)
{
    static const int32_t RANGES[][2] = {
        {0, UINT16_MAX}, {1, STATIC_MAX_FOOTPRINT}, {1, STATIC_MAX_FOOTPRINT}, {0, UINT16_MAX}};
    int32_t numbers[COUNT_OF(RANGES)];
    if (json_type(row) != JSON_TYPE_ARRAY || json_count(row) != 1 + COUNT_OF(RANGES))
        return json_fail(row, err, "expected a key and four numbers");
    JsonValue each = json_first(row);
    if (!json_get_string(each, NULL, kind->key, sizeof kind->key, err))
        return false;
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        each = json_next(each);
        if (!json_get_int32(each, NULL, RANGES[i][0], RANGES[i][1], &numbers[i], err))
            return false;
    }
    kind->traits = (uint16_t)numbers[0];
    kind->width = (uint8_t)numbers[1];
    kind->depth = (uint8_t)numbers[2];
    kind->hits = (uint16_t)numbers[3];
    return static_key_is_valid(kind->key) || json_fail(row, err, "its key is malformed");
}

bool kind_table_parse(KindTable *table, JsonValue root, Error *err)
{
    JsonValue list;
    if (!json_get_array(root, "kinds", &list, err))
        return false;
    if (json_count(list) > KIND_TABLE_MAX)
        return json_fail(list, err, "there are more than %d", KIND_TABLE_MAX);
    for (JsonValue row = json_first(list); json_exists(row); row = json_next(row)) {
        StaticKind kind = {0};
        if (!parse_kind(row, &kind, err))
            return false;
        if (table->count > 0 && compare_keys(ARRAY_LAST(table), &kind) >= 0)
            return json_fail(row, err, "it is out of order");
        ARRAY_PUSH(table, kind);
    }
    return true;
}

void kind_table_write(const KindTable *table, JsonWriter *json)
{
    json_begin_array(json, "kinds");
    ARRAY_FOR_EACH (const StaticKind, kind, table) {
        json_begin_array(json, NULL);
        json_put_string(json, NULL, kind->key);
        json_put_int(json, NULL, kind->traits);
        json_put_int(json, NULL, kind->width);
        json_put_int(json, NULL, kind->depth);
        json_put_int(json, NULL, kind->hits);
        json_end_array(json);
    }
    json_end_array(json);
}

#include "world/outings.h"

#include "base/memory.h"
#include "world/region.h"

const Outing *outings_of(const Outings *outings, int32_t town, size_t *count)
{
    size_t low = 0, high = outings->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (outings->items[middle].town < town)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < outings->count && outings->items[high].town == town)
        high++;
    *count = high - low;
    return *count ? &outings->items[low] : NULL;
}

static bool parse_outing(JsonValue row, int32_t world_size, Outing *outing, Error *err)
{
    if (!json_get_array(row, NULL, &row, err))
        return false;
    JsonValue parts[6];
    if (json_count(row) < COUNT_OF(parts))
        return json_fail(row, err, "is not a kind, a name and four numbers");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] = i ? json_next(parts[i - 1]) : json_first(row);
    return json_get_string(parts[0], NULL, outing->kind, sizeof outing->kind, err) &&
           json_get_string(parts[1], NULL, outing->name, sizeof outing->name, err) &&
           json_get_int32(parts[2], NULL, 0, world_size - 1, &outing->place.x, err) &&
           json_get_int32(parts[3], NULL, 0, world_size - 1, &outing->place.y, err) &&
           json_get_int32(parts[4], NULL, 0, PLACE_MAX_COORDINATE, &outing->tiles, err) &&
           json_get_int32(parts[5], NULL, 0, SPAWN_MAX_DANGER, &outing->danger, err);
}

bool outings_parse(Outings *outings, int32_t town, JsonValue from, int32_t world_size, Error *err)
{
    JsonValue list;
    if (!json_has(from, "outings"))
        return true;
    if (!json_get_array(from, "outings", &list, err))
        return false;
    if (json_count(list) > OUTINGS_PER_TOWN_MAX)
        return json_fail(list, err, "has more than %d", OUTINGS_PER_TOWN_MAX);
    for (JsonValue row = json_first(list); json_exists(row); row = json_next(row)) {
        Outing outing = {town};
        if (!parse_outing(row, world_size, &outing, err))
            return false;
        ARRAY_PUSH(outings, outing);
    }
    return true;
}

void outings_write(const Outings *outings, int32_t town, JsonWriter *json)
{
    size_t count = 0;
    const Outing *each = outings_of(outings, town, &count);
    json_begin_array(json, "outings");
    for (; count > 0; count--, each++) {
        json_begin_array(json, NULL);
        json_put_string(json, NULL, each->kind);
        json_put_string(json, NULL, each->name);
        json_put_int(json, NULL, each->place.x);
        json_put_int(json, NULL, each->place.y);
        json_put_int(json, NULL, each->tiles);
        json_put_int(json, NULL, each->danger);
        json_end_array(json);
    }
    json_end_array(json);
}

#include "world/provinces.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

static size_t dot_count(const ProvinceMap *map)
{
    return (size_t)map->side * (size_t)map->side;
}

static int32_t number_at(const ProvinceMap *map, Place dot)
{
    int32_t last = map->side - 1;
    return map->dots[maths_clamp(dot.y, 0, last) * map->side + maths_clamp(dot.x, 0, last)];
}

int32_t province_at(const ProvinceMap *map, Place place)
{
    if (!map || !map->side)
        return 0;
    Place dot = {place.x * map->side / map->world_size, place.y * map->side / map->world_size};
    int32_t number = number_at(map, dot);
    for (Direction way = 0; !number && way < DIRECTION_COUNT; way++)
        number = number_at(map, place_toward(dot, way));
    return number;
}

const MappedProvince *province_numbered(const ProvinceMap *map, int64_t number)
{
    return map && number > 0 && (size_t)number <= map->list.count ? &map->list.items[number - 1]
                                                                  : NULL;
}

static bool parse_province(JsonValue row, int32_t world_size, MappedProvince *province, Error *err)
{
    for (JsonValue each = json_first(json_member(row, "yields"));
         json_exists(each) && province->yield_count < PROVINCE_MAX_YIELDS; each = json_next(each)) {
        ProvinceYield *yield = &province->yields[province->yield_count++];
        if (!json_get_string(each, "item", yield->item, sizeof yield->item, err) ||
            !json_get_int32(each, "deposits", 1, UINT16_MAX, &yield->deposits, err))
            return false;
    }
    return json_get_string(row, "name", province->name, sizeof province->name, err) &&
           json_get_int32(row, "x", 0, world_size - 1, &province->seat.x, err) &&
           json_get_int32(row, "y", 0, world_size - 1, &province->seat.y, err);
}

// Pairs of a number and how many dots in a row have it.
static bool parse_runs(ProvinceMap *map, JsonValue runs, Error *err)
{
    map->dots = MEMORY_NEW_ARRAY(uint16_t, dot_count(map));
    size_t filled = 0;
    for (JsonValue each = json_first(runs); json_exists(each); each = json_next(each)) {
        int32_t number = 0, length = 0;
        if (!json_get_int32(each, NULL, 0, (int32_t)map->list.count, &number, err))
            return false;
        each = json_next(each);
        if (!json_exists(each))
            break;
        if (!json_get_int32(each, NULL, 1, (int32_t)(dot_count(map) - filled), &length, err))
            return false;
        while (length-- > 0)
            map->dots[filled++] = (uint16_t)number;
    }
    return filled == dot_count(map) || error_set(err, "provinces: the runs do not fill the map");
}

bool province_map_parse(ProvinceMap *map, JsonValue root, int32_t world_size, Error *err)
{
    JsonValue from = json_member(root, "provinces");
    if (!json_exists(from))
        return true;
    map->world_size = world_size;
    for (JsonValue row = json_first(json_member(from, "list")); json_exists(row);
         row = json_next(row)) {
        if (map->list.count == PROVINCES_MAX)
            return error_set(err, "provinces: there are more than %d", PROVINCES_MAX);
        ARRAY_PUSH(&map->list, (MappedProvince){0});
        if (!parse_province(row, world_size, ARRAY_LAST(&map->list), err))
            return false;
    }
    return json_get_int32(from, "side", 1, PROVINCE_MAP_MAX_SIDE, &map->side, err) &&
           parse_runs(map, json_member(from, "runs"), err);
}

static void write_province(const MappedProvince *province, JsonWriter *json)
{
    json_begin_object(json, NULL);
    json_put_string(json, "name", province->name);
    json_put_int(json, "x", province->seat.x);
    json_put_int(json, "y", province->seat.y);
    json_begin_array(json, "yields");
    for (int32_t i = 0; i < province->yield_count; i++) {
        json_begin_object(json, NULL);
        json_put_string(json, "item", province->yields[i].item);
        json_put_int(json, "deposits", province->yields[i].deposits);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void province_map_write(const ProvinceMap *map, JsonWriter *json)
{
    if (!map->side)
        return;
    json_begin_object(json, "provinces");
    json_begin_array(json, "list");
    ARRAY_FOR_EACH (const MappedProvince, province, &map->list)
        write_province(province, json);
    json_end_array(json);
    json_put_int(json, "side", map->side);
    json_begin_array(json, "runs");
    for (size_t start = 0, end = 0; start < dot_count(map); start = end) {
        while (end < dot_count(map) && map->dots[end] == map->dots[start])
            end++;
        json_put_int(json, NULL, map->dots[start]);
        json_put_int(json, NULL, (int64_t)(end - start));
    }
    json_end_array(json);
    json_end_object(json);
}

ProvinceMap province_map_copy(const ProvinceMap *map)
{
    ProvinceMap copy = {.world_size = map->world_size, .side = map->side};
    if (!map->side)
        return copy;
    ARRAY_FOR_EACH (const MappedProvince, province, &map->list)
        ARRAY_PUSH(&copy.list, *province);
    copy.dots = MEMORY_NEW_ARRAY(uint16_t, dot_count(map));
    memcpy(copy.dots, map->dots, dot_count(map) * sizeof *map->dots);
    return copy;
}

void province_map_free(ProvinceMap *map)
{
    ARRAY_FREE(&map->list);
    free(map->dots);
    *map = (ProvinceMap){0};
}

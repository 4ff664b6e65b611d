// The provinces of a baked world: their names, their bounds and what their land yields. A zeroed
// map has none.
#ifndef WORLD_PROVINCES_H
#define WORLD_PROVINCES_H

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"

enum {
    PROVINCES_MAX = 4096,
    PROVINCE_MAP_MAX_SIDE = 256,
    PROVINCE_MAX_YIELDS = 3,
};

typedef struct ProvinceYield {
    char item[KEY_SIZE];
    int32_t deposits;
} ProvinceYield;

typedef struct MappedProvince {
    char name[NAME_SIZE];
    Place seat;
    ProvinceYield yields[PROVINCE_MAX_YIELDS]; // the richest first
    int32_t yield_count;
} MappedProvince;

// A province's number is one more than its index.
typedef struct ProvinceMap {
    ARRAY(MappedProvince) list;
    int32_t world_size, side;
    uint16_t *dots; // a number for each, row by row; 0 at sea
} ProvinceMap;

// Each accepts a NULL map. A shore belongs to the province beside it, and the open sea to none: 0.
int32_t province_at(const ProvinceMap *map, Place place);
const MappedProvince *province_numbered(const ProvinceMap *map, int64_t number); // or NULL

// The member "provinces", which may be absent.
bool province_map_parse(ProvinceMap *map, JsonValue root, int32_t world_size, Error *err);
void province_map_write(const ProvinceMap *map, JsonWriter *json);
ProvinceMap province_map_copy(const ProvinceMap *map);
void province_map_free(ProvinceMap *map);

#endif

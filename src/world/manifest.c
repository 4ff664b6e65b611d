#include "world/manifest.h"

#include "base/json_reader.h"
#include "base/json_writer.h"

enum {
    MAX_TEMPERATURE = 100
};

static bool parse_format(JsonValue root, Error *err)
{
    int32_t format = 0;
    if (!json_get_int32(root, "format", 0, INT32_MAX, &format, err))
        return false;
    return format == WORLD_FORMAT ||
           error_set(err, "it has format %d, but this program reads %d", format, WORLD_FORMAT);
}

static bool parse_identity(JsonValue root, WorldManifest *manifest, Error *err)
{
    int64_t seed = 0;
    uint64_t hash = 0;
    if (!json_get_string(root, "name", manifest->name, sizeof manifest->name, err) ||
        !json_get_string(root, "hash", manifest->hash, sizeof manifest->hash, err) ||
        !json_get_int(root, "seed", 0, WORLD_MAX_SEED, &seed, err) ||
        !json_get_int32(root, "size", WORLD_MIN_SIZE, WORLD_MAX_SIZE, &manifest->size, err))
        return false;
    manifest->seed = (uint64_t)seed;
    return hash_parse(manifest->hash, &hash) || error_set(err, "hash: expected 16 hex digits");
}

static bool parse_start(JsonValue root, WorldManifest *manifest, Error *err)
{
    JsonValue from;
    Place *start = &manifest->start;
    return json_get_object(root, "start", &from, err) &&
           json_get_int32(from, "x", 0, manifest->size - 1, &start->x, err) &&
           json_get_int32(from, "y", 0, manifest->size - 1, &start->y, err) &&
           json_get_int32(from, "level", PLACE_MIN_LEVEL, PLACE_MAX_LEVEL, &start->level, err);
}

static bool parse_climate(JsonValue root, Climate *climate, Error *err)
{
    JsonValue from;
    return json_get_object(root, "climate", &from, err) &&
           json_get_int32(from, "temperature", -MAX_TEMPERATURE, MAX_TEMPERATURE,
                          &climate->temperature, err) &&
           json_get_int32(from, "rain", 0, 100, &climate->rain, err) &&
           json_get_int32(from, "fog", 0, 100, &climate->fog, err);
}

// A place's list of buildings or of free plots, which it need not have.
static bool parse_lots(JsonValue place, bool built, WorldManifest *manifest, Error *err)
{
    const char *name = built ? "buildings" : "plots";
    JsonValue list = {0}, door;
    if (!json_has(place, name))
        return true;
    if (!json_get_array(place, name, &list, err))
        return false;
    int32_t last = manifest->size - 1;
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        Lot lot = {.place = manifest->places.count};
        if (!json_get_int32(each, "x", 0, last, &lot.box.x, err) ||
            !json_get_int32(each, "y", 0, last, &lot.box.y, err) ||
            !json_get_int32(each, "width", 1, manifest->size - lot.box.x, &lot.box.width, err) ||
            !json_get_int32(each, "depth", 1, manifest->size - lot.box.y, &lot.box.depth, err))
            return false;
        if (built && (!json_get_string(each, "kind", lot.kind, sizeof lot.kind, err) ||
                      !json_get_object(each, "door", &door, err) ||
                      !json_get_int32(door, "x", 0, last, &lot.door.x, err) ||
                      !json_get_int32(door, "y", 0, last, &lot.door.y, err)))
            return false;
        ARRAY_PUSH(&manifest->lots, lot);
    }
    return true;
}

static bool parse_places(JsonValue root, WorldManifest *manifest, Error *err)
{
    JsonValue list;
    if (!json_get_array(root, "places", &list, err))
        return false;
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        Landmark place = {0};
        if (!json_get_string(each, "name", place.name, sizeof place.name, err) ||
            !json_get_string(each, "kind", place.kind, sizeof place.kind, err) ||
            !json_get_int32(each, "x", 0, manifest->size - 1, &place.x, err) ||
            !json_get_int32(each, "y", 0, manifest->size - 1, &place.y, err) ||
            !parse_lots(each, true, manifest, err) || !parse_lots(each, false, manifest, err))
            return false;
        ARRAY_PUSH(&manifest->places, place);
    }
    return true;
}

static bool parse_counts(JsonValue root, WorldCounts *counts, Error *err)
{
    JsonValue from;
    return json_get_object(root, "counts", &from, err) &&
           json_get_int32(from, "statics", 0, INT32_MAX, &counts->statics, err) &&
           json_get_int32(from, "settlements", 0, INT32_MAX, &counts->settlements, err) &&
           json_get_int32(from, "buildings", 0, INT32_MAX, &counts->buildings, err) &&
           json_get_int32(from, "plots", 0, INT32_MAX, &counts->plots, err) &&
           json_get_int32(from, "sites", 0, INT32_MAX, &counts->sites, err) &&
           json_get_int32(from, "dungeons", 0, INT32_MAX, &counts->dungeons, err);
}

bool world_manifest_parse(WorldManifest *manifest, const char *text, size_t size, Error *err)
{
    *manifest = (WorldManifest){0};
    JsonDocument *document =
        json_parse(text, size, (JsonLimits){.max_size = WORLD_MANIFEST_MAX_SIZE}, err);
    if (!document)
        return false;
    JsonValue root = json_root(document);
    bool ok = parse_format(root, err) && parse_identity(root, manifest, err) &&
              parse_start(root, manifest, err) && parse_climate(root, &manifest->climate, err) &&
              parse_places(root, manifest, err) && parse_counts(root, &manifest->counts, err) &&
              kind_table_parse(&manifest->kinds, root, err) &&
              overview_parse(root, &manifest->overview, err) &&
              province_map_parse(&manifest->provinces, root, manifest->size, err) &&
              road_map_parse(&manifest->roads, root, manifest->size, err) &&
              townships_parse(&manifest->townships, root, manifest->size, err);
    json_document_destroy(document);
    if (!ok)
        world_manifest_free(manifest);
    return ok;
}

static void write_counts(JsonWriter *json, const WorldCounts *counts)
{
    json_begin_object(json, "counts");
    json_put_int(json, "statics", counts->statics);
    json_put_int(json, "settlements", counts->settlements);
    json_put_int(json, "buildings", counts->buildings);
    json_put_int(json, "plots", counts->plots);
    json_put_int(json, "sites", counts->sites);
    json_put_int(json, "dungeons", counts->dungeons);
    json_end_object(json);
}

static void write_lots(JsonWriter *json, const Lot *lots, size_t count, bool built)
{
    json_begin_array(json, built ? "buildings" : "plots");
    for (const Lot *lot = lots; lot < lots + count; lot++) {
        if (built != (lot->kind[0] != '\0'))
            continue;
        json_begin_object(json, NULL);
        json_put_int(json, "x", lot->box.x);
        json_put_int(json, "y", lot->box.y);
        json_put_int(json, "width", lot->box.width);
        json_put_int(json, "depth", lot->box.depth);
        if (built) {
            json_put_string(json, "kind", lot->kind);
            json_begin_object(json, "door");
            json_put_int(json, "x", lot->door.x);
            json_put_int(json, "y", lot->door.y);
            json_end_object(json);
        }
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_places(JsonWriter *json, const WorldManifest *manifest)
{
    const Lots *lots = &manifest->lots;
    size_t end = 0;
    json_begin_array(json, "places");
    ARRAY_FOR_EACH (const Landmark, place, &manifest->places) {
        json_begin_object(json, NULL);
        json_put_string(json, "name", place->name);
        json_put_string(json, "kind", place->kind);
        json_put_int(json, "x", place->x);
        json_put_int(json, "y", place->y);
        size_t first = end;
        while (end < lots->count &&
               lots->items[end].place == (size_t)(place - manifest->places.items))
            end++;
        if (end > first) {
            write_lots(json, &lots->items[first], end - first, true);
            write_lots(json, &lots->items[first], end - first, false);
        }
        json_end_object(json);
    }
    json_end_array(json);
}

void world_manifest_write(const WorldManifest *manifest, Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_int(&json, "format", WORLD_FORMAT);
    json_put_string(&json, "name", manifest->name);
    json_put_int(&json, "seed", (int64_t)manifest->seed);
    json_put_int(&json, "size", manifest->size);
    json_put_string(&json, "hash", manifest->hash);

    json_begin_object(&json, "start");
    json_put_int(&json, "x", manifest->start.x);
    json_put_int(&json, "y", manifest->start.y);
    json_put_int(&json, "level", manifest->start.level);
    json_end_object(&json);

    json_begin_object(&json, "climate");
    json_put_int(&json, "temperature", manifest->climate.temperature);
    json_put_int(&json, "rain", manifest->climate.rain);
    json_put_int(&json, "fog", manifest->climate.fog);
    json_end_object(&json);

    write_counts(&json, &manifest->counts);
    write_places(&json, manifest);
    overview_write(&manifest->overview, &json);
    province_map_write(&manifest->provinces, &json);
    road_map_write(&manifest->roads, &json);
    townships_write(&manifest->townships, &json);
    kind_table_write(&manifest->kinds, &json);
    json_end_object(&json);
    buffer_append_text(out, "\n");
}

void world_manifest_free(WorldManifest *manifest)
{
    ARRAY_FREE(&manifest->places);
    ARRAY_FREE(&manifest->lots);
    overview_free(&manifest->overview);
    province_map_free(&manifest->provinces);
    ARRAY_FREE(&manifest->kinds);
    road_map_free(&manifest->roads);
    townships_free(&manifest->townships);
}

int32_t world_regions_per_side(const WorldManifest *manifest)
{
    return (manifest->size + REGION_TILES - 1) / REGION_TILES;
}

bool world_has_region(const WorldManifest *manifest, RegionId id)
{
    int32_t side = world_regions_per_side(manifest);
    return region_id_column(id) < side && region_id_row(id) < side;
}

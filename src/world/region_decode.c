#include "world/region_blob.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/zlib.h"
#include "world/manifest.h"
#include "world/region_guess.h"

// Reads the numbers of a record; any that is out of range fails the reader.
static int32_t read_int(Reader *in, int64_t min, int64_t max)
{
    int64_t value = reader_varint(in);
    if (value < min || value > max) {
        in->failed = true;
        return (int32_t)min;
    }
    return (int32_t)value;
}

// A number stored as its difference from `base`.
static int32_t read_offset(Reader *in, int32_t base, int32_t min, int32_t max)
{
    int64_t difference = reader_varint(in);
    in->failed |= difference < (int64_t)min - base || difference > (int64_t)max - base;
    return in->failed ? min : (int32_t)(base + difference);
}

static size_t read_count(Reader *in, size_t max)
{
    size_t count = reader_count(in);
    if (count > max)
        in->failed = true;
    return in->failed ? 0 : count;
}

static void read_key(Reader *in, char key[KEY_SIZE])
{
    reader_string(in, key, KEY_SIZE);
    if (in->failed || !static_key_is_valid(key))
        in->failed = true;
}

static int32_t read_natural(Reader *in, int32_t max)
{
    uint64_t value = reader_varuint(in);
    in->failed |= value > (uint64_t)max;
    return in->failed ? 0 : (int32_t)value;
}

// Into zeroed values, each of which is at most `limit` either way.
static void read_sparse(Reader *in, int32_t values[REGION_TILE_COUNT], int32_t limit)
{
    for (int32_t i = 0; !in->failed; i++) {
        i += read_natural(in, REGION_TILE_COUNT - i);
        if (i == REGION_TILE_COUNT)
            return;
        values[i] = read_int(in, -limit, limit);
    }
}

static void read_terrain(Reader *in, Region *region)
{
    int32_t bytes[REGION_TILE_COUNT] = {0};
    read_sparse(in, bytes, UINT8_MAX);
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        bytes[i] ^= i ? bytes[i < REGION_TILES ? i - 1 : i - REGION_TILES] : 0;
        region->guarded[i] = bytes[i] & REGION_BLOB_GUARDED;
        region->terrain[i] = (uint8_t)bytes[i] % REGION_BLOB_LAWLESS;
        in->failed |= region->terrain[i] >= TERRAIN_COUNT;
    }
    region->lawless = bytes[0] & REGION_BLOB_LAWLESS;
}

static void read_heights(Reader *in, Region *region)
{
    int32_t samples[REGION_SAMPLES * REGION_SAMPLES];
    for (int32_t i = 0; i < REGION_SAMPLES * REGION_SAMPLES; i++)
        samples[i] =
            read_offset(in, region_guess_sample(samples, i), -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT);
    int32_t errors[REGION_TILE_COUNT] = {0};
    read_sparse(in, errors, 2 * REGION_MAX_HEIGHT);
    for (int32_t i = 0; i < REGION_TILE_COUNT; i++) {
        int32_t height =
            errors[i] + region_guess_height(samples, i % REGION_TILES, i / REGION_TILES);
        in->failed |= height < -REGION_MAX_HEIGHT || height > REGION_MAX_HEIGHT;
        region->height[i] = (int16_t)height;
    }
}

static void read_kinds(Reader *in, Region *region, const KindTable *shared)
{
    int32_t number = 0;
    for (size_t left = read_count(in, REGION_MAX_KINDS); left > 0 && !in->failed; left--) {
        number = read_offset(in, number, -1, shared ? (int32_t)shared->count - 1 : -1);
        if (number >= 0 && shared) {
            ARRAY_PUSH(&region->kinds, shared->items[number]);
            continue;
        }
        StaticKind kind = {0};
        read_key(in, kind.key);
        kind.traits = (uint16_t)read_int(in, 0, UINT16_MAX);
        kind.width = (uint8_t)read_int(in, 1, STATIC_MAX_FOOTPRINT);
        kind.depth = (uint8_t)read_int(in, 1, STATIC_MAX_FOOTPRINT);
        kind.hits = (uint16_t)read_int(in, 0, UINT16_MAX);
        ARRAY_PUSH(&region->kinds, kind);
    }
}

// Merges the statics from `first` on, which are in order, with those before.
static void merge_statics(Region *region, size_t first)
{
    Static *all = region->statics.items;
    size_t later = region->statics.count - first;
    if (later == 0 || first == 0)
        return;
    Static *copy = memory_copy(all + first, later * sizeof *copy);
    for (size_t to = region->statics.count; later > 0;)
        all[--to] = first > 0 && static_compare(&all[first - 1], &copy[later - 1]) > 0
                        ? all[--first]
                        : copy[--later];
    free(copy);
}

static inline void read_guessed(Reader *in, Region *region, RegionGuess guess)
{
    size_t first = region->statics.count, count = read_count(in, REGION_MAX_STATICS - first);
    ARRAY_RESERVE(&region->statics, first + count + 1);
    for (int32_t index = 0; count > 0; count--) {
        uint8_t byte = reader_u8(in);
        int32_t kind = byte / REGION_BLOB_SHORT_GAPS, gap = byte % REGION_BLOB_SHORT_GAPS;
        kind += kind == REGION_BLOB_SHORT_KINDS - 1 ? read_natural(in, REGION_MAX_KINDS) : 0;
        index +=
            gap + (gap == REGION_BLOB_SHORT_GAPS - 1 ? read_natural(in, REGION_TILE_COUNT) : 0);
        in->failed |= (size_t)kind >= region->kinds.count || index >= REGION_TILE_COUNT;
        if (in->failed)
            return;
        region->statics.items[region->statics.count++] =
            guess(region, &region->kinds.items[kind], region->origin.x + index % REGION_TILES,
                  region->origin.y + index / REGION_TILES);
    }
    merge_statics(region, first);
}

// Its place, height and building are stored as differences from the static before it.
static Static read_static(Reader *in, const Region *region, const Static *before)
{
    Static fixture = {0};
    int32_t kind = read_int(in, 0, (int64_t)region->kinds.count - 1);
    if (in->failed)
        return fixture;
    fixture.kind = &region->kinds.items[kind];
    fixture.place.x = read_offset(in, before->place.x, 0, WORLD_MAX_SIZE - 1);
    fixture.place.y = read_offset(in, before->place.y, 0, WORLD_MAX_SIZE - 1);
    fixture.place.level = read_int(in, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
    fixture.height =
        (int16_t)read_offset(in, before->height, -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT);
    fixture.building = (uint32_t)read_offset(in, (int32_t)before->building, 0, INT32_MAX);
    fixture.offset_x = (int8_t)read_int(in, INT8_MIN, INT8_MAX);
    fixture.offset_y = (int8_t)read_int(in, INT8_MIN, INT8_MAX);
    fixture.variant = reader_u8(in);
    fixture.facing = (uint8_t)read_int(in, 0, DIRECTION_COUNT - 1);
    return fixture;
}

// One sorted list holds the rest of the region's own statics, and those that reach in from outside.
static void read_placed(Reader *in, Region *region)
{
    TileBox box = region_box(region->id);
    Static before = {.place = region->origin};
    size_t guessed = region->statics.count;
    for (size_t left = read_count(in, REGION_MAX_STATICS - guessed); left > 0; left--) {
        Static fixture = read_static(in, region, &before);
        if (in->failed || !tile_boxes_overlap(static_footprint(&fixture), box) ||
            (before.kind && static_compare(&before, &fixture) >= 0)) {
            in->failed = true;
            return;
        }
        if (tile_box_contains(box, fixture.place.x, fixture.place.y))
            ARRAY_PUSH(&region->statics, fixture);
        else
            ARRAY_PUSH(&region->overhangs, fixture);
        before = fixture;
    }
    merge_statics(region, guessed);
    for (size_t i = 1; i < region->statics.count; i++)
        in->failed |= static_compare(&region->statics.items[i - 1], &region->statics.items[i]) >= 0;
}

static void read_buildings(Reader *in, Region *region)
{
    for (size_t left = read_count(in, REGION_MAX_BUILDINGS); left > 0 && !in->failed; left--) {
        Building building = {.id = (uint32_t)read_int(in, 1, INT32_MAX)};
        building.box.x = read_int(in, 0, WORLD_MAX_SIZE - 1);
        building.box.y = read_int(in, 0, WORLD_MAX_SIZE - 1);
        building.box.width = read_int(in, 1, BUILDING_MAX_SPAN);
        building.box.depth = read_int(in, 1, BUILDING_MAX_SPAN);
        building.level = (int8_t)read_int(in, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
        building.storeys = (uint8_t)read_int(in, 1, PLACE_MAX_LEVEL - building.level + 1);
        in->failed |= !tile_boxes_overlap(building.box, region_box(region->id));
        ARRAY_PUSH(&region->buildings, building);
    }
}

static void read_spawns(Reader *in, Region *region)
{
    for (size_t left = read_count(in, REGION_MAX_SPAWNS); left > 0 && !in->failed; left--) {
        Spawn spawn = {0};
        read_key(in, spawn.species);
        spawn.place.x = region->origin.x + read_int(in, 0, REGION_TILES - 1);
        spawn.place.y = region->origin.y + read_int(in, 0, REGION_TILES - 1);
        spawn.place.level = read_int(in, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
        spawn.count = (uint8_t)read_int(in, 1, SPAWN_MAX_COUNT);
        spawn.radius = reader_u8(in);
        spawn.kind = (uint8_t)read_int(in, 0, SPAWN_KIND_COUNT - 1);
        spawn.danger = (uint8_t)read_int(in, 0, SPAWN_MAX_DANGER);
        spawn.waypoint_count = (uint8_t)read_int(in, 0, SPAWN_MAX_WAYPOINTS);
        for (size_t i = 0; i < spawn.waypoint_count; i++) {
            spawn.waypoints[i] = spawn.place;
            spawn.waypoints[i].x = region->origin.x + read_int(in, 0, REGION_TILES - 1);
            spawn.waypoints[i].y = region->origin.y + read_int(in, 0, REGION_TILES - 1);
        }
        ARRAY_PUSH(&region->spawns, spawn);
    }
}

static void read_passages(Reader *in, Region *region)
{
    for (size_t left = read_count(in, REGION_MAX_PASSAGES); left > 0 && !in->failed; left--) {
        Passage passage = {0};
        passage.from.x = region->origin.x + read_int(in, 0, REGION_TILES - 1);
        passage.from.y = region->origin.y + read_int(in, 0, REGION_TILES - 1);
        passage.from.level = read_int(in, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
        passage.to.x = read_int(in, 0, WORLD_MAX_SIZE - 1);
        passage.to.y = read_int(in, 0, WORLD_MAX_SIZE - 1);
        passage.to.level = read_int(in, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
        passage.kind = (PassageKind)read_int(in, 0, PASSAGE_KIND_COUNT - 1);
        reader_string(in, passage.name, sizeof passage.name);
        ARRAY_PUSH(&region->passages, passage);
    }
}

static bool is_sound(const Reader *in, const char *section, Error *err)
{
    return !in->failed || error_set(err, "its %s are malformed or past a limit", section);
}

static void read_statics(Reader *in, Region *region)
{
    read_guessed(in, region, region_wild_static);
    read_guessed(in, region, region_square_static);
    read_placed(in, region);
}

static bool read_body(Reader *in, Region *region, const KindTable *shared, Error *err)
{
    static const struct {
        const char *name;
        void (*read)(Reader *in, Region *region);
    } SECTIONS[] = {
        {"terrains", read_terrain},    {"heights", read_heights}, {"statics", read_statics},
        {"buildings", read_buildings}, {"spawns", read_spawns},   {"passages", read_passages},
    };
    read_kinds(in, region, shared);
    if (!is_sound(in, "kinds of static", err))
        return false;
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        SECTIONS[i].read(in, region);
        if (!is_sound(in, SECTIONS[i].name, err))
            return false;
    }
    return reader_finished(in) || error_set(err, "it has stray bytes at its end");
}

// Leaves the reader at the compressed body.
static bool read_header(Reader *in, RegionId id, size_t *body_size, Error *err)
{
    if (in->left > REGION_BLOB_MAX_SIZE)
        return error_set(err, "it is larger than %d bytes", REGION_BLOB_MAX_SIZE);
    const uint8_t *magic = reader_bytes(in, strlen(REGION_BLOB_MAGIC));
    if (!magic || memcmp(magic, REGION_BLOB_MAGIC, strlen(REGION_BLOB_MAGIC)) != 0)
        return error_set(err, "it is not a Felucca region");
    unsigned format = reader_u16(in);
    if (!in->failed && format != WORLD_FORMAT)
        return error_set(err, "it has format %u, but this program reads %d", format, WORLD_FORMAT);
    uint64_t checksum = reader_u64(in);
    if (in->failed || checksum != hash_bytes(in->next, in->left, 0))
        return error_set(err, "its checksum is wrong");

    RegionId stored = reader_u32(in);
    *body_size = reader_u32(in);
    if (in->failed || *body_size > REGION_BLOB_MAX_SIZE)
        return error_set(err, "it expands to more than %d bytes", REGION_BLOB_MAX_SIZE);
    if (stored != id)
        return error_set(err, "it holds region %d_%d instead", region_id_column(stored),
                         region_id_row(stored));
    if (MAX(region_id_column(id), region_id_row(id)) >= WORLD_MAX_REGIONS_PER_SIDE)
        return error_set(err, "no world is that large");
    return true;
}

static bool read_blob(Reader in, Region *region, const KindTable *shared, Error *err)
{
    size_t size = 0;
    if (!read_header(&in, region->id, &size, err))
        return false;
    uint8_t *bytes = MEMORY_NEW_ARRAY(uint8_t, size + 1);
    Reader body = reader_over(bytes, size);
    bool ok = zlib_expand(in.next, in.left, bytes, size)
                  ? read_body(&body, region, shared, err)
                  : error_set(err, "it cannot be decompressed");
    free(bytes);
    return ok;
}

Region *region_decode(RegionId id, const KindTable *shared, const void *bytes, size_t size,
                      Error *err)
{
    Region *region = region_create(id);
    if (read_blob(reader_over(bytes, size), region, shared, err))
        return region;
    error_write_prefix(err, "region %d_%d cannot be read", region_id_column(id), region_id_row(id));
    region_destroy(region);
    return NULL;
}

#include "world/region_blob.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "world/manifest.h"
#include "world/region_body.h"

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

static inline void add_guessed(Region *region, const GuessedList *list, RegionGuess guess)
{
    size_t first = region->statics.count;
    ARRAY_FOR_EACH (const Guessed, each, list)
        region->statics.items[region->statics.count++] = guess(
            region, &region->kinds.items[each->kind], region->origin.x + each->tile % REGION_TILES,
            region->origin.y + each->tile / REGION_TILES);
    merge_statics(region, first);
}

static bool gather_statics(const RegionBody *body, Error *err)
{
    Region *region = body->region;
    ARRAY_RESERVE(&region->statics, body->wild.count + body->square.count + body->placed.count + 1);
    add_guessed(region, &body->wild, region_wild_static);
    add_guessed(region, &body->square, region_square_static);
    size_t guessed = region->statics.count;
    ARRAY_FOR_EACH (const Static, fixture, &body->placed) {
        if (region_id_of(fixture->place) == region->id)
            ARRAY_PUSH(&region->statics, *fixture);
        else
            ARRAY_PUSH(&region->overhangs, *fixture);
    }
    merge_statics(region, guessed);
    return region_statics_are_sorted(region) || error_set(err, "its statics are out of order");
}

// Leaves the reader at the body.
static bool read_header(Reader *in, RegionId id, Error *err)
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
    if (in->failed)
        return error_set(err, "it is cut short");
    if (stored != id)
        return error_set(err, "it holds region %d_%d instead", region_id_column(stored),
                         region_id_row(stored));
    if (MAX(region_id_column(id), region_id_row(id)) >= WORLD_MAX_REGIONS_PER_SIDE)
        return error_set(err, "no world is that large");
    return true;
}

static bool read_blob(Reader in, Region *region, const KindTable *shared, Error *err)
{
    if (!read_header(&in, region->id, err))
        return false;
    RegionBody body = {coder_reading(in.next, in.left), region, shared};
    bool ok = region_body_code(&body, err) && gather_statics(&body, err);
    region_body_free(&body);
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

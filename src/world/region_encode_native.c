#include "world/region_blob.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/zlib.h"
#include "world/manifest.h"
#include "world/region_guess.h"

// Writes the values that are not 0, each after a count of the zeros before it, and last a count
// of the zeros that are left.
static void write_sparse(Buffer *out, const int32_t values[REGION_TILE_COUNT])
{
    int start = 0;
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        if (values[i] == 0)
            continue;
        buffer_put_varuint(out, (uint64_t)(i - start));
        buffer_put_varint(out, values[i]);
        start = i + 1;
    }
    buffer_put_varuint(out, (uint64_t)(REGION_TILE_COUNT - start));
}

static int32_t terrain_byte(const Region *region, int index)
{
    return region->terrain[index] | (region->guarded[index] ? REGION_BLOB_GUARDED : 0) |
           (region->lawless ? REGION_BLOB_LAWLESS : 0);
}

static void write_terrain(Buffer *out, const Region *region)
{
    int32_t changes[REGION_TILE_COUNT];
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        int32_t before = i ? terrain_byte(region, i < REGION_TILES ? i - 1 : i - REGION_TILES) : 0;
        changes[i] = terrain_byte(region, i) ^ before;
    }
    write_sparse(out, changes);
}

static int count_misses(const Region *region, const int32_t *samples, int32_t column, int32_t row)
{
    const int32_t step = REGION_SAMPLE_STEP;
    int misses = 0;
    for (int32_t y = MAX(row * step - step + 1, 0); y <= MIN(row * step, REGION_TILES - 1); y++)
        for (int32_t x = MAX(column * step - step + 1, 0);
             x <= MIN(column * step, REGION_TILES - 1); x++)
            misses += region_guess_height(samples, x, y) != region->height[y * REGION_TILES + x];
    return misses;
}

// The last column and row of samples lie in the neighbours, so they are fitted to the tiles.
static void fit_sample(const Region *region, int32_t *samples, int32_t column, int32_t row)
{
    const int32_t step = REGION_SAMPLE_STEP;
    int32_t *sample = &samples[row * REGION_SAMPLES + column];
    int32_t x = MIN(column * step, REGION_TILES - 1), y = MIN(row * step, REGION_TILES - 1);
    *sample = 0;
    int32_t share = (step - (column * step - x)) * (step - (row * step - y));
    int32_t lacking = region->height[y * REGION_TILES + x] - region_guess_height(samples, x, y);
    int32_t estimate = lacking * step * step / share, best = estimate;
    int fewest = INT32_MAX;
    for (int32_t attempt = 0; attempt < 5 && fewest > 0; attempt++) {
        *sample = estimate + (attempt + 1) / 2 * (attempt % 2 ? 1 : -1);
        int misses = count_misses(region, samples, column, row);
        best = misses < fewest ? *sample : best;
        fewest = MIN(misses, fewest);
    }
    *sample = maths_clamp(best, -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT);
}

static void write_heights(Buffer *out, const Region *region)
{
    int32_t samples[REGION_SAMPLES * REGION_SAMPLES] = {0};
    for (int32_t i = 0; i < REGION_SAMPLES * REGION_SAMPLES; i++) {
        int32_t column = i % REGION_SAMPLES, row = i / REGION_SAMPLES;
        if (MAX(column, row) < REGION_SAMPLES - 1)
            samples[i] = region->height[(row * REGION_TILES + column) * REGION_SAMPLE_STEP];
        else
            fit_sample(region, samples, column, row);
        buffer_put_varint(out, samples[i] - region_guess_sample(samples, i));
    }
    int32_t errors[REGION_TILE_COUNT];
    for (int32_t i = 0; i < REGION_TILE_COUNT; i++)
        errors[i] =
            region->height[i] - region_guess_height(samples, i % REGION_TILES, i / REGION_TILES);
    write_sparse(out, errors);
}

typedef struct KindUse {
    size_t index;   // in the region
    int32_t shared; // in the world's table, or -1
    size_t guessed; // its statics that take one byte
} KindUse;

static int compare_numbers(const void *first, const void *second)
{
    const KindUse *a = first, *b = second;
    if (a->shared != b->shared)
        return a->shared < b->shared ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

static int compare_uses(const void *first, const void *second)
{
    const KindUse *a = first, *b = second;
    if (a->guessed != b->guessed)
        return a->guessed > b->guessed ? -1 : 1;
    return compare_numbers(a, b);
}

typedef ARRAY(Static) Statics;

typedef struct Listing {
    const Region *region;
    Statics wild, square, placed;
    int32_t *numbers; // in the blob, of each of the region's kinds
} Listing;

static bool is_guessed(const Region *region, const Static *fixture, RegionGuess guess)
{
    if (fixture->place.level || fixture->building || fixture->facing)
        return false;
    Static guessed = guess(region, fixture->kind, fixture->place.x, fixture->place.y);
    return guessed.height == fixture->height && guessed.offset_x == fixture->offset_x &&
           guessed.offset_y == fixture->offset_y && guessed.variant == fixture->variant;
}

// The commonest kinds come first, and so get the short numbers. They, and then the rest, are in the
// order of the world's table, which keeps the steps between them small.
static void write_kinds(Buffer *out, Listing *listing, const KindTable *shared)
{
    const Region *region = listing->region;
    size_t count = region->kinds.count, common = MIN(count, REGION_BLOB_SHORT_KINDS - 1);
    KindUse *uses = MEMORY_NEW_ARRAY(KindUse, count + 1);
    for (size_t i = 0; i < count; i++)
        uses[i] = (KindUse){i, kind_table_find(shared, &region->kinds.items[i])};
    ARRAY_FOR_EACH (const Static, fixture, &listing->wild)
        uses[fixture->kind - region->kinds.items].guessed++;
    ARRAY_FOR_EACH (const Static, fixture, &listing->square)
        uses[fixture->kind - region->kinds.items].guessed++;
    qsort(uses, count, sizeof *uses, compare_uses);
    qsort(uses, common, sizeof *uses, compare_numbers);
    qsort(uses + common, count - common, sizeof *uses, compare_numbers);

    buffer_put_varuint(out, count);
    for (size_t i = 0; i < count; i++) {
        listing->numbers[uses[i].index] = (int32_t)i;
        buffer_put_varint(out, uses[i].shared - (i > 0 ? uses[i - 1].shared : 0));
        if (uses[i].shared >= 0)
            continue;
        const StaticKind *kind = &region->kinds.items[uses[i].index];
        buffer_put_string(out, kind->key);
        buffer_put_varint(out, kind->traits);
        buffer_put_varint(out, kind->width);
        buffer_put_varint(out, kind->depth);
        buffer_put_varint(out, kind->hits);
    }
    free(uses);
}

static int32_t number_of(const Listing *listing, const Static *fixture)
{
    return listing->numbers[fixture->kind - listing->region->kinds.items];
}

static void write_guessed(Buffer *out, const Listing *listing, const Statics *statics)
{
    buffer_put_varuint(out, statics->count);
    int32_t before = 0;
    ARRAY_FOR_EACH (const Static, fixture, statics) {
        int32_t index = region_tile_index(fixture->place.x, fixture->place.y);
        int32_t kind = number_of(listing, fixture), gap = index - before;
        int32_t short_kind = MIN(kind, REGION_BLOB_SHORT_KINDS - 1);
        int32_t short_gap = MIN(gap, REGION_BLOB_SHORT_GAPS - 1);
        buffer_put_u8(out, (uint8_t)(short_kind * REGION_BLOB_SHORT_GAPS + short_gap));
        if (short_kind == REGION_BLOB_SHORT_KINDS - 1)
            buffer_put_varuint(out, (uint64_t)(kind - short_kind));
        if (short_gap == REGION_BLOB_SHORT_GAPS - 1)
            buffer_put_varuint(out, (uint64_t)(gap - short_gap));
        before = index;
    }
}

static void write_placed(Buffer *out, const Listing *listing)
{
    buffer_put_varuint(out, listing->placed.count);
    Static before = {.place = listing->region->origin};
    ARRAY_FOR_EACH (const Static, fixture, &listing->placed) {
        buffer_put_varint(out, number_of(listing, fixture));
        buffer_put_varint(out, fixture->place.x - before.place.x);
        buffer_put_varint(out, fixture->place.y - before.place.y);
        buffer_put_varint(out, fixture->place.level);
        buffer_put_varint(out, fixture->height - before.height);
        buffer_put_varint(out, (int64_t)fixture->building - before.building);
        buffer_put_varint(out, fixture->offset_x);
        buffer_put_varint(out, fixture->offset_y);
        buffer_put_u8(out, fixture->variant);
        buffer_put_varint(out, fixture->facing);
        before = *fixture;
    }
}

// The kinds, the ground, and what stands on it.
static void write_land(Buffer *out, const Region *region, const KindTable *shared)
{
    Listing listing = {region, .numbers = MEMORY_NEW_ARRAY(int32_t, region->kinds.count + 1)};
    ARRAY_FOR_EACH (const Static, fixture, &region->statics) {
        if (is_guessed(region, fixture, region_wild_static))
            ARRAY_PUSH(&listing.wild, *fixture);
        else if (is_guessed(region, fixture, region_square_static))
            ARRAY_PUSH(&listing.square, *fixture);
        else
            ARRAY_PUSH(&listing.placed, *fixture);
    }
    ARRAY_FOR_EACH (const Static, fixture, &region->overhangs)
        ARRAY_PUSH(&listing.placed, *fixture);
    if (region->overhangs.count > 0)
        ARRAY_SORT(&listing.placed, static_compare);

    write_kinds(out, &listing, shared);
    write_terrain(out, region);
    write_heights(out, region);
    write_guessed(out, &listing, &listing.wild);
    write_guessed(out, &listing, &listing.square);
    write_placed(out, &listing);
    ARRAY_FREE(&listing.wild);
    ARRAY_FREE(&listing.square);
    ARRAY_FREE(&listing.placed);
    free(listing.numbers);
}

static void write_buildings(Buffer *out, const Region *region)
{
    buffer_put_varuint(out, region->buildings.count);
    ARRAY_FOR_EACH (const Building, building, &region->buildings) {
        buffer_put_varint(out, building->id);
        buffer_put_varint(out, building->box.x);
        buffer_put_varint(out, building->box.y);
        buffer_put_varint(out, building->box.width);
        buffer_put_varint(out, building->box.depth);
        buffer_put_varint(out, building->level);
        buffer_put_varint(out, building->storeys);
    }
}

static void write_spawns(Buffer *out, const Region *region)
{
    buffer_put_varuint(out, region->spawns.count);
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns) {
        buffer_put_string(out, spawn->species);
        buffer_put_varint(out, spawn->place.x - region->origin.x);
        buffer_put_varint(out, spawn->place.y - region->origin.y);
        buffer_put_varint(out, spawn->place.level);
        buffer_put_varint(out, spawn->count);
        buffer_put_u8(out, spawn->radius);
        buffer_put_varint(out, spawn->kind);
        buffer_put_varint(out, spawn->danger);
        buffer_put_varint(out, spawn->waypoint_count);
        for (size_t i = 0; i < spawn->waypoint_count; i++) {
            buffer_put_varint(out, spawn->waypoints[i].x - region->origin.x);
            buffer_put_varint(out, spawn->waypoints[i].y - region->origin.y);
        }
    }
}

static void write_passages(Buffer *out, const Region *region)
{
    buffer_put_varuint(out, region->passages.count);
    ARRAY_FOR_EACH (const Passage, passage, &region->passages) {
        buffer_put_varint(out, passage->from.x - region->origin.x);
        buffer_put_varint(out, passage->from.y - region->origin.y);
        buffer_put_varint(out, passage->from.level);
        buffer_put_varint(out, passage->to.x);
        buffer_put_varint(out, passage->to.y);
        buffer_put_varint(out, passage->to.level);
        buffer_put_varint(out, passage->kind);
        buffer_put_string(out, passage->name);
    }
}

void region_blob_seal(RegionId id, const Buffer *body, Buffer *out)
{
    Buffer checked = {0};
    buffer_put_u32(&checked, id);
    buffer_put_u32(&checked, (uint32_t)body->size);
    zlib_compress(body->bytes, body->size, &checked);

    buffer_append_text(out, REGION_BLOB_MAGIC);
    buffer_put_u16(out, WORLD_FORMAT);
    buffer_put_u64(out, hash_bytes(checked.bytes, checked.size, 0));
    buffer_append(out, checked.bytes, checked.size);
    buffer_free(&checked);
}

bool region_encode(const Region *region, const KindTable *shared, Buffer *out, Error *err)
{
    Buffer body = {0};
    write_land(&body, region, shared);
    write_buildings(&body, region);
    write_spawns(&body, region);
    write_passages(&body, region);
    size_t start = out->size;
    region_blob_seal(region->id, &body, out);
    buffer_free(&body);

    // The decoder alone knows the limits. Asking it means that no bake can hold a region that
    // would fail only when a player first came near.
    Region *copy = region_decode(region->id, shared, out->bytes + start, out->size - start, err);
    bool readable = copy != NULL;
    region_destroy(copy);
    if (!readable)
        buffer_truncate(out, start);
    return readable;
}

#include "world/region_blob.h"

#include "base/hash.h"
#include "base/memory.h"
#include "world/manifest.h"
#include "world/region_body.h"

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

static void take_samples(const Region *region, int32_t *samples)
{
    for (int32_t i = 0; i < REGION_SAMPLES * REGION_SAMPLES; i++) {
        int32_t column = i % REGION_SAMPLES, row = i / REGION_SAMPLES;
        if (MAX(column, row) < REGION_SAMPLES - 1)
            samples[i] = region->height[(row * REGION_TILES + column) * REGION_SAMPLE_STEP];
        else
            fit_sample(region, samples, column, row);
    }
}

typedef struct KindNumber {
    int32_t shared; // in the world's table, or -1
    int32_t own;    // in the region
} KindNumber;

static int compare_numbers(const void *first, const void *second)
{
    const KindNumber *a = first, *b = second;
    return a->shared != b->shared ? a->shared - b->shared : a->own - b->own;
}

// The order of the world's table keeps the steps between kinds small. Returns where each of the
// region's kinds went; the caller frees that.
static int32_t *sort_kinds(const Region *region, RegionBody *body)
{
    size_t count = region->kinds.count;
    KindNumber *order = MEMORY_NEW_ARRAY(KindNumber, count + 1);
    int32_t *numbers = MEMORY_NEW_ARRAY(int32_t, count + 1);
    for (size_t i = 0; i < count; i++)
        order[i] = (KindNumber){kind_table_find(body->shared, &region->kinds.items[i]), (int32_t)i};
    qsort(order, count, sizeof *order, compare_numbers);
    ARRAY_RESERVE(&body->region->kinds, count + 1); // statics will point into it
    for (size_t i = 0; i < count; i++) {
        numbers[order[i].own] = (int32_t)i;
        ARRAY_PUSH(&body->numbers, order[i].shared);
        ARRAY_PUSH(&body->region->kinds, region->kinds.items[order[i].own]);
    }
    free(order);
    return numbers;
}

static inline bool is_guessed(const Region *region, const Static *fixture, RegionGuess guess)
{
    if (fixture->place.level || fixture->building || fixture->facing)
        return false;
    Static guessed = guess(region, fixture->kind, fixture->place.x, fixture->place.y);
    return guessed.height == fixture->height && guessed.offset_x == fixture->offset_x &&
           guessed.offset_y == fixture->offset_y && guessed.variant == fixture->variant;
}

static void sort_statics(const Region *region, RegionBody *body)
{
    int32_t *numbers = sort_kinds(region, body);
    ARRAY_FOR_EACH (const Static, fixture, &region->statics) {
        Guessed guessed = {numbers[fixture->kind - region->kinds.items],
                           region_tile_index(fixture->place.x, fixture->place.y)};
        if (is_guessed(region, fixture, region_wild_static))
            ARRAY_PUSH(&body->wild, guessed);
        else if (is_guessed(region, fixture, region_square_static))
            ARRAY_PUSH(&body->square, guessed);
        else
            ARRAY_PUSH(&body->placed, *fixture);
    }
    ARRAY_FOR_EACH (const Static, fixture, &region->overhangs)
        ARRAY_PUSH(&body->placed, *fixture);
    if (region->overhangs.count > 0)
        ARRAY_SORT(&body->placed, static_compare);
    ARRAY_FOR_EACH (Static, fixture, &body->placed)
        fixture->kind = &body->region->kinds.items[numbers[fixture->kind - region->kinds.items]];
    free(numbers);
}

// Coding stores back what it codes, so it is given a copy.
static bool write_body(const Region *region, const KindTable *shared, Buffer *out, Error *err)
{
    if (!region_statics_are_sorted(region))
        return error_set(err, "its statics are out of order");
    Region *copy = region_create(region->id);
    copy->lawless = region->lawless;
    copy->contested = region->contested;
    copy->sanctuary = region->sanctuary;
    memcpy(copy->terrain, region->terrain, sizeof copy->terrain);
    memcpy(copy->height, region->height, sizeof copy->height);
    memcpy(copy->guarded, region->guarded, sizeof copy->guarded);
    ARRAY_FOR_EACH (const Building, building, &region->buildings)
        ARRAY_PUSH(&copy->buildings, *building);
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns)
        ARRAY_PUSH(&copy->spawns, *spawn);
    ARRAY_FOR_EACH (const Passage, passage, &region->passages)
        ARRAY_PUSH(&copy->passages, *passage);

    RegionBody body = {coder_writing(out), copy, shared};
    take_samples(region, body.samples);
    sort_statics(region, &body);
    bool ok = region_body_code(&body, err);
    region_body_free(&body);
    region_destroy(copy);
    return ok;
}

void region_blob_seal(RegionId id, const Buffer *body, Buffer *out)
{
    Buffer checked = {0};
    buffer_put_u32(&checked, id);
    buffer_append(&checked, body->bytes, body->size);

    buffer_append_text(out, REGION_BLOB_MAGIC);
    buffer_put_u16(out, WORLD_FORMAT);
    buffer_put_u64(out, hash_bytes(checked.bytes, checked.size, 0));
    buffer_append(out, checked.bytes, checked.size);
    buffer_free(&checked);
}

bool region_encode(const Region *region, const KindTable *shared, Buffer *out, Error *err)
{
    Buffer body = {0};
    bool ok = write_body(region, shared, &body, err) &&
              (body.size <= REGION_BLOB_MAX_SIZE - REGION_BLOB_HEADER_SIZE ||
               error_set(err, "it is larger than %d bytes", REGION_BLOB_MAX_SIZE));
    if (ok)
        region_blob_seal(region->id, &body, out);
    else
        error_write_prefix(err, "region %d_%d cannot be stored", region_id_column(region->id),
                           region_id_row(region->id));
    buffer_free(&body);
    return ok;
}

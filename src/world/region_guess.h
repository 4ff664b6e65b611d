// What a region's blob leaves out because it can be worked out. A generator that keeps to these
// guesses makes a world a quarter of the size; any other is stored just as exactly.
#ifndef WORLD_REGION_GUESS_H
#define WORLD_REGION_GUESS_H

#include "base/hash.h"
#include "world/region.h"

enum {
    REGION_SAMPLE_STEP = 4, // tiles between the heights from which the rest are mixed
    REGION_SAMPLES = REGION_TILES / REGION_SAMPLE_STEP + 1,
};

// `corners` are north-west, north-east, south-west and south-east, and the tile is `east` and
// `south` of the first.
static inline int32_t region_mix_height(const int32_t corners[4], int32_t east, int32_t south)
{
    const int32_t step = REGION_SAMPLE_STEP;
    int32_t top = corners[0] * (step - east) + corners[1] * east;
    int32_t bottom = corners[2] * (step - east) + corners[3] * east;
    int32_t sum = top * (step - south) + bottom * south + step * step / 2;
    return (sum & -(step * step)) / (step * step); // rounds down, with one shift
}

// The same for a tile of a region, counted from its corner. The samples lie row by row.
static inline int32_t region_guess_height(const int32_t *samples, int32_t x, int32_t y)
{
    const int32_t *first =
        samples + y / REGION_SAMPLE_STEP * REGION_SAMPLES + x / REGION_SAMPLE_STEP;
    const int32_t corners[4] = {first[0], first[1], first[REGION_SAMPLES],
                                first[REGION_SAMPLES + 1]};
    return region_mix_height(corners, x % REGION_SAMPLE_STEP, y % REGION_SAMPLE_STEP);
}

// The same for every tile.
void region_mix_heights(const int32_t *samples, int16_t heights[REGION_TILE_COUNT]);

// A sample, from those before it.
static inline int32_t region_guess_sample(const int32_t *samples, int32_t index)
{
    if (index < REGION_SAMPLES)
        return index > 0 ? samples[index - 1] : 0;
    if (index % REGION_SAMPLES == 0)
        return samples[index - REGION_SAMPLES];
    return samples[index - 1] + samples[index - REGION_SAMPLES] -
           samples[index - REGION_SAMPLES - 1];
}

// The variant of a thing that stands square on its tile, unless it is told otherwise.
static inline uint8_t region_plain_variant(int32_t x, int32_t y)
{
    return (uint8_t)(hash_cell(x, y, 0) >> 20);
}

// That of a floor whose 16 variants make one picture, 4 tiles by 4.
static inline uint8_t region_tiled_variant(int32_t x, int32_t y)
{
    return (uint8_t)((x & 3) + (y & 3) * 4);
}

// How a wild thing stands on its tile.
typedef struct WildStance {
    int8_t offset_x, offset_y;
    uint8_t variant;
} WildStance;

static inline WildStance region_wild_stance(const StaticKind *kind, int32_t x, int32_t y)
{
    int32_t sway = static_kind_is_solid(kind) ? 12 : 26;
    uint32_t lot = hash_cell(x, y, 0);
    return (WildStance){(int8_t)((int32_t)(lot & 1023) * (2 * sway + 1) / 1024 - sway),
                        (int8_t)((int32_t)(lot >> 10 & 1023) * (2 * sway + 1) / 1024 - sway),
                        region_plain_variant(x, y)};
}

// The static that a wild thing of this kind would be on a tile of the region.
Static region_wild_static(const Region *region, const StaticKind *kind, int32_t x, int32_t y);

// Likewise, for a thing that stands square on the ground.
static inline Static region_square_static(const Region *region, const StaticKind *kind, int32_t x,
                                          int32_t y)
{
    return (Static){.kind = kind,
                    .place = {x, y, 0},
                    .height = region->height[region_tile_index(x, y)],
                    .variant = region_plain_variant(x, y)};
}

typedef Static (*RegionGuess)(const Region *region, const StaticKind *kind, int32_t x, int32_t y);

#endif

#include "world/region_guess.h"

void region_mix_heights(const int32_t *samples, int16_t heights[REGION_TILE_COUNT])
{
    const int32_t step = REGION_SAMPLE_STEP;
    for (int32_t y = 0; y < REGION_TILES; y++) {
        const int32_t *first = samples + y / step * REGION_SAMPLES;
        for (int32_t x = 0; x < REGION_TILES; x += step, first++) {
            const int32_t corners[4] = {first[0], first[1], first[REGION_SAMPLES],
                                        first[REGION_SAMPLES + 1]};
            for (int32_t east = 0; east < step; east++)
                *heights++ = (int16_t)region_mix_height(corners, east, y % step);
        }
    }
}

// In sixty-fourths of a texel: the tile's own height, tilted by its neighbours in the region.
static int32_t tilt(const Region *region, int index, int32_t along, int stride, int32_t offset)
{
    int behind = along > 0 && region->terrain[index - stride] != TERRAIN_WATER;
    int ahead = along < REGION_TILES - 1 && region->terrain[index + stride] != TERRAIN_WATER;
    int32_t rise = region->height[index + ahead * stride] - region->height[index - behind * stride];
    return rise * offset / (behind && ahead ? 2 : 1);
}

Static region_wild_static(const Region *region, const StaticKind *kind, int32_t x, int32_t y)
{
    WildStance stance = region_wild_stance(kind, x, y);
    int index = region_tile_index(x, y);
    int32_t lean = STATIC_OFFSET_PER_TILE / 2;
    if (region->terrain[index] != TERRAIN_WATER)
        lean += tilt(region, index, x % REGION_TILES, 1, stance.offset_x) +
                tilt(region, index, y % REGION_TILES, REGION_TILES, stance.offset_y);
    int32_t height = region->height[index] + maths_floor_div(lean, STATIC_OFFSET_PER_TILE);
    return (Static){.kind = kind,
                    .place = {x, y, 0},
                    .height = (int16_t)maths_clamp(height, -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT),
                    .offset_x = stance.offset_x,
                    .offset_y = stance.offset_y,
                    .variant = stance.variant};
}

// A region's terrain and heights, each tile guessed from those to its north and west.
#include "world/region_body.h"

#include <stdlib.h>

enum {
    GUARDED = 16, // added to a tile's terrain
    STEP = REGION_SAMPLE_STEP,
    QUADS = REGION_SAMPLES - 1, // a side
    ROUGHNESSES = 4,
};

_Static_assert((int)TERRAIN_COUNT <= (int)GUARDED, "every terrain lies below the guarded ones");

typedef struct TerrainOdds {
    Odds same_row[2], west[16], north[4], north_east, tree[2 * GUARDED];
} TerrainOdds;

// Both rows have a tile more at each end.
static int32_t code_tile(Coder *coder, TerrainOdds *odds, const uint8_t *above, const uint8_t *here)
{
    int32_t tile = *here, west = here[-1], north = above[0], north_east = above[1];
    int likeness = (north == west) | (north_east == west) << 1 | (above[-1] == west) << 2 |
                   (north == north_east) << 3;
    if (coder_guess(coder, &odds->west[likeness], &tile, west) ||
        (north != west && coder_guess(coder, &odds->north[likeness >> 2], &tile, north)) ||
        (north_east != west && north_east != north &&
         coder_guess(coder, &odds->north_east, &tile, north_east)))
        return tile;
    return coder_choice(coder, odds->tree, tile, 2 * GUARDED);
}

void region_body_terrain(RegionBody *body)
{
    TerrainOdds odds = {0};
    uint8_t above[REGION_TILES + 2] = {0}, row[REGION_TILES + 2];
    bool same = false;
    body->region->lawless = coder_flag(&body->coder, &(Odds){0}, body->region->lawless);
    body->region->contested = coder_flag(&body->coder, &(Odds){0}, body->region->contested);
    body->region->sanctuary = coder_flag(&body->coder, &(Odds){0}, body->region->sanctuary);
    for (int y = 0; y < REGION_TILES; y++) {
        uint8_t *terrain = &body->region->terrain[y * REGION_TILES];
        bool *guarded = &body->region->guarded[y * REGION_TILES];
        for (int x = 0; x < REGION_TILES; x++)
            row[x + 1] = (uint8_t)(terrain[x] + guarded[x] * GUARDED);
        same = coder_flag(&body->coder, &odds.same_row[same],
                          memcmp(row + 1, above + 1, REGION_TILES) == 0);
        if (!same) {
            row[0] = above[1];
            for (int x = 1; x <= REGION_TILES; x++) {
                row[x] = (uint8_t)code_tile(&body->coder, &odds, &above[x], &row[x]);
                body->coder.failed |= row[x] % GUARDED >= TERRAIN_COUNT;
            }
            row[REGION_TILES + 1] = row[REGION_TILES];
            memcpy(above, row, sizeof row);
        }
        for (int x = 0; !body->coder.out && x < REGION_TILES; x++) {
            terrain[x] = above[x + 1] % GUARDED;
            guarded[x] = above[x + 1] >= GUARDED;
        }
    }
}

static int32_t code_height(Coder *coder, NumberOdds *odds, int32_t height, int32_t guess)
{
    return coder_number(coder, odds, height,
                        maths_clamp(guess, -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT),
                        -REGION_MAX_HEIGHT, REGION_MAX_HEIGHT);
}

// Sorts tiles by how far the guesses round them missed.
static int roughness(int32_t one_miss, int32_t another)
{
    int32_t sum = abs(one_miss) + abs(another);
    return (sum > 0) + (sum > 2) + (sum > 7);
}

static void code_samples(RegionBody *body)
{
    NumberOdds odds[ROUGHNESSES] = {0};
    int32_t misses[REGION_SAMPLES] = {0}, miss = 0; // in the row above, and to the west
    for (int32_t i = 0; i < REGION_SAMPLES * REGION_SAMPLES; i++) {
        int32_t guess = region_guess_sample(body->samples, i);
        int32_t *above = &misses[i % REGION_SAMPLES];
        body->samples[i] =
            code_height(&body->coder, &odds[roughness(miss, *above)], body->samples[i], guess);
        *above = miss = body->samples[i] - guess;
    }
}

typedef struct Relief {
    int16_t mixed[REGION_TILE_COUNT]; // from the samples
    NumberOdds land[ROUGHNESSES], water;
} Relief;

// Water lies level with the water beside it. Land is off the mix about as far as the land beside
// it.
static void code_tile_height(RegionBody *body, Relief *relief, int x, int y)
{
    static const int STRIDES[2] = {1, REGION_TILES};
    Region *region = body->region;
    int tile = y * REGION_TILES + x, count = 0;
    bool wet = region->terrain[tile] == TERRAIN_WATER;
    int32_t misses[2] = {0}, level = 0;
    for (int side = 0; side < 2; side++) {
        int beside = tile - STRIDES[side];
        if ((side ? y : x) == 0 || (region->terrain[beside] == TERRAIN_WATER) != wet)
            continue;
        level = region->height[beside];
        misses[count++] = level - relief->mixed[beside];
    }
    bool flat = wet && count > 0;
    int32_t guess = flat ? level : relief->mixed[tile] + (misses[0] + misses[1]) / MAX(count, 1);
    NumberOdds *odds = flat ? &relief->water : &relief->land[roughness(misses[0], misses[1])];
    region->height[tile] = (int16_t)code_height(&body->coder, odds, region->height[tile], guess);
}

static bool is_quad_mixed(const Region *region, const Relief *relief, int first)
{
    bool mixed = true;
    for (int at = first; at < first + STEP * REGION_TILES; at += REGION_TILES)
        mixed &= memcmp(&region->height[at], &relief->mixed[at], STEP * sizeof(int16_t)) == 0;
    return mixed;
}

// Most squares between four samples are just their mix, and take one flag.
void region_body_heights(RegionBody *body)
{
    code_samples(body);
    Relief relief = {0};
    region_mix_heights(body->samples, relief.mixed);
    if (!body->coder.out)
        memcpy(body->region->height, relief.mixed, sizeof relief.mixed);

    Odds odds[2][2] = {0};
    bool above[QUADS] = {0}, mixed = false;
    for (int quad = 0; quad < QUADS * QUADS; quad++) {
        int x = quad % QUADS * STEP, y = quad / QUADS * STEP;
        mixed = coder_flag(&body->coder, &odds[mixed][above[quad % QUADS]],
                           is_quad_mixed(body->region, &relief, y * REGION_TILES + x));
        above[quad % QUADS] = mixed;
        for (int i = 1; !mixed && i < STEP * STEP; i++) // the first tile is the sample
            code_tile_height(body, &relief, x + i % STEP, y + i / STEP);
    }
}

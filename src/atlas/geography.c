#include "atlas/geography.h"

#include <math.h>

#include "atlas/settlement.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/noise.h"

typedef enum Field {
    FIELD_GULFS_X,
    FIELD_GULFS_Y,
    FIELD_COVES,
    FIELD_BEACH,
    FIELD_HILLS,
    FIELD_HUMMOCKS,
    FIELD_FORESTS,
    FIELD_COPSES,
    FIELD_CONIFERS,
    FIELD_BROADLEAVES,
} Field;

enum {
    VILLAGE_TO_SEA = 62,   // tiles, at least
    VILLAGE_SLOPE = 30,    // tiles over which its level ground eases into the hills
    VILLAGE_COUNTRY = 130, // tiles within which forest and meadow are arranged around it
    LOWLAND_HEIGHT = 14,   // texels
    HILL_HEIGHT = 190,     // texels
    HUMMOCK_HEIGHT = 9,    // texels
};

// From -1 to 1, with features about `width` tiles across. Value noise lines its features up with
// its axes, so they are turned away from the tile grid and from the screen.
static float wave(const Geography *geography, Field field, float x, float y, float width,
                  int octaves)
{
    const float cosine = 0.906f;
    const float sine = 0.423f;
    return 2 * noise_fractal((x * cosine - y * sine) / width, (x * sine + y * cosine) / width,
                             octaves, hash_mix(geography->seed) + field) -
           1;
}

uint64_t geography_seed(const Geography *geography, const char *purpose)
{
    return hash_mix(geography->seed ^ hash_text(purpose));
}

// A disc seen through a gentle warp stays in one piece, so all land can be walked to.
float geography_inland(const Geography *geography, float x, float y)
{
    float size = (float)geography->size;
    float warp = size * 0.13f;
    float east = x - size / 2 + warp * wave(geography, FIELD_GULFS_X, x, y, size / 4, 3);
    float south = y - size / 2 + warp * wave(geography, FIELD_GULFS_Y, x, y, size / 4, 3);
    float inland = size * 0.41f - sqrtf(east * east + south * south);

    float to_edge = size / 2 - MAX(fabsf(x - size / 2), fabsf(y - size / 2));
    float open_sea = MIN(size / 14, 44);
    return MIN(inland, to_edge - open_sea) + 6 * wave(geography, FIELD_COVES, x, y, 22, 2);
}

float geography_beach_width(const Geography *geography, float x, float y)
{
    return 5.5f + 4 * wave(geography, FIELD_BEACH, x, y, 19, 3);
}

static float wild_height(const Geography *geography, float x, float y, float inland)
{
    float hills = maths_smoothstep(-0.6f, 0.9f, wave(geography, FIELD_HILLS, x, y, 105, 3));
    float hummocks = 1 + wave(geography, FIELD_HUMMOCKS, x, y, 13, 1);
    return 1 + LOWLAND_HEIGHT * maths_smoothstep(-4, 14, inland) +
           HUMMOCK_HEIGHT * hummocks * maths_smoothstep(3, 16, inland) +
           HILL_HEIGHT * hills * maths_smoothstep(4, 110, inland);
}

float geography_height(const Geography *geography, float x, float y, float inland)
{
    float east = MAX(fabsf(x - (float)geography->village.x) - SETTLEMENT_RADIUS - 1, 0);
    float south = MAX(fabsf(y - (float)geography->village.y) - SETTLEMENT_RADIUS - 1, 0);
    float away = sqrtf(east * east + south * south);
    // The slope must be over by the time it reaches the shore.
    float wild = maths_smoothstep(0, maths_clampf(away + inland - 2, 1, VILLAGE_SLOPE), away);
    return maths_lerp((float)geography->village_height, wild_height(geography, x, y, inland), wild);
}

// Forest stands behind the village, up the screen, and meadows lie open between it and the sea.
static float village_backdrop(float east, float south, float distance)
{
    float behind = -(east * 0.85f + south * 0.5f);
    float ring = (distance - SETTLEMENT_RADIUS * 0.5f) * 0.8f;
    float country = maths_clampf(behind * 0.7f + 3, -7, 11);
    return MIN(ring, country);
}

float geography_forest_depth(const Geography *geography, float x, float y, float inland)
{
    float east = x - (float)geography->village.x;
    float south = y - (float)geography->village.y;
    float distance = sqrtf(east * east + south * south);
    float wild = maths_clampf(1 + 48 * wave(geography, FIELD_FORESTS, x, y, 75, 2), -9, 12);
    float depth = maths_lerp(village_backdrop(east, south, distance), wild,
                             maths_smoothstep(VILLAGE_COUNTRY * 0.4f, VILLAGE_COUNTRY, distance));

    // Copses in the open and clearings in the woods, but neither in the village.
    float ragged =
        4 + 15 * maths_smoothstep(SETTLEMENT_RADIUS * 0.7f, SETTLEMENT_SPAN / 2.0f, distance);
    depth += ragged * wave(geography, FIELD_COPSES, x, y, 17, 3);
    return MIN(depth, inland - 15);
}

Stand geography_stand(const Geography *geography, float x, float y)
{
    // Dark pines set off the village's roofs.
    float distance = hypotf(x - (float)geography->village.x, y - (float)geography->village.y);
    float near_village = 1 - maths_smoothstep(SETTLEMENT_RADIUS, SETTLEMENT_SPAN / 2.0f, distance);
    if (wave(geography, FIELD_CONIFERS, x, y, 58, 3) + near_village > 0.16f)
        return STAND_PINE;
    float broadleaf = wave(geography, FIELD_BROADLEAVES, x, y, 42, 2);
    if (broadleaf < -0.24f)
        return STAND_BIRCH;
    return broadleaf > 0.26f ? STAND_AUTUMN : STAND_OAK;
}

static bool suits_village(const Geography *geography, int32_t x, int32_t y)
{
    // A short walk west of the village always crosses into another region.
    if (x % REGION_TILES > REGION_TILES / 2)
        return false;
    if (geography_inland(geography, (float)x, (float)y) < VILLAGE_TO_SEA)
        return false;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        float corner_x = (float)(x + direction_dx(side) * SETTLEMENT_RADIUS);
        float corner_y = (float)(y + direction_dy(side) * SETTLEMENT_RADIUS);
        if (geography_inland(geography, corner_x, corner_y) < VILLAGE_SLOPE)
            return false;
    }
    return true;
}

Geography geography_create(uint64_t seed, int32_t size)
{
    Geography geography = {.seed = seed, .size = size, .village = {size - 1, size / 2, 0}};
    Place *village = &geography.village;
    while (village->x > size / 2 && !suits_village(&geography, village->x, village->y))
        village->x--;
    float x = (float)village->x;
    float y = (float)village->y;
    // As low as its seaward side, or the way down to the beach would be steep.
    float seaward = geography_inland(&geography, x, y) - SETTLEMENT_RADIUS * 0.5f;
    geography.village_height = maths_round(wild_height(&geography, x, y, seaward));
    return geography;
}

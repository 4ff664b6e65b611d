#include "atlas/geography.h"

#include <math.h>

#include "atlas/settlement.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/noise.h"

typedef enum Field {
    FIELD_GULFS_X,
    FIELD_GULFS_Y,
    FIELD_BAYS,
    FIELD_BEACH,
    FIELD_HILLS,
    FIELD_HUMMOCKS,
    FIELD_FORESTS,
    FIELD_COPSES,
    FIELD_CONIFERS,
    FIELD_BROADLEAVES,
} Field;

enum {
    VILLAGE_TO_SEA = 62,      // tiles, at least
    VILLAGE_EDGE_TO_SEA = 24, // and from its edges and corners
    VILLAGE_COUNTRY = 130,    // tiles within which forest and meadow are arranged around it
    LOWLAND_HEIGHT = 26,      // texels
    HILL_HEIGHT = 190,        // texels
    HUMMOCK_HEIGHT = 9,       // texels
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

// A disc seen through a gentle warp stays in one piece, but for a few sandbanks.
float geography_inland(const Geography *geography, float x, float y)
{
    float size = (float)geography->size;
    float gulf = size * 0.12f;
    float east = x - size / 2 + gulf * wave(geography, FIELD_GULFS_X, x, y, size / 4.5f, 2);
    float south = y - size / 2 + gulf * wave(geography, FIELD_GULFS_Y, x, y, size / 4.5f, 2);
    float inland = size * 0.385f - sqrtf(east * east + south * south);

    // Land that would run off the map is pressed back before its bays are cut.
    float to_edge = size / 2 - MAX(fabsf(x - size / 2), fabsf(y - size / 2));
    float open_sea = MIN(size / 12, 56);
    float bays = MIN(size / 18, 26) * wave(geography, FIELD_BAYS, x, y, 52, 4);
    return MIN(inland, to_edge - open_sea) + bays;
}

float geography_beach_width(const Geography *geography, float x, float y)
{
    return 9 + 4 * wave(geography, FIELD_BEACH, x, y, 19, 3);
}

float geography_height(const Geography *geography, float x, float y, float inland)
{
    float east = MAX(fabsf(x - (float)geography->village.x) - SETTLEMENT_RADIUS - 1, 0);
    float south = MAX(fabsf(y - (float)geography->village.y) - SETTLEMENT_RADIUS - 1, 0);
    float from_village = sqrtf(east * east + south * south);

    float hummocks = HUMMOCK_HEIGHT * wave(geography, FIELD_HUMMOCKS, x, y, 13, 1) *
                     maths_smoothstep(0, 12, MIN(inland - 4, from_village));
    float hills = HILL_HEIGHT *
                  maths_smoothstep(-0.6f, 0.9f, wave(geography, FIELD_HILLS, x, y, 105, 3)) *
                  maths_smoothstep(4, 110, inland) * maths_smoothstep(0, 70, from_village);
    float lowland = 1 + LOWLAND_HEIGHT * maths_smoothstep(-2, VILLAGE_EDGE_TO_SEA, inland);
    // On a small island the sea may come nearer to the village than it should.
    return maths_lerp(1 + LOWLAND_HEIGHT, lowland, maths_smoothstep(0, 6, from_village)) +
           hummocks + hills;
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
    float ragged = maths_lerp(19, 4, geography_homeliness(geography, x, y));
    depth += ragged * wave(geography, FIELD_COPSES, x, y, 17, 3);
    return MIN(depth, inland - 18);
}

float geography_homeliness(const Geography *geography, float x, float y)
{
    float east = x - (float)geography->village.x;
    float south = y - (float)geography->village.y;
    return 1 - maths_smoothstep(SETTLEMENT_RADIUS * 0.7f, SETTLEMENT_SPAN / 2.0f,
                                sqrtf(east * east + south * south));
}

Stand geography_stand(const Geography *geography, float x, float y)
{
    // Dark pines set off the village's roofs.
    if (wave(geography, FIELD_CONIFERS, x, y, 58, 3) + geography_homeliness(geography, x, y) >
        0.16f)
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
        if (geography_inland(geography, corner_x, corner_y) < VILLAGE_EDGE_TO_SEA)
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
    return geography;
}

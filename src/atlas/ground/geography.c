#include "atlas/ground/geography.h"

#include <math.h>

#include "atlas/land/land.h"
#include "atlas/towns/settlement.h"
#include "base/hash.h"

typedef enum Field {
    FIELD_BAYS,
    FIELD_BEACH,
    FIELD_HUMMOCKS,
    FIELD_FORESTS,
    FIELD_COPSES,
    FIELD_STANDS,
    FIELD_STRAY_X,
    FIELD_STRAY_Y,
} Field;

enum {
    HOME_COUNTRY = 130, // tiles within which forest and meadow are arranged round the home village
    HUMMOCK_HEIGHT = 9, // texels
    CRAG_HEIGHT = 34,
    SHORE_TILES = 22, // over which the land comes down to the sea
    STAND_MARGIN = 8, // tiles outside a forest
    OPEN_SEA = 24,    // beyond this many tiles out, nothing varies
    HINTERLAND = 64,  // and beyond this many in, the shape of the shore has no say
};

static float wave(const Chart *chart, Field field, float x, float y, float width, int octaves)
{
    return chart_wave(hash_mix(chart->seed) + 8 * (uint64_t)field, x, y, width, octaves);
}

// The four cells round a point, mixed.
static ChartCell blend_cells(const Chart *chart, float x, float y)
{
    float last = (float)chart->side - 1.001f;
    float across = maths_clampf(x / CHART_CELL_TILES - 0.5f, 0, last);
    float down = maths_clampf(y / CHART_CELL_TILES - 0.5f, 0, last);
    const ChartCell *first = &chart->cells[(int32_t)down * chart->side + (int32_t)across];
    across -= (float)(int32_t)across;
    down -= (float)(int32_t)down;

    // Mixing differences keeps level ground exactly level.
    ChartCell mixed = *first;
    for (int corner = 1; corner < 4; corner++) {
        const ChartCell *cell = first + corner % 2 + corner / 2 * chart->side;
        float weight = (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down);
        mixed.inland += weight * (cell->inland - first->inland);
        mixed.height += weight * (cell->height - first->height);
        mixed.relief += weight * (cell->relief - first->relief);
        mixed.lake += weight * (cell->lake - first->lake);
        mixed.woods += weight * (cell->woods - first->woods);
        mixed.calm += weight * (cell->calm - first->calm);
    }
    return mixed;
}

float geography_homeliness(const Chart *chart, float x, float y)
{
    float east = x - (float)chart->home.x, south = y - (float)chart->home.y;
    return 1 - maths_smoothstep(SETTLEMENT_RADIUS * 0.7f, SETTLEMENT_SPAN / 2.0f,
                                sqrtf(east * east + south * south));
}

// Forest stands behind the village, up the screen, and meadows lie open between it and the sea.
static float home_backdrop(float east, float south, float distance)
{
    float behind = -(east * 0.85f + south * 0.5f);
    float ring = (distance - SETTLEMENT_RADIUS * 0.5f) * 0.8f;
    float wood = maths_clampf(behind * 0.7f + 3, -7, 11);
    return MIN(ring, wood);
}

static float forest_depth(const Chart *chart, const ChartCell *cell, float x, float y, float copses)
{
    float east = x - (float)chart->home.x, south = y - (float)chart->home.y;
    float distance = sqrtf(east * east + south * south);
    float wild = (cell->woods - 0.5f) * 70 + 48 * wave(chart, FIELD_FORESTS, x, y, 75, 2);
    // The barest lands have not even copses.
    wild = maths_clampf(wild, -9 - 12 * (1 - maths_smoothstep(0, 0.2f, cell->woods)), 12);
    float depth = maths_lerp(home_backdrop(east, south, distance), wild,
                             maths_smoothstep(HOME_COUNTRY * 0.4f, HOME_COUNTRY, distance));
    return depth + maths_lerp(19, 4, geography_homeliness(chart, x, y)) * copses;
}

// On a shore, that of the nearest land.
static Biome biome_near(const Chart *chart, int32_t x, int32_t y)
{
    const ChartCell *cell = chart_cell_at(chart, x, y);
    if (chart_is_dry(cell))
        return cell->biome;
    Biome biome = BIOME_MEADOW;
    int32_t nearest = INT32_MAX;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, (Place){x, y, 0}, 2 * CHART_CELL_TILES)) {
        if (!chart_is_dry(&chart->cells[index]))
            continue;
        int32_t distance = place_distance(chart_centre(chart, index), (Place){x, y, 0});
        biome = distance < nearest ? chart->cells[index].biome : biome;
        nearest = MIN(distance, nearest);
    }
    return biome;
}

Lie geography_at(const Chart *chart, float x, float y)
{
    ChartCell cell = blend_cells(chart, x, y);
    Lie lie = {.inland = cell.inland,
               .lake = -1,
               .rock = -1,
               .forest_depth = -OPEN_SEA,
               .biome = BIOME_MEADOW};
    if (cell.inland < -OPEN_SEA)
        return lie;
    bool landlocked = cell.inland > HINTERLAND && cell.lake <= -1;
    float bays = landlocked ? 0 : wave(chart, FIELD_BAYS, x, y, 27, 3);
    float hummocks = wave(chart, FIELD_HUMMOCKS, x, y, 13, 1);
    float copses = wave(chart, FIELD_COPSES, x, y, 17, 2);
    lie.inland += 8 * bays;
    lie.lake = cell.lake + 0.2f * bays + 0.08f * hummocks;
    lie.rock =
        cell.relief - LAND_ROCK_RELIEF + (0.1f * copses + 0.04f * hummocks) * (1 - cell.calm);
    if (lie.inland < SHORE_TILES)
        lie.beach = (8 + 5 * wave(chart, FIELD_BEACH, x, y, 19, 2)) *
                    (1 - maths_smoothstep(0.1f, 0.3f, cell.relief));

    float shore = maths_smoothstep(-2, SHORE_TILES, lie.inland);
    lie.level = maths_lerp(1, cell.height, shore);
    float rough = HUMMOCK_HEIGHT * hummocks + CRAG_HEIGHT * cell.relief * copses;
    lie.height = fmaxf(lie.level + rough * shore * (1 - cell.calm), 1);
    lie.forest_depth = fminf(forest_depth(chart, &cell, x, y, copses), lie.inland - 18);
    lie.forest_depth = fminf(lie.forest_depth, -lie.rock * 60);
    // The biome is that of a cell a little way off, so that its borders are not the cells'.
    lie.biome = biome_near(
        chart, (int32_t)(x + 22 * wave(chart, FIELD_STRAY_X, x, y, 23, 1) + 6 * hummocks),
        (int32_t)(y + 22 * wave(chart, FIELD_STRAY_Y, x, y, 23, 1) + 6 * copses));
    // Dark pines, which come last, set off the village's roofs.
    if (lie.forest_depth > -STAND_MARGIN)
        lie.stand = maths_smoothstep(-0.6f, 0.6f,
                                     wave(chart, FIELD_STANDS, x, y, 58, 2) +
                                         geography_homeliness(chart, x, y));
    return lie;
}

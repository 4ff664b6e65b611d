// Cold in the north and on the heights, wet in the south and by water.
#include "atlas/land/land.h"
#include "atlas/land/limb.h"
#include "base/memory.h"
#include "base/rng.h"

#define ELDERWOOD_RADIUS 0.075f
#define HIGHLAND_RELIEF 0.2f

typedef struct Weather {
    uint64_t seed;
    float *to_fresh_water;
    float highest;
} Weather;

static bool has_fresh_water(const Chart *chart, int32_t index)
{
    return chart->cells[index].river >= RIVER_WIDE || chart->cells[index].lake > 0;
}

static bool is_in_elderwood(const Chart *chart, const Weather *weather, ChartPoint at)
{
    ChartPoint crooked = limb_warp(at, weather->seed + 128, 0.04f, 0.06f, 4);
    return hypotf(crooked.u - chart->elderwood.u, crooked.v - chart->elderwood.v) <
           ELDERWOOD_RADIUS;
}

static Biome lowland_biome(const ChartCell *cell, float lowness)
{
    if (cell->temperature > 13 && (float)cell->moisture > 84 - 27 * lowness)
        return BIOME_FEN;
    if (cell->temperature > 19 && cell->moisture > 52)
        return BIOME_JUNGLE;
    if (cell->temperature > 17 && cell->moisture < 40)
        return BIOME_DESERT;
    if (cell->moisture > 51)
        return cell->temperature < 9 ? BIOME_PINEWOOD : BIOME_BROADLEAF;
    return cell->moisture < 38 ? BIOME_HEATH : BIOME_MEADOW;
}

static Biome biome_of(const Chart *chart, const Weather *weather, int32_t index)
{
    const ChartCell *cell = &chart->cells[index];
    if (!chart_is_dry(cell))
        return cell->inland > 0 ? BIOME_LAKE : BIOME_SEA;
    if (!chart->grand)
        return cell->moisture > 50 ? BIOME_BROADLEAF : BIOME_MEADOW;
    if (cell->chain == chart->fire_chain)
        return BIOME_ASHLAND;
    if (cell->relief > LAND_ROCK_RELIEF)
        return cell->temperature < -5 ? BIOME_PEAK : BIOME_MOUNTAIN;
    if (cell->temperature < 2)
        return cell->temperature < -1 ? BIOME_SNOWFIELD : BIOME_TUNDRA;
    if (cell->relief > HIGHLAND_RELIEF)
        return cell->moisture > 50 ? BIOME_PINEWOOD : BIOME_HIGHLAND;
    if (cell->landmass == CHART_MAIN_ISLAND &&
        is_in_elderwood(chart, weather, chart_point(chart, index)))
        return BIOME_ELDERWOOD;
    return lowland_biome(cell, 1 - maths_smoothstep(0.04f, 0.16f, cell->height / weather->highest));
}

static void set_cell(Chart *chart, int32_t index, const void *context)
{
    const Weather *weather = context;
    ChartCell *cell = &chart->cells[index];
    ChartPoint at = chart_point(chart, index);
    int octaves = chart_octaves(chart, 0.06f);
    float degrees = 12 + 3 * chart_wave(weather->seed, at.u, at.v, 0.08f, octaves);
    if (chart->grand)
        degrees += 0.5f + 34 * (at.v - 0.5f) - 13 * cell->height / weather->highest;
    float by_water = weather->to_fresh_water[index] / (float)chart->size;
    float wet = 47 + 38 * chart_wave(weather->seed + 64, at.u, at.v, 0.06f, octaves) +
                12 * fabsf(at.v - 0.45f) + 7 * (1 - maths_smoothstep(0, 0.02f, by_water));
    cell->temperature = (int8_t)maths_round(degrees);
    cell->moisture = (uint8_t)maths_clamp(maths_round(wet), 0, 100);
    cell->biome = (uint8_t)biome_of(chart, weather, index);
}

void land_set_climate(Chart *chart)
{
    Weather weather = {chart_seed(chart, "climate"), chart_distances(chart, has_fresh_water)};
    for (int32_t i = 0; i < chart->count; i++)
        weather.highest = fmaxf(weather.highest, chart->cells[i].height);
    Rng rng = rng_seeded(weather.seed);
    chart->elderwood.u = rng_float(&rng, 0.42f, 0.56f);
    chart->elderwood.v = rng_float(&rng, 0.7f, 0.73f);
    chart_for_each(chart, set_cell, &weather);
    free(weather.to_fresh_water);
}

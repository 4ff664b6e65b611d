// Lowlands rise from the coast to a plateau in the north. Ranges stand along limbs, and the
// Sunder's valley is cut through all of it.
#include "atlas/land/land.h"
#include "atlas/land/limb.h"
#include "base/memory.h"
#include "base/rng.h"

#define HEIGHT_PER_TILE 0.2f // of the highest summit, in texels for each tile of the world's side
#define PLAIN_SLOPE 3.0f     // texels a tile, at most
#define MOUNTAIN_SLOPE 9.0f  // well below the highest step, so that a pass can be walked

enum {
    HIGHEST_SUMMIT = 2400,
    SHORE_HEIGHT = 26,
    NORTHERN_RANGES = 4,
    SOUTHERN_RANGES = 2,
    RANGES = NORTHERN_RANGES + SOUTHERN_RANGES + 1,
};

typedef struct Design {
    uint64_t seed;
    Limb ranges[RANGES];
} Design;

ChartPoint land_sunder_source(const Chart *chart)
{
    float u = chart->flows_east ? 0.33f : 0.67f;
    return (ChartPoint){u, land_frontier(chart, u)};
}

float land_wall(const Chart *chart, float u)
{
    return 0.295f + 0.2f * (u - 0.5f) * (u - 0.5f) +
           0.03f * chart_wave(chart_seed(chart, "wall"), u, 0, 0.16f, 2);
}

static Design design_ranges(const Chart *chart)
{
    Design design = {.seed = chart_seed(chart, "relief")};
    Rng rng = rng_seeded(design.seed);
    for (int i = 0; i < RANGES - 1; i++) {
        bool north = i < NORTHERN_RANGES;
        float slot =
            north ? (float)i / NORTHERN_RANGES : (float)(i - NORTHERN_RANGES) / SOUTHERN_RANGES;
        float u = 0.22f + 0.56f * slot + rng_float(&rng, 0, north ? 0.12f : 0.26f);
        // Spurs run south from the wall; the south has low ranges of its own.
        ChartPoint from = {u, north ? land_wall(chart, u) : rng_float(&rng, 0.68f, 0.76f)};
        float angle = MATHS_PI * (north ? rng_float(&rng, 0.25f, 0.75f) : rng_float(&rng, 0, 1));
        ChartPoint to = limb_point_from(from, angle, rng_float(&rng, 0.08f, 0.15f));
        design.ranges[i] = (Limb){from, to, north ? 0.034f : 0.026f, 0.018f};
    }
    // The barrier closes the frontier from the Sunder's source to the far coast.
    float coast = chart->flows_east ? 0.08f : 0.92f, source = chart->flows_east ? 0.29f : 0.71f;
    design.ranges[RANGES - 1] = (Limb){{coast, land_frontier(chart, coast)},
                                       {source, land_frontier(chart, source)},
                                       0.04f,
                                       0.055f};
    return design;
}

// From 0 in the gullies to 1 along the crests, which branch as they get finer.
static float ridges(const Chart *chart, uint64_t seed, ChartPoint at)
{
    float sum = 0, total = 0, weight = 1, width = 0.026f, crest = 1;
    for (int octave = chart_octaves(chart, width * 0.7f); octave > 0; octave--) {
        float line = 1 - fabsf(chart_wave(seed + (uint64_t)octave * 8, at.v, at.u, width, 1));
        crest = line * line * (0.35f + 0.65f * crest);
        sum += weight * crest;
        total += weight;
        weight *= 0.55f;
        width *= 0.48f;
        at = (ChartPoint){at.u * 0.8f - at.v * 0.6f, at.u * 0.6f + at.v * 0.8f};
    }
    return sum / total;
}

// How mountainous the design makes a place, from 0 to 1.
static float uplift(const Chart *chart, const Design *design, const ChartCell *cell, ChartPoint at)
{
    ChartPoint crooked = limb_warp(at, design->seed + 512, 0.028f, 0.06f, 3);
    if (cell->landmass != CHART_MAIN_ISLAND)
        return maths_smoothstep(0.004f, 0.04f, cell->inland / (float)chart->size) *
               maths_smoothstep(-0.5f, 0.3f, chart_wave(design->seed + 640, at.u, at.v, 0.05f, 2));
    float depth = 0.034f - fabsf(crooked.v - land_wall(chart, crooked.u));
    for (int i = 0; i < RANGES; i++)
        depth = fmaxf(depth, limb_depth(&design->ranges[i], crooked));
    return maths_smoothstep(-0.022f, 0.036f, depth);
}

// From 0 on the valley's floor to 1 beyond its sides.
static float valley_side(const Chart *chart, const Design *design, ChartPoint at, float *floor)
{
    ChartPoint winding = limb_warp(at, design->seed + 768, 0.028f, 0.03f, 2);
    float downstream = (winding.u - land_sunder_source(chart).u) * (chart->flows_east ? 1.f : -1.f);
    float across = fabsf(winding.v - land_frontier(chart, winding.u));
    *floor = fmaxf(0.075f - 0.16f * downstream, 0) + across * 0.9f;
    return maths_smoothstep(0, 0.075f, hypotf(across, fminf(downstream, 0) * 2));
}

static void raise_cell(Chart *chart, int32_t index, const void *context)
{
    const Design *design = context;
    ChartCell *cell = &chart->cells[index];
    if (cell->inland < 0)
        return;
    ChartPoint at = chart_point(chart, index);
    float inland = cell->inland / (float)chart->size;
    float hills =
        0.5f + 0.5f * chart_wave(design->seed, at.u, at.v, 0.05f, chart_octaves(chart, 0.05f));
    float level = maths_smoothstep(-0.01f, 0.11f, inland) * 0.1f +
                  maths_smoothstep(0, 0.03f, inland) * 0.26f * hills * hills;
    if (chart->grand) {
        float crests = ridges(chart, design->seed + 896, at);
        cell->relief = uplift(chart, design, cell, at) * (0.25f + 0.85f * crests) *
                       maths_smoothstep(0, 0.012f, inland);
        float cone = 1 - hypotf(at.u - chart->volcano.u, at.v - chart->volcano.v) / 0.035f;
        if (cell->chain == chart->fire_chain)
            cell->relief = fmaxf(cell->relief, cone * maths_smoothstep(0, 0.01f, inland));
    }
    if (chart->grand && cell->landmass == CHART_MAIN_ISLAND) {
        float north = land_frontier(chart, at.u) - at.v;
        level += 0.1f * maths_smoothstep(0.03f, 0.13f, north) * maths_smoothstep(0, 0.05f, inland);
        float floor, side = valley_side(chart, design, at, &floor);
        level = maths_lerp(fminf(level, floor + 0.02f * hills), level, side);
        cell->relief *= side;
    }
    float summit = fminf(HEIGHT_PER_TILE * (float)chart->size, HIGHEST_SUMMIT);
    cell->height = SHORE_HEIGHT + summit * (level + 0.62f * cell->relief);
}

static void limit_slopes(Chart *chart, int32_t way)
{
    for (int32_t step = 0; step < chart->count; step++) {
        int32_t index = way > 0 ? step : chart->count - 1 - step;
        ChartCell *cell = &chart->cells[index];
        if (cell->inland < 0) {
            cell->height = SHORE_HEIGHT;
            continue;
        }
        float rise = CHART_CELL_TILES * maths_lerp(PLAIN_SLOPE, MOUNTAIN_SLOPE,
                                                   maths_smoothstep(0.1f, 0.4f, cell->relief));
        // Land never lies on the chart's rim.
        float behind = fminf(cell[-way].height, cell[-way * chart->side].height);
        cell->height = fminf(cell->height, behind + rise);
    }
}

void land_raise_relief(Chart *chart)
{
    Design design = design_ranges(chart);
    chart_for_each(chart, raise_cell, &design);
    limit_slopes(chart, 1);
    limit_slopes(chart, -1);
}

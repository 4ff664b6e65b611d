// The outline is designed and only its detail is noise: a body with peninsulas, cut by gulfs and
// fjords, and a chain of isles off each corner.
#include <float.h>

#include "atlas/land/land.h"
#include "atlas/land/limb.h"
#include "base/memory.h"
#include "base/rng.h"

#define MIDDLE ((ChartPoint){0.5f, 0.5f})
#define TURN (2 * MATHS_PI)

enum {
    PENINSULAS = 9,
    GULFS = 4,
    FJORDS = 9,
    STRAIT_CELLS = 3, // at least, between an isle and the main island
};

typedef ARRAY(Limb) Limbs;

typedef struct Isle {
    Limb limb;
    int32_t chain;
} Isle;

typedef struct Design {
    uint64_t seed;
    Limbs land, water;
    ARRAY(Isle) isles;
    float *depths; // by cell: above 0 on land
} Design;

static Limb radial(float angle, float bend, float from, float to, float from_radius,
                   float to_radius)
{
    return (Limb){limb_point_from(MIDDLE, angle, from), limb_point_from(MIDDLE, angle + bend, to),
                  from_radius, to_radius};
}

static void design_main_island(const Chart *chart, Design *design, Rng *rng)
{
    float body = chart->grand ? 0.265f : 0.38f;
    ARRAY_PUSH(&design->land, (Limb){{0.5f, 0.43f}, {0.5f, 0.56f}, body, body});
    if (!chart->grand)
        return;
    float first = rng_float(rng, 0, TURN);
    for (int i = 0; i < PENINSULAS; i++) {
        float angle = first + TURN * ((float)i + rng_float(rng, -0.25f, 0.25f)) / PENINSULAS;
        float bend = rng_float(rng, -0.3f, 0.3f), reach = rng_float(rng, 0.31f, 0.40f);
        float root = rng_float(rng, 0.07f, 0.10f), tip = rng_float(rng, 0.02f, 0.055f);
        ARRAY_PUSH(&design->land, radial(angle, bend, 0.2f, reach, root, tip));
    }
    // No gulf cuts the frontier, but for the Sunder's estuary.
    for (int i = 0; i < GULFS; i++) {
        float angle =
            TURN * ((float)i + 0.5f + rng_float(rng, -0.05f, 0.3f) * (i % 2 ? -1.f : 1.f)) / GULFS;
        float bend = rng_float(rng, -0.3f, 0.3f), head = rng_float(rng, 0.2f, 0.26f);
        float mouth = rng_float(rng, 0.025f, 0.06f);
        ARRAY_PUSH(&design->water, radial(angle, bend, 0.44f, head, mouth, 0.016f));
    }
    float sea = chart->flows_east ? 0.97f : 0.03f, head = chart->flows_east ? 0.76f : 0.24f;
    ARRAY_PUSH(&design->water, (Limb){{sea, land_frontier(chart, sea)},
                                      {head, land_frontier(chart, head)},
                                      0.04f,
                                      0.006f});
    for (int i = 0; i < FJORDS; i++) {
        float angle = TURN * (0.56f + 0.38f * ((float)i + rng_float(rng, 0.1f, 0.9f)) / FJORDS);
        float bend = rng_float(rng, -0.15f, 0.15f), reach = rng_float(rng, 0.26f, 0.32f);
        ARRAY_PUSH(&design->water, radial(angle, bend, 0.46f, reach, 0.009f, 0.003f));
    }
}

static void design_chain(Chart *chart, Design *design, Rng *rng, float angle, float distance,
                         float span)
{
    int32_t chain = ++chart->chain_count;
    int32_t count = rng_range(rng, 5, 7);
    for (int32_t i = 0; i < count; i++) {
        float along = (float)i / (float)(count - 1) * 2 - 1;
        float radius = span * 0.15f * (1.15f - 0.7f * fabsf(along)) * rng_float(rng, 0.7f, 1.1f);
        float out =
            distance * (1 - 0.11f * fabsf(along) * (span > 0.3f)) + rng_float(rng, -0.02f, 0.02f);
        ChartPoint middle = limb_point_from(MIDDLE, angle + along * span, out);
        float lie = rng_float(rng, 0, TURN);
        ARRAY_PUSH(&design->isles,
                   (Isle){{limb_point_from(middle, lie, radius * 0.6f),
                           limb_point_from(middle, lie, -radius * 0.6f), radius, radius * 0.6f},
                          chain});
        if (chain == chart->fire_chain && i == count / 2)
            chart->volcano = middle;
    }
}

static void design_isles(Chart *chart, Design *design, Rng *rng)
{
    chart->fire_chain = rng_range(rng, 3, 4); // the two northern corners
    for (int corner = 0; corner < 4; corner++)
        design_chain(chart, design, rng, TURN * ((float)corner + 0.5f) / 4, 0.53f, 0.34f);
    int32_t side = rng_range(rng, 0, 3);
    for (int32_t left = rng_range(rng, 1, 2); left > 0; left--, side += 2)
        design_chain(chart, design, rng, TURN * (float)side / 4, 0.445f, 0.17f);
}

static float depth_in(const Limbs *limbs, ChartPoint point)
{
    float depth = -1;
    ARRAY_FOR_EACH (const Limb, limb, limbs)
        depth = fmaxf(depth, limb_depth(limb, point));
    return depth;
}

static void measure_depth(Chart *chart, int32_t index, const void *context)
{
    const Design *design = context;
    ChartPoint at = chart_point(chart, index);
    ChartPoint crooked = limb_warp(at, design->seed, 0.026f, 0.075f, chart_octaves(chart, 0.02f));
    ChartPoint bent = limb_warp(crooked, design->seed + 128, 0.035f, 0.24f, 2);
    float ragged =
        0.026f * chart_wave(design->seed + 256, at.u, at.v, 0.045f, 2) +
        0.013f * chart_wave(design->seed + 320, at.u, at.v, 0.013f, chart_octaves(chart, 0.013f)) *
            maths_smoothstep(-0.5f, 0.2f, chart_wave(design->seed + 384, at.u, at.v, 0.15f, 1));
    ragged *= chart->grand ? 1 : 0.6f;
    float main = fminf(depth_in(&design->land, bent) + ragged,
                       -depth_in(&design->water, crooked) + ragged * 0.3f);

    float isle = -1;
    int32_t chain = 0;
    ARRAY_FOR_EACH (const Isle, each, &design->isles) {
        float depth = limb_depth(&each->limb, crooked);
        chain = depth > isle ? each->chain : chain;
        isle = fmaxf(isle, depth);
    }
    float strait = 0.012f + STRAIT_CELLS / (float)chart->side;
    isle = fminf(isle + ragged, -depth_in(&design->land, bent) - ragged - strait);
    float sound = fabsf(chart_wave(design->seed + 448, crooked.u, crooked.v, 0.11f, 1)) - 0.045f;
    if (hypotf(at.u - chart->volcano.u, at.v - chart->volcano.v) > 0.04f)
        isle = fminf(isle, sound * 0.1f + ragged * 0.15f);

    // Land that would run off the map is pressed back, and keeps its ragged edge.
    float to_edge = 0.5f - fmaxf(fabsf(at.u - 0.5f), fabsf(at.v - 0.5f));
    float margin = fmaxf(0.022f, 1.3f / (float)chart->side);
    design->depths[index] = fminf(fmaxf(main, isle), to_edge - margin + fminf(ragged, 0.005f));
    chart->cells[index].chain = (uint8_t)chain;
}

// Gives `mark` to the cells on the same side of the coast that can be reached from one.
static int32_t flood(const Chart *chart, const float *depths, int32_t *marks, int32_t from,
                     int32_t mark)
{
    ChartIndices found = {0};
    ARRAY_PUSH(&found, from);
    marks[from] = mark;
    for (size_t i = 0; i < found.count; i++) {
        for (Direction side = 0; side < DIRECTION_COUNT; side += 2) {
            int32_t next = chart_beside(chart, found.items[i], side);
            if (next != CHART_NO_CELL && !marks[next] && (depths[next] > 0) == (depths[from] > 0)) {
                marks[next] = mark;
                ARRAY_PUSH(&found, next);
            }
        }
    }
    int32_t count = (int32_t)found.count;
    ARRAY_FREE(&found);
    return count;
}

static void find_landmasses(Chart *chart, float *depths)
{
    int32_t *marks = MEMORY_NEW_ARRAY(int32_t, (size_t)chart->count);
    flood(chart, depths, marks, 0, -1);
    for (int32_t i = 0; i < chart->count; i++)
        if (!marks[i])
            depths[i] = fmaxf(depths[i], 0.002f); // water that the sea does not reach

    int32_t middle = chart_index_at(chart, chart->size / 2, chart->size / 2);
    ARRAY_PUSH(&chart->landmasses, 0);
    for (int32_t step = 0; step < chart->count; step++) {
        int32_t i = (middle + step) % chart->count;
        if (!marks[i]) {
            int32_t cells = flood(chart, depths, marks, i, (int32_t)chart->landmasses.count);
            ARRAY_PUSH(&chart->landmasses, cells);
        }
        chart->cells[i].landmass = (uint16_t)MAX(marks[i], 0);
        if (marks[i] <= CHART_MAIN_ISLAND)
            chart->cells[i].chain = 0;
    }
    free(marks);
}

static void measure_inland(Chart *chart, const float *depths)
{
    float *distances = MEMORY_NEW_ARRAY(float, (size_t)chart->count);
    for (int32_t i = 0; i < chart->count; i++) {
        distances[i] = FLT_MAX;
        for (Direction side = 0; side < DIRECTION_COUNT; side += 2) {
            int32_t next = chart_beside(chart, i, side);
            if (next != CHART_NO_CELL && (depths[next] > 0) != (depths[i] > 0))
                distances[i] =
                    fminf(distances[i], CHART_CELL_TILES * depths[i] / (depths[i] - depths[next]));
        }
    }
    chart_spread_distances(chart, distances);
    for (int32_t i = 0; i < chart->count; i++)
        chart->cells[i].inland = depths[i] > 0 ? fmaxf(distances[i], 0.1f) : -distances[i];
    free(distances);
}

float land_frontier(const Chart *chart, float u)
{
    return 0.55f + chart->frontier_tilt * (u - 0.5f) +
           0.055f * chart_wave(chart_seed(chart, "frontier"), u, 0, 0.15f, 2);
}

void land_draw_coast(Chart *chart)
{
    Design design = {.seed = chart_seed(chart, "coast"),
                     .depths = MEMORY_NEW_ARRAY(float, (size_t)chart->count)};
    Rng rng = rng_seeded(design.seed);
    chart->flows_east = rng_chance(&rng, 1, 2);
    chart->frontier_tilt = rng_float(&rng, -0.2f, 0.2f);
    design_main_island(chart, &design, &rng);
    if (chart->grand)
        design_isles(chart, &design, &rng);

    chart_for_each(chart, measure_depth, &design);
    find_landmasses(chart, design.depths);
    measure_inland(chart, design.depths);
    ARRAY_FREE(&design.land);
    ARRAY_FREE(&design.water);
    ARRAY_FREE(&design.isles);
    free(design.depths);
}

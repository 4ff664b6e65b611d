// Water is traced up from the sea, always from the lowest shore so far, which finds the pass out of
// every hollow. Hollows silt up to that level, and the deepest parts stay as lakes.
#include <math.h>

#include "atlas/land/cell_heap.h"
#include "atlas/land/land.h"
#include "base/memory.h"
#include "base/noise.h"

#define WIDE_RIVER 5      // times the area that makes a brook
#define SUNDER_RAIN 20    // likewise, at its source
#define LAKE_DEPTH 0.012f // of the highest ground
#define VALLEY_DEPTH 0.3f // of the ground's height, under the largest rivers
#define JITTER 2.5f       // texels; keeps a river on an even slope from running straight

static int32_t brook_area(const Chart *chart)
{
    return MAX(60, chart->size / 36);
}

static void trace_drainage(Chart *chart, float *depths)
{
    uint64_t seed = chart_seed(chart, "drainage");
    CellHeap shore = {0};
    chart->drainage.count = 0;
    bool *reached = MEMORY_NEW_ARRAY(bool, (size_t)chart->count);
    for (int32_t i = 0; i < chart->count; i++) {
        reached[i] = chart->cells[i].inland <= 0;
        if (reached[i] && chart->cells[i].inland > -2 * CHART_CELL_TILES)
            cell_heap_push(&shore, (CellCost){0, i});
    }
    while (shore.count > 0) {
        int32_t index = cell_heap_pop(&shore).index;
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            int32_t next = chart_beside(chart, index, side);
            if (next == CHART_NO_CELL || reached[next])
                continue;
            ChartCell *cell = &chart->cells[next];
            reached[next] = true;
            cell->flow = (uint8_t)direction_turned(side, DIRECTION_COUNT / 2);
            cell_heap_push(&shore,
                           (CellCost){cell->height + JITTER * noise_cell(next, 0, seed), next});
            depths[next] = fmaxf(chart->cells[index].height - cell->height, 0);
            cell->height += depths[next];
            ARRAY_PUSH(&chart->drainage, next);
        }
    }
    ARRAY_FREE(&shore);
    free(reached);
}

static ChartCell *downstream(Chart *chart, int32_t index)
{
    return &chart->cells[chart_beside(chart, index, chart->cells[index].flow)];
}

static void follow_sunder(Chart *chart)
{
    ChartPoint source = land_sunder_source(chart);
    int32_t index = chart_index_at(chart, (int32_t)(source.u * (float)chart->size),
                                   (int32_t)(source.v * (float)chart->size));
    for (; chart->cells[index].inland > 0;
         index = chart_beside(chart, index, chart->cells[index].flow)) {
        chart->cells[index].river = RIVER_SUNDER;
        chart->sunder_mouth = index;
    }
}

static void gather_rain(Chart *chart)
{
    for (int32_t i = 0; i < chart->count; i++)
        chart->cells[i].drained = 1;
    for (size_t i = chart->drainage.count; i-- > 0;) {
        int32_t index = chart->drainage.items[i];
        downstream(chart, index)->drained += chart->cells[index].drained;
    }
}

// Streams wear their valleys, which is what makes hills look like land and not like noise.
static void erode(Chart *chart, float *depths)
{
    trace_drainage(chart, depths);
    gather_rain(chart);
    float *worn = MEMORY_NEW_ARRAY(float, (size_t)chart->count);
    float most = logf((float)(WIDE_RIVER * brook_area(chart)));
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        const ChartCell *cell = &chart->cells[*index];
        worn[*index] = fminf(VALLEY_DEPTH * cell->height, 3 * CHART_CELL_TILES) *
                       maths_smoothstep(1, most, logf((float)cell->drained));
    }
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        float sum = 2 * worn[*index];
        for (Direction side = 0; side < DIRECTION_COUNT; side++)
            sum += worn[chart_beside(chart, *index, side)];
        chart->cells[*index].height -= depths[*index] + sum / 10;
    }
    free(worn);
}

static void mark_rivers(Chart *chart)
{
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        ChartCell *cell = &chart->cells[*index];
        if (!cell->river && cell->drained >= brook_area(chart))
            cell->river =
                cell->drained >= WIDE_RIVER * brook_area(chart) ? RIVER_WIDE : RIVER_BROOK;
    }
}

// The cells round a lake take its level, so that the ground between cells is flat wherever it may
// be under water.
static void fill_lakes(Chart *chart, const float *depths)
{
    float highest = 0;
    for (int32_t i = 0; i < chart->count; i++) {
        highest = fmaxf(highest, chart->cells[i].height);
        chart->cells[i].lake = -1;
    }
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        ChartCell *cell = &chart->cells[*index];
        if (depths[*index] > LAKE_DEPTH * highest && cell->inland > 3 * CHART_CELL_TILES &&
            cell->relief < LAND_ROCK_RELIEF && cell->river != RIVER_SUNDER)
            cell->lake = 0.6f;
    }
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        const ChartCell *cell = &chart->cells[*index];
        for (Direction side = 0; cell->lake > 0 && side < DIRECTION_COUNT; side++) {
            ChartCell *bank = &chart->cells[chart_beside(chart, *index, side)];
            bank->calm = 1;
            bank->height = cell->height;
            bank->relief = fminf(bank->relief, LAND_ROCK_RELIEF * 0.8f);
            if (bank->lake <= 0)
                bank->lake = fminf(bank->lake + 0.25f, -0.3f);
        }
        chart->cells[*index].calm = cell->lake > 0 ? 1 : cell->calm;
    }
}

void land_run_rivers(Chart *chart)
{
    float *depths = MEMORY_NEW_ARRAY(float, (size_t)chart->count);
    if (chart->grand) {
        erode(chart, depths);
        trace_drainage(chart, depths);
        gather_rain(chart);
        follow_sunder(chart);
        mark_rivers(chart);
    }
    fill_lakes(chart, depths);
    free(depths);
}

float land_river_half_width(const Chart *chart, const ChartCell *cell)
{
    float brooks = (float)cell->drained / (float)brook_area(chart);
    if (cell->river == RIVER_SUNDER)
        return fminf(1.6f + 0.5f * sqrtf(brooks + SUNDER_RAIN), 7);
    return fminf(0.55f + 0.55f * sqrtf(brooks), 4);
}

void land_dry_brooks_in_towns(Chart *chart)
{
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        ChartCell *cell = &chart->cells[*index];
        const ChartCell *next = downstream(chart, *index);
        if (cell->river == RIVER_BROOK && (cell->town || (chart_is_dry(next) && !next->river)))
            cell->river = RIVER_NONE;
    }
}

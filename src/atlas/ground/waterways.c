#include "atlas/ground/waterways.h"

#include <math.h>

#include "atlas/ground/geography.h"
#include "atlas/ground/ways.h"
#include "atlas/land/land.h"
#include "base/noise.h"

#define MEANDER 6.0f     // tiles by which a river may miss the middle of a cell
#define FORDABLE 2.6f    // half width
#define FORD_SHARE 0.22f // of the cells along such a river
#define SPRING_HALF_WIDTH 0.5f

enum {
    PIECES = 4 // of the curve through one cell
};

static int32_t downstream(const Chart *chart, int32_t index)
{
    return chart_beside(chart, index, chart->cells[index].flow);
}

static StrokePoint point_in(const Chart *chart, int32_t index, float half_width)
{
    uint64_t seed = chart_seed(chart, "meanders");
    Place centre = chart_centre(chart, index);
    // A wide river keeps to its cells, or it would flood the roads beside it.
    float play = fmaxf(MEANDER - half_width, 0) * 2;
    return (StrokePoint){(float)centre.x + (noise_cell(index, 0, seed) - 0.5f) * play,
                         (float)centre.y + (noise_cell(index, 1, seed) - 0.5f) * play, half_width};
}

static StrokePoint node_of(const Chart *chart, int32_t index)
{
    return point_in(chart, index, land_river_half_width(chart, &chart->cells[index]));
}

static StrokePoint outflow_of(const Chart *chart, int32_t index)
{
    StrokePoint own = node_of(chart, index);
    int32_t next = downstream(chart, index);
    bool flows_on = chart->cells[next].river && chart->cells[next].inland > 0;
    StrokePoint middle =
        strokes_midpoint(own, flows_on ? node_of(chart, next) : point_in(chart, next, 0));
    middle.half_width = own.half_width;
    return middle;
}

static void add_curve(Plan *plan, StrokePoint from, StrokePoint bend, StrokePoint to)
{
    Stroke stroke = {0};
    for (int piece = 0; piece <= PIECES; piece++) {
        stroke.from = stroke.to;
        stroke.to = strokes_curve_point(from, bend, to, (float)piece / PIECES);
        stroke.to.level = geography_at(&plan->chart, stroke.to.x, stroke.to.y).level;
        if (piece > 0)
            ARRAY_PUSH(&plan->rivers.all, stroke);
    }
}

static void add_ford(Plan *plan, StrokePoint from, StrokePoint bend, StrokePoint to)
{
    StrokePoint middle = strokes_curve_point(from, bend, to, 0.5f);
    float across = (middle.half_width + 1.5f) / (hypotf(to.x - from.x, to.y - from.y) + 0.01f);
    float dx = (from.y - to.y) * across, dy = (to.x - from.x) * across;
    ARRAY_PUSH(&plan->ways.all, (Stroke){{middle.x - dx, middle.y - dy, 1.1f},
                                         {middle.x + dx, middle.y + dy, 1.1f},
                                         WAY_SHOAL});
}

static void trace_cell(Plan *plan, int32_t index)
{
    const Chart *chart = &plan->chart;
    const ChartCell *cell = &chart->cells[index];
    StrokePoint bend = node_of(chart, index), to = outflow_of(chart, index), from = bend;
    int inflows = 0;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        int32_t above = chart_beside(chart, index, side);
        if (chart->cells[above].river && downstream(chart, above) == index) {
            from = outflow_of(chart, above);
            add_curve(plan, from, bend, to);
            inflows++;
        }
    }
    from.half_width = inflows ? from.half_width : SPRING_HALF_WIDTH;
    if (!inflows)
        add_curve(plan, from, bend, to);
    else if (inflows == 1 && bend.half_width < FORDABLE && !cell->roads && cell->lake <= -1 &&
             cell->inland > 24 && noise_cell(index, 0, chart_seed(chart, "fords")) < FORD_SHARE)
        add_ford(plan, from, bend, to);

    // The shore wanders, so a mouth goes well out to sea.
    int32_t next = downstream(chart, index);
    if (chart->cells[next].inland <= 0) {
        StrokePoint sea = point_in(chart, next, to.half_width);
        add_curve(plan, to, sea,
                  (StrokePoint){3 * sea.x - 2 * to.x, 3 * sea.y - 2 * to.y, to.half_width * 1.6f});
    }
}

void waterways_trace(Plan *plan)
{
    ARRAY_FOR_EACH (const int32_t, index, &plan->chart.drainage)
        if (plan->chart.cells[*index].river)
            trace_cell(plan, *index);
    strokes_index(&plan->rivers, plan->chart.size);
}

void waterways_paint(const Plan *plan, Draft *draft)
{
    StrokeHit *hits = strokes_measure(&plan->rivers, draft->box);
    for (int32_t i = 0; hits && i < draft->box.width * draft->box.depth; i++) {
        DraftTile *tile = &draft->tiles[i];
        if (hits[i].distance >= STROKE_REACH || tile->terrain == TERRAIN_WATER)
            continue;
        if (hits[i].distance < 0) {
            tile->terrain = TERRAIN_WATER;
            tile->height = (int16_t)MAX(maths_round(hits[i].level) - GEOGRAPHY_BANK_HEIGHT, 0);
        } else {
            float kept = maths_smoothstep(0, STROKE_REACH, hits[i].distance);
            tile->height = (int16_t)maths_round(maths_lerp(hits[i].level, tile->height, kept));
        }
    }
    free(hits);
}

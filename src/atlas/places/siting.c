#include <math.h>

#include "atlas/land/land.h"
#include "atlas/places/planning.h"

enum {
    // The ground at a tile depends on cells up to this far away.
    CELL_REACH = CHART_CELL_TILES * 3 / 2,
    EASE_TILES = 3 * CHART_CELL_TILES,
};

static float tiles_from(const Chart *chart, int32_t index, Place centre)
{
    Place place = chart_centre(chart, index);
    return hypotf((float)(place.x - centre.x), (float)(place.y - centre.y));
}

bool siting_has_room(const Chart *chart, Place centre, int32_t radius, bool may_touch_sea)
{
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, centre, radius + CELL_REACH)) {
        const ChartCell *cell = &chart->cells[index];
        float distance = tiles_from(chart, index, centre);
        if (cell->taken)
            return false;
        if (distance <= (float)(radius + CELL_REACH) &&
            (cell->river >= RIVER_WIDE || cell->lake > -1 || cell->relief > LAND_ROCK_RELIEF))
            return false;
    }
    return may_touch_sea ||
           chart_cell_at(chart, centre.x, centre.y)->inland > (float)(radius + CELL_REACH);
}

float siting_unevenness(const Chart *chart, Place centre, int32_t radius)
{
    float lowest = INFINITY, highest = 0;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, centre, radius + CELL_REACH)) {
        lowest = fminf(lowest, chart->cells[index].height);
        highest = fmaxf(highest, chart->cells[index].height);
    }
    return highest - lowest;
}

void siting_level(Chart *chart, Place centre, int32_t radius, float height)
{
    float flat = (float)(radius + CELL_REACH);
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, centre, radius + CELL_REACH + EASE_TILES)) {
        ChartCell *cell = &chart->cells[index];
        float distance = tiles_from(chart, index, centre);
        // What was levelled before, for a lake or another place, stays as it is.
        float share = (1 - maths_smoothstep(flat, flat + EASE_TILES, distance)) * (cell->calm < 1);
        cell->height = maths_lerp(cell->height, height, share);
        cell->calm = fmaxf(cell->calm, distance <= flat ? 1 : share * 0.4f);
    }
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, centre, radius + CELL_REACH))
        chart->cells[index].taken = true;
}

int32_t siting_random_land(const Chart *chart, Rng *rng)
{
    return chart->drainage.items[rng_next(rng) % chart->drainage.count];
}

#include <math.h>

#include "atlas/places/planning.h"

static bool can_be_farmed(const ChartCell *cell)
{
    return cell->biome == BIOME_MEADOW || cell->biome == BIOME_HEATH ||
           cell->biome == BIOME_BROADLEAF ||
           (cell->biome == BIOME_PINEWOOD && cell->relief < 0.05f);
}

static void clear_fields(Chart *chart, const Town *town)
{
    // The Concord's cantons feed the island.
    float reach = (float)town->radius * (town->realm == REALM_AELWYN ? 3.2f : 2.3f);
    reach *= maths_lerp(0.85f, 1, maths_smoothstep(0, 8000, (float)chart->size));
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, town->centre, (int32_t)(reach * 1.6f))) {
        Place place = chart_centre(chart, index);
        float x = (float)place.x, y = (float)place.y;
        float distance = hypotf(x - (float)town->centre.x, y - (float)town->centre.y);
        if (can_be_farmed(&chart->cells[index]) && place_distance(place, chart->home) > 96 &&
            distance < reach * (1 + 0.7f * chart_wave(town->seed, x, y, reach * 0.7f, 2)))
            chart->cells[index].biome = BIOME_FARMLAND;
    }
}

static void set_woods(Chart *chart, int32_t index, const void *context)
{
    const Nature *nature = context;
    if (chart->cells[index].inland < -2 * CHART_CELL_TILES)
        return;
    int32_t sum = 0, count = 0;
    CHART_FOR_EACH_IN (near, chart,
                       chart_span(chart, chart_centre(chart, index), CHART_CELL_TILES)) {
        if (chart_is_dry(&chart->cells[near])) {
            sum += nature->biomes[chart->cells[near].biome].woods;
            count++;
        }
    }
    chart->cells[index].woods = count ? (float)sum / (float)(100 * count) : 0;
}

void countryside_plan(Plan *plan)
{
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier != TIER_FORT && !town->home && town->realm != REALM_ISLES)
            clear_fields(&plan->chart, town);
    chart_for_each(&plan->chart, set_woods, plan->nature);
}

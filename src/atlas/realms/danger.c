// Within a realm's range, danger grows with the distance from a guarded town. It is one higher
// round a dungeon, and always low round the home village.
#include "atlas/realms/politics.h"
#include "base/memory.h"

enum {
    HOME_PEACE_TILES = 200,
    DUNGEON_DREAD_TILES = 72,
};

typedef struct Survey {
    const Plan *plan;
    float *to_town, *to_dungeon;
} Survey;

static uint8_t zone_of(const Plan *plan, int32_t index)
{
    Lands lands = lore_lands_of(&plan->chart, index);
    size_t best = 0;
    int32_t best_weight = 0;
    for (size_t i = 0; i < plan->lore->zones.count; i++) {
        const Zone *zone = &plan->lore->zones.items[i];
        int32_t weight = lore_weigh(zone->lands, zone->lands_count, lands);
        if (weight > best_weight) {
            best = i;
            best_weight = weight;
        }
    }
    return (uint8_t)best;
}

static void rate_cell(Chart *chart, int32_t index, const void *context)
{
    const Survey *survey = context;
    ChartCell *cell = &chart->cells[index];
    if (cell->inland <= 0)
        return;
    const RealmDef *realm = &survey->plan->lore->realms[cell->realm];
    Place place = chart_centre(chart, index);
    float far = 160 + (float)chart->size * 0.045f;
    float wobble =
        chart_wave(chart_seed(chart, "danger"), (float)place.x, (float)place.y, far * 0.6f, 3);
    // Lawless land is far from any guard, so there the depth of the land counts.
    float remoteness = realm->lawless ? cell->inland * 1.6f / far : survey->to_town[index] / far;
    remoteness = maths_clampf(remoteness + 0.3f * wobble + cell->relief, 0, 0.999f);
    int32_t danger = realm->min_danger +
                     (int32_t)(remoteness * (float)(realm->max_danger - realm->min_danger + 1));
    danger += survey->to_dungeon[index] < DUNGEON_DREAD_TILES;
    int32_t home = chart_index_at(chart, chart->home.x, chart->home.y);
    danger = MIN(danger, 1 + (int32_t)chart_tiles_apart(chart, index, home) / HOME_PEACE_TILES);
    cell->danger = (uint8_t)maths_clamp(danger, 1, LORE_MAX_DANGER);
    cell->zone = zone_of(survey->plan, index);
}

static bool is_guarded(const Chart *chart, int32_t index)
{
    return chart->cells[index].town && chart->cells[index].realm != REALM_ISLES;
}

static bool is_dungeon(const Chart *chart, int32_t index)
{
    return chart->cells[index].closed && !chart->cells[index].town;
}

void politics_rate_danger(Plan *plan)
{
    Chart *chart = &plan->chart;
    Survey survey = {plan, chart_distances(chart, is_guarded), chart_distances(chart, is_dungeon)};
    chart_for_each(chart, rate_cell, &survey);
    free(survey.to_town);
    free(survey.to_dungeon);
    ARRAY_FOR_EACH (Dungeon, dungeon, &plan->dungeons)
        dungeon->danger = dungeon->kind->greatest
                              ? LORE_MAX_DANGER
                              : chart_cell_at(chart, dungeon->mouth.x, dungeon->mouth.y)->danger;
}

// Content says how many deposits of a resource each realm has, so the scarcity is designed and
// only the spots are chance.
#include "atlas/realms/politics.h"
#include "base/rng.h"

enum {
    CANDIDATES = 48
};

static void hide_one(Plan *plan, const Resource *resource, const ChartIndices *cells, Rng *rng)
{
    const Chart *chart = &plan->chart;
    int32_t best = CHART_NO_CELL, best_weight = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        int32_t index = cells->items[rng_next(rng) % cells->count];
        int32_t weight =
            lore_weigh(resource->lands, resource->lands_count, lore_lands_of(chart, index));
        if (weight > best_weight) {
            best = index;
            best_weight = weight;
        }
    }
    ARRAY_PUSH(&plan->deposits, (Deposit){resource, chart_centre(chart, best)});
}

void politics_hide_deposits(Plan *plan)
{
    const Chart *chart = &plan->chart;
    ChartIndices open[REALM_COUNT] = {0};
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        const ChartCell *cell = &chart->cells[*index];
        if (cell->reachable && !cell->taken && !cell->roads)
            ARRAY_PUSH(&open[cell->realm], *index);
    }
    Rng rng = rng_seeded(chart_seed(chart, "deposits"));
    ARRAY_FOR_EACH (const Resource, resource, &plan->lore->resources) {
        const int32_t counts[REALM_COUNT] = {[REALM_KARRAK] = resource->karrak,
                                             [REALM_AELWYN] = resource->aelwyn,
                                             [REALM_MARCH] = resource->march,
                                             [REALM_WILDS] = resource->wilds,
                                             [REALM_ISLES] = resource->isles};
        for (Realm realm = 0; realm < REALM_COUNT; realm++) {
            if (!counts[realm] || !open[realm].count)
                continue;
            for (int32_t left = MAX(chart_scaled(chart, counts[realm]), 1); left > 0; left--)
                hide_one(plan, resource, &open[realm], &rng);
        }
    }
    for (Realm realm = 0; realm < REALM_COUNT; realm++)
        ARRAY_FREE(&open[realm]);
}

// Two realms spread from their capitals, each slowed by the lands that its people dislike and by
// crossing the frontier. The March lies where they meet.
#include "atlas/land/cell_heap.h"
#include "atlas/land/land.h"
#include "atlas/places/planning.h"
#include "atlas/realms/politics.h"
#include "base/memory.h"

#define FOREIGN_COST 7.0f
#define MARCH_HALF_WIDTH 0.03f // of the world's side
#define DEEP_FEN_MOISTURE 70

enum {
    WILD_PROVINCES = 7 // in a world of full size
};

// Spreads owners over the main island, each cell to the one that reaches it most cheaply.
typedef struct Spread {
    const Plan *plan;
    // Of entering a cell, for each tile.
    float (*cost)(const Plan *plan, int32_t owner, int32_t index);
    CellHeap front;
    float *costs;
    int32_t *owners; // 0 where nobody has come
} Spread;

static Spread spread_begin(const Plan *plan, float (*cost)(const Plan *, int32_t, int32_t))
{
    size_t count = (size_t)plan->chart.count;
    return (Spread){plan, cost, .costs = MEMORY_NEW_ARRAY(float, count),
                    .owners = MEMORY_NEW_ARRAY(int32_t, count)};
}

static void spread_reach(Spread *spread, int32_t index, int32_t owner, float cost)
{
    if (spread->owners[index] && spread->costs[index] <= cost)
        return;
    spread->owners[index] = owner;
    spread->costs[index] = cost;
    cell_heap_push(&spread->front, (CellCost){cost, index});
}

static void spread_run(Spread *spread)
{
    const Chart *chart = &spread->plan->chart;
    while (spread->front.count > 0) {
        CellCost at = cell_heap_pop(&spread->front);
        int32_t owner = spread->owners[at.index];
        for (Direction side = 0; at.cost == spread->costs[at.index] && side < DIRECTION_COUNT;
             side++) {
            int32_t next = chart_beside(chart, at.index, side);
            if (chart->cells[next].landmass == CHART_MAIN_ISLAND &&
                (!spread->owners[next] || spread->costs[next] > at.cost))
                spread_reach(spread, next, owner,
                             at.cost + spread->cost(spread->plan, owner, next) *
                                           (direction_is_diagonal(side) ? 1.414f : 1));
        }
    }
}

static void spread_free(Spread *spread)
{
    ARRAY_FREE(&spread->front);
    free(spread->costs);
    free(spread->owners);
}

static int32_t cell_of(const Chart *chart, Place place)
{
    return chart_index_at(chart, place.x, place.y);
}

// ChartCell.realm holds, for now, the realm on whose side of the frontier a cell lies.
static float cost_to_realm(const Plan *plan, int32_t realm, int32_t index)
{
    const ChartCell *cell = &plan->chart.cells[index];
    const RealmDef *people = &plan->lore->realms[realm];
    int32_t hardship = lore_weigh(people->hardships, people->hardships_count, 1u << cell->biome);
    return (1 + (float)hardship / 100) * (cell->realm == realm ? 1 : FOREIGN_COST);
}

static void take_sides(Chart *chart, int32_t index, const void *context)
{
    (void)context;
    ChartCell *cell = &chart->cells[index];
    if (cell->inland <= 0)
        return;
    ChartPoint at = chart_point(chart, index);
    if (cell->landmass != CHART_MAIN_ISLAND)
        cell->realm = REALM_ISLES;
    else
        cell->realm =
            chart->grand && at.v < land_frontier(chart, at.u) ? REALM_KARRAK : REALM_AELWYN;
}

static bool is_on_border(const Chart *chart, int32_t index)
{
    const ChartCell *cell = &chart->cells[index];
    return cell->realm == REALM_KARRAK &&
           (cell[chart->side].realm == REALM_AELWYN || cell[1].realm == REALM_AELWYN ||
            cell[-1].realm == REALM_AELWYN);
}

static void mark_out(Chart *chart, int32_t index, const void *context)
{
    const float *to_border = context;
    ChartCell *cell = &chart->cells[index];
    if (cell->landmass != CHART_MAIN_ISLAND || cell->town)
        return;
    ChartPoint at = chart_point(chart, index);
    float wobble = chart_wave(chart_seed(chart, "march"), at.u, at.v, 0.04f, 3);
    if (at.v < land_wall(chart, at.u) + 0.012f * wobble || cell->biome == BIOME_PEAK ||
        (cell->biome == BIOME_FEN && cell->moisture > DEEP_FEN_MOISTURE))
        cell->realm = REALM_WILDS;
    else if (to_border[index] < (float)chart->size * MARCH_HALF_WIDTH * (1 + 0.6f * wobble))
        cell->realm = REALM_MARCH;
}

static void grant_land(Chart *chart, const Town *town)
{
    float reach = town->realm == REALM_FREE_CITY ? (float)town->radius + (float)chart->size * 0.022f
                                                 : (float)(town->radius + CHART_CELL_TILES);
    int32_t seat = cell_of(chart, town->centre);
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, town->centre, (int32_t)(reach * 1.4f))) {
        Place place = chart_centre(chart, index);
        float wobble = chart_wave(town->seed, (float)place.x, (float)place.y, reach, 3);
        if (chart->cells[index].landmass == CHART_MAIN_ISLAND &&
            chart_tiles_apart(chart, index, seat) < reach * (1.2f + 0.3f * wobble))
            chart->cells[index].realm = (uint8_t)town->realm;
    }
}

void politics_draw_realms(Plan *plan)
{
    Chart *chart = &plan->chart;
    chart_for_each(chart, take_sides, NULL);
    if (!chart->grand)
        return;
    Spread spread = spread_begin(plan, cost_to_realm);
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier == TIER_CAPITAL || town->home)
            spread_reach(&spread, cell_of(chart, town->centre), (int32_t)town->realm, 0);
    spread_run(&spread);
    for (int32_t i = 0; i < chart->count; i++)
        if (spread.owners[i])
            chart->cells[i].realm = (uint8_t)spread.owners[i];
    spread_free(&spread);

    float *to_border = chart_distances(chart, is_on_border);
    chart_for_each(chart, mark_out, to_border);
    free(to_border);
    // The free city's land is wide, and must not swallow a neighbour.
    for (int free_city = 1; free_city >= 0; free_city--)
        ARRAY_FOR_EACH (const Town, town, &plan->towns)
            if ((town->realm == REALM_FREE_CITY) == free_city)
                grant_land(chart, town);
}

// Rivers and ridges make good borders. Another realm's land can be crossed, to reach an exclave.
static float cost_to_province(const Plan *plan, int32_t province, int32_t index)
{
    const ChartCell *cell = &plan->chart.cells[index];
    if (cell->realm != plan->provinces.items[province - 1].realm)
        return 400;
    return 1 + 10 * cell->relief + (cell->river ? 14.f : 0.f) + (float)cell->moisture / 40;
}

static void add_province(Plan *plan, Spread *spread, Realm realm, Place seat)
{
    ARRAY_PUSH(&plan->provinces, (Province){.realm = realm, .seat = seat});
    spread_reach(spread, cell_of(&plan->chart, seat), (int32_t)plan->provinces.count, 0);
}

// Seats a province in the cell of the realm that is hardest to reach from any seat so far.
static void add_remotest(Plan *plan, Spread *spread, Realm realm)
{
    const Chart *chart = &plan->chart;
    int32_t remotest = CHART_NO_CELL;
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage)
        if (chart->cells[*index].realm == realm && chart->cells[*index].inland > 24 &&
            (remotest == CHART_NO_CELL || spread->costs[*index] > spread->costs[remotest]))
            remotest = *index;
    if (remotest == CHART_NO_CELL)
        return;
    add_province(plan, spread, realm, chart_centre(chart, remotest));
    spread_run(spread);
}

static bool has_province(const Plan *plan, Realm realm)
{
    ARRAY_FOR_EACH (const Province, province, &plan->provinces)
        if (province->realm == realm)
            return true;
    return false;
}

static void divide_main_island(Plan *plan)
{
    Chart *chart = &plan->chart;
    Spread spread = spread_begin(plan, cost_to_province);
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier <= TIER_CITY || (town->tier == TIER_TOWN && town->realm == REALM_MARCH) ||
            !chart->grand)
            add_province(plan, &spread, town->realm, town->centre);
    spread_run(&spread);
    if (!has_province(plan, REALM_MARCH))
        add_remotest(plan, &spread, REALM_MARCH);
    for (int32_t left = chart_scaled(chart, WILD_PROVINCES - 1) + 1; left > 0; left--)
        add_remotest(plan, &spread, REALM_WILDS);
    for (int32_t i = 0; i < chart->count; i++)
        chart->cells[i].province = (uint16_t)spread.owners[i];
    spread_free(&spread);
}

void politics_draw_provinces(Plan *plan)
{
    Chart *chart = &plan->chart;
    divide_main_island(plan);
    uint16_t of_chain[UINT8_MAX + 1] = {0};
    for (int32_t i = 0; i < chart->count; i++) {
        ChartCell *cell = &chart->cells[i];
        if (cell->realm == REALM_ISLES && !of_chain[cell->chain]) {
            ARRAY_PUSH(&plan->provinces,
                       (Province){.realm = REALM_ISLES, .seat = chart_centre(chart, i)});
            of_chain[cell->chain] = (uint16_t)plan->provinces.count;
        }
        if (cell->realm == REALM_ISLES)
            cell->province = of_chain[cell->chain];
        if (!cell->province)
            continue;
        // A chain's seat is its point furthest from the sea.
        Province *province = &plan->provinces.items[cell->province - 1];
        province->cells++;
        if (cell->realm == REALM_ISLES &&
            cell->inland > chart->cells[cell_of(chart, province->seat)].inland)
            province->seat = chart_centre(chart, i);
    }
}

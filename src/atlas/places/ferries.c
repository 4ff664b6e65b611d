// Each isle that is large, or has a town or a dungeon, gets a landing, and a ferry to the main
// island's nearest.
#include "atlas/ground/geography.h"
#include "atlas/land/land.h"
#include "atlas/places/planning.h"

enum {
    PIER_TILES = 7,
    LARGE_ISLE = 150, // cells
    SHORE_SEARCH_TILES = 5 * CHART_CELL_TILES,
};

// The side on which a cell has a beach and then open sea; DIRECTION_COUNT if it has none.
static Direction seaward(const Chart *chart, int32_t index)
{
    const ChartCell *cell = &chart->cells[index];
    if (cell->inland < 12 || cell->inland > 28 || cell->taken || cell->river ||
        cell->relief > LAND_ROCK_RELIEF / 2)
        return DIRECTION_COUNT;
    Place centre = chart_centre(chart, index);
    // The camera looks from the south-east, where a pier shows best.
    for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        Direction side = direction_turned(DIRECTION_E, turn);
        const ChartCell *beach = &chart->cells[chart_beside(chart, index, side)];
        const ChartCell *sea = chart_cell_at(chart, centre.x + direction_dx(side) * 48,
                                             centre.y + direction_dy(side) * 48);
        if (sea->inland < -14 && !beach->river && !beach->taken)
            return side;
    }
    return DIRECTION_COUNT;
}

static int32_t nearest_shore(const Chart *chart, const ChartIndices *shores, int32_t landmass,
                             int32_t to)
{
    int32_t best = CHART_NO_CELL;
    ARRAY_FOR_EACH (const int32_t, index, shores) {
        const ChartCell *cell = &chart->cells[*index];
        bool settled = landmass != CHART_MAIN_ISLAND || cell->realm != REALM_WILDS;
        if (cell->landmass == landmass && settled && !cell->taken &&
            (best == CHART_NO_CELL ||
             chart_tiles_apart(chart, *index, to) < chart_tiles_apart(chart, best, to)))
            best = *index;
    }
    return best;
}

static size_t add_landing(Plan *plan, int32_t index)
{
    Chart *chart = &plan->chart;
    Landing landing = {
        .foot = chart_centre(chart, index), .heading = seaward(chart, index), .length = PIER_TILES};
    roads_pin(plan, index, landing.foot);
    CHART_FOR_EACH_IN (near, chart, chart_span(chart, landing.foot, 2 * CHART_CELL_TILES))
        chart->cells[near].taken = true;
    ARRAY_PUSH(&plan->landings, landing);
    return plan->landings.count - 1;
}

static bool is_on(const Chart *chart, Place place, int32_t landmass)
{
    return chart_cell_at(chart, place.x, place.y)->landmass == landmass;
}

// A cell of the isle's first town or dungeon or, if it is large, its middle.
static int32_t find_destination(const Plan *plan, int32_t isle)
{
    const Chart *chart = &plan->chart;
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (is_on(chart, town->centre, isle))
            return chart_index_at(chart, town->centre.x, town->centre.y);
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        if (is_on(chart, dungeon->mouth, isle))
            return chart_index_at(chart, dungeon->mouth.x, dungeon->mouth.y);
    bool large = chart->landmasses.items[isle] >= MIN(LARGE_ISLE, chart->count / 100);
    int32_t middle = CHART_NO_CELL;
    for (int32_t i = 0; large && i < chart->count; i++)
        if (chart->cells[i].landmass == isle &&
            (middle == CHART_NO_CELL || chart->cells[i].inland > chart->cells[middle].inland))
            middle = i;
    return middle;
}

static void serve_isle(Plan *plan, ChartIndices *shores, int32_t isle)
{
    Chart *chart = &plan->chart;
    int32_t destination = find_destination(plan, isle);
    if (destination == CHART_NO_CELL)
        return;
    // Earlier landings may have taken a shore.
    for (size_t i = shores->count; i-- > 0;)
        if (seaward(chart, shores->items[i]) == DIRECTION_COUNT)
            ARRAY_SWAP_REMOVE(shores, i);
    int32_t here = nearest_shore(chart, shores, CHART_MAIN_ISLAND, destination);
    int32_t there = nearest_shore(chart, shores, isle, destination);
    if (here == CHART_NO_CELL || there == CHART_NO_CELL)
        return;
    Ferry ferry = {.to = add_landing(plan, there)};
    if (seaward(chart, here) == DIRECTION_COUNT) {
        plan->landings.count--;
        return;
    }
    ferry.from = add_landing(plan, here);
    ARRAY_PUSH(&plan->ferries, ferry);
}

// Walks over the cells that are surely open ground, and over every road.
static void mark_reachable(Chart *chart, Place from)
{
    ChartIndices front = {0};
    ARRAY_PUSH(&front, chart_index_at(chart, from.x, from.y));
    while (front.count > 0) {
        int32_t index = front.items[--front.count];
        ChartCell *cell = &chart->cells[index];
        if (cell->reachable)
            continue;
        cell->reachable = true;
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            int32_t next = chart_beside(chart, index, side);
            const ChartCell *other = &chart->cells[next];
            bool open = !direction_is_diagonal(side) && !cell->river && !other->river &&
                        other->inland > 12 && other->lake <= -1 &&
                        other->relief < LAND_ROCK_RELIEF - 0.08f;
            if (!other->reachable && (open || cell->roads >> side & 1))
                ARRAY_PUSH(&front, next);
        }
    }
    ARRAY_FREE(&front);
}

void ferries_mark_reachable(Plan *plan)
{
    mark_reachable(&plan->chart, plan->chart.home);
    ARRAY_FOR_EACH (const Ferry, ferry, &plan->ferries)
        mark_reachable(&plan->chart, plan->landings.items[ferry->to].foot);
}

void ferries_plan(Plan *plan)
{
    const Chart *chart = &plan->chart;
    ChartIndices shores = {0};
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage)
        if (seaward(chart, *index) != DIRECTION_COUNT)
            ARRAY_PUSH(&shores, *index);
    for (int32_t isle = CHART_MAIN_ISLAND + 1; isle < (int32_t)chart->landmasses.count; isle++)
        serve_isle(plan, &shores, isle);
    ARRAY_FREE(&shores);
}

// False if there is no sea within reach ahead.
static bool walk_to_shore(const Chart *chart, Landing *landing)
{
    landing->inland = landing->foot;
    for (int i = 0; i < SHORE_SEARCH_TILES; i++) {
        Place next = place_toward(landing->foot, landing->heading);
        if (geography_at(chart, (float)next.x, (float)next.y).inland < 0.5f)
            return true;
        landing->foot = next;
    }
    return false;
}

void ferries_build_piers(Plan *plan)
{
    ARRAY_FOR_EACH (Landing, landing, &plan->landings)
        walk_to_shore(&plan->chart, landing);
    // The home village has a pier too if its east road meets the sea, though no ferry calls there.
    Landing home = {.foot = plan->home_gates[1], .heading = DIRECTION_E, .length = PIER_TILES};
    if (walk_to_shore(&plan->chart, &home))
        ARRAY_PUSH(&plan->landings, home);
}

#include "atlas/places/roads.h"

#include <math.h>

#include "atlas/land/cell_heap.h"
#include "atlas/land/land.h"
#include "atlas/plan.h"
#include "base/memory.h"

// Costs are in tiles of open, level ground.
#define ROAD_SHARE 0.4f // of a step along an existing road
#define HASTE 0.9f      // of the distance left; above ROAD_SHARE, so a search may miss a far detour
#define CLIMB_COST 0.9f // for each texel
#define BRIDGE_COST 70.0f // for each tile of a river's half width

enum {
    WIDEST_CROSSING = 3 // cells
};

typedef struct Search {
    Plan *plan;
    int32_t from, to;
    uint64_t seed;
    CellHeap open;
} Search;

void roads_free(Roads *roads)
{
    ARRAY_FREE(&roads->nodes);
    free(roads->node_of);
    free(roads->costs);
    free(roads->came_from);
    free(roads->visits);
}

RoadNode *roads_node(const Roads *roads, int32_t cell)
{
    return roads->node_of && roads->node_of[cell] ? &roads->nodes.items[roads->node_of[cell] - 1]
                                                  : NULL;
}

static void prepare(Plan *plan)
{
    Roads *roads = &plan->roads;
    size_t count = (size_t)plan->chart.count;
    if (roads->node_of)
        return;
    roads->node_of = MEMORY_NEW_ARRAY(int32_t, count);
    roads->costs = MEMORY_NEW_ARRAY(float, count);
    roads->came_from = MEMORY_NEW_ARRAY(int32_t, count);
    roads->visits = MEMORY_NEW_ARRAY(uint32_t, count);
}

RoadNode *roads_add_node(Plan *plan, int32_t cell)
{
    Roads *roads = &plan->roads;
    prepare(plan);
    if (!roads->node_of[cell]) {
        Place centre = chart_centre(&plan->chart, cell);
        ARRAY_PUSH(&roads->nodes, (RoadNode){cell, (float)centre.x + 0.5f, (float)centre.y + 0.5f});
        roads->node_of[cell] = (int32_t)roads->nodes.count;
    }
    return &roads->nodes.items[roads->node_of[cell] - 1];
}

void roads_pin(Plan *plan, int32_t cell, Place place)
{
    RoadNode *node = roads_add_node(plan, cell);
    node->x = (float)place.x + 0.5f;
    node->y = (float)place.y + 0.5f;
    node->pinned = true;
}

static bool is_closed(const Search *search, int32_t index)
{
    const ChartCell *cell = &search->plan->chart.cells[index];
    return !chart_is_dry(cell) || cell->closed;
}

static float cost_of_entering(const Search *search, int32_t from, int32_t index)
{
    const Chart *chart = &search->plan->chart;
    const ChartCell *cell = &chart->cells[index];
    Place centre = chart_centre(chart, index);
    // Unseen bogs and thickets keep a road from running straight across a plain.
    float bog = chart_wave(search->seed, (float)centre.x, (float)centre.y, 80, 2);
    float going = 0.9f + 2.6f * maths_smoothstep(-0.35f, 0.45f, bog);
    going += 9 * cell->relief + (cell->biome == BIOME_FEN) * 1.5f + (cell->lake > -1) * 3.0f +
             (cell->inland < 22) * 5.0f;
    bool own_town = cell->town == chart->cells[search->from].town ||
                    (search->to != CHART_NO_CELL && cell->town == chart->cells[search->to].town);
    going += cell->town && !own_town ? 4 : 0;
    return going * chart_tiles_apart(chart, from, index) +
           CLIMB_COST * fabsf(cell->height - chart->cells[from].height);
}

static void reach(Search *search, int32_t from, int32_t index, float cost)
{
    Roads *roads = &search->plan->roads;
    if (roads->visits[index] == roads->visit && roads->costs[index] <= cost)
        return;
    roads->visits[index] = roads->visit;
    roads->costs[index] = cost;
    roads->came_from[index] = from;
    float left = search->to == CHART_NO_CELL
                     ? 0
                     : chart_tiles_apart(&search->plan->chart, index, search->to);
    cell_heap_push(&search->open, (CellCost){cost + HASTE * left, index});
}

// A river may run between two cells that touch at a corner, and so may another road.
static bool may_cut_corner(const Search *search, int32_t index, Direction side)
{
    const Chart *chart = &search->plan->chart;
    const ChartCell *left = &chart->cells[chart_beside(chart, index, direction_turned(side, -1))];
    const ChartCell *right = &chart->cells[chart_beside(chart, index, direction_turned(side, 1))];
    return !left->river && !right->river && chart_is_dry(left) && chart_is_dry(right) &&
           !left->closed && !right->closed && !(left->roads >> direction_turned(side, 2) & 1);
}

static void try_side(Search *search, int32_t index, Direction side)
{
    const Chart *chart = &search->plan->chart;
    bool paved = chart->cells[index].roads >> side & 1;
    int32_t next = chart_beside(chart, index, side);
    if (!paved && direction_is_diagonal(side) &&
        (chart->cells[next].river || !may_cut_corner(search, index, side)))
        return;
    float cost = 0;
    for (int span = 0; chart->cells[next].river && !is_closed(search, next); span++) {
        if (span == WIDEST_CROSSING || (!paved && chart->cells[next].roads))
            return;
        cost += BRIDGE_COST * land_river_half_width(chart, &chart->cells[next]) *
                (chart->cells[next].river == RIVER_SUNDER ? 2.f : 1.f);
        next = chart_beside(chart, next, side);
    }
    if (is_closed(search, next))
        return;
    cost = paved ? ROAD_SHARE * chart_tiles_apart(chart, index, next)
                 : cost + cost_of_entering(search, index, next);
    reach(search, index, next, search->plan->roads.costs[index] + cost);
}

static void join(Plan *plan, int32_t index, Direction side, RoadRank rank)
{
    RoadNode *node = roads_add_node(plan, index);
    node->ranks[side] = (uint8_t)MAX(node->ranks[side], rank);
    node->joined = true;
    plan->chart.cells[index].roads |= (uint8_t)(1 << side);
}

static void pave(Plan *plan, int32_t end, RoadRank rank)
{
    const Chart *chart = &plan->chart;
    for (int32_t before; (before = plan->roads.came_from[end]) != CHART_NO_CELL;) {
        Direction back = direction_between(chart_centre(chart, end), chart_centre(chart, before));
        bool crossing = chart_beside(chart, end, back) != before;
        while (end != before) {
            int32_t next = chart_beside(chart, end, back);
            join(plan, end, back, rank);
            join(plan, next, direction_turned(back, DIRECTION_COUNT / 2), rank);
            roads_add_node(plan, end)->pinned |= crossing;
            roads_add_node(plan, next)->pinned |= crossing;
            end = next;
        }
    }
}

static bool is_goal(const Search *search, int32_t index)
{
    const RoadNode *node = roads_node(&search->plan->roads, index);
    return search->to == CHART_NO_CELL ? node && node->joined : index == search->to;
}

bool roads_lay(Plan *plan, int32_t from, int32_t to, RoadRank rank)
{
    Roads *roads = &plan->roads;
    prepare(plan);
    roads->visit++;
    Search search = {plan, from, to, chart_seed(&plan->chart, "going")};
    reach(&search, CHART_NO_CELL, from, 0);
    int32_t end = CHART_NO_CELL;
    while (search.open.count > 0 && end == CHART_NO_CELL) {
        int32_t index = cell_heap_pop(&search.open).index;
        if (roads->costs[index] < 0)
            continue;
        if (is_goal(&search, index))
            end = index;
        for (Direction side = 0; side < DIRECTION_COUNT; side++)
            try_side(&search, index, side);
        roads->costs[index] = -1; // done: nothing is cheaper
    }
    ARRAY_FREE(&search.open);
    if (end != CHART_NO_CELL)
        pave(plan, end, rank);
    return end != CHART_NO_CELL;
}

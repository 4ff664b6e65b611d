// From the graph of roads to strokes, bridges and approaches.
#include <math.h>

#include "atlas/ground/geography.h"
#include "atlas/ground/ground.h"
#include "atlas/places/planning.h"
#include "atlas/towns/settlement.h"
#include "base/noise.h"

#define NODE_PLAY 5.5f // tiles from the middle of its cell

enum {
    SMOOTHING_ROUNDS = 4,
    PIECES = 6, // of the curve through one cell
    BRIDGE_WIDTH = 3,
};

static const float HALF_WIDTHS[ROAD_RANK_COUNT] = {0.85f, 1.0f, 1.3f, 1.55f};

static unsigned sides_of(const Plan *plan, const RoadNode *node)
{
    return plan->chart.cells[node->cell].roads;
}

static const RoadNode *neighbour(const Plan *plan, const RoadNode *node, Direction side)
{
    return roads_node(&plan->roads, chart_beside(&plan->chart, node->cell, side));
}

static void smooth(Plan *plan, RoadNode *node)
{
    float x = node->x, y = node->y, count = 1;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (sides_of(plan, node) >> side & 1) {
            x += neighbour(plan, node, side)->x;
            y += neighbour(plan, node, side)->y;
            count++;
        }
    }
    Place centre = chart_centre(&plan->chart, node->cell);
    if (node->pinned || count < 3)
        return;
    node->x = maths_clampf(x / count, (float)centre.x - NODE_PLAY, (float)centre.x + NODE_PLAY);
    node->y = maths_clampf(y / count, (float)centre.y - NODE_PLAY, (float)centre.y + NODE_PLAY);
}

// The planned town that the point is in or just outside, or NULL.
static Town *town_round(Plan *plan, StrokePoint point)
{
    uint16_t number = chart_cell_at(&plan->chart, maths_floor(point.x), maths_floor(point.y))->town;
    Town *town = number ? &plan->towns.items[number - 1] : NULL;
    bool inside = town && !town->home &&
                  hypotf(point.x - (float)town->centre.x, point.y - (float)town->centre.y) <=
                      (float)(town->radius + APPROACH_CLEARANCE);
    return inside ? town : NULL;
}

static void add_piece(Plan *plan, Stroke stroke)
{
    Town *from = town_round(plan, stroke.from), *to = town_round(plan, stroke.to);
    StrokePoint outer = from ? stroke.to : stroke.from;
    if (!from && !to)
        ARRAY_PUSH(&plan->ways.all, stroke);
    else if (!from || !to)
        ARRAY_PUSH(
            &(from ? from : to)->approaches,
            (Approach){{maths_floor(outer.x), maths_floor(outer.y), 0}, (RoadRank)stroke.style});
}

static void add_curve(Plan *plan, StrokePoint from, StrokePoint bend, StrokePoint to, RoadRank rank)
{
    uint64_t seed = chart_seed(&plan->chart, "verges");
    Stroke stroke = {.style = rank};
    for (int piece = 0; piece <= PIECES; piece++) {
        stroke.from = stroke.to;
        stroke.to = strokes_curve_point(from, bend, to, (float)piece / PIECES);
        stroke.to.half_width =
            HALF_WIDTHS[rank] *
            (0.92f + 0.25f * noise_value(stroke.to.x / 5, stroke.to.y / 5, seed));
        if (piece > 0)
            add_piece(plan, stroke);
    }
}

static StrokePoint point_at(Place place)
{
    return (StrokePoint){(float)place.x + 0.5f, (float)place.y + 0.5f};
}

static void add_line(Plan *plan, StrokePoint from, StrokePoint to, RoadRank rank)
{
    add_curve(plan, from, strokes_midpoint(from, to), to, rank);
}

static void trace_node(Plan *plan, const RoadNode *node)
{
    StrokePoint own = {node->x, node->y}, ends[DIRECTION_COUNT];
    RoadRank ranks[DIRECTION_COUNT];
    int count = 0;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (sides_of(plan, node) >> side & 1) {
            const RoadNode *next = neighbour(plan, node, side);
            ranks[count] = node->ranks[side];
            ends[count++] = strokes_midpoint(own, (StrokePoint){next->x, next->y});
        }
    }
    // A pinned node may be where a lane joins, so the road must pass right through it.
    if (count == 2 && !node->pinned) {
        add_curve(plan, ends[0], own, ends[1], MAX(ranks[0], ranks[1]));
        return;
    }
    for (int i = 0; i < count; i++)
        add_line(plan, own, ends[i], ranks[i]);
}

// Narrows the strip to the stretch that has water in it. False if it has none.
static bool find_wet_stretch(const Draft *probe, bool runs_east, TileBox *deck, int32_t *water)
{
    int32_t first = INT32_MAX, last = -1;
    TileBox box = probe->box;
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t along = runs_east ? i % box.width : i / box.width;
        if (probe->tiles[i].terrain != TERRAIN_WATER)
            continue;
        first = MIN(first, along);
        last = MAX(last, along);
        *water = MAX(*water, probe->tiles[i].height);
    }
    if (last < 0)
        return false;
    *deck = runs_east ? (TileBox){box.x + first - 1, box.y, last - first + 3, box.depth}
                      : (TileBox){box.x, box.y + first - 1, box.width, last - first + 3};
    return true;
}

// From a dry node whose next cell on that side has a river.
static void bridge_from(Plan *plan, const RoadNode *node, Direction side)
{
    const Chart *chart = &plan->chart;
    bool sunder = false;
    int32_t end = chart_beside(chart, node->cell, side);
    for (; chart->cells[end].river; end = chart_beside(chart, end, side))
        sunder |= chart->cells[end].river == RIVER_SUNDER;
    Bridge bridge = {.runs_east = side == DIRECTION_E, .rank = node->ranks[side]};
    if (bridge.rank <= ROAD_TRAIL && !sunder)
        return;

    Place from = chart_centre(chart, node->cell), to = chart_centre(chart, end);
    TileBox strip = bridge.runs_east
                        ? (TileBox){from.x + 2, from.y - 1, to.x - from.x - 3, BRIDGE_WIDTH}
                        : (TileBox){from.x - 1, from.y + 2, BRIDGE_WIDTH, to.y - from.y - 3};
    Draft *probe = draft_create(strip);
    ground_lay_wild(plan, probe, NULL);
    if (find_wet_stretch(probe, bridge.runs_east, &bridge.deck, &bridge.height)) {
        bridge.height += GEOGRAPHY_BANK_HEIGHT + 2;
        bool brook = MAX(bridge.deck.width, bridge.deck.depth) <= 6;
        if (bridge.rank > ROAD_TRACK || !brook)
            ARRAY_PUSH(&plan->bridges, bridge);
    }
    draft_destroy(probe);
}

static void trace_lanes(Plan *plan)
{
    Place west = plan->home_gates[0], out = {plan->chart.home.x - SETTLEMENT_SPAN / 2, west.y, 0};
    add_line(plan, point_at(west), point_at(out), ROAD_ROAD);
    ARRAY_FOR_EACH (const Landing, landing, &plan->landings)
        add_line(plan, point_at(landing->inland), point_at(landing->foot), ROAD_ROAD);
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        add_line(plan, point_at(wilds_dungeon_gate(dungeon)),
                 point_at((Place){dungeon->mouth.x, dungeon->mouth.y + dungeon->radius - 1, 0}),
                 ROAD_TRAIL);
}

void roads_trace(Plan *plan)
{
    const Chart *chart = &plan->chart;
    for (int round = 0; round < SMOOTHING_ROUNDS; round++)
        ARRAY_FOR_EACH (RoadNode, node, &plan->roads.nodes)
            smooth(plan, node);
    ARRAY_FOR_EACH (const RoadNode, node, &plan->roads.nodes) {
        trace_node(plan, node);
        for (Direction side = DIRECTION_E; side <= DIRECTION_S; side += 2)
            if (sides_of(plan, node) >> side & 1 && !chart->cells[node->cell].river &&
                chart->cells[chart_beside(chart, node->cell, side)].river)
                bridge_from(plan, node, side);
    }
    trace_lanes(plan);
    strokes_index(&plan->ways, chart->size);
}

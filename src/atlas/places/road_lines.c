#include "atlas/places/road_lines.h"

#include <math.h>

#include "base/memory.h"

typedef struct Tracer {
    const Plan *plan;
    RoadMap lines;
    uint8_t *traced; // by node: a bit for each side
} Tracer;

static unsigned sides_of(const Plan *plan, const RoadNode *node)
{
    return plan->chart.cells[node->cell].roads;
}

// A town has streets of its own, which lead from each approach to its square.
static Place place_of(const Plan *plan, const RoadNode *node)
{
    uint16_t number = plan->chart.cells[node->cell].town;
    const Town *town = number ? &plan->towns.items[number - 1] : NULL;
    if (town && !town->home &&
        hypotf(node->x - (float)town->centre.x, node->y - (float)town->centre.y) <=
            (float)town->radius)
        return town->square;
    return (Place){maths_floor(node->x), maths_floor(node->y), 0};
}

static uint8_t *traced_at(const Tracer *tracer, const RoadNode *node)
{
    return &tracer->traced[node - tracer->plan->roads.nodes.items];
}

static unsigned sides_left(const Tracer *tracer, const RoadNode *node)
{
    return sides_of(tracer->plan, node) & ~(unsigned)*traced_at(tracer, node);
}

// For as long as there is a way on that has not been traced.
static void trace_from(Tracer *tracer, const RoadNode *node)
{
    const Plan *plan = tracer->plan;
    road_map_add(&tracer->lines, place_of(plan, node), true);
    while (sides_left(tracer, node)) {
        Direction side = (Direction)__builtin_ctz(sides_left(tracer, node));
        const RoadNode *next =
            roads_node(&plan->roads, chart_beside(&plan->chart, node->cell, side));
        *traced_at(tracer, node) |= 1 << side;
        *traced_at(tracer, next) |= 1 << direction_turned(side, DIRECTION_COUNT / 2);
        if (!place_equal(place_of(plan, next), place_of(plan, node)))
            road_map_add(&tracer->lines, place_of(plan, next), false);
        node = next;
    }
}

RoadMap road_lines_trace(const Plan *plan)
{
    Tracer tracer = {plan, .traced = MEMORY_NEW_ARRAY(uint8_t, plan->roads.nodes.count + 1)};
    ARRAY_FOR_EACH (const RoadNode, node, &plan->roads.nodes)
        while (sides_left(&tracer, node))
            trace_from(&tracer, node);
    free(tracer.traced);
    road_map_link(&tracer.lines);
    return tracer.lines;
}

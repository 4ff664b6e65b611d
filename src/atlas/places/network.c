// Which places are joined to which, and by what rank of road.
#include "atlas/places/planning.h"
#include "atlas/towns/settlement.h"

enum {
    HOME_LANE_TILES = 150, // on a small island, the west road ends in the woods
};

static int32_t cell_of(const Plan *plan, Place place)
{
    return chart_index_at(&plan->chart, place.x, place.y);
}

static bool is_mainland(const Plan *plan, const Town *town)
{
    return plan->chart.cells[cell_of(plan, town->centre)].landmass == CHART_MAIN_ISLAND;
}

// Of the towns before `town` in the list that are at least of the tier, the nearest but `skip`.
static const Town *nearest_earlier(const Plan *plan, const Town *town, Tier tier, const Town *skip)
{
    const Town *nearest = NULL;
    for (const Town *other = plan->towns.items; other < town; other++)
        if (other->tier <= tier && other != skip && is_mainland(plan, other) &&
            (!nearest || place_distance(other->centre, town->centre) <
                             place_distance(nearest->centre, town->centre)))
            nearest = other;
    return nearest;
}

// Each joins its two nearest elders, which makes loops as well as a tree.
static void join_to_elders(Plan *plan, const Town *town, Tier tier, RoadRank rank)
{
    const Town *first = nearest_earlier(plan, town, tier, NULL);
    const Town *second = nearest_earlier(plan, town, tier, first);
    int32_t from = cell_of(plan, town->centre);
    if (first)
        roads_lay(plan, from, cell_of(plan, first->centre), rank);
    if (second)
        roads_lay(plan, from, cell_of(plan, second->centre), rank);
}

static void join_home(Plan *plan)
{
    Chart *chart = &plan->chart;
    Place west = plan->home_gates[0];
    west.x = chart->home.x - SETTLEMENT_SPAN / 2;
    int32_t from = cell_of(plan, west);
    roads_pin(plan, from, west);
    if (roads_lay(plan, from, CHART_NO_CELL, ROAD_ROAD))
        return;
    for (int32_t length = HOME_LANE_TILES; length > 0; length -= CHART_CELL_TILES) {
        int32_t to = cell_of(plan, (Place){west.x - length, west.y - length / 3, 0});
        if (chart->cells[to].inland > 2 * CHART_CELL_TILES && roads_lay(plan, from, to, ROAD_ROAD))
            return;
    }
}

void network_join_settlements(Plan *plan)
{
    Chart *chart = &plan->chart;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, chart->home, 2 * CHART_CELL_TILES))
        chart->cells[index].closed = true;
    ARRAY_FOR_EACH (const Town, town, &plan->towns) {
        if (town->tier <= TIER_CITY)
            join_to_elders(plan, town, TIER_CITY, ROAD_HIGHWAY);
        else if (town->tier == TIER_TOWN && is_mainland(plan, town))
            join_to_elders(plan, town, TIER_TOWN, ROAD_ROAD);
    }
    join_home(plan);
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier == TIER_VILLAGE && !town->home && is_mainland(plan, town))
            roads_lay(plan, cell_of(plan, town->centre), CHART_NO_CELL, ROAD_TRACK);
}

void network_join_outposts(Plan *plan)
{
    Chart *chart = &plan->chart;
    ARRAY_FOR_EACH (const Ferry, ferry, &plan->ferries) {
        roads_lay(plan, cell_of(plan, plan->landings.items[ferry->from].foot), CHART_NO_CELL,
                  ROAD_TRACK);
        roads_add_node(plan, cell_of(plan, plan->landings.items[ferry->to].foot))->joined = true;
    }
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier == TIER_FORT || !is_mainland(plan, town))
            roads_lay(plan, cell_of(plan, town->centre), CHART_NO_CELL,
                      town->tier == TIER_FORT ? ROAD_ROAD : ROAD_TRACK);

    // A dungeon that no trail can reach is left out.
    size_t kept = 0;
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons) {
        Place gate = wilds_dungeon_gate(dungeon);
        int32_t from = cell_of(plan, gate);
        if (!roads_lay(plan, from, CHART_NO_CELL, ROAD_TRAIL))
            continue;
        roads_pin(plan, from, chart_centre(chart, from));
        plan->dungeons.items[kept++] = *dungeon;
    }
    plan->dungeons.count = kept;
}

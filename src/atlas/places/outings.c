// A long walk keeps to the roads and then heads straight for its goal, so that is how an outing
// must be reachable.
#include "atlas/places/outings.h"

#include "atlas/land/cell_heap.h"
#include "base/jobs.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    FARTHEST_TOWN = 3000, // tiles of walking
    FARTHEST_SITE = 800,
    FARTHEST_OFF_ROAD = 128,
    MOST_TOWNS = 6,
    MOST_SITES = 24,
    MOST_NEAR_SPOTS = 10,
    MOST_WAYSIDE_SPOTS = 14,
    FARTHEST_NEAR_SPOT = 200,
    SPOT_OFF_ROAD = 18,
    SPOT_CLEARANCE = 22, // from a town's ground, which foes may not enter
    SPOT_SPACING = 28,   // and more, the farther out they are
    PROBE_TILES = 6,
};

#define STEEPEST 0.35f

// How a town's people get to a point of the roads.
typedef struct Way {
    bool reached;
    int32_t tiles, danger;
} Way;

typedef struct Survey {
    const Chart *chart;
    const WorldManifest *world;
    uint32_t *nearest; // for each landmark, a point of the roads
    Outings *found;    // for each town
} Survey;

typedef struct Scout {
    const Survey *survey;
    int32_t town;
    Place square;
    Way *ways;          // for each point
    ChartIndices order; // the points that it reached, nearest first
    Outings found;
} Scout;

static void spread(Scout *scout)
{
    const RoadMap *roads = &scout->survey->world->roads;
    uint32_t first = road_map_nearest(roads, scout->square);
    CellHeap open = {0};
    scout->ways[first].tiles = place_distance(scout->square, road_map_place(roads, first)) + 1;
    cell_heap_push(&open, (CellCost){0, (int32_t)first});
    while (open.count) {
        uint32_t at = (uint32_t)cell_heap_pop(&open).index;
        Way *way = &scout->ways[at];
        if (way->reached || way->tiles > FARTHEST_TOWN)
            continue;
        Place place = road_map_place(roads, at);
        way->reached = true;
        way->danger =
            MAX(way->danger, chart_cell_at(scout->survey->chart, place.x, place.y)->danger);
        ARRAY_PUSH(&scout->order, (int32_t)at);

        const RoadPoint *point = &roads->points.items[at];
        bool last = at + 1 == roads->points.count || point[1].first;
        const uint32_t next[] = {point->twin, point->first ? at : at - 1, last ? at : at + 1};
        for (size_t i = 0; i < COUNT_OF(next); i++) {
            Way *onward = &scout->ways[next[i]];
            int32_t tiles = way->tiles + place_distance(place, road_map_place(roads, next[i]));
            if (onward->reached || (onward->tiles && onward->tiles <= tiles))
                continue;
            *onward = (Way){.tiles = tiles, .danger = way->danger};
            cell_heap_push(&open, (CellCost){(float)tiles, (int32_t)next[i]});
        }
    }
    ARRAY_FREE(&open);
}

// Adds a straight stretch to an outing. False if water or a mountain lies across it.
static bool go_straight(const Chart *chart, Place from, Outing *outing)
{
    Place to = outing->place;
    int32_t tiles = place_distance(from, to);
    if (MIN(to.x, to.y) < 0 || MAX(to.x, to.y) >= chart->size)
        return false;
    for (int32_t left = 0; left < tiles; left += PROBE_TILES) {
        const ChartCell *cell = chart_cell_at(chart, to.x + (from.x - to.x) * left / tiles,
                                              to.y + (from.y - to.y) * left / tiles);
        if (!cell->town &&
            (!chart_is_dry(cell) || cell->river > RIVER_BROOK || cell->relief > STEEPEST))
            return false;
        outing->danger = MAX(outing->danger, cell->danger);
    }
    outing->tiles += tiles;
    return true;
}

static bool go_by_road(const Scout *scout, uint32_t point, Outing *outing)
{
    const Way *way = &scout->ways[point];
    Place leaves = road_map_place(&scout->survey->world->roads, point);
    outing->tiles = way->tiles;
    outing->danger = way->danger;
    return way->reached && place_distance(leaves, outing->place) <= FARTHEST_OFF_ROAD &&
           go_straight(scout->survey->chart, leaves, outing);
}

static int compare_tiles(const void *a, const void *b)
{
    const Outing *first = a, *second = b;
    if (first->tiles != second->tiles)
        return first->tiles - second->tiles;
    return first->place.x != second->place.x ? first->place.x - second->place.x
                                             : first->place.y - second->place.y;
}

// The settlements are the first of a manifest's places.
static void find_landmarks(Scout *scout, size_t from, size_t to, size_t most, int32_t farthest)
{
    const Survey *survey = scout->survey;
    Outings all = {0};
    for (size_t i = from; i < to; i++) {
        const Landmark *landmark = &survey->world->places.items[i];
        Outing outing = {scout->town, .place = {landmark->x, landmark->y, 0}};
        TEXT_COPY(outing.kind, landmark->kind);
        TEXT_COPY(outing.name, landmark->name);
        if (i != (size_t)scout->town && go_by_road(scout, survey->nearest[i], &outing) &&
            outing.tiles <= farthest)
            ARRAY_PUSH(&all, outing);
    }
    array_sort(all.items, all.count, sizeof(Outing), compare_tiles);
    for (size_t i = 0; i < MIN(all.count, most); i++)
        ARRAY_PUSH(&scout->found, all.items[i]);
    ARRAY_FREE(&all);
}

static bool is_free_spot(const Scout *scout, const Outing *spot)
{
    const Chart *chart = scout->survey->chart;
    Place place = spot->place;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, place, CHART_CELL_TILES / 2)) {
        const ChartCell *cell = &chart->cells[index];
        if (!chart_is_dry(cell) || cell->river || cell->site || cell->closed)
            return false;
    }
    if (chart_cell_at(chart, place.x, place.y)->roads)
        return false;
    TileBox round = tile_box_around(place.x, place.y, SPOT_CLEARANCE);
    ARRAY_FOR_EACH (const Township, town, &scout->survey->world->townships.towns)
        if (tile_boxes_overlap(town->box, round))
            return false;
    ARRAY_FOR_EACH (const Outing, other, &scout->found)
        if (place_distance(other->place, place) <
            SPOT_SPACING + (other->kind[0] ? 0 : spot->tiles / 6))
            return false;
    return true;
}

static Place beyond(Place from, Direction way, int32_t tiles)
{
    return (Place){from.x + direction_dx(way) * tiles, from.y + direction_dy(way) * tiles, 0};
}

// A walk may go straight there or by the nearest road, and both ways must be open.
static void find_near_spots(Scout *scout)
{
    const Survey *survey = scout->survey;
    const RoadMap *roads = &survey->world->roads;
    size_t before = scout->found.count;
    for (int32_t tiles = 2 * SPOT_SPACING; tiles < FARTHEST_NEAR_SPOT; tiles += PROBE_TILES) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Outing spot = {scout->town, .place = beyond(scout->square, way, tiles)}, other = spot;
            if (scout->found.count - before >= MOST_NEAR_SPOTS ||
                !go_straight(survey->chart, scout->square, &spot) || !is_free_spot(scout, &spot))
                continue;
            if (!roads->points.count ||
                go_straight(survey->chart,
                            road_map_place(roads, road_map_nearest(roads, spot.place)), &other))
                ARRAY_PUSH(&scout->found, spot);
        }
    }
}

static void find_wayside_spots(Scout *scout)
{
    const Survey *survey = scout->survey;
    size_t before = scout->found.count;
    ARRAY_FOR_EACH (const int32_t, point, &scout->order) {
        if (scout->found.count - before >= MOST_WAYSIDE_SPOTS ||
            scout->ways[*point].tiles > FARTHEST_SITE)
            break;
        Place road = road_map_place(&survey->world->roads, (uint32_t)*point);
        for (Direction way = 0; way < DIRECTION_COUNT; way += 2) {
            Outing spot = {scout->town, .place = beyond(road, way, SPOT_OFF_ROAD)};
            if (go_by_road(scout, (uint32_t)*point, &spot) && is_free_spot(scout, &spot))
                ARRAY_PUSH(&scout->found, spot);
        }
    }
}

static void scout_town(void *context, size_t index)
{
    const Survey *survey = context;
    const WorldManifest *world = survey->world;
    size_t towns = world->townships.towns.count;
    Scout scout = {survey, (int32_t)index, world->townships.towns.items[index].square,
                   MEMORY_NEW_ARRAY(Way, world->roads.points.count + 1)};
    if (world->roads.points.count) {
        spread(&scout);
        find_landmarks(&scout, 0, towns, MOST_TOWNS, FARTHEST_TOWN);
        find_landmarks(&scout, towns, world->places.count, MOST_SITES, FARTHEST_SITE);
    }
    find_near_spots(&scout);
    find_wayside_spots(&scout);
    survey->found[index] = scout.found;
    free(scout.ways);
    ARRAY_FREE(&scout.order);
}

static void find_nearest(void *context, size_t index)
{
    const Survey *survey = context;
    const Landmark *landmark = &survey->world->places.items[index];
    survey->nearest[index] =
        road_map_nearest(&survey->world->roads, (Place){landmark->x, landmark->y, 0});
}

void outings_plan(const Chart *chart, WorldManifest *manifest)
{
    size_t towns = manifest->townships.towns.count;
    Survey survey = {chart, manifest, MEMORY_NEW_ARRAY(uint32_t, manifest->places.count),
                     MEMORY_NEW_ARRAY(Outings, towns)};
    if (manifest->roads.points.count)
        jobs_run(manifest->places.count, find_nearest, &survey);
    jobs_run(towns, scout_town, &survey);
    for (size_t i = 0; i < towns; i++) {
        ARRAY_FOR_EACH (const Outing, outing, &survey.found[i])
            ARRAY_PUSH(&manifest->townships.outings, *outing);
        ARRAY_FREE(&survey.found[i]);
    }
    free(survey.nearest);
    free(survey.found);
}

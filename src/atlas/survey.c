#include "atlas/survey.h"

#include <stdatomic.h>

#include "atlas/places/planning.h"
#include "atlas/towns/town.h"
#include "base/jobs.h"
#include "base/log.h"
#include "base/memory.h"
#include "world/passages.h"
#include "world/path.h"
#include "world/step.h"

enum {
    LOGGED_MAX = 10,
    ROAD_BLOCK = 8 * REGION_TILES, // tiles a side of the roads that one job walks
    ROAD_DETOUR = 6,               // tiles
    // Furniture may shut off a corner. A part of a dungeon that is this large is a room.
    SMALLEST_ROOM = 12,
};

typedef struct Survey {
    const Plan *plan;
    const BakedWorld *world;
    int32_t blocks; // a side
    atomic_size_t faults;
} Survey;

typedef struct Walk {
    Survey *survey;
    const char *name;
    TileBox box;
    WorldMap *map;
    uint32_t *reached; // for each tile of the box, a bit for each level
} Walk;

_Static_assert(PLACE_MAX_LEVEL - PLACE_MIN_LEVEL < 32, "every level has a bit");

static void report(Survey *survey, const char *name, const char *what, Place place)
{
    if (survey->faults++ < LOGGED_MAX)
        log_warning("%s: %s at %d,%d on level %d cannot be reached", name, what, place.x, place.y,
                    place.level);
}

static uint32_t *bits_of(const Walk *walk, Place place)
{
    return &walk->reached[(place.y - walk->box.y) * walk->box.width + place.x - walk->box.x];
}

// What is outside the box is not this walk's to judge.
static bool is_reached(const Walk *walk, Place place)
{
    return !tile_box_contains(walk->box, place.x, place.y) ||
           *bits_of(walk, place) >> (place.level - PLACE_MIN_LEVEL) & 1;
}

typedef ARRAY(Place) Places;

static void reach(Walk *walk, Places *found, Place place)
{
    if (is_reached(walk, place))
        return;
    *bits_of(walk, place) |= 1u << (place.level - PLACE_MIN_LEVEL);
    ARRAY_PUSH(found, place);
}

// Corners cannot be cut, so straight steps reach all that any steps do. Counts the new tiles.
static size_t flood(Walk *walk, Place from)
{
    Places found = {0};
    reach(walk, &found, from);
    for (size_t i = 0; i < found.count; i++) {
        Place at = found.items[i], to;
        for (Direction side = 0; side < DIRECTION_COUNT; side += 2)
            if (world_step(walk->map, at, side, &to))
                reach(walk, &found, to);
        const Region *region = world_map_region_at(walk->map, at.x, at.y);
        for (size_t n = 0; region && n < region->passages.count; n++)
            if (place_equal(region->passages.items[n].from, at))
                reach(walk, &found, region->passages.items[n].to);
    }
    size_t count = found.count;
    ARRAY_FREE(&found);
    return count;
}

static Walk walk_from(Survey *survey, const char *name, TileBox box, Place start)
{
    Walk walk = {survey, name, box, world_map_create(),
                 MEMORY_NEW_ARRAY(uint32_t, (size_t)box.width * (size_t)box.depth)};
    if (baked_world_load(survey->world, box, walk.map, NULL))
        flood(&walk, start);
    return walk;
}

static void expect(const Walk *walk, const char *what, Place place)
{
    if (!is_reached(walk, place))
        report(walk->survey, walk->name, what, place);
}

static void expect_storeys(const Walk *walk, const Building *building)
{
    TileBox box = building->box;
    for (int32_t storey = 0; storey < building->storeys; storey++) {
        int32_t level = building->level + storey;
        bool entered = false;
        for (int32_t i = 0; !entered && i < box.width * box.depth; i++)
            entered =
                is_reached(walk, (Place){box.x + i % box.width, box.y + i / box.width, level});
        if (!entered)
            report(walk->survey, walk->name, "a storey", (Place){box.x, box.y, level});
    }
}

static void expect_fixtures(Walk *walk, const Region *region, bool underground)
{
    ARRAY_FOR_EACH (const Passage, passage, &region->passages)
        if ((passage->from.level < 0) == underground)
            expect(walk, "a passage", passage->from);
    ARRAY_FOR_EACH (const Building, building, &region->buildings)
        if ((building->level < 0) == underground)
            expect_storeys(walk, building);
    ARRAY_FOR_EACH (const Static, fixture, &region->statics) {
        Place place = fixture->place;
        if ((place.level < 0) != underground || is_reached(walk, place) ||
            !world_can_stand(walk->map, place))
            continue;
        if (fixture->kind->traits & STATIC_STAIR)
            report(walk->survey, walk->name, "a stair", place);
        else if (underground && flood(walk, place) >= SMALLEST_ROOM)
            report(walk->survey, walk->name, "a room", place);
    }
}

static void walk_finish(Walk *walk, bool underground)
{
    for (size_t i = 0; i < world_map_count(walk->map); i++)
        expect_fixtures(walk, world_map_nth(walk->map, i), underground);
    world_map_destroy(walk->map);
    free(walk->reached);
}

static void survey_town(void *context, size_t index)
{
    Survey *survey = context;
    const Town *town = &survey->plan->towns.items[index];
    TileBox box = tile_box_around(town->centre.x, town->centre.y, town->radius + TOWN_MARGIN);
    Walk walk = walk_from(survey, town->name, box, town->square);
    ARRAY_FOR_EACH (const Approach, approach, &town->approaches)
        expect(&walk, "a road's end", approach->place);
    for (size_t i = 0; town->home && i < COUNT_OF(survey->plan->home_gates); i++)
        expect(&walk, "a gate", survey->plan->home_gates[i]);
    walk_finish(&walk, false);
}

static void survey_dungeon(void *context, size_t index)
{
    Survey *survey = context;
    const Dungeon *dungeon = &survey->plan->dungeons.items[index];
    TileBox box = tile_box_around(dungeon->mouth.x, dungeon->mouth.y, dungeon->reach);
    Walk walk = walk_from(survey, dungeon->name, box, wilds_dungeon_gate(dungeon));
    Passages mouths = passages_near(walk.map, dungeon->mouth, dungeon->radius);
    if (mouths.count == 0)
        report(survey, dungeon->name, "its mouth", dungeon->mouth);
    for (size_t i = 0; i < mouths.count; i++)
        expect(&walk, "its mouth", mouths.items[i]->from);
    ARRAY_FREE(&mouths);
    walk_finish(&walk, true);
}

static void survey_landing(void *context, size_t index)
{
    Survey *survey = context;
    const Landing *landing = &survey->plan->landings.items[index];
    int32_t reach = place_distance(landing->inland, landing->foot) + landing->length;
    Walk walk =
        walk_from(survey, landing->name,
                  tile_box_around(landing->inland.x, landing->inland.y, reach), landing->inland);
    expect(&walk, "the pier", landing->foot);
    Passages ferries = passages_near(walk.map, landing->foot, landing->length);
    for (size_t i = 0; i < ferries.count; i++)
        expect(&walk, "the ferry", ferries.items[i]->from);
    ARRAY_FREE(&ferries);
    world_map_destroy(walk.map);
    free(walk.reached);
}

static bool is_in_town(const Plan *plan, Place place)
{
    uint16_t number = chart_cell_at(&plan->chart, place.x, place.y)->town;
    const Town *town = number ? &plan->towns.items[number - 1] : NULL;
    if (!town)
        return false;
    int32_t east = place.x - town->centre.x, south = place.y - town->centre.y,
            reach = town->radius + APPROACH_CLEARANCE + 1;
    return east * east + south * south <= reach * reach;
}

// A road passes exactly halfway between two nodes. Within a town, its streets take over.
static void survey_node(Survey *survey, const RoadNode *node, WorldMap *map, Pathfinder *finder)
{
    const Plan *plan = survey->plan;
    PathRequest request = {0};
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (!(plan->chart.cells[node->cell].roads >> side & 1))
            continue;
        const RoadNode *next =
            roads_node(&plan->roads, chart_beside(&plan->chart, node->cell, side));
        request.goal =
            (Place){maths_floor((node->x + next->x) / 2), maths_floor((node->y + next->y) / 2), 0};
        if (is_in_town(plan, request.goal))
            continue;
        if (!request.within.width) {
            request.from = request.goal;
            request.within = tile_box_around(maths_floor(node->x), maths_floor(node->y),
                                             CHART_CELL_TILES + ROAD_DETOUR);
            baked_world_load(survey->world, request.within, map, NULL);
        } else if (pathfinder_find(finder, map, &request).outcome != PATH_FOUND) {
            report(survey, "A road", "its next stretch", request.goal);
        }
    }
}

static void survey_roads(void *context, size_t index)
{
    Survey *survey = context;
    const Chart *chart = &survey->plan->chart;
    Place middle = {(int32_t)index % survey->blocks * ROAD_BLOCK + ROAD_BLOCK / 2,
                    (int32_t)index / survey->blocks * ROAD_BLOCK + ROAD_BLOCK / 2, 0};
    WorldMap *map = world_map_create();
    Pathfinder *finder = pathfinder_create();
    CHART_FOR_EACH_IN (cell, chart, chart_span(chart, middle, ROAD_BLOCK / 2 - 1))
        if (chart->cells[cell].roads && !is_in_town(survey->plan, chart_centre(chart, cell)))
            survey_node(survey, roads_node(&survey->plan->roads, cell), map, finder);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

size_t survey_world(const Plan *plan, const BakedWorld *world)
{
    Survey survey = {plan, world, (plan->chart.size + ROAD_BLOCK - 1) / ROAD_BLOCK};
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (!chart_cell_at(&plan->chart, town->centre.x, town->centre.y)->reachable)
            report(&survey, town->name, "the settlement", town->centre);
    jobs_run(plan->towns.count, survey_town, &survey);
    jobs_run(plan->dungeons.count, survey_dungeon, &survey);
    jobs_run(plan->landings.count, survey_landing, &survey);
    jobs_run((size_t)survey.blocks * (size_t)survey.blocks, survey_roads, &survey);
    return survey.faults;
}

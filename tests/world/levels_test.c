// Steps, sight and paths between storeys, and routes over the road map.
#include "support/test.h"

#include <string.h>

#include "support/sketch.h"
#include "world/path.h"
#include "world/road_map.h"
#include "world/sight.h"
#include "world/step.h"

// The first house stands where four regions meet, and its flight ends at a border.
static WorldMap *two_houses(void)
{
    Draft *draft = sketch_create();
    sketch_house(draft, (Place){59, 60, 0}, 3);
    sketch_house(draft, (Place){80, 60, 0}, 2);
    return sketch_finish(draft);
}

// Stairs and floors at any heights on three levels, among walls.
static WorldMap *jumble(Rng *rng, bool level_floors)
{
    static const StaticKind STAIR = {.key = "stair", .traits = STATIC_FLOOR | STATIC_STAIR};
    const StaticKind *kinds[] = {&STAIR,        &STAIR,         &STAIR,
                                 &SKETCH_FLOOR, &SKETCH_WALL_X, &SKETCH_WALL_Y};
    Draft *draft = sketch_create();
    for (int i = 0; i < 700; i++) {
        Place place = {rng_range(rng, 58, 69), rng_range(rng, 58, 69), rng_range(rng, 0, 2)};
        int32_t lift = level_floors ? 12 * (place.x % 5) * (i % 6 < 3) : rng_range(rng, -20, 70);
        draft_add(draft,
                  &(DraftStatic){.kind = *kinds[i % 6], .place = place, .lift = (int16_t)lift});
    }
    return sketch_finish(draft);
}

static Place jumble_place(int index)
{
    return (Place){57 + index % 14, 57 + index / 14 % 14, index / (14 * 14)};
}

enum {
    JUMBLE_PLACES = 14 * 14 * 3
};

static void assert_leads_to(const WorldMap *map, Place from, const Path *path, Place goal)
{
    assert_int_equal(path->outcome, PATH_FOUND);
    for (size_t i = 0; i < path->count; i++)
        assert_true(world_step(map, from, path->steps[i], &from));
    assert_true(place_equal(from, goal) && place_equal(path->end, goal));
}

TEST(every_step_between_levels_can_be_taken_back_and_sight_is_mutual)
{
    Rng rng = rng_seeded(1);
    int climbs = 0, seen = 0;
    for (int round = 0; round < 4; round++) {
        WorldMap *map = jumble(&rng, round % 2);
        for (int i = 0; i < JUMBLE_PLACES; i++) {
            Place from = jumble_place(i), to, back;
            for (Direction way = 0; way < DIRECTION_COUNT && world_can_stand(map, from); way++) {
                if (!world_step(map, from, way, &to))
                    continue;
                assert_true(world_step(map, to, direction_turned(way, 4), &back));
                assert_true(place_equal(back, from));
                assert_true(world_in_melee_reach(map, from, to) &&
                            world_in_melee_reach(map, to, from));
                climbs += to.level != from.level;
            }
            to = jumble_place(rng_range(&rng, 0, JUMBLE_PLACES - 1));
            assert_int_equal(world_can_see(map, from, to), world_can_see(map, to, from));
            seen += from.level != to.level && world_can_see(map, from, to);
        }
        world_map_destroy(map);
    }
    assert_true(climbs > 100 && seen > 10);
}

static void flood(const WorldMap *map, Place from, bool reached[JUMBLE_PLACES])
{
    int32_t x = from.x - 57, y = from.y - 57;
    if (x < 0 || x >= 14 || y < 0 || y >= 14 || reached[(from.level * 14 + y) * 14 + x])
        return;
    reached[(from.level * 14 + y) * 14 + x] = true;
    Place to;
    for (Direction way = 0; way < DIRECTION_COUNT; way += 2)
        if (world_step(map, from, way, &to))
            flood(map, to, reached);
}

TEST(a_route_to_another_level_is_found_exactly_when_steps_lead_there)
{
    Rng rng = rng_seeded(2);
    Pathfinder *finder = pathfinder_create();
    int found = 0;
    for (int round = 0; round < 10; round++) {
        WorldMap *map = jumble(&rng, true);
        Place from = jumble_place(0);
        bool reached[JUMBLE_PLACES] = {0};
        flood(map, from, reached);
        for (int i = 14 * 14; i < JUMBLE_PLACES; i += 3) {
            PathRequest request = {.from = from, .goal = jumble_place(i), .budget = 50000};
            Path path = pathfinder_find(finder, map, &request);
            if (reached[i])
                assert_leads_to(map, from, &path, request.goal);
            else
                assert_true(path.outcome == PATH_NO_ROUTE && path.count == 0);
            found += reached[i];
        }
        world_map_destroy(map);
    }
    assert_true(found > 10);
    pathfinder_destroy(finder);
}

TEST(a_route_leads_from_the_top_of_one_house_to_the_top_of_another)
{
    WorldMap *map = two_houses();
    Pathfinder *finder = pathfinder_create();
    Place attic = {60, 66, 2}, bedroom = {86, 66, 1};
    Path path = pathfinder_find(finder, map, &(PathRequest){.from = attic, .goal = bedroom});
    assert_leads_to(map, attic, &path, bedroom);
    assert_true(path.spent < 500);
    path = pathfinder_find(finder, map, &(PathRequest){.from = bedroom, .goal = attic});
    assert_leads_to(map, bedroom, &path, attic);

    PathRequest astray = {.from = attic, .goal = {140, 66, 0}, .or_nearest = true};
    path = pathfinder_find(finder, map, &astray);
    assert_true(path.outcome == PATH_NO_ROUTE && place_equal(path.end, (Place){127, 66, 0}));

    assert_true(place_equal(world_flight_end(map, (Place){61, 61, 0}, true), (Place){63, 60, 1}));
    assert_int_equal(world_stand_height(map, world_flight_end(map, (Place){63, 61, 0}, false)), 0);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

TEST(a_floor_hides_what_is_under_it_and_a_platform_overlooks_the_ground)
{
    Draft *draft = sketch_create();
    sketch_house(draft, (Place){40, 40, 0}, 2);
    draft_put(draft, &SKETCH_FLOOR, (Place){20, 20, 1});
    draft_put(draft, &SKETCH_FLOOR, (Place){20, 20, -1});
    WorldMap *map = sketch_finish(draft);
    assert_true(world_can_see(map, (Place){20, 20, 1}, (Place){26, 23, 0}));
    assert_false(world_can_see(map, (Place){20, 20, 1}, (Place){20, 20, 0}));
    assert_false(world_can_see(map, (Place){20, 20, -1}, (Place){23, 20, 0}));
    assert_false(world_can_see(map, (Place){41, 46, 0}, (Place){46, 46, 1}));
    assert_false(world_can_see(map, (Place){43, 55, 0}, (Place){43, 46, 1}));
    assert_true(world_can_see(map, (Place){43, 41, 0}, (Place){46, 41, 1}));
    assert_false(world_in_melee_reach(map, (Place){41, 46, 0}, (Place){42, 46, 1}));
    world_map_destroy(map);
}

static bool parse_roads(const char *text, RoadMap *roads, Error *err)
{
    JsonDocument *document = json_parse(text, strlen(text), (JsonLimits){0}, err);
    REQUIRE(document);
    bool parsed = road_map_parse(roads, json_root(document), 256, err);
    json_document_destroy(document);
    return parsed;
}

TEST(a_road_route_changes_roads_where_they_meet_and_takes_the_shorter)
{
    RoadMap roads = {0};
    Error err;
    REQUIRE(parse_roads("{\"roads\":[[0,0,10,0,0,90,20,0,0,-90],[10,0,10,5,10,-5],[200,9,5,0]]}",
                        &roads, &err));
    RoadRoute route = road_map_route(&roads, 0, road_map_nearest(&roads, (Place){33, 1, 0}));
    REQUIRE(route.count == 4);
    assert_true(place_equal(road_map_place(&roads, route.points[2]), (Place){20, 5, 0}));
    assert_int_equal(road_map_route(&roads, 0, road_map_nearest(&roads, (Place){199, 0, 0})).count,
                     0);
    assert_false(parse_roads("{\"roads\":[[250,0,10,0]]}", &roads, &err));
    assert_contains(err.text, "roads");
    assert_false(parse_roads("{\"roads\":[[1,2,3]]}", &roads, &err));
    road_map_free(&roads);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_between_levels_can_be_taken_back_and_sight_is_mutual),
        cmocka_unit_test(a_route_to_another_level_is_found_exactly_when_steps_lead_there),
        cmocka_unit_test(a_route_leads_from_the_top_of_one_house_to_the_top_of_another),
        cmocka_unit_test(a_floor_hides_what_is_under_it_and_a_platform_overlooks_the_ground),
        cmocka_unit_test(a_road_route_changes_roads_where_they_meet_and_takes_the_shorter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

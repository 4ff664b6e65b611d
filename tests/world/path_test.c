#include "support/test.h"

#include <math.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/sketch.h"
#include "world/patch.h"
#include "world/path.h"
#include "world/sight.h"
#include "world/step.h"

enum {
    SIDE = 2 * REGION_TILES,
    TANGLES = 60,
};

static Place at(int32_t x, int32_t y)
{
    return (Place){x, y, 0};
}

static double step_length(Direction direction)
{
    return direction_is_diagonal(direction) ? sqrt(2) : 1;
}

static bool is_allowed(const WorldMap *map, const PathRequest *request, Place place)
{
    for (size_t i = 0; i < request->avoid_count; i++)
        if (place_equal(request->avoid[i], place))
            return false;
    return !(request->avoid_guarded && world_is_guarded(map, place)) &&
           (!request->within.width || tile_box_contains(request->within, place.x, place.y));
}

// Walks the path under the step rule and returns its length.
static double walk(const WorldMap *map, const PathRequest *request, Path path)
{
    Place place = request->from;
    double length = 0;
    for (size_t i = 0; i < path.count; i++) {
        assert_true(world_step(map, place, path.steps[i], &place));
        assert_true(is_allowed(map, request, place));
        length += step_length(path.steps[i]);
    }
    assert_true(place_equal(place, path.end));
    return length;
}

static int count_turns(Path path)
{
    int turns = 0;
    for (size_t i = 1; i < path.count; i++)
        turns += path.steps[i] != path.steps[i - 1];
    return turns;
}

typedef struct Lengths {
    double to[SIDE][SIDE];
} Lengths;

// The reference: Dijkstra's search, a tile at a time, by world_step.
static void measure_all(const WorldMap *map, const PathRequest *request, Lengths *lengths)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        lengths->to[i / SIDE][i % SIDE] = INFINITY;
    lengths->to[request->from.y][request->from.x] = 0;
    ARRAY(Place) open = {0};
    ARRAY_PUSH(&open, request->from);
    while (open.count > 0) {
        Place *best = open.items;
        ARRAY_FOR_EACH (Place, place, &open)
            if (lengths->to[place->y][place->x] < lengths->to[best->y][best->x])
                best = place;
        Place here = *best;
        *best = open.items[--open.count];
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            Place next;
            if (!world_step(map, here, direction, &next) || !is_allowed(map, request, next))
                continue;
            double *known = &lengths->to[next.y][next.x];
            if (isinf(*known))
                ARRAY_PUSH(&open, next);
            *known = fmin(*known, lengths->to[here.y][here.x] + step_length(direction));
        }
    }
    ARRAY_FREE(&open);
}

static double shortest_arrival(const WorldMap *map, const Lengths *lengths,
                               const PathRequest *request)
{
    double best = INFINITY;
    TileBox box = tile_box_around(request->goal.x, request->goal.y, request->range);
    for (int i = 0; i < box.width * box.depth; i++) {
        Place end = at(box.x + i % box.width, box.y + i / box.width);
        if (request->arrival == PATH_ARRIVE_IN_RANGE || world_can_see(map, end, request->goal))
            best = fmin(best, lengths->to[end.y][end.x]);
    }
    return best;
}

// Checks routes from the request's start to random goals, and counts their outcomes.
static void check_routes(const WorldMap *map, PathRequest request, Rng *rng, int outcomes[])
{
    Pathfinder *finder = pathfinder_create();
    Lengths lengths;
    measure_all(map, &request, &lengths);
    for (int i = 0; i < 60; i++) {
        request.goal = sketch_tangle_place(rng);
        request.range = i % 2 ? rng_range(rng, 1, 4) : 0;
        request.arrival = i % 4 == 1 ? PATH_ARRIVE_IN_SIGHT : PATH_ARRIVE_IN_RANGE;
        request.or_nearest = i % 3 == 0;
        Path path = pathfinder_find(finder, map, &request);
        double length = walk(map, &request, path);
        double best = shortest_arrival(map, &lengths, &request);
        assert_int_equal(path.outcome, isinf(best) ? PATH_NO_ROUTE : PATH_FOUND);
        assert_true(isinf(best) || fabs(length - best) < 1e-6);
        // Only what is avoided or boxed off can leave a search at whatever tile it happened to see.
        if (!request.avoid)
            assert_true(fabs(length - lengths.to[path.end.y][path.end.x]) < 1e-6);
        outcomes[path.outcome]++;
    }
    pathfinder_destroy(finder);
}

TEST(routes_are_as_short_as_dijkstra_finds)
{
    int outcomes[PATH_NO_ROUTE + 1] = {0};
    for (uint64_t seed = 0; seed < TANGLES; seed++) {
        Rng rng = rng_seeded(seed);
        WorldMap *map = sketch_tangle(&rng, 2 + (int)(seed % 30) * 3);
        for (int i = 0; i < 4; i++)
            check_routes(map, (PathRequest){.from = sketch_tangle_place(&rng)}, &rng, outcomes);
        world_map_destroy(map);
    }
    assert_true(outcomes[PATH_FOUND] > 100 * TANGLES && outcomes[PATH_NO_ROUTE] > 20 * TANGLES);
}

// Breakable walls and barrels on SKETCH_TANGLE, and patches of guarded ground.
static Draft *sketch_town(Rng *rng, int count)
{
    const StaticKind *const kinds[] = {&SKETCH_WALL_X, &SKETCH_WALL_Y, &SKETCH_WALL_X,
                                       &SKETCH_WALL_Y, &SKETCH_BARREL, &SKETCH_WAGON};
    Draft *draft = sketch_create();
    draft_paint(draft, draft->box, TERRAIN_WATER);
    draft_paint(draft, SKETCH_TANGLE, TERRAIN_GRASS);
    for (int i = 0; i < count; i++)
        draft_put(draft, kinds[(size_t)i % COUNT_OF(kinds)], sketch_tangle_place(rng));
    for (int32_t radius = 0; radius < 3; radius++) {
        Place place = sketch_tangle_place(rng);
        draft_mark(draft, tile_box_around(place.x, place.y, radius), DRAFT_GUARDED);
    }
    return draft;
}

TEST(routes_round_what_is_avoided_are_as_short_as_dijkstra_finds)
{
    int outcomes[PATH_NO_ROUTE + 1] = {0};
    for (uint64_t seed = 0; seed < TANGLES; seed++) {
        Rng rng = rng_seeded(seed);
        WorldMap *map = sketch_finish(sketch_town(&rng, (int)(seed % 10) * 12));
        Place crowd[32];
        for (size_t i = 0; i < COUNT_OF(crowd); i++)
            crowd[i] = sketch_tangle_place(&rng);
        for (size_t i = 0; i < 4; i++) {
            PathRequest request = {.from = crowd[i], .avoid_guarded = i % 2, .avoid = crowd};
            request.avoid_count = rng_next(&rng) % COUNT_OF(crowd);
            if (i >= 2)
                request.within = tile_box_around(crowd[i].x, crowd[i].y, rng_range(&rng, 3, 16));
            check_routes(map, request, &rng, outcomes);
        }
        world_map_destroy(map);
    }
    assert_true(outcomes[PATH_FOUND] > 100 * TANGLES && outcomes[PATH_NO_ROUTE] > 20 * TANGLES);
}

TEST(routes_follow_walls_that_break_and_regions_that_come_and_go)
{
    int outcomes[PATH_NO_ROUTE + 1] = {0};
    Rng rng = rng_seeded(3);
    Draft *draft = sketch_town(&rng, 200);
    WorldMap *map = draft_to_map(draft);
    for (int round = 0; round < TANGLES; round++) {
        for (int i = 0; i < 8; i++) {
            const DraftStatic *fixture = &draft->statics.items[rng_range(&rng, 0, 199)];
            StaticPatch patch = {.place = fixture->place, .broken = rng_chance(&rng, 1, 2)};
            TEXT_COPY(patch.key, fixture->kind.key);
            assert_true(world_apply_patch(map, &patch));
        }
        RegionId id = region_id_of(sketch_tangle_place(&rng));
        if (round % 4 == 0)
            world_map_drop(map, id);
        else if (!world_map_find(map, id))
            world_map_add(map, draft_cut(draft, id));
        check_routes(map, (PathRequest){.from = sketch_tangle_place(&rng)}, &rng, outcomes);
    }
    assert_true(outcomes[PATH_FOUND] > 5 * TANGLES && outcomes[PATH_NO_ROUTE] > 5 * TANGLES);
    world_map_destroy(map);
    draft_destroy(draft);
}

TEST(a_route_on_a_storey_keeps_to_its_floors)
{
    Draft *draft = sketch_create();
    for (int32_t i = 60; i <= 68; i++) {
        draft_put(draft, &SKETCH_FLOOR, (Place){i, 60, 1});
        draft_put(draft, &SKETCH_FLOOR, (Place){68, i, 1});
    }
    WorldMap *map = sketch_finish(draft);
    Pathfinder *finder = pathfinder_create();
    PathRequest request = {.from = {60, 60, 1}, .goal = {68, 68, 1}};
    assert_true(walk(map, &request, pathfinder_find(finder, map, &request)) == 16);
    request.goal.level = 0;
    assert_int_equal(pathfinder_find(finder, map, &request).outcome, PATH_NO_ROUTE);
    request.from.level = PLACE_MAX_LEVEL + 1;
    assert_int_equal(pathfinder_find(finder, map, &request).outcome, PATH_NO_ROUTE);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

TEST(what_is_loaded_outside_its_box_makes_no_difference_to_a_search)
{
    Rng rng = rng_seeded(8);
    Draft *draft = sketch_town(&rng, 120);
    WorldMap *whole = draft_to_map(draft);
    WorldMap *west = sketch_finish(draft);
    world_map_drop(west, region_id_at(1, 0));
    world_map_drop(west, region_id_at(1, 1));
    Pathfinder *finder = pathfinder_create();
    for (int i = 0; i < 400; i++) {
        PathRequest request = {.from = sketch_tangle_place(&rng), .avoid_guarded = i % 2};
        request.goal = sketch_tangle_place(&rng);
        request.within = (TileBox){0, 0, REGION_TILES - 1, SIDE};
        Path first = pathfinder_find(finder, whole, &request);
        Path second = pathfinder_find(finder, west, &request);
        assert_int_equal(first.outcome, second.outcome);
        assert_int_equal(first.count, second.count);
        assert_int_equal(first.spent, second.spent);
    }
    pathfinder_destroy(finder);
    world_map_destroy(whole);
    world_map_destroy(west);
}

TEST(a_used_pathfinder_gives_the_same_route_as_a_new_one)
{
    Rng rng = rng_seeded(5);
    WorldMap *map = sketch_tangle(&rng, 25);
    Pathfinder *used = pathfinder_create();
    for (int i = 0; i < 100; i++) {
        PathRequest request = {.from = sketch_tangle_place(&rng)};
        request.goal = sketch_tangle_place(&rng);
        Pathfinder *fresh = pathfinder_create();
        Path first = pathfinder_find(used, map, &request);
        Path second = pathfinder_find(fresh, map, &request);
        assert_int_equal(first.count, second.count);
        assert_int_equal(first.spent, second.spent);
        assert_memory_equal(first.steps, second.steps, first.count * sizeof(Direction));
        pathfinder_destroy(fresh);
    }
    pathfinder_destroy(used);
    world_map_destroy(map);
}

TEST(routes_run_straight)
{
    Draft *draft = sketch_create();
    draft_put(draft, &SKETCH_WAGON, at(30, 59));
    WorldMap *map = sketch_finish(draft);
    Pathfinder *finder = pathfinder_create();
    Path open = pathfinder_find(finder, map, &(PathRequest){.from = at(5, 5), .goal = at(120, 45)});
    assert_int_equal(count_turns(open), 1);
    assert_in_range(open.spent, 1, open.count);
    Path round =
        pathfinder_find(finder, map, &(PathRequest){.from = at(20, 60), .goal = at(45, 60)});
    assert_in_range(count_turns(round), 2, 3);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

TEST(a_hopeless_search_fails_at_once_until_a_wall_breaks)
{
    Draft *draft = sketch_create();
    for (int32_t i = 60; i < 68; i++) {
        draft_put(draft, &SKETCH_WALL_X, at(i, 60));
        draft_put(draft, &SKETCH_WALL_X, at(i, 68));
        draft_put(draft, &SKETCH_WALL_Y, at(60, i));
        draft_put(draft, &SKETCH_WALL_Y, at(68, i));
    }
    WorldMap *map = sketch_finish(draft);
    Pathfinder *finder = pathfinder_create();
    PathRequest request = {.from = at(40, 62), .goal = at(60, 62), .arrival = PATH_ARRIVE_IN_REACH};
    Path path = pathfinder_find(finder, map, &request);
    assert_int_equal(path.outcome, PATH_NO_ROUTE);
    assert_int_equal(path.count, 0);
    assert_in_range(path.spent, 1, 8);

    request.or_nearest = true;
    path = pathfinder_find(finder, map, &request);
    assert_int_equal(path.outcome, PATH_NO_ROUTE);
    assert_true(walk(map, &request, path) == 19 && place_equal(path.end, at(59, 62)));

    assert_true(world_apply_patch(map, &(StaticPatch){at(68, 66), "wall_y", .broken = true}));
    assert_int_equal(pathfinder_find(finder, map, &request).outcome, PATH_FOUND);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

TEST(a_search_stops_at_its_budget_and_leads_closer)
{
    Rng rng = rng_seeded(4);
    Draft *draft = sketch_create();
    for (int i = 0; i < SIDE * SIDE / 10; i++) {
        int32_t x = rng_range(&rng, 4, SIDE - 5);
        draft_put(draft, &SKETCH_TREE, at(x, rng_range(&rng, 0, SIDE - 1)));
    }
    WorldMap *map = sketch_finish(draft);
    Pathfinder *finder = pathfinder_create();
    PathRequest request = {.from = at(1, 60), .goal = at(126, 70), .budget = 100};
    Path path = pathfinder_find(finder, map, &request);
    assert_int_equal(path.outcome, PATH_OVER_BUDGET);
    assert_int_equal(path.spent, 100);
    assert_true(walk(map, &request, path) > 10 && place_distance(path.end, request.goal) < 115);
    request.budget = UINT32_MAX;
    assert_int_equal(pathfinder_find(finder, map, &request).outcome, PATH_FOUND);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

TEST(an_attacker_goes_round_a_fence_but_strikes_it_from_its_own_side)
{
    Draft *draft = sketch_create();
    for (int32_t x = 10; x <= 20; x++)
        draft_put(draft, &SKETCH_FENCE_X, at(x, 10));
    WorldMap *map = sketch_finish(draft);
    Pathfinder *finder = pathfinder_create();
    PathRequest request = {.from = at(15, 9), .goal = at(15, 10), .arrival = PATH_ARRIVE_IN_REACH};
    Path path = pathfinder_find(finder, map, &request);
    assert_int_equal(path.outcome, PATH_FOUND);
    assert_true(walk(map, &request, path) > 10);
    assert_true(world_in_melee_reach(map, path.end, request.goal));

    request = (PathRequest){.from = at(15, 2), .arrival = PATH_ARRIVE_AT_STATIC};
    request.target = world_find_static(map, at(15, 10), "fence_x");
    assert_true(place_equal(pathfinder_find(finder, map, &request).end, at(15, 9)));
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_as_short_as_dijkstra_finds),
        cmocka_unit_test(routes_round_what_is_avoided_are_as_short_as_dijkstra_finds),
        cmocka_unit_test(routes_follow_walls_that_break_and_regions_that_come_and_go),
        cmocka_unit_test(a_route_on_a_storey_keeps_to_its_floors),
        cmocka_unit_test(what_is_loaded_outside_its_box_makes_no_difference_to_a_search),
        cmocka_unit_test(a_used_pathfinder_gives_the_same_route_as_a_new_one),
        cmocka_unit_test(routes_run_straight),
        cmocka_unit_test(a_hopeless_search_fails_at_once_until_a_wall_breaks),
        cmocka_unit_test(a_search_stops_at_its_budget_and_leads_closer),
        cmocka_unit_test(an_attacker_goes_round_a_fence_but_strikes_it_from_its_own_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

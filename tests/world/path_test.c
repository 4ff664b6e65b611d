#include "support/test.h"

#include <math.h>

#include "support/sketch.h"
#include "world/path.h"
#include "world/sight.h"
#include "world/step.h"

enum {
    SIDE = 2 * REGION_TILES
};

static Place at(int32_t x, int32_t y)
{
    return (Place){x, y, 0};
}

static double step_length(Direction direction)
{
    return direction_is_diagonal(direction) ? sqrt(2) : 1;
}

// Walks the path under the step rule and returns its length.
static double walk(const WorldMap *map, const PathRequest *request, Path path)
{
    Place place = request->from;
    double length = 0;
    for (size_t i = 0; i < path.count; i++) {
        assert_true(world_step(map, place, path.steps[i], &place));
        assert_false(request->avoid && request->avoid(request->context, place));
        assert_false(request->avoid_guarded && world_is_guarded(map, place));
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

// The reference: relax every step until nothing improves.
static void measure_all(const WorldMap *map, Place from, Lengths *lengths)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        lengths->to[i / SIDE][i % SIDE] = INFINITY;
    lengths->to[from.y][from.x] = 0;
    TileBox box = SKETCH_TANGLE;
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < box.width * box.depth * DIRECTION_COUNT; i++) {
            int tile = i / DIRECTION_COUNT;
            Place place = at(box.x + tile % box.width, box.y + tile / box.width);
            Direction direction = (Direction)(i % DIRECTION_COUNT);
            double length = lengths->to[place.y][place.x] + step_length(direction);
            if (world_step(map, place, direction, &place) &&
                length < lengths->to[place.y][place.x] - 1e-9) {
                lengths->to[place.y][place.x] = length;
                improved = true;
            }
        }
    }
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

TEST(routes_are_as_short_as_a_plain_search_finds)
{
    Pathfinder *finder = pathfinder_create();
    Lengths lengths;
    int outcomes[PATH_NO_ROUTE + 1] = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Rng rng = rng_seeded(seed);
        WorldMap *map = sketch_tangle(&rng, 10 + (int)seed * 3);
        PathRequest request = {.from = sketch_tangle_place(&rng)};
        measure_all(map, request.from, &lengths);
        for (int i = 0; i < 40; i++) {
            request.goal = sketch_tangle_place(&rng);
            request.range = i % 2 ? rng_range(&rng, 1, 4) : 0;
            request.arrival = i % 4 == 1 ? PATH_ARRIVE_IN_SIGHT : PATH_ARRIVE_IN_RANGE;
            Path path = pathfinder_find(finder, map, &request);
            double length = walk(map, &request, path);
            double best = shortest_arrival(map, &lengths, &request);
            assert_int_equal(path.outcome, isinf(best) ? PATH_NO_ROUTE : PATH_FOUND);
            assert_true(isinf(best) || fabs(length - best) < 1e-6);
            outcomes[path.outcome]++;
        }
        world_map_destroy(map);
    }
    assert_true(outcomes[PATH_FOUND] > 400 && outcomes[PATH_NO_ROUTE] > 40);
    pathfinder_destroy(finder);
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
    assert_int_equal(open.expanded, open.count);
    Path round =
        pathfinder_find(finder, map, &(PathRequest){.from = at(20, 60), .goal = at(45, 60)});
    assert_in_range(count_turns(round), 2, 3);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

TEST(a_hopeless_search_stops_at_its_budget_and_gets_close)
{
    Draft *draft = sketch_create();
    draft_paint(draft, tile_box_around(60, 60, 3), TERRAIN_WATER);
    WorldMap *map = sketch_finish(draft);
    Pathfinder *finder = pathfinder_create();
    PathRequest request = {.from = at(40, 60), .goal = at(60, 60), .budget = 300};
    Path path = pathfinder_find(finder, map, &request);
    assert_int_equal(path.outcome, PATH_OVER_BUDGET);
    assert_int_equal(path.expanded, 300);
    walk(map, &request, path);
    assert_true(place_equal(path.end, at(56, 60)));

    request.budget = UINT32_MAX;
    assert_int_equal(pathfinder_find(finder, map, &request).outcome, PATH_NO_ROUTE);
    request = (PathRequest){.from = at(40, 60), .goal = {40, 60, 1}, .budget = 10};
    assert_int_not_equal(pathfinder_find(finder, map, &request).outcome, PATH_FOUND);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

static bool is_in_box(void *box, Place place)
{
    return tile_box_contains(*(const TileBox *)box, place.x, place.y);
}

TEST(routes_keep_off_guarded_ground_and_what_the_caller_avoids)
{
    Draft *draft = sketch_create();
    draft_mark(draft, tile_box_around(30, 30, 4), DRAFT_GUARDED);
    WorldMap *map = sketch_finish(draft);
    Pathfinder *finder = pathfinder_create();
    TileBox crowd = tile_box_around(45, 30, 6);
    PathRequest request = {.from = at(20, 30), .goal = at(60, 30)};
    assert_true(walk(map, &request, pathfinder_find(finder, map, &request)) == 40);
    request.avoid_guarded = true;
    request.avoid = is_in_box;
    request.context = &crowd;
    Path path = pathfinder_find(finder, map, &request);
    assert_int_equal(path.outcome, PATH_FOUND);
    assert_true(walk(map, &request, path) > 44);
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
        cmocka_unit_test(routes_are_as_short_as_a_plain_search_finds),
        cmocka_unit_test(a_used_pathfinder_gives_the_same_route_as_a_new_one),
        cmocka_unit_test(routes_run_straight),
        cmocka_unit_test(a_hopeless_search_stops_at_its_budget_and_gets_close),
        cmocka_unit_test(routes_keep_off_guarded_ground_and_what_the_caller_avoids),
        cmocka_unit_test(an_attacker_goes_round_a_fence_but_strikes_it_from_its_own_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the world costs: baking it, decoding a region, and the rules that run many times a tick.
#include <stdio.h>

#include "atlas/atlas.h"
#include "base/clock.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/rng.h"
#include "world/path.h"
#include "world/sight.h"
#include "world/step.h"

enum {
    WORLD_SIZE = 1024,
    QUERIES = 1000000,
    SEARCHES = 5000,
    VIEW_RADIUS = 18,
    CREATURE_BUDGET = 1000,
};

static Place place_near(Place centre, int32_t radius, Rng *rng)
{
    int32_t x = centre.x + rng_range(rng, -radius, radius);
    return (Place){x, centre.y + rng_range(rng, -radius, radius), 0};
}

static void report(const char *what, double started, int count)
{
    printf("%-44s %10.3f us\n", what, (clock_cpu_seconds() - started) * 1e6 / count);
}

static void measure_rules(const WorldMap *map, Place start)
{
    Rng rng = rng_seeded(1);
    double started = clock_cpu_seconds();
    for (int i = 0; i < QUERIES; i++)
        world_step(map, place_near(start, REGION_TILES, &rng), (Direction)(i % DIRECTION_COUNT),
                   NULL);
    report("world: a step", started, QUERIES);

    started = clock_cpu_seconds();
    for (int i = 0; i < QUERIES; i++) {
        Place from = place_near(start, REGION_TILES, &rng);
        world_can_see(map, from, place_near(from, VIEW_RADIUS, &rng));
    }
    report("world: sight within a view", started, QUERIES);
}

static void measure_paths(const WorldMap *map, Place start)
{
    Rng rng = rng_seeded(2);
    Pathfinder *finder = pathfinder_create();
    double started = clock_cpu_seconds();
    for (int i = 0; i < SEARCHES; i++) {
        PathRequest request = {.from = place_near(start, VIEW_RADIUS, &rng), .range = 1};
        request.goal = place_near(request.from, VIEW_RADIUS, &rng);
        request.budget = CREATURE_BUDGET;
        pathfinder_find(finder, map, &request);
    }
    report("world: a route within a view, in the village", started, SEARCHES);

    PathRequest hopeless = {
        .from = start, .goal = {start.x, start.y, 1}, .budget = CREATURE_BUDGET};
    hopeless.within = tile_box_grown(region_box(region_id_of(start)), REGION_TILES - 1);
    started = clock_cpu_seconds();
    for (int i = 0; i < SEARCHES; i++)
        pathfinder_find(finder, map, &hopeless);
    report("world: a hopeless search", started, SEARCHES);
    pathfinder_destroy(finder);
}

int main(void)
{
    Error err;
    FilePath content = folders_content();
    double started = clock_cpu_seconds();
    BakedWorld *world = atlas_generate(&(AtlasDesc){.seed = ATLAS_DEFAULT_SEED,
                                                    .size = WORLD_SIZE,
                                                    .content_folder = content.text},
                                       &err);
    WorldMap *map = world_map_create();
    bool ok = world != NULL;
    if (ok) {
        int regions = (WORLD_SIZE / REGION_TILES) * (WORLD_SIZE / REGION_TILES);
        report("world: baking a region", started, regions);
        started = clock_cpu_seconds();
        ok = baked_world_load(world, (TileBox){0, 0, WORLD_SIZE, WORLD_SIZE}, map, &err);
        report("world: decoding and adding a region", started, regions);
    }
    if (ok) {
        measure_rules(map, baked_world_manifest(world)->start);
        measure_paths(map, baked_world_manifest(world)->start);
    } else {
        log_error("%s", err.text);
    }
    world_map_destroy(map);
    baked_world_destroy(world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Short runs of the simulator. `make soak` runs a thousand full ones.
#include "support/test.h"

#include <inttypes.h>

#include "support/shard.h"
#include "trials/simulate/simulate.h"

enum {
    SEEDS = 30,
    FAULT_SECONDS = 5
};

typedef struct Stage {
    Catalog *catalog;
    BakedWorld *world;
} Stage;

static Stage stage_create(void)
{
    Error err;
    Stage stage = {test_catalog(), simulation_world(&err)};
    REQUIRE(stage.world);
    return stage;
}

static void stage_destroy(Stage stage)
{
    baked_world_destroy(stage.world);
    catalog_destroy(stage.catalog);
}

static SimulationReport run_seed(Stage stage, uint64_t seed)
{
    SimulationReport report =
        simulation_run(&(SimulationDesc){seed, FAULT_SECONDS, stage.catalog, stage.world});
    if (!report.ok)
        fail_msg("felucca-tool simulate --seed %" PRIu64 " --seconds %d: %s", seed, FAULT_SECONDS,
                 report.failure.text);
    return report;
}

TEST(the_shard_keeps_its_promises_under_faults)
{
    Stage stage = stage_create();
    SimulationCounts total = {0};
    int profiles[SIMULATION_LONE + 1] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        SimulationReport report = run_seed(stage, seed);
        profiles[report.profile]++;
#define ADD_COUNT(name) total.name += report.counts.name;
        SIMULATION_COUNTS(ADD_COUNT)
    }
    // The runs must really have been through something.
    assert_true(profiles[SIMULATION_HARSH] && profiles[SIMULATION_GENTLE]);
    assert_true(total.faults > 2 * SEEDS && total.acknowledged_moves > 10 * SEEDS);
    assert_true(total.transfers > SEEDS && total.migrations > 0 && total.doubtful_moves > 0);
    assert_true(total.casts > SEEDS && total.wounds > SEEDS && total.deaths > 0);
    assert_true(total.followers_seen > 0 && total.placings_seen > 0);
    assert_true(total.shop_deals > 0 && total.trades > 0);
    assert_true(total.market_orders > SEEDS && total.market_fees > 0);
    assert_true(total.pieces_built > 0);
    stage_destroy(stage);
}

TEST(a_seed_gives_the_same_run_and_another_seed_another)
{
    Stage stage = stage_create();
    uint64_t first = run_seed(stage, 101).hash;
    assert_int_not_equal(run_seed(stage, 102).hash, first);
    assert_int_equal(run_seed(stage, 101).hash, first);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shard_keeps_its_promises_under_faults),
        cmocka_unit_test(a_seed_gives_the_same_run_and_another_seed_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

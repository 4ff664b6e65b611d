// The questing bot on a generated island, with a player's commands alone. `make soak` plays all ten
// chains on three larger ones.
#include "bots/adventurer/adventurer.h"

#include "atlas/atlas.h"
#include "base/folders.h"
#include "support/shard.h"
#include "support/test.h"
#include "trials/scenario/errantry.h"

TEST(a_newcomer_finishes_a_chain_and_steps_off_its_bosss_marks)
{
    Error err;
    Catalog *catalog = test_catalog();
    BakedWorld *world =
        atlas_generate(&(AtlasDesc){1, 1024, .content_folder = folders_content().text}, &err);
    REQUIRE(world);

    // This chain has all seven kinds of step.
    ErrantryReport report = errantry_run(&(ErrantryDesc){catalog, world, "durn", "warrior", 1});
    if (!report.ok)
        fail_msg("%s", report.failure.text);
    assert_int_equal(report.steps, 10);
    assert_true(report.level >= 6);
    assert_true(report.record.dodges > 0);

    baked_world_destroy(world);
    catalog_destroy(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_finishes_a_chain_and_steps_off_its_bosss_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The demos, playing themselves on the real gateway and sim.
#include "base/folders.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/shard.h"
#include "support/test.h"
#include "trials/scenario/bout.h"

enum {
    SEEDS = 10,
    LONGEST_MS = 120000,
    NEVER = -1,
};

typedef struct Stand {
    Catalog *catalog;
    Scenario scenario;
} Stand;

static Stand load(const char *name)
{
    Stand stand = {test_catalog()};
    Error err;
    if (!scenario_load(&stand.scenario, folders_content().text, name, stand.catalog, &err))
        test_fail(err.text, __FILE__, __LINE__);
    return stand;
}

static void unload(Stand *stand)
{
    scenario_free(&stand->scenario);
    catalog_destroy(stand->catalog);
}

static Bout *fight(const Stand *stand, uint64_t seed)
{
    Error err;
    Bout *bout = bout_create(&(BoutDesc){&stand->scenario, stand->catalog, NULL, seed, true}, &err);
    if (!bout || !bout_run(bout, LONGEST_MS, &err))
        test_fail(err.text, __FILE__, __LINE__);
    return bout;
}

static int64_t when(const Moments *moments, const char *key)
{
    ARRAY_FOR_EACH (const Moment, moment, moments)
        if (text_equal(moment->key, key))
            return moment->ms;
    return NEVER;
}

static bool tells_the_whole_story(const BoutReport *report)
{
    int64_t keg = when(&report->powers, "plant_keg"),
            breach = when(&report->breakages, "door_shut_x"),
            wall = when(&report->powers, "wall_of_stone"),
            last_stand = when(&report->powers, "mega_explosion");
    return keg != NEVER && breach > keg && wall > breach && last_stand > wall;
}

TEST(on_most_seeds_the_cabin_has_keg_breach_wall_and_last_stand_and_breaks_forty_objects)
{
    Stand stand = load("cabin");
    int wrecked = 0, whole = 0, all_dead = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Bout *bout = fight(&stand, seed);
        wrecked += bout->report.broken >= 40;
        whole += tells_the_whole_story(&bout->report);
        all_dead += bout->report.outcome == BOUT_NO_SURVIVORS;
        bout_destroy(bout);
    }
    assert_in_range(all_dead, SEEDS / 2, SEEDS);
    assert_in_range(wrecked, SEEDS * 8 / 10, SEEDS);
    assert_in_range(whole, SEEDS * 7 / 10, SEEDS);
    unload(&stand);
}

TEST(the_camp_is_fought_to_an_end_and_a_seed_repeats_it)
{
    Stand stand = load("camp");
    Bout *first = fight(&stand, 3), *again = fight(&stand, 3), *other = fight(&stand, 4);
    assert_true(first->report.outcome != BOUT_UNDECIDED && first->report.foes_slain > 0);
    assert_int_equal(first->report.ms, again->report.ms);
    assert_int_equal(first->report.broken, again->report.broken);
    assert_int_not_equal(first->report.ms, other->report.ms);
    bout_destroy(first);
    bout_destroy(again);
    bout_destroy(other);
    unload(&stand);
}

TEST(a_name_that_is_no_scenario_is_refused)
{
    static const char *const names[] = {"castle", "../callings", ""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Scenario scenario;
        Error err;
        assert_false(scenario_load(&scenario, folders_content().text, names[i], NULL, &err));
        assert_contains(err.text, "there is no scenario");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            on_most_seeds_the_cabin_has_keg_breach_wall_and_last_stand_and_breaks_forty_objects),
        cmocka_unit_test(the_camp_is_fought_to_an_end_and_a_seed_repeats_it),
        cmocka_unit_test(a_name_that_is_no_scenario_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the design promises of every world, on three seeds.
#include "support/test.h"

#include <string.h>

#include "atlas/ground/geography.h"
#include "atlas/land/land.h"
#include "atlas/maps/maps.h"
#include "atlas/places/planning.h"
#include "base/folders.h"
#include "base/text.h"

enum {
    SEEDS = 3,
    SIZE = 2048
};

static int plan_worlds(void **state)
{
    static Plan *plans[SEEDS];
    static FilePath content;
    content = folders_content();
    for (int i = 0; i < SEEDS; i++) {
        Error err;
        if (!(plans[i] = plan_create((uint64_t)i + 1, SIZE, content.text, &err)))
            test_fail(err.text, __FILE__, __LINE__);
    }
    *state = plans;
    return 0;
}

static int destroy_worlds(void **state)
{
    for (int i = 0; i < SEEDS; i++)
        plan_destroy(((Plan **)*state)[i]);
    return 0;
}

#define FOR_EACH_PLAN(plan)                \
    for (Plan **plan##_at = *state, *plan; \
         plan##_at < (Plan **)*state + SEEDS && (plan = *plan##_at); plan##_at++)

static const ChartCell *cell_at(const Plan *plan, Place place)
{
    return chart_cell_at(&plan->chart, place.x, place.y);
}

// Of one resource, or with no key of a group.
static int count_deposits(const Plan *plan, Realm realm, const char *key, ResourceGroup group)
{
    int count = 0;
    ARRAY_FOR_EACH (const Deposit, deposit, &plan->deposits)
        count +=
            cell_at(plan, deposit->place)->realm == realm &&
            (key ? text_equal(deposit->resource->key, key) : deposit->resource->group == group);
    return count;
}

TEST(each_realm_lacks_what_another_has)
{
    FOR_EACH_PLAN (plan) {
        assert_true(count_deposits(plan, REALM_KARRAK, NULL, RESOURCE_RARE_ORE) > 0);
        assert_int_equal(count_deposits(plan, REALM_AELWYN, NULL, RESOURCE_RARE_ORE), 0);
        assert_int_equal(count_deposits(plan, REALM_AELWYN, NULL, RESOURCE_TREASURE), 0);
        assert_true(count_deposits(plan, REALM_AELWYN, "yew", 0) > 0);
        assert_int_equal(count_deposits(plan, REALM_KARRAK, "yew", 0), 0);
        assert_true(count_deposits(plan, REALM_AELWYN, "grain", 0) >
                    2 * count_deposits(plan, REALM_KARRAK, "grain", 0));
        for (Realm realm = 0; realm < REALM_COUNT; realm++)
            assert_int_equal(count_deposits(plan, realm, "sulfurous_ash", 0) > 0,
                             realm == REALM_ISLES);
    }
}

TEST(the_capitals_face_each_other_across_the_sunder)
{
    FOR_EACH_PLAN (plan) {
        const Town *north = settlements_capital(plan, REALM_KARRAK);
        const Town *south = settlements_capital(plan, REALM_AELWYN);
        REQUIRE(north && south);
        assert_true(north->centre.y < south->centre.y);
        assert_int_equal(cell_at(plan, plan->start)->realm, REALM_AELWYN);
        assert_int_equal(cell_at(plan, plan->start)->danger, 1);

        int32_t cells[REALM_COUNT] = {0}, sunder = 0, bridged = 0;
        for (const ChartCell *cell = plan->chart.cells;
             cell < plan->chart.cells + plan->chart.count; cell++) {
            cells[cell->realm]++;
            sunder += cell->river == RIVER_SUNDER;
            bridged += cell->river == RIVER_SUNDER && cell->roads;
            assert_int_equal(cell->realm == REALM_ISLES, cell->landmass > CHART_MAIN_ISLAND);
            assert_int_equal(cell->danger > 0 && cell->province > 0, cell->inland > 0);
        }
        for (Realm realm = 0; realm < REALM_COUNT; realm++)
            assert_true(cells[realm] > 0);
        assert_true(sunder * CHART_CELL_TILES > SIZE / 4 && bridged > 0);
    }
}

TEST(roads_and_ferries_join_every_place_to_the_start)
{
    FOR_EACH_PLAN (plan) {
        assert_true(plan->towns.count >= 8 && plan->dungeons.count >= 5 && plan->ferries.count > 0);
        ARRAY_FOR_EACH (const Town, town, &plan->towns)
            assert_true(cell_at(plan, town->centre)->reachable &&
                        (town->home || town->approaches.count > 0));
        ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
            assert_true(cell_at(plan, wilds_dungeon_gate(dungeon))->reachable);
        ARRAY_FOR_EACH (const Ferry, ferry, &plan->ferries)
            assert_true(cell_at(plan, plan->landings.items[ferry->from].inland)->reachable);
    }
}

TEST(a_beached_site_lies_on_dry_land_by_the_sea)
{
    int beached = 0;
    FOR_EACH_PLAN (plan) {
        ARRAY_FOR_EACH (const Site, site, &plan->sites) {
            if (!site->kind->beached)
                continue;
            float inland = geography_at(&plan->chart, site->outline.x, site->outline.y).inland;
            assert_true(inland > 6 && inland < 14);
            beached++;
        }
    }
    assert_true(beached >= SEEDS);
}

TEST(no_two_places_share_a_name)
{
    FOR_EACH_PLAN (plan) {
        WorldManifest manifest = {0};
        plan_describe(plan, &manifest);
        ARRAY_FOR_EACH (const Landmark, place, &manifest.places)
            for (const Landmark *other = manifest.places.items; other < place; other++)
                assert_string_not_equal(place->name, other->name);
        world_manifest_free(&manifest);
    }
}

TEST(the_north_is_colder_than_the_south)
{
    FOR_EACH_PLAN (plan) {
        Overview overview = maps_overview(&plan->chart);
        int32_t middle = overview.side / 2, reach = overview.side / 12;
        Climate north = overview_climate(&overview, middle, overview.side / 4, reach, (Climate){0});
        Climate south =
            overview_climate(&overview, middle, overview.side * 3 / 4, reach, (Climate){0});
        assert_true(north.temperature < 4 && south.temperature > 11);
        overview_free(&overview);
    }
}

TEST(a_name_on_a_parchment_stays_text)
{
    Buffer svg = {0};
    maps_write_parchment(*(Plan **)*state, "<b>Fish & Chips</b>", 1, &svg);
    assert_contains(buffer_text(&svg), "&#60;b&#62;Fish &#38; Chips");
    assert_null(strstr(buffer_text(&svg), "<b>"));
    buffer_free(&svg);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_realm_lacks_what_another_has),
        cmocka_unit_test(the_capitals_face_each_other_across_the_sunder),
        cmocka_unit_test(roads_and_ferries_join_every_place_to_the_start),
        cmocka_unit_test(a_beached_site_lies_on_dry_land_by_the_sea),
        cmocka_unit_test(no_two_places_share_a_name),
        cmocka_unit_test(the_north_is_colder_than_the_south),
        cmocka_unit_test(a_name_on_a_parchment_stays_text),
    };
    return cmocka_run_group_tests(tests, plan_worlds, destroy_worlds);
}

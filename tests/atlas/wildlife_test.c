// The spawn plan, over every region of one world.
#include "support/test.h"

#include "atlas/parcel.h"
#include "base/folders.h"

enum {
    SIZE = 1536
};

typedef struct Census {
    const Plan *plan;
    int32_t regions[LORE_MAX_DANGER + 1], parties[LORE_MAX_DANGER + 1];
    int32_t herds, patrols, garrisons, chests, first_horses;
} Census;

static bool is_at_site(const Plan *plan, Place place)
{
    ARRAY_FOR_EACH (const Site, site, &plan->sites)
        if (place_distance(place, (Place){(int32_t)site->outline.x, (int32_t)site->outline.y}) <= 6)
            return true;
    return false;
}

static void count_band(Census *census, const Region *region, const Spawn *spawn)
{
    const Plan *plan = census->plan;
    const SpeciesDef *species = catalog_species(plan->catalog, spawn->species);
    int32_t tile = region_tile_index(spawn->place.x, spawn->place.y);
    bool by_farm = species->taming.ride_step_ms && place_distance(spawn->place, plan->start) < 32;
    assert_true(by_farm || !region->guarded[tile]);
    census->first_horses += by_farm ? spawn->count : 0;
    if (spawn->kind == SPAWN_PARTY) {
        assert_true(species->danger <= spawn->danger + 2);
        assert_true(place_distance(spawn->place, plan->start) >= 64);
        assert_int_not_equal(region->terrain[tile], TERRAIN_COBBLESTONES);
        census->patrols += spawn->waypoint_count > 0;
        census->parties[spawn->danger] += !spawn->waypoint_count;
    } else if (species->danger > 1) {
        assert_true(is_at_site(plan, spawn->place));
        census->garrisons++;
    } else {
        census->herds++;
    }
    for (const Spawn *other = region->spawns.items; other < spawn; other++)
        if (spawn->kind == SPAWN_PARTY && other->kind != SPAWN_CHEST && other->place.level == 0)
            assert_true(place_distance(other->place, spawn->place) >= 12);
}

static void count_region(Census *census, const Region *region)
{
    int32_t creatures = 0;
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns) {
        if (spawn->place.level < 0)
            continue;
        census->chests += spawn->kind == SPAWN_CHEST;
        if (spawn->kind == SPAWN_CHEST)
            continue;
        creatures += spawn->count;
        if (spawn == region->spawns.items || !place_equal(spawn[-1].place, spawn->place))
            count_band(census, region, spawn);
    }
    assert_true(creatures <= 28);
}

TEST(the_wild_is_settled_by_its_danger_and_its_camps_are_manned)
{
    Plan *plan = plan_create(1, SIZE, folders_content().text, NULL);
    REQUIRE(plan);
    Census census = {plan};
    for (int32_t y = REGION_TILES / 2; y < SIZE; y += REGION_TILES) {
        for (int32_t x = REGION_TILES / 2; x < SIZE; x += REGION_TILES) {
            const ChartCell *cell = chart_cell_at(&plan->chart, x, y);
            if (cell->inland <= 0)
                continue;
            Region *region = parcel_make_region(plan, region_id_of((Place){x, y}));
            census.regions[cell->danger]++;
            count_region(&census, region);
            region_destroy(region);
        }
    }
    assert_true(census.herds > 50 && census.patrols > 5 && census.garrisons && census.chests);
    assert_int_equal(census.first_horses, 3);
    assert_in_range(100 * census.parties[1] / census.regions[1], 5, 60);
    assert_in_range(100 * census.parties[3] / census.regions[3], 100, 220);
    plan_destroy(plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wild_is_settled_by_its_danger_and_its_camps_are_manned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

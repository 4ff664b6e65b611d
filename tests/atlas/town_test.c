#include "atlas/towns/town.h"

#include <string.h>

#include "atlas/parcel.h"
#include "atlas/towns/works.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "support/test.h"
#include "world/step.h"

enum {
    SEEDS = 3,
    SIZE = 2048,
};

static int make_plans(void **state)
{
    Plan **plans = *state = MEMORY_NEW_ARRAY(Plan *, SEEDS);
    FilePath content = folders_content();
    for (int i = 0; i < SEEDS; i++) {
        Error err = {0};
        plans[i] = plan_create((uint64_t)i + 1, SIZE, content.text, &err);
        assert_string_equal(err.text, "");
        plans[i]->content_folder = NULL;
    }
    return 0;
}

static int destroy_plans(void **state)
{
    Plan **plans = *state;
    for (int i = 0; i < SEEDS; i++)
        plan_destroy(plans[i]);
    free(plans);
    return 0;
}

static void for_each_town(void **state, void (*check)(const Plan *, const Town *))
{
    Plan **plans = *state;
    for (int i = 0; i < SEEDS; i++) {
        assert_true(plans[i]->towns.count > 3);
        ARRAY_FOR_EACH (const Town, town, &plans[i]->towns)
            if (!town->home)
                check(plans[i], town);
    }
}

static bool *cell(bool *cells, TileBox box, Place place)
{
    return &cells[(place.y - box.y) * box.width + place.x - box.x];
}

// The ground that can be walked to from the square, with the gateways open or shut. The caller
// frees it.
static bool *walk_from_square(const Town *town, bool gates_shut)
{
    TileBox box = town->draft->box;
    WorldMap *map = draft_to_map(town->draft);
    bool *reached = MEMORY_NEW_ARRAY(bool, (size_t)box.width *(size_t)box.depth);
    ARRAY_FOR_EACH (const DraftStatic, fixture, &town->draft->statics) {
        TileBox way = {fixture->place.x, fixture->place.y, fixture->kind.width,
                       fixture->kind.depth};
        if (gates_shut && strstr(fixture->kind.key, "_gate_"))
            BOX_FOR_EACH (at, way)
                *cell(reached, box, at) = true;
    }
    ARRAY(Place) queue = {0};
    assert_true(world_can_stand(map, town->square));
    ARRAY_PUSH(&queue, town->square);
    for (size_t head = 0; head < queue.count; head++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Place to;
            if (direction_is_diagonal(way) || !world_step(map, queue.items[head], way, &to) ||
                to.level != 0 || !tile_box_contains(box, to.x, to.y) || *cell(reached, box, to))
                continue;
            *cell(reached, box, to) = true;
            ARRAY_PUSH(&queue, to);
        }
    }
    ARRAY_FREE(&queue);
    world_map_destroy(map);
    return reached;
}

static void check_ways(const Plan *plan, const Town *town)
{
    (void)plan;
    TileBox box = town->draft->box;
    bool *reached = walk_from_square(town, false);
    ARRAY_FOR_EACH (const Approach, approach, &town->approaches)
        if (!*cell(reached, box, approach->place))
            fail_msg("%s: no way to the road at %d,%d", town->name, approach->place.x,
                     approach->place.y);
    bool entered[TOWN_BUILDING_IDS] = {0};
    ARRAY_FOR_EACH (const Building, building, &town->draft->buildings)
        BOX_FOR_EACH (at, tile_box_grown(building->box, -1))
            entered[building->id % TOWN_BUILDING_IDS] |= *cell(reached, box, at);
    ARRAY_FOR_EACH (const Building, building, &town->draft->buildings)
        if (!entered[building->id % TOWN_BUILDING_IDS])
            fail_msg("%s: no way into the building at %d,%d", town->name, building->box.x,
                     building->box.y);
    int32_t planks = 0;
    ARRAY_FOR_EACH (const DraftStatic, fixture, &town->draft->statics)
        planks +=
            strncmp(fixture->kind.key, "wharf", 5) == 0 && *cell(reached, box, fixture->place);
    if (town->port && planks < 10)
        fail_msg("%s: no pier to walk on", town->name);
    free(reached);
}

TEST(roads_lead_to_the_square_every_building_and_the_piers)
{
    for_each_town(state, check_ways);
}

// Some benches are found nowhere else for certain, and they stand with all the others.
static void check_workshop(const Plan *plan, const Town *town)
{
    (void)plan;
    if (town->tier == TIER_VILLAGE || town->tier == TIER_FORT)
        return;
    bool *reached = walk_from_square(town, false), found = false;
    ARRAY_FOR_EACH (const DraftStatic, fixture, &town->draft->statics) {
        Place front = {fixture->place.x, fixture->place.y + 1, 0};
        found |= strcmp(fixture->kind.key, "fletchers_bench_s") == 0 && !fixture->building &&
                 *cell(reached, town->draft->box, front);
    }
    if (!found)
        fail_msg("%s: no common workshop to walk to", town->name);
    free(reached);
}

TEST(every_town_has_a_workshop_for_all_crafts)
{
    for_each_town(state, check_workshop);
}

static void check_wall(const Plan *plan, const Town *town)
{
    (void)plan;
    if (town->port || town->tier == TIER_TOWN || town->tier == TIER_VILLAGE)
        return;
    bool *reached = walk_from_square(town, true);
    ARRAY_FOR_EACH (const Approach, approach, &town->approaches)
        if (*cell(reached, town->draft->box, approach->place))
            fail_msg("%s: the wall has a hole", town->name);
    free(reached);
}

TEST(a_walled_town_is_left_only_by_its_gates)
{
    for_each_town(state, check_wall);
}

static void check_law_and_plots(const Plan *plan, const Town *town)
{
    const DraftTile *square = draft_tile(town->draft, town->square.x, town->square.y);
    assert_int_equal(!(square->marks & DRAFT_GUARDED), plan->lore->realms[town->realm].lawless);
    assert_true(town->buildings >= 2);
    int32_t all = town->buildings + town->plots;
    if (all > 11)
        assert_in_range(town->plots * 100 / all, 10, 20);
}

TEST(guards_follow_the_law_and_some_plots_are_free)
{
    for_each_town(state, check_law_and_plots);
}

static int32_t count_props(const Town *town, const char *key)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const DraftStatic, fixture, &town->draft->statics)
        count += strcmp(fixture->kind.key, key) == 0;
    return count;
}

static int32_t count_lots(const Town *town, const char *kind)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const Lot, lot, &town->lots)
        count += strcmp(lot->kind, kind) == 0;
    return count;
}

static void check_lots(const Plan *plan, const Town *town)
{
    (void)plan;
    assert_int_equal(town->lots.count, town->buildings + town->plots);
    assert_int_equal(count_lots(town, ""), town->plots);
    bool *reached = walk_from_square(town, false);
    ARRAY_FOR_EACH (const Lot, lot, &town->lots) {
        Place way_in = lot->kind[0] ? lot->door : box_middle(lot->box);
        assert_true(tile_box_distance(lot->box, way_in.x, way_in.y) <= 1);
        if (!*cell(reached, town->draft->box, way_in))
            fail_msg("%s: no way to %d,%d", town->name, way_in.x, way_in.y);
    }
    free(reached);
}

TEST(every_door_and_free_plot_is_listed_and_can_be_walked_to)
{
    for_each_town(state, check_lots);
}

// Each stair is climbed from its lowest step, and then left sideways for the wall.
static void check_ramparts(const Plan *plan, const Town *town)
{
    (void)plan;
    WorldMap *map = draft_to_map(town->draft);
    bool *reached = walk_from_square(town, false);
    int32_t stairs = 0;
    ARRAY_FOR_EACH (const DraftStatic, step, &town->draft->statics) {
        if (!strstr(step->kind.key, "rampart_stair") || step->variant % (WALL_STAIR_TILES - 1))
            continue;
        stairs++;
        assert_true(*cell(reached, town->draft->box, step->place));
        Place landing = world_flight_end(map, step->place, true), to;
        int32_t ways_up = 0;
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2)
            ways_up += world_step(map, landing, way, &to) &&
                       world_stand_height(map, to) > world_stand_height(map, landing);
        assert_int_equal(landing.level, 1);
        assert_int_equal(ways_up, 1);
    }
    if (count_props(town, "rampart_x") > 0 && stairs == 0)
        fail_msg("%s: no stair to its ramparts", town->name);
    free(reached);
    world_map_destroy(map);
}

TEST(ramparts_can_be_climbed)
{
    for_each_town(state, check_ramparts);
}

static void check_culture(const Plan *plan, const Town *town)
{
    (void)plan;
    static const char *const PEOPLES[CULTURE_COUNT] = {"_karrish", "_aelwyn", "_imperial",
                                                       "_orcish"};
    int32_t own = 0;
    ARRAY_FOR_EACH (const DraftStatic, fixture, &town->draft->statics) {
        for (Culture culture = 0; culture < CULTURE_COUNT; culture++) {
            if (!strstr(fixture->kind.key, PEOPLES[culture]))
                continue;
            if (culture != town->culture)
                fail_msg("%s has a %s", town->name, fixture->kind.key);
            own++;
        }
    }
    assert_true(own > 0 || town->tier > TIER_TOWN);
}

TEST(a_town_shows_its_own_lamps_and_colours_and_no_others)
{
    for_each_town(state, check_culture);
}

static void check_required(const Plan *plan, const Town *town)
{
    (void)plan;
    // Capitals and cities shrink with the world.
    if (town->tier > TIER_CITY)
        assert_int_equal(town->wanting, 0);
    assert_true(count_props(town, "shop_sign_smithy") > 0);
    if (town->tier <= TIER_TOWN)
        assert_true(count_props(town, "shop_sign_bank") > 0);
    if (town->tier == TIER_CAPITAL && town->culture == CULTURE_AELWYN)
        assert_int_equal(count_props(town, "great_tree"), 1);
    else if (town->tier == TIER_CAPITAL)
        assert_int_equal(count_lots(town, "keep"), 1);
}

TEST(each_tier_has_what_it_must)
{
    for_each_town(state, check_required);
}

static void write_file(FilePath path, const void *bytes, size_t size)
{
    REQUIRE(files_make_folder(files_parent(path.text).text, NULL));
    REQUIRE(files_write(path.text, bytes, size, FILE_WRITE_CACHE, NULL));
}

TEST(mistakes_in_the_tables_are_named_with_their_line)
{
    static const struct {
        const char *source, *message;
    } MISTAKES[] = {
        {"yard { key = 'a', terrain = 'dirt', density = 1, props = { of = {{ key = 'barel', "
         "count = 1 }} } }",
         "there is no prop \"barel\""},
        {"premises { key = 'palace', yards = { of = {} } }", "no kind of building for \"palace\""},
        {"premises { key = 'shop', room = 'dairy', yards = { of = {} } }",
         "there is no room \"dairy\""},
        {"district { key = 'rich', premises = { of = {{ key = 'hut', count = 1 }} } }",
         "there is no premises \"hut\""},
    };
    FilePath content = test_make_folder();
    static const char *const NEEDED[] = {"kinds", "rooms", "trades", "styles"};
    for (size_t i = 0; i < COUNT_OF(NEEDED); i++) {
        Buffer file = {0};
        FilePath shipped = files_path("%s/buildings/%s.lua", folders_content().text, NEEDED[i]);
        REQUIRE(files_read(shipped.text, 1 << 20, &file, NULL));
        write_file(files_path("%s/buildings/%s.lua", content.text, NEEDED[i]), file.bytes,
                   file.size);
        buffer_free(&file);
    }
    const Plan *plan = *(Plan **)*state;
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        write_file(files_path("%s/towns/yards.lua", content.text), MISTAKES[i].source,
                   strlen(MISTAKES[i].source));
        Error err = {0};
        assert_null(charter_load(content.text, plan->catalog, &err));
        assert_contains(err.text, "towns/yards.lua:1: ");
        assert_contains(err.text, MISTAKES[i].message);
    }
}

static void check_keepers(const Plan *plan, const Town *town)
{
    bool *reached = walk_from_square(town, false);
    for (size_t i = 0; i < plan->catalog->keeper_count; i++) {
        const KeeperDef *keeper = &plan->catalog->keepers[i];
        const Conduct *conduct = &keeper->conduct;
        if (conduct->ferries || !phrases_allow(conduct->tiers, tier_key(town->tier)) ||
            !phrases_allow(conduct->realms, lore_realm_key(town->realm)))
            continue;
        const Workplace *first = townships_find(&plan->townships, -1, keeper->key);
        assert_true(first || !conduct->mentor);
        bool at_home = conduct->mentor && first && first->town == town - plan->towns.items;
        int32_t premises = 0, employed = 0;
        ARRAY_FOR_EACH (const Lot, lot, &town->lots)
            premises += lot->kind[0] && text_equal(lot->kind, keeper->premises);
        ARRAY_FOR_EACH (const Workplace, each, &plan->townships.workplaces)
            employed += each->town == town - plan->towns.items &&
                        text_equal(each->keeper, keeper->key) &&
                        *cell(reached, town->draft->box, each->place);
        if (employed != MAX(premises, keeper->everywhere || at_home))
            fail_msg("%s: %d of '%s' can be walked to", town->name, employed, keeper->key);
    }
    free(reached);
}

static void every_shop_has_a_keeper_and_iron_is_scarce_somewhere(void **state)
{
    for_each_town(state, check_keepers);
    const Plan *plan = *(Plan **)*state;
    check_keepers(plan, &plan->towns.items[0]);
    int32_t least = 100, most = 0;
    ARRAY_FOR_EACH (const Township, town, &plan->townships.towns) {
        const Plenty *iron = township_plenty(town, "iron");
        REQUIRE(iron);
        least = MIN(least, iron->percent);
        most = MAX(most, iron->percent);
    }
    assert_true(least == 0 && most == 100);
}

static bool has_prop(const Draft *draft, const char *key)
{
    ARRAY_FOR_EACH (const DraftStatic, each, &draft->statics)
        if (text_equal(each->kind.key, key))
            return true;
    return false;
}

TEST(the_home_and_most_towns_have_iron_and_a_pickaxe)
{
    Plan **plans = *state;
    size_t towns = 0, with_iron = 0;
    for (int i = 0; i < SEEDS; i++) {
        ARRAY_FOR_EACH (const Town, town, &plans[i]->towns) {
            bool has = has_prop(town->draft, "vein_iron") && has_prop(town->draft, "pick_in_rock");
            assert_true(has || !town->home);
            towns++;
            with_iron += has;
        }
    }
    assert_in_range(with_iron, towns * 3 / 4, towns);
}

TEST(deposits_stand_on_the_ground)
{
    enum {
        EVERY = 9,
        RADIUS = 12
    };
    const Plan *plan = *(Plan **)*state;
    size_t sampled = 0, found = 0;
    for (size_t i = 0; i < plan->deposits.count; i += EVERY) {
        const Deposit *deposit = &plan->deposits.items[i];
        if (!deposit->resource->lode[0])
            continue;
        Region *region = parcel_make_region(plan, region_id_of(deposit->place));
        bool stands = false;
        ARRAY_FOR_EACH (const Static, each, &region->statics)
            stands = stands || (text_equal(each->kind->key, deposit->resource->lode) &&
                                place_distance(each->place, deposit->place) <= RADIUS);
        region_destroy(region);
        sampled++;
        found += stands;
    }
    assert_true(sampled >= 8);
    assert_in_range(found, sampled * 4 / 5, sampled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roads_lead_to_the_square_every_building_and_the_piers),
        cmocka_unit_test(every_town_has_a_workshop_for_all_crafts),
        cmocka_unit_test(a_walled_town_is_left_only_by_its_gates),
        cmocka_unit_test(every_door_and_free_plot_is_listed_and_can_be_walked_to),
        cmocka_unit_test(every_shop_has_a_keeper_and_iron_is_scarce_somewhere),
        cmocka_unit_test(the_home_and_most_towns_have_iron_and_a_pickaxe),
        cmocka_unit_test(deposits_stand_on_the_ground),
        cmocka_unit_test(ramparts_can_be_climbed),
        cmocka_unit_test(a_town_shows_its_own_lamps_and_colours_and_no_others),
        cmocka_unit_test(each_tier_has_what_it_must),
        cmocka_unit_test(mistakes_in_the_tables_are_named_with_their_line),
        cmocka_unit_test(guards_follow_the_law_and_some_plots_are_free),
    };
    return cmocka_run_group_tests(tests, make_plans, destroy_plans);
}

#include "atlas/towns/settlement.h"

#include <string.h>

#include "base/folders.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/content.h"
#include "support/test.h"
#include "world/path.h"

enum {
    SEEDS = 8,
    MIDDLE = SETTLEMENT_SPAN / 2
};

static int load_catalog(void **state)
{
    *state = content_load(folders_content().text, NULL);
    return *state ? 0 : -1;
}

static int destroy_catalog(void **state)
{
    catalog_destroy(*state);
    return 0;
}

static Settlement empty_site(const Catalog *catalog, const char *content_folder, uint64_t seed)
{
    return (Settlement){
        .seed = seed,
        .content_folder = content_folder,
        .catalog = catalog,
        .centre = {MIDDLE, MIDDLE, 0},
        .draft = draft_create((TileBox){0, 0, SETTLEMENT_SPAN, SETTLEMENT_SPAN}),
    };
}

static Settlement shipped_village(const Catalog *catalog, uint64_t seed)
{
    FilePath content = folders_content();
    Settlement village = empty_site(catalog, content.text, seed);
    Error err = {0};
    bool planned = village_plan(&village, &err);
    assert_string_equal(err.text, "");
    assert_true(planned);
    assert_string_equal(village.unknown_key, "");
    village.content_folder = NULL;
    return village;
}

static void assert_reachable(const WorldMap *map, Place from, Place goal, const char *what)
{
    Pathfinder *finder = pathfinder_create();
    PathOutcome outcome =
        pathfinder_find(finder, map, &(PathRequest){.from = from, .goal = goal}).outcome;
    pathfinder_destroy(finder);
    if (outcome != PATH_FOUND)
        fail_msg("cannot walk to %s at %d, %d", what, goal.x - MIDDLE, goal.y - MIDDLE);
}

// Every cottage has a rug before its hearth, so reaching the rugs means that all can be entered.
TEST(a_newcomer_can_walk_into_every_cottage_and_garden_and_out_of_the_village)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Settlement village = shipped_village(*state, seed);
        WorldMap *map = draft_to_map(village.draft);
        assert_true(world_is_guarded(map, village.start));
        assert_reachable(map, village.coast_gate, village.start, "the start");
        assert_reachable(map, village.start, village.forest_gate, "the forest gate");
        int cottages = 0;
        ARRAY_FOR_EACH (const DraftStatic, fixture, &village.draft->statics) {
            const char *key = fixture->kind.key;
            cottages += text_equal(key, "rug");
            if (text_equal(key, "rug") || text_equal(key, "pumpkin") ||
                text_starts_with(key, "gate_") || text_starts_with(key, "jetty_"))
                assert_reachable(map, village.start, fixture->place, key);
        }
        assert_in_range(cottages, 6, 9);
        world_map_destroy(map);
        draft_destroy(village.draft);
    }
}

static bool is_indoors(const Draft *draft, TileBox footprint)
{
    ARRAY_FOR_EACH (const Building, building, &draft->buildings) {
        if (tile_boxes_overlap(building->box, footprint))
            return true;
    }
    return false;
}

TEST(nothing_from_the_street_stands_in_a_cottage_or_in_the_pond)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Settlement village = shipped_village(*state, seed);
        ARRAY_FOR_EACH (const DraftStatic, fixture, &village.draft->statics) {
            Place at = fixture->place;
            TileBox footprint = {at.x, at.y, fixture->kind.width, fixture->kind.depth};
            bool is_wet = draft_tile(village.draft, at.x, at.y)->terrain == TERRAIN_WATER;
            if ((fixture->building == 0 && is_indoors(village.draft, footprint)) ||
                (is_wet && (fixture->kind.traits & STATIC_BLOCKS_TILE)))
                fail_msg("%s at %d, %d", fixture->kind.key, at.x - MIDDLE, at.y - MIDDLE);
        }
        draft_destroy(village.draft);
    }
}

static uint64_t fingerprint(const Catalog *catalog, uint64_t seed)
{
    Settlement village = shipped_village(catalog, seed);
    uint64_t hash = hash_text(village.name);
    ARRAY_FOR_EACH (const DraftStatic, fixture, &village.draft->statics) {
        hash += hash_text(fixture->kind.key) + fixture->variant + (uint8_t)fixture->offset_x;
        hash = hash_cell(fixture->place.x, fixture->place.y, hash);
    }
    draft_destroy(village.draft);
    return hash;
}

TEST(a_seed_always_gives_the_same_village)
{
    assert_int_equal(fingerprint(*state, 5), fingerprint(*state, 5));
    assert_int_not_equal(fingerprint(*state, 5), fingerprint(*state, 6));
}

#define HOUSE \
    "cottage { shape = 'rectangle', front = 'south', roof = 'tile', colour = 'red', y = 0, "

TEST(mistakes_in_the_layout_are_named_with_their_line)
{
    static const struct {
        const char *source, *message;
    } MISTAKES[] = {
        {"put { key = 'barel', x = 0, y = 0 }", "there is no prop \"barel\""},
        {"put { key = 'barrel', x = 29, y = 0 }", "x: must be a whole number from -28 to 28"},
        {"ground { x = 0, y = 0, terrain = 'moon' }", "there is no terrain \"moon\""},
        {HOUSE "x = 0, width = 8, depth = 8 }", "a rectangle must be"},
        {HOUSE "x = 0, width = 5, depth = 4 } " HOUSE "x = 5, width = 5, depth = 4 }",
         "touches another cottage"},
        {"", "there is no village"},
    };
    FilePath content = test_make_folder();
    FilePath script = files_path("%s/settlements/village.lua", content.text);
    REQUIRE(files_make_folder(files_parent(script.text).text, NULL));
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        const char *source = MISTAKES[i].source;
        REQUIRE(files_write(script.text, source, strlen(source), FILE_WRITE_CACHE, NULL));
        Settlement site = empty_site(*state, content.text, 1);
        Error err = {0};
        assert_false(village_plan(&site, &err));
        assert_contains(err.text, "settlements/village.lua:1: ");
        assert_contains(err.text, MISTAKES[i].message);
        draft_destroy(site.draft);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_can_walk_into_every_cottage_and_garden_and_out_of_the_village),
        cmocka_unit_test(nothing_from_the_street_stands_in_a_cottage_or_in_the_pond),
        cmocka_unit_test(a_seed_always_gives_the_same_village),
        cmocka_unit_test(mistakes_in_the_layout_are_named_with_their_line),
    };
    return cmocka_run_group_tests(tests, load_catalog, destroy_catalog);
}

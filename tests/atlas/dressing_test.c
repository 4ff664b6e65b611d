#include "support/test.h"

#include <string.h>

#include "atlas/dressing/staging.h"
#include "atlas/parcel.h"
#include "base/folders.h"
#include "base/text.h"
#include "world/step.h"

#define PREAMBLE "local dress = require('atlas.dress')\n"

static Plan *shipped_content(void)
{
    Plan *plan = plan_load_content(folders_content().text, NULL);
    REQUIRE(plan);
    return plan;
}

// Loads one script in place of the shipped dressing.
static Dressing *load(const Plan *plan, const char *text, Error *err)
{
    FilePath folder = test_make_folder();
    Buffer module = {0}, script = {0};
    buffer_printf(&script, PREAMBLE "%s", text);
    REQUIRE(files_read(files_path("%s/atlas/dress.lua", folders_content().text).text, 1 << 20,
                       &module, NULL));
    const struct {
        const char *folder, *name;
        Buffer *text;
    } FILES[] = {{"atlas", "dress.lua", &module}, {"dressing", "test.lua", &script}};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        FilePath parent = files_path("%s/%s", folder.text, FILES[i].folder);
        REQUIRE(files_make_folder(parent.text, NULL));
        REQUIRE(files_write(files_path("%s/%s", parent.text, FILES[i].name).text,
                            FILES[i].text->bytes, FILES[i].text->size, FILE_WRITE_CACHE, NULL));
        buffer_free(FILES[i].text);
    }
    return dressing_load(folder.text, plan->nature, err);
}

TEST(a_mistake_is_named_with_its_file_and_line)
{
    static const char *const CASES[][2] = {
        {"dress.scatter { habitats = 'moon', props = 'fern 1' }", "no habitat \"moon\""},
        {"dress.scatter { habitats = 'meadow', props = 'fern' }", "not a key and a rate"},
        {"dress.scatter { habitats = 'meadow', props = 'fern 1', drfit = 3 }", "\"drfit\""},
        {"dress.scene { key = 'a', at = 'open', plan = { 'x' }, legend = {} }", "has no \"x\""},
        {"dress.scene { key = 'a', at = 'open', plan = { 'x' }, legend = { x = 'airship' } }",
         "no prop \"airship\""},
        {"dress.scene { key = 'a', at = 'sky', plan = { 'x' }, legend = { x = 'fern' } }",
         "\"sky\" is neither"},
        {"dress.scene { key = 'a', at = 'fork', plan = { 'x       x' }, legend = { x = 'fern' } }",
         "it is 9 by 1 tiles"},
        {"dress.crop { stages = 'wheat wheat wheat barrel' }", "cannot be sown"},
        {"dress.hedge { along = 'fence', gate = 'fence' }", "cannot be the gate"},
    };
    Plan *plan = shipped_content();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error err;
        assert_null(load(plan, CASES[i][0], &err));
        assert_contains(err.text, "dressing/test.lua:2: ");
        assert_contains(err.text, CASES[i][1]);
    }
    plan_destroy(plan);
}

static bool has(const Draft *draft, const char *key, int32_t x, int32_t y)
{
    ARRAY_FOR_EACH (const DraftStatic, fixture, &draft->statics)
        if (text_equal(fixture->kind.key, key) && place_equal(fixture->place, (Place){x, y, 0}))
            return true;
    return false;
}

TEST(a_mirrored_scene_swaps_its_twins_and_keeps_off_the_road)
{
    Plan *plan = shipped_content();
    Dressing *dressing =
        load(plan,
             "dress.scene { key = 'a', at = 'open', ground = 'sand', min_danger = 3,"
             "plan = { 'b.c_' }, legend = { b = 'bench', c = 'crate+candles^9', "
             "_ = 'fence_x' } }",
             NULL);
    REQUIRE(dressing);
    Rng rng = rng_seeded(1);
    assert_null(staging_choose(dressing, &(Casting){.country.danger = 2}, &rng).scene);
    Staging staging = {0};
    for (int i = 0; i < 20 && !staging.mirrored; i++)
        staging = staging_choose(dressing, &(Casting){.country.danger = 3}, &rng);
    assert_int_equal(staging.box.depth, 4);

    Draft *draft = draft_create((TileBox){0, 0, 8, 8});
    draft_mark(draft, (TileBox){0, 3, 8, 1}, DRAFT_KEPT_CLEAR);
    staging_set_out(&staging, draft);
    assert_true(has(draft, "bench_e", 0, 0) && has(draft, "crate", 0, 2));
    assert_true(has(draft, "candles", 0, 2));
    assert_int_equal(draft->statics.count, 3);
    assert_int_equal(draft_tile(draft, 0, 1)->terrain, TERRAIN_SAND);
    assert_int_equal(draft_tile(draft, 0, 3)->terrain, TERRAIN_GRASS);
    draft_destroy(draft);
    dressing_destroy(dressing);
    plan_destroy(plan);
}

typedef struct Census {
    int sown;
    int shut_in; // sown tiles that can be stood on, but not walked to from the region's border
    int anvils;
} Census;

static void count_sown(const WorldMap *map, const Region *region, Census *census)
{
    bool reached[REGION_TILE_COUNT] = {0};
    ARRAY(Place) frontier = {0};
    TileBox box = region_box(region->id), inside = tile_box_grown(box, -1);
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        Place place = {box.x + i % REGION_TILES, box.y + i / REGION_TILES, 0};
        if (!tile_box_contains(inside, place.x, place.y) && world_can_stand(map, place))
            ARRAY_PUSH(&frontier, place);
    }
    while (frontier.count > 0) {
        Place from = frontier.items[--frontier.count], to;
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            if (world_step(map, from, way, &to) && !reached[region_tile_index(to.x, to.y)]) {
                reached[region_tile_index(to.x, to.y)] = true;
                ARRAY_PUSH(&frontier, to);
            }
        }
    }
    ARRAY_FOR_EACH (const Static, fixture, &region->statics) {
        Place place = fixture->place;
        if (world_is_guarded(map, place))
            continue;
        census->anvils += text_equal(fixture->kind->key, "anvil");
        if (text_equal(fixture->kind->key, "wheat") && world_can_stand(map, place)) {
            census->sown++;
            census->shut_in += !reached[region_tile_index(place.x, place.y)];
        }
    }
    ARRAY_FREE(&frontier);
}

TEST(farmland_is_sown_and_every_hedged_plot_can_be_entered)
{
    FilePath content = folders_content();
    Plan *plan = plan_create(1, 1024, content.text, NULL);
    REQUIRE(plan);
    dressing_destroy(plan->dressing);
    plan->dressing = load(plan,
                          "dress.crop { stages = 'wheat wheat wheat wheat' }\n"
                          "dress.scatter { habitats = 'crop', props = 'anvil 1000' }\n"
                          "dress.hedge { along = 'fence' }",
                          NULL);
    Census census = {0};
    int side = 1024 / REGION_TILES;
    for (int i = 0; i < side * side; i++) {
        TileBox box = region_box(region_id_at(i % side, i / side));
        if (chart_cell_at(&plan->chart, box.x + 32, box.y + 32)->biome != BIOME_FARMLAND)
            continue;
        WorldMap *map = world_map_create();
        Region *region = parcel_make_region(plan, region_id_at(i % side, i / side));
        world_map_add(map, region);
        count_sown(map, region, &census);
        world_map_destroy(map);
    }
    assert_true(census.sown > 500 && census.anvils > 20);
    assert_int_equal(census.shut_in, 0);
    plan_destroy(plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_named_with_its_file_and_line),
        cmocka_unit_test(a_mirrored_scene_swaps_its_twins_and_keeps_off_the_road),
        cmocka_unit_test(farmland_is_sown_and_every_hedged_plot_can_be_entered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

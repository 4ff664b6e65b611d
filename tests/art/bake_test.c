#include "support/test.h"

#include <string.h>

#include "art/art.h"
#include "art/export/export.h"
#include "art/preview.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/png.h"
#include "base/text.h"
#include "base/thread.h"
#include "pack/folder.h"

#define STONE_RAMP "{name='stone', tones='000000 111111 222222 333333 444444 555555 666666'},"
#define LEAF_RAMP "{name='leaf', tones='001000 002000 003000 004000 005000 006000 007000'},"
#define KIT "local kit = require('art.kit')\n"

static const char CRATE[] = KIT "kit.sprite{key='crate', variants=2, facings=4, build=function(m)\n"
                                "  m:paint{ramp='stone', pattern='planks'}\n"
                                "  m:box({0, -0.2, 0}, {0.5, 0.2, m:random(0.2, 0.9)})\n"
                                "  m:anchor('smoke', {1, 0, 2})\n"
                                "end}\n";
static const char SHRUB[] = KIT "kit.sprite{key='shrub', bare=true, build=function(m)\n"
                                "  m:paint{ramp='stone'} m:tube{{0, 0, 0, 0.1}, {0, 0, 1, 0.1}}\n"
                                "  m:paint{ramp='leaf', vanishes=true}\n"
                                "  m:clump({0, 0, 1}, 0.4, 0.3)\n"
                                "end}\n";

// A content folder with the real kit and three scripts, and where its pack goes.
typedef struct Workshop {
    FilePath content, pack;
    Error err;
} Workshop;

static void write_text(FilePath path, const char *text)
{
    REQUIRE(files_make_folder(files_parent(path.text).text, NULL));
    REQUIRE(files_write(path.text, text, strlen(text), FILE_WRITE_CACHE, NULL));
}

static void write_script(const Workshop *shop, const char *name, const char *text)
{
    write_text(files_path("%s/art/%s", shop->content.text, name), text);
}

static void copy_from_game(const Workshop *shop, const char *name, const char *addition)
{
    Buffer text = {0};
    REQUIRE(files_read(files_path("%s/art/%s", folders_content().text, name).text, 1 << 20, &text,
                       NULL));
    buffer_append_text(&text, addition);
    write_script(shop, name, buffer_text(&text));
    buffer_free(&text);
}

static FilePaths list(FilePath folder)
{
    FilePaths names = {0};
    REQUIRE(files_list(folder.text, &names, NULL) && names.items);
    return names;
}

static Workshop make_workshop(void)
{
    Workshop shop = {.content = test_make_folder(), .pack = test_make_folder()};
    FilePaths kit = list(files_path("%s/art/kit", folders_content().text));
    ARRAY_FOR_EACH (FilePath, name, &kit)
        if (text_ends_with(name->text, ".lua"))
            copy_from_game(&shop, files_path("kit/%s", name->text).text, "");
    ARRAY_FREE(&kit);
    copy_from_game(&shop, "kit/figure/rotation.lua", "");
    copy_from_game(&shop, "kit.lua", "");
    write_script(&shop, "palette.lua", "return {" STONE_RAMP LEAF_RAMP "}");
    write_script(&shop, "props/boxes.lua", CRATE);
    write_script(&shop, "plants/shrubs.lua", SHRUB);
    write_script(&shop, "words/motto.lua", "baker.data('motto', 'sail on')");
    return shop;
}

// How many scripts were run, or -1 on failure.
static int bake_only(Workshop *shop, const char *only)
{
    ArtBakeDesc desc = {shop->content.text, shop->pack.text, .only = only, .quiet = true};
    ArtBakeReport report;
    return art_bake(&desc, &report, &shop->err) ? (int)report.baked : -1;
}

static int bake(Workshop *shop)
{
    return bake_only(shop, NULL);
}

static Pack *load(const Workshop *shop)
{
    Pack *pack = pack_load_folder(shop->pack.text, NULL);
    REQUIRE(pack);
    return pack;
}

// Also checks that every chunk is sound.
static uint64_t hash_of(const Workshop *shop)
{
    Pack *pack = load(shop);
    uint64_t hash = hash_text(pack_hash(pack));
    pack_close(pack);
    return hash;
}

TEST(only_what_changed_is_baked_and_the_result_is_that_of_a_fresh_bake)
{
    Workshop shop = make_workshop();
    assert_int_equal(bake(&shop), 3);
    assert_int_equal(bake(&shop), 0);
    write_script(&shop, "words/motto.lua", "baker.data('motto', 'row on')");
    assert_int_equal(bake(&shop), 1);
    copy_from_game(&shop, "kit/vector.lua", "-- changed\n");
    assert_int_equal(bake(&shop), 2);

    Workshop fresh = {.content = shop.content, .pack = test_make_folder()};
    assert_int_equal(bake(&fresh), 3);
    assert_int_equal(hash_of(&fresh), hash_of(&shop));

    REQUIRE(files_remove(files_path("%s/art/plants", shop.content.text).text, NULL));
    assert_int_equal(bake(&shop), 0);
    Pack *pack = load(&shop);
    assert_null(pack_find_sprite(pack, "shrub"));
    assert_non_null(pack_find_sprite(pack, "crate"));
    pack_close(pack);
}

TEST(a_new_colour_bakes_nothing_but_a_new_order_of_ramps_bakes_all)
{
    Workshop shop = make_workshop();
    assert_int_equal(bake(&shop), 3);
    write_script(&shop, "palette.lua",
                 "return {" STONE_RAMP "{name='leaf', tones=('ff0000 '):rep(7)}}");
    assert_int_equal(bake(&shop), 0);
    Pack *pack = load(&shop);
    assert_int_equal(pack_palette(pack)->ramps[2].colours[3][0], 0xff);
    pack_close(pack);
    write_script(&shop, "palette.lua", "return {" LEAF_RAMP STONE_RAMP "}");
    assert_int_equal(bake(&shop), 3);
    write_script(&shop, "palette.lua", "return {{name='leaf', tones='ff0000'}}");
    assert_int_equal(bake(&shop), -1);
    assert_contains(shop.err.text, "palette.lua: ramp 1: the tones of 'leaf'");
}

TEST(a_script_saved_on_windows_bakes_the_same_and_stays_fresh)
{
    Workshop shop = make_workshop();
    assert_int_equal(bake(&shop), 3);
    uint64_t clean = hash_of(&shop);
    write_script(&shop, "words/motto.lua",
                 "\xEF\xBB\xBF-- A motto\r\nbaker.data('motto', 'sail on')\r\n");
    assert_int_equal(bake(&shop), 1);
    assert_int_equal(bake(&shop), 0);
    assert_int_equal(hash_of(&shop), clean);
}

#define BUILD(body) \
    KIT "kit.sprite{key='flaw', build=function(m) m:paint{ramp='stone'}\n" body "\nend}"

TEST(a_mistake_names_its_file_and_line_and_changes_nothing)
{
    const struct {
        const char *script, *place, *cause;
    } mistakes[] = {
        {KIT "\nkit.sprite{{", "flaw.lua:3", "near"},
        {KIT "kit.sprite{key='flaw', varients=2}", "flaw.lua:2", "no field 'varients'"},
        {KIT "kit.sprite{key='Flaw', build=type}", "flaw.lua:2", "not a key"},
        {KIT "kit.sprite{key='flaw', facings=3, build=type}", "flaw.lua:2", "1, 2, 4 or 8"},
        {KIT "kit.font{key='a', package='b', file='../../../etc/x'}", "flaw.lua:2", "'..'"},
        {KIT "kit.font{key='a', package='fonts-b', file='c.ttf'}", "flaw.lua:2", "fonts-b"},
        {BUILD("m:paint{ramp='puce'}"), "flaw.lua:3", "no ramp 'puce'"},
        {BUILD("m:paint{ramp='leaf', glow='moon'}"), "flaw.lua:3", "window, lamp, fire"},
        {BUILD("m:paint{ramp='leaf', pattern='tartan'}"), "flaw.lua:3", "no pattern 'tartan'"},
        {BUILD("m:box({0, 0, 0}, {1, 1})"), "flaw.lua:3", "nil"},
        {BUILD("m:paint{ramp='leaf', pattern=function() return nil + 1 end} m:ball({0,0,1}, 0.2)"),
         "flaw.lua:3", "arithmetic"},
        {BUILD("m:ball({0, 0, 0/0}, 1)"), "flaw.lua:2", "not a number"},
        {BUILD("m:box({0, 0, 0}, {1, 1, 50})"), "flaw.lua:2", "512"},
        {BUILD("m:stamp({0, 0, 0}, '5x5')"), "flaw.lua:2", "'5x5'"},
        {CRATE, "props/boxes.lua and in art/props/flaw.lua", "'crate' is defined twice"},
    };
    Workshop shop = make_workshop();
    assert_int_equal(bake(&shop), 3);
    uint64_t before = hash_of(&shop);
    write_script(&shop, "words/motto.lua", "baker.data('motto', 'a sound change')");
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        write_script(&shop, "props/flaw.lua", mistakes[i].script);
        assert_int_equal(bake(&shop), -1);
        assert_contains(shop.err.text, mistakes[i].place);
        assert_contains(shop.err.text, mistakes[i].cause);
        assert_int_equal(hash_of(&shop), before);
    }
}

TEST(whatever_is_damaged_is_made_again)
{
    Workshop shop = make_workshop();
    assert_int_equal(bake(&shop), 3);
    uint64_t sound = hash_of(&shop);
    const char *const folders[] = {PACK_CHUNK_FOLDER, "records"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        FilePath folder = files_path("%s/%s", shop.pack.text, folders[i]);
        FilePaths names = list(folder);
        write_text(files_path("%s/%s", folder.text, names.items[0].text), "scribbled over");
        ARRAY_FREE(&names);
        assert_int_equal(bake(&shop), 1);
        assert_int_equal(hash_of(&shop), sound);
    }
    write_text(files_path("%s/" PACK_INDEX_FILE, shop.pack.text), "");
    assert_null(pack_open_folder(shop.pack.text, NULL));
    assert_int_equal(bake(&shop), 0);
    assert_int_equal(hash_of(&shop), sound);
}

TEST(old_chunks_outlive_one_bake_for_a_running_server_and_no_more)
{
    Workshop shop = make_workshop();
    assert_int_equal(bake(&shop), 3);
    Pack *served = pack_open_folder(shop.pack.text, NULL);
    REQUIRE(served);
    write_script(&shop, "words/motto.lua", "baker.data('motto', 'second')");
    assert_int_equal(bake(&shop), 1);
    pack_want_all(served);
    assert_true(pack_read_wanted(served, shop.pack.text, NULL));
    pack_close(served);

    write_script(&shop, "words/motto.lua", "baker.data('motto', 'third')");
    assert_int_equal(bake(&shop), 1);
    FilePaths chunks = list(files_path("%s/" PACK_CHUNK_FOLDER, shop.pack.text));
    assert_int_equal(chunks.count, 3 + 1);
    ARRAY_FREE(&chunks);
}

typedef struct Rival {
    Workshop shop;
    int baked;
} Rival;

static void bake_as_rival(void *context)
{
    Rival *rival = context;
    rival->baked = bake(&rival->shop);
}

TEST(two_bakers_of_one_folder_do_the_work_once)
{
    Workshop shop = make_workshop();
    Rival rival = {.shop = shop};
    Thread *thread = thread_start(bake_as_rival, &rival);
    int baked = bake(&shop);
    thread_join(thread);
    assert_int_equal(baked + rival.baked, 3);
    assert_int_equal(baked * rival.baked, 0);
    pack_close(load(&shop));
}

TEST(only_picks_a_group_a_script_or_a_sprite_and_skips_broken_others)
{
    Workshop shop = make_workshop();
    assert_int_equal(bake_only(&shop, "plants"), 1);
    assert_int_equal(bake_only(&shop, "boxes"), 1);
    assert_int_equal(bake_only(&shop, "dragons"), -1);
    assert_contains(shop.err.text, "'dragons'");
    write_script(&shop, "words/motto.lua", "not Lua");
    copy_from_game(&shop, "kit.lua", "-- changed\n");
    assert_int_equal(bake_only(&shop, "crate"), 1);
    Pack *pack = load(&shop);
    assert_int_equal(pack_sprite_count(pack), 2);
    pack_close(pack);
}

static int count_flagged(const SpriteImage *image, uint8_t flag)
{
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += (image->texels[i].flags & flag) != 0;
    return count;
}

TEST(sprites_get_variants_facings_anchors_twins_and_lights)
{
    Workshop shop = make_workshop();
    write_script(&shop, "props/flaw.lua",
                 BUILD("m:paint{ramp='leaf', glow='lamp'}\n"
                       "m:ball({0, 0, 2}, 0.15) m:ball({2, 0, 1}, 0.15)"));
    assert_int_equal(bake(&shop), 4);
    Pack *pack = load(&shop);
    const Sprite *crate = pack_find_sprite(pack, "crate");
    assert_int_not_equal(sprite_frame(crate, 0, 0)->height, sprite_frame(crate, 1, 0)->height);
    assert_float_equal(sprite_frame(crate, 0, 0)->anchors[0].position.x, 1, 1e-4f);
    assert_float_equal(sprite_frame(crate, 0, 1)->anchors[0].position.y, 1, 1e-4f);

    const SpriteFrame *shrub = sprite_frame(pack_find_sprite(pack, "shrub"), 0, 0);
    assert_true(count_flagged(pack_image(pack, shrub), SPRITE_VANISHES) > 100);
    assert_int_equal(count_flagged(pack_image(pack, shrub->bare), SPRITE_VANISHES), 0);
    assert_in_range(shrub->bare->width, 1, shrub->width - 1);

    const SpriteFrame *lamps = sprite_frame(pack_find_sprite(pack, "flaw"), 0, 0);
    assert_int_equal(lamps->light_count, 2);
    assert_float_equal(lamps->lights[0].position.z, 2, 0.15f);
    assert_float_equal(lamps->lights[1].position.x, 2, 0.15f);
    pack_close(pack);
}

static uint8_t *load_picture(FilePath path, int *width, int *height)
{
    uint8_t *pixels = png_load(path.text, width, height, NULL);
    REQUIRE(pixels);
    return pixels;
}

TEST(exports_have_alpha_and_night_sheets_are_darker)
{
    Workshop shop = make_workshop();
    ArtEntries entries = {0};
    ArtBakeDesc desc = {shop.content.text, shop.pack.text, .quiet = true, .entries = &entries};
    REQUIRE(art_bake(&desc, NULL, NULL));
    Pack *pack = load(&shop);
    FilePath out = test_make_folder();
    assert_true(art_export(pack, &entries, out.text, NULL));
    assert_true(art_write_sheets(pack, &entries, NULL, out.text, NULL));

    int width, height;
    uint8_t *crate = load_picture(files_path("%s/props/crate.png", out.text), &width, &height);
    assert_int_equal(crate[3], 0);
    assert_int_equal(crate[4 * (height / 2 * width + width / 2) + 3], 255);
    uint8_t *day = load_picture(files_path("%s/props_day.png", out.text), &width, &height);
    uint8_t *night = load_picture(files_path("%s/props_night.png", out.text), &width, &height);
    long difference = 0;
    for (int i = 0; i < 4 * width * height; i++)
        difference += day[i] - night[i];
    assert_true(difference > 0);
    free(crate);
    free(day);
    free(night);
    pack_close(pack);
    ARRAY_FREE(&entries);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_changed_is_baked_and_the_result_is_that_of_a_fresh_bake),
        cmocka_unit_test(a_new_colour_bakes_nothing_but_a_new_order_of_ramps_bakes_all),
        cmocka_unit_test(a_script_saved_on_windows_bakes_the_same_and_stays_fresh),
        cmocka_unit_test(a_mistake_names_its_file_and_line_and_changes_nothing),
        cmocka_unit_test(whatever_is_damaged_is_made_again),
        cmocka_unit_test(old_chunks_outlive_one_bake_for_a_running_server_and_no_more),
        cmocka_unit_test(two_bakers_of_one_folder_do_the_work_once),
        cmocka_unit_test(only_picks_a_group_a_script_or_a_sprite_and_skips_broken_others),
        cmocka_unit_test(sprites_get_variants_facings_anchors_twins_and_lights),
        cmocka_unit_test(exports_have_alpha_and_night_sheets_are_darker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The game's own art, as the test runner baked it.
#include "support/test.h"

#include "base/folders.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/content.h"
#include "pack/figure_format.h"
#include "pack/folder.h"

static Pack *load_art(void)
{
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack);
    return pack;
}

static void require_sprite(Pack *pack, const char *key)
{
    const Sprite *sprite = pack_find_sprite(pack, key);
    const SpriteImage *image = sprite ? pack_image(pack, sprite_frame(sprite, 0, 0)) : NULL;
    if (!image || image->width == 0)
        fail_msg("'%s' has no picture", key);
}

TEST(every_prop_and_item_has_a_picture)
{
    Pack *pack = load_art();
    Catalog *catalog = content_load(folders_content().text, NULL);
    REQUIRE(catalog);
    for (size_t i = 0; i < catalog->prop_count; i++)
        require_sprite(pack, catalog->props[i].key);
    for (size_t i = 0; i < catalog->item_count; i++)
        require_sprite(pack, files_path("item_%s", catalog->items[i].key).text);
    catalog_destroy(catalog);
    pack_close(pack);
}

// Twins count once.
static size_t count_props(const Pack *pack, const Catalog *catalog, const char *group)
{
    size_t count = 0;
    for (const PropDef *prop = catalog->props; prop < catalog->props + catalog->prop_count;
         prop++) {
        const Sprite *sprite = pack_find_sprite(pack, prop->key);
        count += sprite && text_equal(sprite->group, group) && !text_ends_with(prop->key, "_e") &&
                 !text_ends_with(prop->key, "_y");
    }
    return count;
}

TEST(each_group_of_dressing_is_whole)
{
    static const struct {
        const char *name;
        size_t least;
    } GROUPS[] = {{"farm", 124},  {"flora", 113}, {"stone", 107}, {"remains", 115}, {"ruins", 117},
                  {"camps", 128}, {"shore", 119}, {"town", 123},  {"arcane", 114}};
    Pack *pack = load_art();
    Catalog *catalog = content_load(folders_content().text, NULL);
    REQUIRE(catalog);
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        size_t count = count_props(pack, catalog, GROUPS[i].name);
        print_message("%s has %zu props\n", GROUPS[i].name, count);
        assert_true(count >= GROUPS[i].least);
    }
    catalog_destroy(catalog);
    pack_close(pack);
}

TEST(every_species_has_a_figure_with_every_clip)
{
    const char *const clips[] = {"idle", "walk", "run", "stance", "attack", "hit", "death"};
    Pack *pack = load_art();
    Catalog *catalog = content_load(folders_content().text, NULL);
    REQUIRE(catalog && catalog_species(catalog, "troll"));
    REQUIRE(catalog_species(catalog, "ancient_dragon"));
    for (size_t i = 0; i < catalog->species_count; i++) {
        const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_FIGURE, catalog->species[i].figure);
        REQUIRE(blob);
        Figure *figure = figure_decode(pack_blob_bytes(pack, blob), blob->span.size, NULL);
        REQUIRE(figure);
        FigureLook look = figure_look(figure, 0, NULL, 0);
        for (size_t clip = 0; clip < COUNT_OF(clips); clip++)
            if (figure_find_clip(figure, &look, clips[clip]) == FIGURE_NO_CLIP)
                fail_msg("'%s' has no clip '%s'", blob->key, clips[clip]);
        figure_destroy(figure);
    }
    catalog_destroy(catalog);
    pack_close(pack);
}

static int count_texels(const SpriteImage *image)
{
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += image->texels[i].ramp != PALETTE_NO_RAMP;
    return count;
}

TEST(every_tree_has_a_bare_twin_that_lies_within_it_and_hides_far_less)
{
    const char *const trees[] = {"oak", "oak_autumn", "birch", "pine", "apple_tree"};
    Pack *pack = load_art();
    for (size_t i = 0; i < COUNT_OF(trees); i++) {
        const Sprite *tree = pack_find_sprite(pack, trees[i]);
        REQUIRE(tree && tree->has_bare);
        for (uint32_t variant = 0; variant < tree->variants; variant++) {
            const SpriteFrame *frame = sprite_frame(tree, variant, 0);
            const SpriteImage *whole = pack_image(pack, frame),
                              *twin = pack_image(pack, frame->bare);
            REQUIRE(whole && twin);
            assert_in_range(count_texels(twin), 1, count_texels(whole) / 2);
            for (int y = twin->top; y < twin->top + twin->height; y++)
                for (int x = twin->left; x < twin->left + twin->width; x++)
                    assert_true(!sprite_image_at(twin, x, y) || sprite_image_at(whole, x, y));
        }
    }
    pack_close(pack);
}

TEST(every_font_comes_with_its_licence)
{
    const char *const fonts[] = {"serif", "mono", "fallback"};
    Pack *pack = load_art();
    for (size_t i = 0; i < COUNT_OF(fonts); i++) {
        const PackBlob *font = pack_find_blob(pack, PACK_BLOB_FONT, fonts[i]);
        const PackBlob *licence = pack_find_blob(pack, PACK_BLOB_LICENCE, fonts[i]);
        REQUIRE(font && licence);
        assert_true(font->span.size > 0 && pack_blob_bytes(pack, font));
        assert_contains((const char *)pack_blob_bytes(pack, licence), "Copyright");
    }
    pack_close(pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_prop_and_item_has_a_picture),
        cmocka_unit_test(each_group_of_dressing_is_whole),
        cmocka_unit_test(every_species_has_a_figure_with_every_clip),
        cmocka_unit_test(every_tree_has_a_bare_twin_that_lies_within_it_and_hides_far_less),
        cmocka_unit_test(every_font_comes_with_its_licence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The game's own items, in the colour of a material.
#include "pack/tint.h"

#include "pack/folder.h"
#include "support/test.h"

static int count_ramp(const SpriteImage *image, uint8_t ramp)
{
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += image->texels[i].ramp == ramp;
    return count;
}

// The one ramp turns violet, and the other is left as it was.
static void expect_tint(const char *key, const char *replaced, const char *kept)
{
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack && pack_find_sprite(pack, key));
    const Palette *palette = pack_palette(pack);
    uint8_t before = palette_find(palette, replaced), other = palette_find(palette, kept);
    uint8_t violet = palette_find(palette, "violet");
    const SpriteImage *plain = pack_image(pack, sprite_frame(pack_find_sprite(pack, key), 0, 0));
    REQUIRE(plain && count_ramp(plain, before) > 0 && count_ramp(plain, other) > 0);

    SpriteImage tinted = tint_image(pack, key, plain, figure_colour(violet, 0));
    assert_int_equal(count_ramp(&tinted, violet), count_ramp(plain, before));
    assert_int_equal(count_ramp(&tinted, other), count_ramp(plain, other));
    sprite_image_free(&tinted);

    SpriteImage same = tint_image(pack, key, plain, (FigureColour){PALETTE_NO_RAMP});
    assert_memory_equal(same.texels, plain->texels,
                        sizeof(SpriteTexel) * (size_t)plain->width * (size_t)plain->height);
    sprite_image_free(&same);
    pack_close(pack);
}

TEST(a_spear_is_tinted_at_its_head_though_most_of_it_is_shaft)
{
    expect_tint("item_spear", "steel", "wood");
}

TEST(an_item_that_is_drawn_by_hand_is_tinted_in_its_commonest_ramp)
{
    expect_tint("item_apple", "red", "leaf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spear_is_tinted_at_its_head_though_most_of_it_is_shaft),
        cmocka_unit_test(an_item_that_is_drawn_by_hand_is_tinted_in_its_commonest_ramp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

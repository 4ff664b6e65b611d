// The generator and the models each know the roof's measurements. These tests put the baked pieces
// together as the renderer does, and look for gaps and steps between them.
#include <math.h>

#include "base/projection.h"
#include "base/text.h"
#include "buildings/plan.h"
#include "pack/folder.h"
#include "support/test.h"

// The height of the nearest piece of roof covering at a texel of the screen; 0 if there is none.
static float covering_height(Pack *pack, const Cottage *cottage, int x, int y)
{
    float nearest = 0;
    ARRAY_FOR_EACH (const CottagePiece, piece, &cottage->pieces) {
        if (!text_starts_with(piece->key, "roof_") || text_ends_with(piece->key, "_dormer_x") ||
            text_ends_with(piece->key, "_dormer_y"))
            continue;
        const Sprite *sprite = pack_find_sprite(pack, piece->key);
        REQUIRE(sprite);
        const SpriteImage *image = pack_image(pack, sprite_frame(sprite, piece->variant, 0));
        int origin_x = (piece->place.x - piece->place.y) * HALF_TILE_TEXELS;
        int origin_y = (piece->place.x + piece->place.y + 1) * HALF_TILE_TEXELS - piece->lift;
        const SpriteTexel *texel = sprite_image_at(image, x - origin_x, y - origin_y);
        if (texel)
            nearest = fmaxf(nearest, sprite_texel_front(texel) + (float)piece->lift);
    }
    return nearest;
}

// Walks down each column of the screen that crosses the front slope, from just under the ridge.
static void check_front_slope(Pack *pack, const CottageSpec *spec, int length, int span)
{
    static const float LARGEST_STEP = 1.5f;
    Cottage cottage;
    REQUIRE(cottage_generate(spec, &cottage, NULL));
    bool along_x = spec->plot.width == length;
    int texels = 0;
    for (int column = 0; column < (length - span) * HALF_TILE_TEXELS; column++) {
        float along = (float)column / HALF_TILE_TEXELS + (float)span / 2;
        int x = along_x ? column : -column - 1;
        int top = (int)projection_screen_y(along + 0.5f, (float)span / 2 + 0.5f,
                                           STOREY_TEXELS + (float)(span - 1) / 2 * PLAN_ROOF_RISE);
        int foot = (int)projection_screen_y(along + (float)span / 2, (float)span, STOREY_TEXELS);
        float above = covering_height(pack, &cottage, x, top);
        for (int y = top + 1; y < foot; y++, texels++) {
            float height = covering_height(pack, &cottage, x, y);
            if (height < STOREY_TEXELS || fabsf(above - height) > LARGEST_STEP)
                fail_msg("a seam at %d, %d: from %.2f to %.2f", x, y, (double)above,
                         (double)height);
            above = height;
        }
    }
    assert_true(texels > 1000);
    cottage_free(&cottage);
}

TEST(roof_pieces_make_one_even_slope)
{
    enum {
        LENGTH = 8
    };
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack);
    for (int span = 3; span <= 5; span++) {
        CottageRoof roof = (CottageRoof)(span % COTTAGE_ROOF_COUNT);
        check_front_slope(pack, &(CottageSpec){.plot = {0, 0, LENGTH, span}, .roof = roof}, LENGTH,
                          span);
        check_front_slope(pack, &(CottageSpec){.plot = {0, 0, span, LENGTH}, .roof = roof}, LENGTH,
                          span);
    }
    pack_close(pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(roof_pieces_make_one_even_slope)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

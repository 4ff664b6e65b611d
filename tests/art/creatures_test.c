// The game's creatures, as the test runner baked them.
#include "support/test.h"

#include <math.h>

#include "base/memory.h"
#include "pack/figure_format.h"
#include "pack/folder.h"
#include "raster/figure.h"

enum {
    LAST_FRAME = -1,
    GROUND = 3, // texels: what is lower rests on it
};

typedef struct Outline {
    float low, high; // texels above the ground
    int glowing;
} Outline;

static int load(void **state)
{
    *state = pack_load_folder(test_art_folder(), NULL);
    return *state == NULL;
}

static int unload(void **state)
{
    pack_close(*state);
    return 0;
}

static Figure *decode(Pack *pack, const char *key)
{
    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_FIGURE, key);
    REQUIRE(blob);
    Figure *figure = figure_decode(pack_blob_bytes(pack, blob), blob->span.size, NULL);
    REQUIRE(figure);
    return figure;
}

static Outline outline_of(const Figure *figure, const char *clip, int frame)
{
    FigurePose pose = {figure, figure_look(figure, 0, NULL, 0), .facing = DIRECTION_E};
    pose.clip = figure_find_clip(figure, &pose.look, clip);
    REQUIRE(pose.clip != FIGURE_NO_CLIP);
    pose.frame = frame == LAST_FRAME ? figure->clips[pose.clip].frame_count - 1 : frame;
    FigureRaster *raster = figure_raster_create();
    SpriteImage image;
    REQUIRE(figure_raster_draw(raster, &pose, &image, NULL));
    Outline outline = {.low = INFINITY};
    for (int i = 0; i < image.width * image.height; i++) {
        const SpriteTexel *texel = &image.texels[i];
        if (texel->ramp == PALETTE_NO_RAMP)
            continue;
        outline.low = fminf(outline.low, sprite_texel_front(texel));
        outline.high = fmaxf(outline.high, sprite_texel_front(texel));
        outline.glowing += sprite_texel_glow(texel) != SPRITE_GLOW_NONE;
    }
    sprite_image_free(&image);
    figure_raster_destroy(raster);
    return outline;
}

TEST(every_figure_stands_under_its_label_and_leaves_something_on_the_ground)
{
    for (size_t i = 0; i < pack_blob_count(*state); i++) {
        const PackBlob *blob = pack_blob_at(*state, i);
        if (blob->type != PACK_BLOB_FIGURE)
            continue;
        Figure *figure = decode(*state, blob->key);
        Outline alive = outline_of(figure, "idle", 0);
        Outline dead = outline_of(figure, "death", LAST_FRAME);
        if (alive.high > figure->label_height)
            fail_msg("'%s' is %g high, above its label", blob->key, alive.high);
        if (dead.low > GROUND || dead.high >= alive.high)
            fail_msg("'%s' lies from %g to %g high", blob->key, dead.low, dead.high);
        figure_destroy(figure);
    }
}

TEST(fliers_hover)
{
    const char *const fliers[] = {"mongbat", "harpy", "wisp", "wraith"};
    for (size_t i = 0; i < COUNT_OF(fliers); i++) {
        Figure *figure = decode(*state, fliers[i]);
        assert_true(outline_of(figure, "idle", 0).low > GROUND);
        assert_true(outline_of(figure, "run", 0).low > GROUND);
        figure_destroy(figure);
    }
}

TEST(shooters_and_casters_wind_up_before_they_let_go)
{
    const char *const clips[][2] = {
        {"orc_archer", "shoot"},     {"drake", "shoot"},     {"ancient_dragon", "shoot"},
        {"fire_elemental", "shoot"}, {"orc_shaman", "cast"}, {"wisp", "cast"},
        {"bog_hag", "cast"},         {"wraith", "cast"},     {"lich", "cast"},
    };
    for (size_t i = 0; i < COUNT_OF(clips); i++) {
        Figure *figure = decode(*state, clips[i][0]);
        int clip = figure_find_clip(figure, &(FigureLook){0}, clips[i][1]);
        REQUIRE(clip != FIGURE_NO_CLIP);
        assert_true(figure_impact_seconds(&figure->clips[clip]) > 0.2);
        figure_destroy(figure);
    }
}

TEST(a_skeletons_eyes_glow_until_it_dies)
{
    Figure *skeleton = decode(*state, "skeleton");
    assert_in_range(outline_of(skeleton, "idle", 0).glowing, 1, 4);
    assert_int_equal(outline_of(skeleton, "death", LAST_FRAME).glowing, 0);
    figure_destroy(skeleton);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_stands_under_its_label_and_leaves_something_on_the_ground),
        cmocka_unit_test(fliers_hover),
        cmocka_unit_test(shooters_and_casters_wind_up_before_they_let_go),
        cmocka_unit_test(a_skeletons_eyes_glow_until_it_dies),
    };
    return cmocka_run_group_tests(tests, load, unload);
}

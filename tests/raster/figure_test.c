// The game's own figures, from the baked pack to sprite images.
#include "support/test.h"

#include <math.h>
#include <string.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "pack/figure_format.h"
#include "pack/folder.h"
#include "raster/figure_bones.h"

static const char *const KEYS[] = {"person", "grey_wolf", "deer"};
static const char *const OUTFIT[] = {"tunic",  "trousers",      "boots",    "cloak",
                                     "dagger", "wooden_shield", "longsword"};

static Figure *load(const char *key)
{
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack);
    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_FIGURE, key);
    REQUIRE(blob);
    Figure *figure = figure_decode(pack_blob_bytes(pack, blob), blob->span.size, NULL);
    REQUIRE(figure);
    pack_close(pack);
    return figure;
}

static FigurePose pose_of(const Figure *figure, const char *clip, size_t garments)
{
    FigurePose pose = {figure, figure_look(figure, 0, OUTFIT, garments), .facing = DIRECTION_SE};
    pose.clip = figure_find_clip(figure, &pose.look, clip);
    REQUIRE(pose.clip != FIGURE_NO_CLIP);
    return pose;
}

static SpriteImage draw(const FigurePose *pose)
{
    FigureRaster *raster = figure_raster_create();
    SpriteImage image;
    REQUIRE(figure_raster_draw(raster, pose, &image, NULL));
    figure_raster_destroy(raster);
    return image;
}

static bool look_alike(const FigurePose *one, const FigurePose *other)
{
    SpriteImage a = draw(one), b = draw(other);
    bool alike = a.width == b.width && a.height == b.height &&
                 memcmp(a.texels, b.texels, sizeof(SpriteTexel) * a.width * a.height) == 0;
    sprite_image_free(&a);
    sprite_image_free(&b);
    return alike;
}

static float greatest_height(const FigurePose *pose)
{
    SpriteImage image = draw(pose);
    float height = 0;
    for (int i = 0; i < image.width * image.height; i++)
        height = fmaxf(height, sprite_texel_front(&image.texels[i]));
    sprite_image_free(&image);
    return height;
}

TEST(every_frame_of_every_clip_draws_over_its_tile)
{
    for (size_t key = 0; key < COUNT_OF(KEYS); key++) {
        Figure *figure = load(KEYS[key]);
        FigurePose pose = pose_of(figure, "idle", COUNT_OF(OUTFIT));
        for (pose.clip = 0; (size_t)pose.clip < figure->clip_count; pose.clip++) {
            for (pose.frame = 0; pose.frame < figure->clips[pose.clip].frame_count; pose.frame++) {
                pose.facing = direction_turned(pose.facing, 3);
                SpriteImage image = draw(&pose);
                assert_in_range(image.width, 10, 80);
                assert_in_range(image.height, 10, 80);
                assert_true(image.left < 0 && image.left + image.width > 0);
                sprite_image_free(&image);
            }
        }
        figure_destroy(figure);
    }
}

TEST(each_item_worn_shows_and_unknown_ones_do_not)
{
    Figure *person = load("person");
    FigurePose bare = pose_of(person, "idle", 0), dressed = bare;
    for (size_t i = 0; i < COUNT_OF(OUTFIT); i++) {
        dressed.look = figure_look(person, 0, &OUTFIT[i], 1);
        assert_false(look_alike(&bare, &dressed));
    }
    dressed.look = figure_look(person, 0, (const char *[]){"backpack"}, 1);
    assert_true(look_alike(&bare, &dressed));
    figure_destroy(person);
}

TEST(a_label_clears_the_head_and_a_corpse_lies_low)
{
    for (size_t key = 0; key < COUNT_OF(KEYS); key++) {
        Figure *figure = load(KEYS[key]);
        FigurePose standing = pose_of(figure, "idle", 0), corpse = pose_of(figure, "death", 0);
        corpse.frame = figure_frame_at_time(&figure->clips[corpse.clip], 3600);
        assert_true(greatest_height(&standing) < figure_height(figure, &standing.look));
        assert_true(greatest_height(&corpse) < greatest_height(&standing) / 2);
        figure_destroy(figure);
    }
}

// Where a bone is on the screen when the figure has walked as far as the pose's frame stands for.
static vec2s bone_over_ground(const FigurePose *pose, size_t bone)
{
    mat4s placed[FIGURE_MAX_BONES];
    figure_place_bones(pose, placed);

    const FigureClip *clip = &pose->figure->clips[pose->clip];
    vec2s way = {{(float)direction_dx(pose->facing), (float)direction_dy(pose->facing)}};
    way = glms_vec2_scale_as(way, figure_stride(clip, &pose->look) * (float)pose->frame /
                                      (float)clip->frame_count);
    vec2s body = {{projection_screen_x(way.x, way.y), projection_screen_y(way.x, way.y, 0)}};
    return glms_vec2_add(body, figure_project(pose->figure, glms_vec3(placed[bone].col[3])));
}

static size_t bone_named(const Figure *figure, const char *name)
{
    size_t bone = 0;
    while (!text_equal(figure->skeleton.bones[bone].name, name))
        REQUIRE(++bone < figure->skeleton.bone_count);
    return bone;
}

TEST(a_planted_foot_stays_on_its_spot_in_every_facing)
{
    // Each of these feet lands on the first frame of a gait and is still flat on the second.
    const char *const feet[] = {"left_foot", "left_hind", "left_hind"};
    const float rounding = 1.5f;
    for (size_t key = 0; key < COUNT_OF(KEYS); key++) {
        Figure *figure = load(KEYS[key]);
        size_t foot = bone_named(figure, feet[key]);
        for (int gait = 0; gait < 2 * DIRECTION_COUNT; gait++) {
            FigurePose landed = pose_of(figure, gait < DIRECTION_COUNT ? "walk" : "run", 0);
            landed.facing = (Direction)(gait % DIRECTION_COUNT);
            FigurePose next = landed;
            next.frame = 1;
            float slid =
                glms_vec2_distance(bone_over_ground(&landed, foot), bone_over_ground(&next, foot));
            assert_true(slid < rounding);
        }
        figure_destroy(figure);
    }
}

TEST(a_head_lands_on_whole_texels)
{
    Figure *person = load("person");
    FigurePose pose = pose_of(person, "run", 0);
    for (pose.frame = 0; pose.frame < person->clips[pose.clip].frame_count; pose.frame++) {
        pose.facing = direction_turned(pose.facing, 1);
        mat4s placed[FIGURE_MAX_BONES];
        figure_place_bones(&pose, placed);
        vec2s head = figure_project(person, glms_vec3(placed[bone_named(person, "head")].col[3]));
        assert_float_equal(head.x, roundf(head.x), 0.01f);
        assert_float_equal(head.y, roundf(head.y), 0.01f);
    }
    figure_destroy(person);
}

TEST(a_clip_or_frame_that_does_not_exist_is_refused)
{
    Figure *wolf = load("grey_wolf");
    FigureRaster *raster = figure_raster_create();
    FigurePose pose = pose_of(wolf, "hit", 0);
    SpriteImage image;
    Error err;
    pose.frame = wolf->clips[pose.clip].frame_count;
    assert_false(figure_raster_draw(raster, &pose, &image, &err));
    assert_contains(err.text, "\"hit\" has no frame");
    pose.clip = figure_find_clip(wolf, &pose.look, "graze");
    assert_false(figure_raster_draw(raster, &pose, &image, &err));
    assert_contains(err.text, "no clip");
    figure_raster_destroy(raster);
    figure_destroy(wolf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_of_every_clip_draws_over_its_tile),
        cmocka_unit_test(each_item_worn_shows_and_unknown_ones_do_not),
        cmocka_unit_test(a_label_clears_the_head_and_a_corpse_lies_low),
        cmocka_unit_test(a_planted_foot_stays_on_its_spot_in_every_facing),
        cmocka_unit_test(a_head_lands_on_whole_texels),
        cmocka_unit_test(a_clip_or_frame_that_does_not_exist_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

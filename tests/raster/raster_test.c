#include "support/test.h"

#include <math.h>

#include "base/array.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/projection.h"
#include "raster/raster.h"

enum {
    STONE,
    WOOD,
    LEAF,
    STRIPED
};

static const RasterPaint PAINTS[] = {
    [STONE] = {.ramp = 1, .tone = 3},
    [WOOD] = {.ramp = 2, .tone = 4},
    [LEAF] = {.ramp = 3, .accent = 4, .tone = 2, .kind = SPRITE_TUFT, .vanishes = true, .sway = 2},
    [STRIPED] = {.ramp = 1, .tone = 3, .patterned = true},
};

typedef struct Model {
    ARRAY(RasterVertex) vertices;
    ARRAY(RasterTriangle) triangles;
    ARRAY(RasterStamp) stamps;
    size_t neighbour_count;
    RasterCrispness crispness;
} Model;

// In sixteenths of a tile along x and y and in texels up, lifted as the kit lifts them.
static void add_box(Model *model, vec3s low, vec3s high, uint16_t paint)
{
    const uint32_t faces[6][4] = {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                  {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}};
    uint32_t first = (uint32_t)model->vertices.count;
    for (int corner = 0; corner < 8; corner++) {
        vec3s at = {{(corner & 1 ? high.x : low.x) / HALF_TILE_TEXELS,
                     (corner & 2 ? high.y : low.y) / HALF_TILE_TEXELS,
                     ((corner & 4 ? high.z : low.z) + 0.5f) / TEXELS_PER_METRE}};
        ARRAY_PUSH(&model->vertices, (RasterVertex){.position = at});
    }
    for (int half = 0; half < 12; half++) {
        const uint32_t *face = faces[half / 2];
        RasterTriangle triangle = {
            {first + face[0], first + face[1 + half % 2], first + face[2 + half % 2]},
            paint,
            (uint16_t)first};
        ARRAY_PUSH(&model->triangles, triangle);
    }
}

static void free_model(Model *model)
{
    ARRAY_FREE(&model->vertices);
    ARRAY_FREE(&model->triangles);
    ARRAY_FREE(&model->stamps);
}

static void stripes(void *context, const RasterSurface *surface, uint8_t *ramp, float *tone)
{
    (void)context;
    *ramp = (uint8_t)(5 + maths_wrap(maths_floor(surface->u), 3));
    *tone += (float)maths_wrap(maths_floor(surface->v), 2);
}

static bool try_draw(Model *model, RasterOptions options, SpriteImage *image, Error *err)
{
    RasterScene scene = {
        .paints = PAINTS,
        .vertices = model->vertices.items,
        .triangles = model->triangles.items,
        .stamps = model->stamps.items,
        .paint_count = COUNT_OF(PAINTS),
        .vertex_count = model->vertices.count,
        .triangle_count = model->triangles.count,
        .stamp_count = model->stamps.count,
        .neighbour_count = model->neighbour_count,
        .pattern = stripes,
    };
    Raster *raster = raster_create();
    bool drawn = raster_draw(raster, &scene, &options, image, err);
    model->crispness = raster_crispness(raster);
    raster_destroy(raster);
    return drawn;
}

static SpriteImage draw(Model *model, RasterOptions options)
{
    SpriteImage image;
    REQUIRE(try_draw(model, options, &image, NULL));
    return image;
}

static SpriteTexel texel_at(const SpriteImage *image, int x, int y)
{
    const SpriteTexel *texel = sprite_image_at(image, x, y);
    REQUIRE(texel);
    return *texel;
}

TEST(a_block_has_the_size_heights_and_normals_of_the_projection)
{
    Model model = {0};
    add_box(&model, (vec3s){{-8, -8, 0}}, (vec3s){{8, 8, 20}}, STONE);
    SpriteImage image = draw(&model, (RasterOptions){0});
    assert_int_equal(image.left, -16);
    assert_int_equal(image.width, 32);
    assert_in_range(image.height, 32 + 20 - 1, 32 + 20);

    SpriteTexel top = texel_at(&image, 0, -16), south = texel_at(&image, -8, 0);
    assert_float_equal(sprite_texel_front(&top), 20.5f, 0.01f);
    assert_float_equal(sprite_texel_back(&top), 0.5f, 1);
    assert_float_equal(sprite_texel_normal(&top).z, 1, 0.01f);
    assert_float_equal(sprite_texel_normal(&south).y, 1, 0.01f);
    assert_float_equal(sprite_texel_front(&south), 8, 0.01f);
    assert_float_equal(sprite_texel_tone(&south), 3, 0.01f);
    // On the lattice no edge is in doubt.
    assert_true(model.crispness.edges > 0);
    assert_int_equal(model.crispness.unsure, 0);
    assert_int_equal(model.crispness.mixed, 0);
    sprite_image_free(&image);
    free_model(&model);
}

TEST(a_nearer_part_draws_a_line_on_what_it_overlaps)
{
    Model model = {0};
    add_box(&model, (vec3s){{-16, -2, 0}}, (vec3s){{16, 0, 40}}, STONE);
    add_box(&model, (vec3s){{4, 6, 0}}, (vec3s){{6, 8, 40}}, WOOD);
    SpriteImage image = draw(&model, (RasterOptions){0});
    assert_int_equal(texel_at(&image, -4, -15).ramp, PAINTS[WOOD].ramp);
    assert_int_equal(texel_at(&image, -5, -15).tone, 2 * SPRITE_TONE_STEPS);
    assert_int_equal(texel_at(&image, -6, -15).tone, 3 * SPRITE_TONE_STEPS);
    sprite_image_free(&image);
    free_model(&model);
}

TEST(slices_of_a_wall_add_up_to_the_wall_with_no_gap_or_overlap)
{
    Model model = {0};
    add_box(&model, (vec3s){{-24, -8, 0}}, (vec3s){{24, -5, 30}}, STRIPED);
    SpriteImage whole = draw(&model, (RasterOptions){0}), slices[3];
    for (int i = 0; i < 3; i++) {
        RasterPlot tile = {(float)i - 1.5f, -0.5f, (float)i - 0.5f, 0.5f};
        slices[i] = draw(&model, (RasterOptions){.keep = &tile});
    }
    for (int y = whole.top; y < whole.top + whole.height; y++) {
        for (int x = whole.left; x < whole.left + whole.width; x++) {
            const SpriteTexel *expected = sprite_image_at(&whole, x, y);
            int owners = 0;
            for (int i = 0; i < 3; i++) {
                const SpriteTexel *texel = sprite_image_at(&slices[i], x, y);
                owners += texel != NULL;
                if (texel && expected)
                    assert_memory_equal(texel, expected, sizeof *texel);
            }
            assert_int_equal(owners, expected != NULL);
        }
    }
    // One step of u is one column, and one of v one row.
    assert_int_not_equal(texel_at(&whole, 0, -20).ramp, texel_at(&whole, 1, -20).ramp);
    assert_int_equal(texel_at(&whole, 0, -20).ramp, texel_at(&whole, 3, -20).ramp);
    assert_int_not_equal(texel_at(&whole, 0, -20).tone, texel_at(&whole, 0, -21).tone);
    for (int i = 0; i < 3; i++)
        sprite_image_free(&slices[i]);
    sprite_image_free(&whole);
    free_model(&model);
}

TEST(a_neighbour_shades_but_is_not_drawn)
{
    Model model = {0};
    add_box(&model, (vec3s){{-8, -8, 0}}, (vec3s){{8, 8, 2}}, STONE);
    SpriteImage open = draw(&model, (RasterOptions){.occlusion = 2});
    add_box(&model, (vec3s){{-64, -64, 14}}, (vec3s){{64, 64, 16}}, WOOD);
    model.neighbour_count = 12;
    SpriteImage roofed = draw(&model, (RasterOptions){.occlusion = 2});

    assert_int_equal(roofed.width, open.width);
    assert_int_equal(texel_at(&roofed, 0, 0).ramp, PAINTS[STONE].ramp);
    assert_int_equal(texel_at(&open, 0, 0).tone, 3 * SPRITE_TONE_STEPS);
    assert_true(texel_at(&roofed, 0, 0).tone < 2 * SPRITE_TONE_STEPS);
    sprite_image_free(&open);
    sprite_image_free(&roofed);
    free_model(&model);
}

TEST(a_stamp_is_drawn_cell_for_texel_and_leaves_a_bare_twin)
{
    Model model = {0};
    ARRAY_PUSH(&model.stamps,
               (RasterStamp){.rows = ".g./753", .paint = LEAF, .style = RASTER_STAMP_UPRIGHT});
    SpriteImage image = draw(&model, (RasterOptions){0});
    assert_int_equal(image.width, 3);
    assert_null(sprite_image_at(&image, -1, -1));
    SpriteTexel petal = texel_at(&image, 0, -1), blade = texel_at(&image, -1, 0);
    assert_int_equal(petal.ramp, PAINTS[LEAF].accent);
    assert_int_equal(petal.tone, 6 * SPRITE_TONE_STEPS);
    assert_int_equal(blade.tone, 3 * SPRITE_TONE_STEPS);
    assert_int_equal(sprite_texel_kind(&blade), SPRITE_TUFT);
    assert_int_equal(sprite_texel_sway(&blade), 2);
    assert_true(blade.flags & SPRITE_VANISHES);
    sprite_image_free(&image);

    image = draw(&model, (RasterOptions){.bare = true});
    assert_int_equal(image.width, 0);
    free_model(&model);
}

TEST(turning_is_clockwise_and_squashing_keeps_the_width)
{
    Model model = {0};
    add_box(&model, (vec3s){{16, -2, 0}}, (vec3s){{32, 2, 4}}, STONE);
    SpriteImage east = draw(&model, (RasterOptions){0});
    SpriteImage south = draw(&model, (RasterOptions){.turn = MATHS_PI / 2});
    SpriteImage squashed = draw(&model, (RasterOptions){.squash = 0.5f});
    assert_int_equal(south.left + south.width, -east.left);
    assert_int_equal(south.top, east.top);
    assert_int_equal(squashed.width, east.width);
    assert_true(squashed.height < east.height);
    sprite_image_free(&east);
    sprite_image_free(&south);
    sprite_image_free(&squashed);
    free_model(&model);
}

TEST(scenes_that_cannot_be_drawn_are_refused)
{
    Model model = {0};
    SpriteImage image;
    Error err;
    add_box(&model, (vec3s){{0, 0, 0}}, (vec3s){{2, 2, 600}}, STONE);
    assert_false(try_draw(&model, (RasterOptions){0}, &image, &err));
    assert_contains(err.text, "512");
    model.triangles.items[0].corners[0] = 8;
    assert_false(try_draw(&model, (RasterOptions){0}, &image, &err));
    assert_contains(err.text, "missing");
    model.vertices.items[0].position.y = NAN;
    assert_false(try_draw(&model, (RasterOptions){0}, &image, &err));
    assert_contains(err.text, "not a number");
    free_model(&model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_has_the_size_heights_and_normals_of_the_projection),
        cmocka_unit_test(a_nearer_part_draws_a_line_on_what_it_overlaps),
        cmocka_unit_test(slices_of_a_wall_add_up_to_the_wall_with_no_gap_or_overlap),
        cmocka_unit_test(a_neighbour_shades_but_is_not_drawn),
        cmocka_unit_test(a_stamp_is_drawn_cell_for_texel_and_leaves_a_bare_twin),
        cmocka_unit_test(turning_is_clockwise_and_squashing_keeps_the_width),
        cmocka_unit_test(scenes_that_cannot_be_drawn_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

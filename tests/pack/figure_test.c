#include "support/test.h"

#include <math.h>

#include "base/rng.h"
#include "base/text.h"
#include "pack/figure_format.h"
#include "raster/figure.h"

enum {
    BODY,
    SHIRT,
    COAT,
    SWORD,
    LAYERS
};
enum {
    IDLE,
    WALK,
    RUN,
    STANCE,
    ATTACK,
    HIT,
    DEATH,
    SLASH,
    CLIPS
};

// A doll of one triangle for each layer. Nothing in it is on the heap.
typedef struct Doll {
    Figure figure;
    Bone bones[2];
    FigureJoint joints[2];
    FigureTrait dye;
    FigurePaint paint;
    MeshVertex vertices[3];
    FigureSurface surfaces[3];
    MeshTriangle triangle;
    FigureStamp eye;
    FigureLayer layers[LAYERS];
    Keyframe keys[2];
    Channel channel;
    FigureClip clips[CLIPS];
} Doll;

static void add_layers(Doll *doll)
{
    const char *const names[LAYERS] = {"body", "shirt", "coat", "sword"};
    const vec3s corners[] = {{{0, -0.3f, 0}}, {{0, 0.3f, 0}}, {{0, 0, 1}}};
    for (int i = 0; i < 3; i++) {
        doll->vertices[i] = (MeshVertex){{corners[i], {{1, 0, 0}}}, {0, 1}, {0.25f, 0.75f}};
        doll->surfaces[i] = (FigureSurface){.tone = 3.5f, .occlusion = 0.25f};
        doll->triangle.corners[i] = (uint32_t)i;
    }
    doll->eye = (FigureStamp){.rest = {{{0, 0, 0.5f}}, {{1, 0, 0}}}, .rows = "5./.a"};
    for (int i = 0; i < LAYERS; i++) {
        doll->layers[i] = (FigureLayer){.mesh = {doll->vertices, &doll->triangle, 3, 1},
                                        .surfaces = doll->surfaces,
                                        .stamps = &doll->eye,
                                        .stamp_count = i == BODY};
        TEXT_COPY(doll->layers[i].name, names[i]);
    }
    layer_set_add(&doll->figure.always, BODY);
    layer_set_add(&doll->figure.always, SHIRT);
    layer_set_add(&doll->layers[COAT].hides, SHIRT);
}

static void add_clips(Doll *doll)
{
    const char *const names[CLIPS] = {"idle",   "walk", "run",   "stance",
                                      "attack", "hit",  "death", "attack"};
    doll->keys[0] = (Keyframe){0, {{0, 0, 0, 1}}};
    doll->keys[1] = (Keyframe){0.3f, {{0, 0.6f, 0, 0.8f}}};
    doll->channel = (Channel){1, CHANNEL_ROTATION, INTERPOLATION_LINEAR, doll->keys, 2};
    for (int i = 0; i < CLIPS; i++) {
        doll->clips[i] = (FigureClip){.clip = {.channels = &doll->channel, .channel_count = 1},
                                      .frame_count = 4,
                                      .frame_ms = 100,
                                      .stride = i == WALK ? 2 : 0,
                                      .loops = i <= STANCE};
        TEXT_COPY(doll->clips[i].clip.name, names[i]);
    }
    layer_set_add(&doll->clips[SLASH].needs, SWORD);
}

static void make_doll(Doll *doll)
{
    *doll = (Doll){
        .figure = {.squash = 0.5f,
                   .skeleton = {doll->bones, 2},
                   .joints = doll->joints,
                   .traits = &doll->dye,
                   .trait_count = 1,
                   .paints = &doll->paint,
                   .paint_count = 1,
                   .layers = doll->layers,
                   .layer_count = LAYERS,
                   .clips = doll->clips,
                   .clip_count = CLIPS},
        .bones = {{"root", BONE_NO_PARENT, transform_identity()},
                  {"foot", 0, transform_identity()}},
        .joints = {{0}, {.snapped = true, .grip = 1}},
        .dye = {"dye", {{.ramp = 1}, {.ramp = 2, .shade = -1}, {.ramp = 3}}, 3},
    };
    add_layers(doll);
    add_clips(doll);
}

static void assert_refused(const Doll *doll, const char *why)
{
    Buffer bytes = {0};
    Error err;
    figure_encode(&doll->figure, &bytes);
    REQUIRE(!figure_decode(bytes.bytes, bytes.size, &err));
    assert_contains(err.text, why);
    buffer_free(&bytes);
}

TEST(a_decoded_figure_encodes_to_the_same_bytes)
{
    Doll doll;
    make_doll(&doll);
    Buffer first = {0}, second = {0};
    figure_encode(&doll.figure, &first);
    Figure *decoded = figure_decode(first.bytes, first.size, NULL);
    REQUIRE(decoded);
    assert_float_equal(decoded->layers[COAT].mesh.vertices[1].rest.position.y, 0.3f, 0.001f);
    assert_float_equal(decoded->clips[HIT].clip.channels[0].keys[1].time, 0.3f, 1e-6f);
    figure_encode(decoded, &second);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);
    figure_destroy(decoded);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(the_decoder_names_what_is_wrong)
{
    Doll doll;
    make_doll(&doll);
    doll.triangle.corners[2] = 3;
    assert_refused(&doll, "corner of a triangle");
    make_doll(&doll);
    doll.bones[1].parent = 1;
    assert_refused(&doll, "parent of a bone");
    make_doll(&doll);
    TEXT_COPY(doll.eye.rows, "55/5");
    assert_refused(&doll, "bitmap of a stamp");
    make_doll(&doll);
    doll.dye.choice_count = 0;
    assert_refused(&doll, "number of choices");
    make_doll(&doll);
    TEXT_COPY(doll.clips[ATTACK].clip.name, "wave");
    assert_refused(&doll, "plain \"attack\" clip");

    Error err;
    REQUIRE(!figure_decode((uint8_t[]){9, 0}, 2, &err));
    assert_contains(err.text, "format 9");
}

TEST(a_figure_cut_short_anywhere_is_refused)
{
    Doll doll;
    make_doll(&doll);
    Buffer bytes = {0};
    figure_encode(&doll.figure, &bytes);
    for (size_t size = 0; size < bytes.size; size++)
        REQUIRE(!figure_decode(bytes.bytes, size, NULL));
    buffer_free(&bytes);
}

// The sanitizers judge this one: a damaged figure is refused, or is safe to draw.
TEST(damage_to_any_byte_does_no_harm)
{
    Doll doll;
    make_doll(&doll);
    Buffer bytes = {0};
    figure_encode(&doll.figure, &bytes);
    FigureRaster *raster = figure_raster_create();
    Rng rng = rng_seeded(5);
    int refused = 0, drawn = 0;
    for (size_t trial = 0; trial < 3 * bytes.size; trial++) {
        uint8_t *byte = &bytes.bytes[trial % bytes.size], sound = *byte;
        *byte ^= (uint8_t)rng_range(&rng, 1, UINT8_MAX);
        Figure *figure = figure_decode(bytes.bytes, bytes.size, NULL);
        *byte = sound;
        if (!figure) {
            refused++;
            continue;
        }
        FigurePose pose = {figure, figure_look(figure, trial, NULL, 0), .facing = DIRECTION_S};
        pose.clip = figure_find_clip(figure, &pose.look, "walk");
        pose.frame =
            figure_frame_at_distance(&figure->clips[pose.clip], &pose.look, (double)trial / 7);
        SpriteImage image = {0};
        drawn += figure_raster_draw(raster, &pose, &image, NULL);
        sprite_image_free(&image);
        figure_destroy(figure);
    }
    assert_true(refused > 0 && drawn > 0);
    figure_raster_destroy(raster);
    buffer_free(&bytes);
}

TEST(what_is_worn_hides_layers_and_picks_clips)
{
    Doll doll;
    make_doll(&doll);
    FigureLook bare = figure_look(&doll.figure, 1, NULL, 0);
    FigureLook armed = figure_look(&doll.figure, 1, (const char *[]){"sword", "hat", "coat"}, 3);
    assert_int_equal(bare.layers.words[0], 1 << BODY | 1 << SHIRT);
    assert_int_equal(armed.layers.words[0], 1 << BODY | 1 << COAT | 1 << SWORD);
    assert_int_equal(bare.choices[0], armed.choices[0]);
    assert_int_equal(figure_find_clip(&doll.figure, &bare, "attack"), ATTACK);
    assert_int_equal(figure_find_clip(&doll.figure, &armed, "attack"), SLASH);
    assert_int_equal(figure_find_clip(&doll.figure, &armed, "idle"), IDLE);
    assert_int_equal(figure_find_clip(&doll.figure, &armed, "graze"), FIGURE_NO_CLIP);
}

TEST(neighbouring_seeds_reach_every_choice)
{
    Doll doll;
    make_doll(&doll);
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < 30; seed++)
        seen |= 1u << figure_look(&doll.figure, seed, NULL, 0).choices[0];
    assert_int_equal(seen, 7);
}

TEST(loops_wrap_and_other_clips_hold_their_last_frame)
{
    Doll doll;
    make_doll(&doll);
    const FigureClip *walk = &doll.clips[WALK], *death = &doll.clips[DEATH];
    assert_int_equal(figure_frame_at_time(walk, 0.55), 1);
    assert_int_equal(figure_frame_at_time(walk, -0.05), 3);
    assert_int_equal(figure_frame_at_time(death, 0.25), 2);
    assert_int_equal(figure_frame_at_time(death, 1e18), 3);
    assert_int_equal(figure_frame_at_time(death, -1), 0);
    assert_int_equal(figure_frame_at_time(walk, NAN), 0);
    assert_int_equal(figure_frame_at_distance(walk, &(FigureLook){0}, 201.1), 2);
    assert_int_equal(figure_frame_at_distance(death, &(FigureLook){0}, 5), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decoded_figure_encodes_to_the_same_bytes),
        cmocka_unit_test(the_decoder_names_what_is_wrong),
        cmocka_unit_test(a_figure_cut_short_anywhere_is_refused),
        cmocka_unit_test(damage_to_any_byte_does_no_harm),
        cmocka_unit_test(what_is_worn_hides_layers_and_picks_clips),
        cmocka_unit_test(neighbouring_seeds_reach_every_choice),
        cmocka_unit_test(loops_wrap_and_other_clips_hold_their_last_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

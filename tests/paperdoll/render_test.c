#include <float.h>
#include <math.h>
#include <string.h>

#include <libdeflate.h>

#include "base/memory.h"
#include "base/png.h"
#include "base/text.h"
#include "base/thread.h"
#include "paperdoll/draw/view.h"
#include "paperdoll/render/queue.h"
#include "paperdoll/result/composite.h"
#include "paperdoll/result/playback.h"
#include "paperdoll/result/result.h"
#include "paperdoll/samples.h"
#include "paperdoll/wardrobe.h"
#include "raster/tiles/tiler.h"
#include "support/test.h"

#define SUCCEED(call) ((call) ? (void)0 : test_fail(err.text, __FILE__, __LINE__))

enum {
    SIDE = 26 // so that a pixel of the default frame is 10 cm
};

typedef struct Bench {
    FilePath models;
    Project project;
    Doll doll;
    Preset sword;
} Bench;

static void use_body(Bench *bench, FilePath model)
{
    Error err;
    Buffer notes = {0};
    doll_free(&bench->doll);
    SUCCEED(doll_adopt_body(&bench->project, SEX_MALE, model.text, &notes, &err));
    bench->project.settings.framings[SEX_MALE] = settings_default().framings[SEX_MALE];
    SUCCEED(doll_load(&bench->project, SEX_MALE, &bench->doll, &err));
    buffer_free(&notes);
}

static Bench *bench_create(void)
{
    Bench *bench = MEMORY_NEW(Bench);
    Error err;
    bench->models = test_make_folder();
    SUCCEED(
        project_begin(files_path("%s/Mon héros", bench->models.text).text, &bench->project, &err));
    bench->project.settings.width = bench->project.settings.height = SIDE;
    bench->project.settings.views = (Views){{0, 30}, {0, 90, 180, 270}, 2, 4};
    use_body(bench, sample_figure(bench->models.text, "figure.glb", "Hand"));
    TEXT_COPY(bench->sword.name, "sword");
    SUCCEED(preset_add_part(&bench->sword, sample_sword(bench->models.text).text, false, &err));
    SUCCEED(preset_bind(&bench->sword, 0, &bench->doll, "Hand", &err));
    bench->sword.parts.items[0].rotation.y = -70; // across the chest
    bench->sword.parts.items[0].specular = 0.5f;
    SUCCEED(wardrobe_store(&bench->project, &bench->sword, &err));
    return bench;
}

static void bench_destroy(Bench *bench)
{
    preset_free(&bench->sword);
    doll_free(&bench->doll);
    project_free(&bench->project);
    free(bench);
}

static Maps draw(const Bench *bench, bool body, const Preset *preset, int clip, float time,
                 ViewDesc desc)
{
    Error err;
    Lens lens = lens_resolve(&bench->doll, &bench->project.settings);
    Tableau tableau = tableau_create(&bench->doll, 1);
    if (body)
        tableau_add_body(&tableau);
    SUCCEED(!preset || tableau_add_preset(&tableau, preset, &err));
    tableau_pose(&tableau, clip, time);
    Maps maps = maps_create(SIDE, SIDE, bench->project.settings.depth);
    desc.tableau = &tableau;
    desc.lens = &lens;
    desc.maps = &maps;
    ViewPainter *painter = view_painter_create();
    view_painter_draw(painter, &desc);
    view_painter_destroy(painter);
    tableau_free(&tableau);
    return maps;
}

// At a place in the level view, in metres to the right and up.
static uint32_t pixel_at(const Maps *maps, MapKind kind, float right, float up)
{
    const uint8_t *pixel = maps_at(maps, kind, (int)(13 + right * 10), (int)(23 - up * 10));
    return (uint32_t)pixel[0] << 24 | (uint32_t)pixel[1] << 16 | (uint32_t)pixel[2] << 8 | pixel[3];
}

// Of one set on the male body.
static RenderItem render(const Project *project, const char *set, RenderChoice choice,
                         RenderWatch *watch)
{
    Error err;
    choice.set = set;
    RenderQueue *queue = render_queue_create(project, &choice, &err);
    SUCCEED(queue);
    RenderWatch *own = render_watch_create();
    render_queue_run(queue, watch ? watch : own);
    RenderItem item = *render_queue_item(queue, 0);
    render_watch_destroy(own);
    render_queue_destroy(queue);
    return item;
}

// The .ppda has every other file's checksum.
static DigestText verified_digest(const RenderItem *item)
{
    Error err = item->why;
    Result result;
    Buffer text = {0};
    SUCCEED(result_verify(item->folder.text, &result, &err));
    SUCCEED(
        files_read(files_path("%s/%s", item->folder.text, layout_ppda(&result.layout).text).text,
                   1 << 24, &text, &err));
    DigestText digest = digest_text(digest_of(text.bytes, text.size));
    buffer_free(&text);
    result_free(&result);
    return digest;
}

TEST(a_clip_has_a_frame_for_each_step_before_its_end)
{
    assert_int_equal(settings_frame_count(0, 12), 1);
    assert_int_equal(settings_frame_count(0.5f, 12), 6);
    assert_int_equal(settings_frame_count(nextafterf(1, 2), 15), 15);
    assert_int_equal(settings_frame_count(nextafterf(1, 0), 15), 15);
    assert_int_equal(settings_frame_count(1.1f, 4), 5);
}

TEST(a_preview_loops_on_whole_frames_and_its_light_goes_round)
{
    Views views = views_default();
    Playback playback = playback_begin(&views);
    assert_int_equal(views_pitch(&views, playback_view(&playback, &views)), 0);
    playback.frames = 9.9;
    assert_int_equal(playback_frame(&playback, 5), 4);
    playback_turn(&playback, &views, -1, 9);
    assert_int_equal(playback_view(&playback, &views), 59);
    double azimuth = playback.azimuth;
    for (int i = 0; i < 50; i++)
        playback_move_light(&playback, 1, 1, 0.1);
    assert_float_equal(playback.azimuth, fmod(azimuth + 450, 360), 0.01);
    assert_float_equal(playback.elevation, 80, 0.01);
}

TEST(triangles_that_share_edges_leave_no_gap_on_any_processor)
{
    Tiler *tiler = tiler_create();
    TilerTile *tiles = MEMORY_NEW_ARRAY(TilerTile, 2);
    Rng rng = rng_seeded(3);
    for (int trial = 0; trial < 20; trial++) {
        vec3s hub = {{rng_range(&rng, 0, 1024) / 16.0f, rng_range(&rng, 0, 1024) / 16.0f, 1}},
              rim[7];
        for (int i = 0; i < 7; i++)
            rim[i] = (vec3s){{900 * cosf(trial + i * 0.8976f), 900 * sinf(trial + i * 0.8976f),
                              rng_range(&rng, 0, 9)}};
        for (int portable = 0; portable < 2; portable++) {
            tiler_begin(tiler, &(TilerDesc){TILER_SIDE, TILER_SIDE, portable});
            for (int i = 0; i < 7; i++)
                tiler_add(tiler, (vec3s[]){hub, rim[i], rim[(i + 1) % 7]}, i, false);
            REQUIRE(tiler_draw(tiler, 0, 0, &tiles[portable]));
        }
        assert_memory_equal(&tiles[0], &tiles[1], sizeof *tiles);
        for (int i = 0; i < TILER_ROWS * TILER_ROWS; i++)
            assert_int_not_equal(tiles->ids[i / TILER_ROWS][i % TILER_ROWS], TILER_NOTHING);
    }
    free(tiles);
    tiler_destroy(tiler);
}

TEST(yaw_0_sees_the_front_and_yaw_90_the_left)
{
    Bench *bench = bench_create();
    Lens lens = lens_resolve(&bench->doll, &bench->project.settings);
    assert_int_equal(lens.pivot_mm, 1500);
    Maps front = draw(bench, true, NULL, DOLL_BIND_CLIP, 0, (ViewDesc){0});
    assert_int_equal(pixel_at(&front, MAP_DIFFUSE, 0.05f, 1.55f), 0xFF0000FF);
    assert_int_equal(pixel_at(&front, MAP_DIFFUSE, 0.55f, 1.25f), 0x00FF00FF);
    assert_int_equal(pixel_at(&front, MAP_NORMAL, 0.05f, 0.55f), 0x8080FFFF);
    double depth = maps_decode_depth(front.depth, maps_at(&front, MAP_DEPTH, 13, 18));
    assert_float_equal(lens_near(&lens) + depth * (lens_far(&lens) - lens_near(&lens)), 10 - 0.15,
                       0.01);
    Maps left = draw(bench, true, NULL, DOLL_BIND_CLIP, 0, (ViewDesc){.yaw = 90});
    assert_int_equal(pixel_at(&left, MAP_DIFFUSE, 0.05f, 1.25f), 0x00FF00FF);
    assert_int_equal(pixel_at(&left, MAP_DIFFUSE, -0.25f, 1.55f), 0xFF0000FF);
    // The trunk's edge halves this pixel, which is no darker for it.
    assert_int_equal(pixel_at(&left, MAP_DIFFUSE, 0.15f, 0.55f), 0xFFFFFF80);
    assert_int_equal(pixel_at(&left, MAP_DIFFUSE, 0.25f, 0.55f), 0);

    Swatches swatches;
    Buffer hex = {0};
    buffer_append_text(&hex, "\xEF\xBB\xBF#e0e0d0\r\n\r\n102030\r\nc04040");
    REQUIRE(swatches_decode(&hex, &swatches, NULL));
    Maps hard = draw(bench, true, NULL, DOLL_BIND_CLIP, 0,
                     (ViewDesc){.yaw = 90, .hard_alpha = true, .swatches = &swatches});
    assert_int_equal(pixel_at(&hard, MAP_DIFFUSE, 0.15f, 0.55f), 0xE0E0D0FF);
    assert_int_equal(pixel_at(&hard, MAP_DIFFUSE, -0.25f, 1.55f), 0xC04040FF);
    buffer_free(&hex);
    maps_free(&hard);
    maps_free(&front);
    maps_free(&left);
    bench_destroy(bench);
}

TEST(a_mirrored_part_shows_its_outside_and_a_mask_cuts_holes)
{
    Bench *bench = bench_create();
    const uint8_t texels[] = {255, 255, 0, 255, 0, 0, 0, 0};
    REQUIRE(png_save(files_path("%s/half.png", bench->models.text).text, texels, 2, 1, NULL));
    SampleModel model = {0};
    sample_add_box(&model, (float[]){0.2f, 0, -0.5f}, (float[]){1, 1, 0.5f});
    sample_add_floats(&model, "VEC3", FLOATS(0, 1, 0, 1.2f, 1, 0, 0, 2, 0, 1.2f, 2, 0));
    sample_add_floats(&model, "VEC2", FLOATS(0, 0, 1, 0, 0, 1, 1, 1));
    use_body(
        bench,
        sample_save(
            &model, bench->models.text, "odd.gltf",
            "'nodes':[{'mesh':0,'scale':[-1,1,1]},{'mesh':1}],'meshes':[{'primitives':[{'"
            "attributes':{'POSITION':0}}]},"
            "{'primitives':[{'mode':5,'material':0,'attributes':{'POSITION':1,'TEXCOORD_0':2}}]}],"
            "'materials':[{'alphaMode':'MASK','pbrMetallicRoughness':{'baseColorTexture':{'index':"
            "0,"
            "'extensions':{'KHR_texture_transform':{'scale':[2,1]}}}}}],'textures':[{'source':0,'"
            "sampler':0}],"
            "'samplers':[{'wrapS':33648}],'images':[{'uri':'half.png'}]"));
    Maps maps = draw(bench, true, NULL, DOLL_BIND_CLIP, 0, (ViewDesc){0});
    assert_int_equal(pixel_at(&maps, MAP_NORMAL, -0.55f, 0.55f), 0x8080FFFF);
    assert_true(maps_decode_depth(maps.depth, maps_at(&maps, MAP_DEPTH, 7, 17)) < 0.5);
    const uint32_t mirrored[] = {0xFFFF00FF, 0, 0, 0xFFFF00FF};
    for (int i = 0; i < 4; i++)
        assert_int_equal(pixel_at(&maps, MAP_DIFFUSE, 0.15f + 0.3f * i, 1.55f), mirrored[i]);
    maps_free(&maps);
    bench_destroy(bench);
}

TEST(each_depth_format_reads_back)
{
    const double steps[2][DEPTH_ENCODING_COUNT] = {{255, 765, 0x1p24}, {65535, 196605, 0x1p48}};
    uint8_t pixel[8];
    for (int i = 0; i < 2 * DEPTH_ENCODING_COUNT; i++) {
        DepthFormat format = {8 + 8 * (i % 2), (DepthEncoding)(i / 2)};
        for (int tenths = 0; tenths <= 10; tenths++) {
            maps_encode_depth(format, tenths / 10.0, 1, pixel);
            assert_true(fabs(maps_decode_depth(format, pixel) - tenths / 10.0) <=
                        0.6 / steps[i % 2][i / 2]);
        }
    }
    maps_encode_depth((DepthFormat){8, DEPTH_RGB_BANDS}, 0.4, 1, pixel);
    assert_memory_equal(pixel, ((uint8_t[]){255, 51, 0, 255}), 4);
    maps_encode_depth((DepthFormat){8, DEPTH_RGB_PACKED}, 0x123456 / (0x1p24 - 1), 0.2, pixel);
    assert_memory_equal(pixel, ((uint8_t[]){0x12, 0x34, 0x56, 51}), 4);
}

static Maps load_wave(const RenderItem *item)
{
    Error err = item->why;
    Result result;
    Maps maps;
    SUCCEED(result_open(item->folder.text, &result, &err));
    SUCCEED(result_load_clip(&result, result_find_clip(&result, "wave"), &maps, &err));
    result_free(&result);
    return maps;
}

// Where one layer is alone, or covers a pixel wholly and is clearly in front, the two are the same,
// but that the other's edge next door reweighs a corner's normal by a few degrees. Elsewhere the
// joint render mixes both, and only its depth can be compared.
TEST(a_body_and_a_sword_laid_by_depth_match_a_joint_render)
{
    Bench *bench = bench_create();
    bench->project.settings.depth.bits = 16;
    RenderItem body = render(&bench->project, "body", (RenderChoice){0}, NULL);
    RenderItem sword = render(&bench->project, "sword", (RenderChoice){0}, NULL);
    Maps layers[] = {load_wave(&body), load_wave(&sword)};
    const Views *views = &bench->project.settings.views;
    int hidden[2] = {0};
    for (int cell = 0; cell < 4 * views_count(views); cell++) {
        int frame = cell % 4, view = cell / 4;
        Maps joint =
            draw(bench, true, &bench->sword, 0, frame / 4.0f,
                 (ViewDesc){.pitch = views_pitch(views, view), .yaw = views_yaw(views, view)});
        for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
            uint8_t laid[SIDE * SIDE][4], wanted[4];
            composite_draw(&(CompositeDesc){layers, 2, view * SIDE, frame * SIDE, SIDE, SIDE, kind},
                           laid[0]);
            for (int i = 0; i < SIDE * SIDE; i++) {
                int x = view * SIDE + i % SIDE, y = frame * SIDE + i / SIDE, covers[2];
                double depths[2];
                for (int k = 0; k < 2; k++) {
                    covers[k] = maps_at(&layers[k], MAP_DIFFUSE, x, y)[3];
                    depths[k] = covers[k] ? maps_decode_depth(joint.depth,
                                                              maps_at(&layers[k], MAP_DEPTH, x, y))
                                          : 9;
                }
                int front = depths[1] < depths[0];
                bool plain = covers[!front] == 0 ||
                             (covers[front] == UINT8_MAX && depths[!front] - depths[front] > 0.1);
                hidden[!front] += plain && covers[!front] > 0;
                maps_show_pixel(maps_format(kind, joint.depth),
                                maps_at(&joint, kind, i % SIDE, i / SIDE), wanted);
                for (int c = 0; c < (plain ? 4 : kind == MAP_DEPTH ? 3 : 0); c++)
                    assert_true(abs(laid[i][c] - wanted[c]) <= (kind == MAP_NORMAL ? 16 : 1));
            }
        }
        maps_free(&joint);
    }
    assert_true(hidden[0] > 0 && hidden[1] > 0); // each hides the other, and yet is drawn whole
    maps_free(&layers[0]);
    maps_free(&layers[1]);
    bench_destroy(bench);
}

TEST(clothing_follows_the_rig_and_a_changed_rig_is_named)
{
    Bench *bench = bench_create();
    Error err;
    Preset coat = {.name = "coat"}, stored;
    SUCCEED(preset_add_part(&coat, sample_figure(bench->models.text, "coat.glb", "Hand").text, true,
                            &err));
    SUCCEED(preset_bind(&coat, 0, &bench->doll, NULL, &err) &&
            wardrobe_store(&bench->project, &coat, &err));
    SUCCEED(wardrobe_load(&bench->project, 1, &stored, NULL, &err));
    Maps worn = draw(bench, false, &stored, 0, 0.5f, (ViewDesc){0}),
         body = draw(bench, true, NULL, 0, 0.5f, (ViewDesc){0});
    assert_memory_equal(worn.pixels[MAP_DIFFUSE], body.pixels[MAP_DIFFUSE],
                        maps_size(&body, MAP_DIFFUSE));

    use_body(bench, sample_figure(bench->models.text, "other.glb", "Claw"));
    RenderItem item = render(&bench->project, "sword", (RenderChoice){0}, NULL);
    assert_int_equal(item.state, RENDER_SKIPPED);
    assert_contains(item.why.text, "rig has changed");
    assert_false(preset_rebind(&bench->sword, &bench->doll, &err));
    assert_contains(err.text, "no bone \"Hand\"");
    SUCCEED(preset_rebind(&coat, &bench->doll, &err)); // no vertex follows the hand
    maps_free(&worn);
    maps_free(&body);
    preset_free(&coat);
    preset_free(&stored);
    bench_destroy(bench);
}

static void cancel_when_drawing(void *watch)
{
    while (render_watch_progress(watch).done < 20 && !render_watch_is_cancelled(watch))
        continue;
    render_watch_cancel(watch);
}

TEST(a_render_is_the_same_however_it_is_run_and_the_last_good_one_stays)
{
    Bench *bench = bench_create();
    Project *project = &bench->project;
    RenderItem first = render(project, "body", (RenderChoice){0}, NULL);
    assert_int_equal(first.views, (4 + 1) * 8);
    DigestText good = verified_digest(&first);
    assert_true(
        files_exists(files_path("%s/raw files/male/body/clip000-wave/f000003/p+30_y270_normal.png",
                                first.folder.text)
                         .text));
    RenderItem plain =
        render(project, "body", (RenderChoice){.threads = 1, .portable = true}, NULL);
    assert_string_equal(verified_digest(&plain).text, good.text);

    project->settings.fps = 60;
    RenderWatch *watch = render_watch_create();
    Thread *thread = thread_start(cancel_when_drawing, watch);
    RenderItem stopped = render(project, "body", (RenderChoice){0}, watch);
    render_watch_cancel(watch);
    thread_join(thread);
    render_watch_destroy(watch);
    assert_int_equal(stopped.state, RENDER_CANCELLED);
    assert_string_equal(verified_digest(&first).text, good.text);

    sample_write(project->folder.text,
                 "renders/inprogress-male-body/result/raw "
                 "files/male/body/clip000-wave/f000000/p+00_y000_depth.png",
                 "torn");
    RenderItem resumed = render(project, "body", (RenderChoice){0}, NULL);
    assert_true(resumed.resumable && resumed.kept >= 19 && resumed.kept < resumed.views);
    DigestText again = verified_digest(&resumed);
    RenderItem whole = render(project, "body", (RenderChoice){0}, NULL);
    assert_int_equal(whole.kept, 0);
    assert_string_equal(verified_digest(&whole).text, again.text);

    sample_write(whole.folder.text,
                 "raw files/male/body/clip001-still/f000000/p+00_y090_specular.png", "x");
    Error err;
    Result result;
    assert_false(result_verify(whole.folder.text, &result, &err));
    assert_contains(err.text, "p+00_y090_specular.png has been changed");
    bench_destroy(bench);
}

TEST(a_job_that_is_too_large_says_what_would_fit)
{
    Bench *bench = bench_create();
    bench->project.settings.height = 256;
    bench->project.settings.fps = 100;
    RenderItem item = render(&bench->project, "body", (RenderChoice){0}, NULL);
    assert_int_equal(item.state, RENDER_SKIPPED);
    assert_contains(item.why.text, "101 frames");
    assert_contains(item.why.text, "frame rate to 63");
    assert_contains(item.why.text, "162 pixels high");
    assert_false(files_exists(files_parent(item.folder.text).text));
    bench_destroy(bench);
}

static bool decode_project(const char *version, const char *render, Project *project, Error *err)
{
    FilePath text = files_path(
        "\xEF\xBB\xBF{\"format_version\":%s,\"id\":\"x\",\"name\":\"N\",\r\n\"male_model\":null,"
        "\"female_model\":\"assets/"
        "f.glb\",\"equipment_presets\":[],\"output_directory\":\"renders\","
        "\"render\":{\"target_width\":48,\"target_height\":64,\"fps\":12%s}}",
        version, render);
    return project_decode(text.text, strlen(text.text), project, err);
}

TEST(projects_of_versions_1_to_3_open_and_no_others)
{
#define FRAMING(more)                                                                      \
    ",\"framing\":[{\"height_milli\":2000,\"center_y_milli\":900},{\"height_milli\":1800," \
    "\"center_y_milli\":800" more "}]"
    Project project;
    Error err;
    SUCCEED(decode_project("1", "", &project, &err));
    assert_int_equal(project.settings.framings[SEX_FEMALE].height_mm, 2600);
    assert_int_equal(project.settings.fps, 12);
    SUCCEED(decode_project("2", FRAMING(""), &project, &err));
    assert_int_equal(project.settings.framings[SEX_FEMALE].centre_mm, 800);
    SUCCEED(decode_project("3", FRAMING(",\"pivot_y_milli\":0"), &project, &err));
    Buffer saved = {0};
    project_encode(&project, &saved);
    SUCCEED(project_decode(saved.bytes, saved.size, &project, &err));
    assert_true(project.settings.framings[SEX_FEMALE].has_pivot &&
                !project.settings.framings[SEX_MALE].has_pivot);
    buffer_free(&saved);

    assert_false(decode_project("4", "", &project, &err));
    assert_contains(err.text, "version 4");
    assert_false(decode_project("3", ",\"rim\":1", &project, &err));
    assert_contains(err.text, "\"rim\"");
    assert_false(decode_project("3", ",\"palette\":\"../p.png\"", &project, &err));
    assert_contains(err.text, "inside the project");
}

TEST(a_damaged_preset_project_or_ppda_is_refused_or_sound)
{
    Bench *bench = bench_create();
    Error err;
    SUCCEED(preset_add_part(
        &bench->sword, sample_figure(bench->models.text, "coat.glb", "Hand").text, true, &err));
    bench->project.settings.views = (Views){.pitch_count = 1, .yaw_count = 1};
    FilePath ppda =
        files_path("%s/male-body-atlas.ppda",
                   render(&bench->project, "body", (RenderChoice){0}, NULL).folder.text);
    Buffer wholes[3] = {0};
    SUCCEED(preset_encode(&bench->sword, &wholes[0], &err) &&
            files_read(ppda.text, 1 << 24, &wholes[2], &err));
    assert_memory_equal(wholes[0].bytes, "PPEQ\r\n\x1a\n\1\0\0\0", 12);
    project_encode(&bench->project, &wholes[1]);

    Rng rng = rng_seeded(2);
    int accepted[3] = {0};
    for (int trial = 0; trial < 600; trial++) {
        int which = trial % 3;
        Buffer bytes = sample_mutate(&wholes[which], &rng);
        Preset preset = {0};
        Project project = {0};
        Result result = {0};
        if (which == 0 && bytes.size > 20) // as a hostile file would have it
            memcpy(bytes.bytes + 16,
                   &(uint32_t){libdeflate_crc32(0, bytes.bytes + 20, bytes.size - 20)}, 4);
        REQUIRE(which != 2 ||
                files_write(ppda.text, bytes.bytes, bytes.size, FILE_WRITE_CACHE, NULL));
        accepted[which] += which == 0   ? preset_decode(bytes.bytes, bytes.size, &preset, &err)
                           : which == 1 ? project_decode(bytes.bytes, bytes.size, &project, &err)
                                        : result_verify(ppda.text, &result, &err);
        Tableau tableau = tableau_create(&bench->doll, 1);
        if (tableau_add_preset(&tableau, &preset, NULL) && trial % 5 == 0) {
            Maps maps = draw(bench, false, &preset, 0, 0.5f, (ViewDesc){0});
            maps_free(&maps);
        }
        tableau_free(&tableau);
        preset_free(&preset);
        project_free(&project);
        result_free(&result);
        buffer_free(&bytes);
    }
    for (int i = 0; i < 3; i++) {
        assert_in_range(accepted[i], 1, 199);
        buffer_free(&wholes[i]);
    }
    bench_destroy(bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_has_a_frame_for_each_step_before_its_end),
        cmocka_unit_test(a_preview_loops_on_whole_frames_and_its_light_goes_round),
        cmocka_unit_test(triangles_that_share_edges_leave_no_gap_on_any_processor),
        cmocka_unit_test(yaw_0_sees_the_front_and_yaw_90_the_left),
        cmocka_unit_test(a_mirrored_part_shows_its_outside_and_a_mask_cuts_holes),
        cmocka_unit_test(each_depth_format_reads_back),
        cmocka_unit_test(a_body_and_a_sword_laid_by_depth_match_a_joint_render),
        cmocka_unit_test(clothing_follows_the_rig_and_a_changed_rig_is_named),
        cmocka_unit_test(a_render_is_the_same_however_it_is_run_and_the_last_good_one_stays),
        cmocka_unit_test(a_job_that_is_too_large_says_what_would_fit),
        cmocka_unit_test(projects_of_versions_1_to_3_open_and_no_others),
        cmocka_unit_test(a_damaged_preset_project_or_ppda_is_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Props, gear and creatures from glTF files in the content folder.
#include "support/test.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "art/art.h"
#include "base/folders.h"
#include "base/png.h"
#include "base/projection.h"
#include "pack/figure_format.h"
#include "pack/folder.h"
#include "paperdoll/samples.h"
#include "raster/figure.h"

// What follows is on line 2.
#define PROP(fields)                                                   \
    "require('art.kit').sprite({ key = 'thing', build = function(m)\n" \
    "m:gltf({ " fields " }) end })"

#define CREATURE(fields)                                    \
    "local imported = require('art.kit.figure.imported')\n" \
    "imported({ key = 'thing', file = 'art/try/doll.glb', " fields " }):bake()"

// A figure with the doll's bones but for its neck, whose arm lifts in every clip.
#define WEARER(fields)                                                                             \
    "local f = require('art.kit.figure.figure').new({ key = 'thing', label_height = 9, squash = 1" \
    " }) f:bone('Hips', { at = { 0, 0, 22 } }) f:bone('Arm', { parent = 'Hips', at = { 0, -4, 29"  \
    " } })\nf:layer('gear', { always = true }):gltf({ " fields " })\n"                             \
    "for name in ('idle walk run stance attack hit death'):gmatch('%S+') do "                      \
    "f:clip(name, { frames = { { Arm = { roll = 90 } } }, frame_ms = 100 }) end f:bake()"

typedef struct Content {
    FilePath root, group, pack;
    ArtBakeReport report;
} Content;

// The game's own kit and palette, with doll.glb and sword.gltf in art/try.
static Content make_content(void)
{
    FilePath folder = test_make_folder(), own = folders_content();
    Content content = {files_path("%s/content", folder.text),
                       files_path("%s/content/art/try", folder.text),
                       files_path("%s/pack", folder.text)};
    REQUIRE(files_make_folder(content.group.text, NULL));
    const char *const borrowed[] = {"kit", "kit.lua", "palette.lua"};
    for (int i = 0; i < 3; i++)
        REQUIRE(symlink(files_path("%s/art/%s", own.text, borrowed[i]).text,
                        files_path("%s/art/%s", content.root.text, borrowed[i]).text) == 0);
    sample_figure(content.group.text, "doll.glb", "Hand");
    sample_sword(content.group.text);
    return content;
}

static bool bake(Content *content, const char *script, Error *err)
{
    sample_write(content->group.text, "thing.lua", script);
    return art_bake(&(ArtBakeDesc){content->root.text, content->pack.text, .quiet = true},
                    &content->report, err);
}

static Figure *bake_figure(Content *content, const char *script, Palette *palette)
{
    Error err;
    if (!bake(content, script, &err))
        fail_msg("%s", err.text);
    Pack *pack = pack_load_folder(content->pack.text, NULL);
    REQUIRE(pack);
    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_FIGURE, "thing");
    REQUIRE(blob);
    Figure *figure = figure_decode(pack_blob_bytes(pack, blob), blob->span.size, NULL);
    REQUIRE(figure);
    *palette = *pack_palette(pack);
    pack_close(pack);
    return figure;
}

// Texels from the ground to the top of a clip's last frame, seen from the front.
static int top_of(const Figure *figure, const char *clip)
{
    FigurePose pose = {figure, figure_look(figure, 0, NULL, 0), .facing = DIRECTION_SE};
    pose.clip = figure_find_clip(figure, &pose.look, clip);
    pose.frame = figure->clips[pose.clip].frame_count - 1;
    FigureRaster *raster = figure_raster_create();
    SpriteImage image;
    REQUIRE(figure_raster_draw(raster, &pose, &image, NULL));
    int top = -image.top;
    sprite_image_free(&image);
    figure_raster_destroy(raster);
    return top;
}

// Of the vertices in a ramp, the one that lies furthest along a direction.
static const MeshVertex *furthest(const Figure *figure, uint8_t ramp, vec3s way)
{
    const FigureLayer *layer = &figure->layers[0];
    const MeshVertex *best = NULL;
    float most = -INFINITY;
    for (size_t i = 0; i < layer->mesh.vertex_count; i++) {
        vec3s at = layer->mesh.vertices[i].rest.position;
        float along = at.x * way.x + at.y * way.y + at.z * way.z;
        if (figure->paints[layer->surfaces[i].paint].ramp == ramp && along > most) {
            best = &layer->mesh.vertices[i];
            most = along;
        }
    }
    REQUIRE(best);
    return best;
}

#define PAINTS "paints = { { ramp = 'snow' }, { ramp = 'red' }, { ramp = 'leaf' } }"

TEST(a_creature_keeps_its_shape_colours_and_motion)
{
    Content content = make_content();
    Palette palette;
    Figure *figure =
        bake_figure(&content, CREATURE(PAINTS ", clips = { cast = 'wave' }"), &palette);
    const MeshVertex *nose = furthest(figure, palette_find(&palette, "red"), (vec3s){{1, 0, 0}});
    const MeshVertex *hand = furthest(figure, palette_find(&palette, "leaf"), (vec3s){{0, -1, 0}});
    assert_float_equal(nose->rest.position.x, 0.4f, 0.01f);
    assert_float_equal(hand->rest.position.y, -0.8f, 0.01f);
    assert_string_equal(figure->skeleton.bones[hand->bones[0]].name, "Arm");
    // The arm rises to 1.9 metres, over the head; and what has no death of its own falls over.
    assert_true(top_of(figure, "cast") > top_of(figure, "idle"));
    assert_true(top_of(figure, "death") < top_of(figure, "idle") - 5);
    figure_destroy(figure);
}

TEST(gear_goes_on_a_bone_or_follows_the_bones_of_its_joints_names)
{
    Content content = make_content();
    Palette palette;
    Figure *figure = bake_figure(
        &content,
        WEARER("file = 'art/try/sword.gltf', bone = 'Arm', pitch = -90, at = { 0, 0, 29 }, "
               "paints = { { ramp = 'steel', tinted = true } }"),
        &palette);
    const MeshVertex *tip = furthest(figure, palette_find(&palette, "steel"), (vec3s){{0, 0, 1}});
    assert_float_equal(tip->rest.position.z, 0.7f + 29 / TEXELS_PER_METRE, 0.01f);
    assert_int_equal(tip->bones[0], 1);
    assert_true(figure->layers[0].tinted);
    figure_destroy(figure);

    figure = bake_figure(&content, WEARER("file = 'art/try/doll.glb', skinned = true, " PAINTS),
                         &palette);
    vec3s up = {{0, 0, 1}};
    assert_int_equal(furthest(figure, palette_find(&palette, "leaf"), up)->bones[0], 1);
    assert_int_equal(furthest(figure, palette_find(&palette, "red"), up)->bones[0], 0);
    figure_destroy(figure);
}

// A square metre whose texture, tex.png beside it, is red on one half.
static void save_banner(const Content *content, const uint8_t other_half[3])
{
    uint8_t pixels[8] = {176, 48, 52, 255, other_half[0], other_half[1], other_half[2], 255};
    REQUIRE(png_save(files_path("%s/tex.png", content->group.text).text, pixels, 2, 1, NULL));
    SampleModel model = {0};
    sample_add_floats(&model, "VEC3", FLOATS(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0));
    sample_add_floats(&model, "VEC2", FLOATS(0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 0));
    sample_save(&model, content->group.text, "doll.glb",
                "'nodes':[{'mesh':0}],'images':[{'uri':'tex.png'}],'textures':[{'source':0}],"
                "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],'meshes':"
                "[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]}]");
}

TEST(a_texture_is_cut_into_ramps_and_a_change_to_it_bakes_again)
{
    Content content = make_content();
    save_banner(&content, (uint8_t[]){56, 100, 166});
    Palette palette;
    Figure *figure = bake_figure(&content, CREATURE("height = 40"), &palette);
    assert_int_equal(figure->paint_count, 2);
    const MeshVertex *seam = furthest(figure, palette_find(&palette, "red"), (vec3s){{0, -1, 0}});
    assert_float_equal(seam->rest.position.y * TEXELS_PER_METRE, -20, 1);
    seam = furthest(figure, palette_find(&palette, "blue"), (vec3s){{0, 1, 0}});
    assert_float_equal(seam->rest.position.y * TEXELS_PER_METRE, -20, 1);
    assert_true(figure->layers[0].mesh.triangle_count < 40 * 4);
    figure_destroy(figure);

    const char *prop = PROP("file = 'art/try/doll.glb'");
    assert_true(bake(&content, prop, NULL) && bake(&content, prop, NULL));
    assert_int_equal(content.report.baked, 0);
    save_banner(&content, (uint8_t[]){207, 146, 38});
    assert_true(bake(&content, prop, NULL));
    assert_int_equal(content.report.baked, 1);
    sample_figure(content.group.text, "doll.glb", "Hand");
    assert_true(bake(&content, prop, NULL));
    assert_int_equal(content.report.baked, 1);
}

TEST(a_mistake_is_reported_with_its_line_and_cause)
{
    Content content = make_content();
    FilePath outside = sample_sword(files_parent(content.root.text).text);
    REQUIRE(symlink(outside.text, files_path("%s/link.gltf", content.group.text).text) == 0);
    sample_write(content.group.text, "cut.glb", "glTF\2");
    static const char *const MISTAKES[][2] = {
        {PROP("file = '../sword.gltf'"), "not a plain path within the content folder"},
        {PROP("file = 'art/try/link.gltf'"), "link.gltf lies outside the content folder"},
        {PROP("file = 'art/try/gone.glb'"), "gone.glb"},
        {PROP("file = 'art/try/cut.glb'"), "cut.glb: "},
        {PROP("file = 'art/try/doll.fbx'"), "not a .glb or .gltf file"},
        {PROP("file = 'art/try/doll.glb', hieght = 2"), "no field 'hieght'"},
        {PROP("file = 'art/try/doll.glb', only = { 'Hat' }"), "no node 'Hat'; its meshes are Skin"},
        {PROP("file = 'art/try/doll.glb', without = { 'Skin' }"), "no mesh to show"},
        {CREATURE("clips = { idle = 'Nap' }"), "no clip 'Nap'; it has wave, still"},
        {WEARER("file = 'art/try/sword.gltf', skinned = true"), "not skinned to this figure"},
    };
    for (size_t i = 0; i < sizeof MISTAKES / sizeof *MISTAKES; i++) {
        Error err;
        assert_false(bake(&content, MISTAKES[i][0], &err));
        assert_contains(err.text, "art/try/thing.lua:2:");
        assert_contains(err.text, MISTAKES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_creature_keeps_its_shape_colours_and_motion),
        cmocka_unit_test(gear_goes_on_a_bone_or_follows_the_bones_of_its_joints_names),
        cmocka_unit_test(a_texture_is_cut_into_ramps_and_a_change_to_it_bakes_again),
        cmocka_unit_test(a_mistake_is_reported_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

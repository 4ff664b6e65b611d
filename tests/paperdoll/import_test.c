#include <math.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/png.h"
#include "import/pose.h"
#include "paperdoll/samples.h"
#include "support/test.h"

#define ONE_MESH "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]"
#define assert_near(value, wanted) assert_float_equal((value), (wanted), 1e-3f)

static Asset load(FilePath path)
{
    Asset asset;
    Error err;
    if (!asset_load(path.text, &asset, &err))
        test_fail(err.text, __FILE__, __LINE__);
    return asset;
}

static void assert_refused(FilePath path, const char *cause)
{
    Asset asset;
    Error err;
    assert_false(asset_load(path.text, &asset, &err));
    assert_contains(err.text, path.text);
    assert_contains(err.text, cause);
}

static AssetBox box_at(const Asset *asset, int clip, float time)
{
    AssetPose pose = {0};
    asset_pose_nodes(asset, clip < 0 ? NULL : &asset->clips.items[clip], time, 1, &pose);
    asset_pose_vertices(asset, &pose);
    AssetBox box = asset_pose_box(&pose);
    asset_pose_free(&pose);
    return box;
}

static SampleModel unit_box(void)
{
    SampleModel model = {0};
    sample_add_box(&model, (float[]){0, 0, 0}, (float[]){1, 1, 1});
    return model;
}

TEST(steps_hold_and_splines_are_hermite)
{
    SampleModel model = unit_box();
    sample_add_floats(&model, "SCALAR", FLOATS(0, 2));
    sample_add_floats(&model, "VEC3", FLOATS(0, 0, 0, 4, 0, 0));
    sample_add_floats(&model, "VEC3",
                      FLOATS(9, 0, 0, 0, 0, 0, 3, 0, 0, -1, 0, 0, 4, 0, 0, 9, 0, 0));
#define MOVES(sampler)                 \
    "{'samplers':[{'input':1," sampler \
    "}],'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}"
    Asset asset = load(
        sample_save(&model, test_make_folder().text, "a.gltf",
                    "'nodes':[{'mesh':0}]," ONE_MESH
                    ",'animations':[" MOVES("'output':2,'interpolation':'STEP'") "," MOVES(
                        "'output':2") "," MOVES("'output':3,'interpolation':'CUBICSPLINE'") "]"));
    assert_near(box_at(&asset, 0, 1.99f).min.x, 0);
    assert_near(box_at(&asset, 0, 2).min.x, 4);
    assert_near(box_at(&asset, 1, 0.5f).min.x, 1);
    // Half way: half of 4, and an eighth of each tangent times the 2 s between the keys.
    assert_near(box_at(&asset, 2, 1).min.x, 2 + 2 * (3 + 1) / 8.0f);
    asset_free(&asset);
}

TEST(a_clip_scales_its_own_node_along_that_nodes_axes_under_every_ancestor)
{
    SampleModel model = unit_box();
    sample_add_floats(&model, "SCALAR", FLOATS(0));
    sample_add_floats(&model, "VEC3", FLOATS(3, 1, 1));
    // Both nodes are called Bone, and the child is listed first and turned so that its x points up.
    Asset asset = load(sample_save(
        &model, test_make_folder().text, "a.glb",
        "'nodes':[{'name':'Bone','mesh':0,'rotation':[0,0,0.7071068,0.7071068]},"
        "{'name':'Bone','children':[0],'matrix':[1,0,0,0,0,1,0,0,0,0,2,0,0,10,0,1]}]," ONE_MESH
        ",'animations':[{'samplers':[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'"
        "node':0,'path':'scale'}}]}]"));
    AssetBox box = box_at(&asset, 0, 0);
    assert_near(box.min.x, -1);
    assert_near(box.max.y, 13);
    assert_near(box.max.z, 2);
    asset_free(&asset);
}

TEST(sparse_and_normalised_accessors_and_morphs_are_read)
{
    SampleModel model = {0};
    const int16_t corners[] = {0, 0, 0, 32767, 0, 0, 0, -32768, 0, 0, 0, 0};
    sample_add_bytes(
        &model, corners, sizeof corners,
        "'componentType':5122,'type':'VEC3','count':4,'normalized':true,'sparse':{'count':1,"
        "'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':0,'byteOffset':2}"
        "}");
    sample_add_bytes(&model, (uint8_t[]){3}, 1, "'componentType':5121,'type':'SCALAR','count':1");
    sample_add_floats(&model, "VEC3", FLOATS(0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
    sample_add_floats(&model, "SCALAR", FLOATS(0, 1));
    Asset asset = load(sample_save(
        &model, test_make_folder().text, "a.gltf",
        "'nodes':[{'mesh':0}],'meshes':[{'weights':[0.25],'primitives':[{'mode':5,'attributes':{'"
        "POSITION':0},"
        "'targets':[{'POSITION':2}]}]}],'animations':[{'samplers':[{'input':3,'output':3}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}]}]"));
    assert_int_equal(asset.triangles.count, 2);
    AssetBox rest = box_at(&asset, -1, 0);
    assert_near(rest.max.x, 1);
    assert_near(rest.min.y, -1);
    assert_near(rest.max.z, 1); // the sparse vertex
    assert_near(rest.max.y, 2);
    assert_near(box_at(&asset, 0, 0.75f).max.y, 6);
    asset_free(&asset);
}

static FilePath textured(const char *folder, const char *uri)
{
    SampleModel model = unit_box();
    return sample_save(
        &model, folder, "a.gltf",
        files_path("'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0},'"
                   "material':0}]}],"
                   "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
                   "'textures':[{'source':0}],'images':[{'uri':'%s'}]",
                   uri)
            .text);
}

TEST(a_uri_is_decoded_once_and_stays_in_the_folder)
{
    FilePath outer = test_make_folder(), inner = files_path("%s/modèle", outer.text);
    const uint8_t red[] = {255, 0, 0, 255};
    REQUIRE(files_make_folder(inner.text, NULL));
    REQUIRE(png_save(files_path("%s/a b%%20.png", inner.text).text, red, 1, 1, NULL));
    REQUIRE(png_save(files_path("%s/secret.png", outer.text).text, red, 1, 1, NULL));
    REQUIRE(symlink("../secret.png", files_path("%s/link.png", inner.text).text) == 0);

    Asset asset = load(textured(inner.text, "a%20b%2520.png"));
    assert_memory_equal(asset.files.items[asset.materials.items[0].texture].bitmap.rgba, red, 4);
    asset_free(&asset);
    assert_refused(textured(inner.text, "not%20here.png"), "not here.png");
    assert_refused(textured(inner.text, "%2e%2e/secret.png"), "within the model's folder");
    assert_refused(textured(inner.text, files_path("%s/secret.png", outer.text).text),
                   "within the model's folder");
    assert_refused(textured(inner.text, "link.png"), "outside the folder");
    sample_write(inner.text, "a.mtl", "newmtl m\nmap_Kd ../secret.png\n");
    assert_refused(sample_write(inner.text, "a.obj",
                                "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n"),
                   "secret.png");
}

TEST(what_cannot_be_read_is_refused_with_its_cause)
{
    FilePath folder = test_make_folder();
    const char *const cases[][2] = {
        {"'extensionsRequired':['KHR_draco_mesh_compression']", "KHR_draco_mesh_compression"},
        {"'nodes':[{'children':[1]},{'children':[0]}]", "loop"},
        {"'nodes':[{'mesh':3}]," ONE_MESH, "\"mesh\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SampleModel model = unit_box();
        assert_refused(sample_save(&model, folder.text, "a.glb", cases[i][0]), cases[i][1]);
    }
    Buffer crowd = {0}; // a small file that asks for much work
    for (int i = 0; i < 2000; i++)
        buffer_append_text(&crowd, i == 0      ? "'nodes':[{'mesh':0}"
                                   : i < 1000  ? ",{'mesh':0}"
                                   : i == 1000 ? "],'meshes':[{'primitives':[{}"
                                               : ",{}");
    buffer_append_text(&crowd, "]}]");
    SampleModel box = unit_box();
    assert_refused(sample_save(&box, folder.text, "a.glb", buffer_text(&crowd)), "primitives");
    buffer_free(&crowd);
    assert_refused(sample_write(folder.text, "a.blend", "x"), "only .gltf");
    assert_refused(sample_write(folder.text, "a.fbx", "This is no model."), "not FBX");
    assert_refused(sample_write(folder.text, "b.glb", ""), "empty");
    assert_refused(
        sample_write(folder.text, "a.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"),
        "gone.mtl");
}

TEST(an_obj_saved_on_windows_reads_like_a_clean_one)
{
    FilePath folder = test_make_folder();
    sample_write(folder.text, "my shield.mtl", "\xEF\xBB\xBFnewmtl paint\r\nKd 0 0.5 1");
    Asset asset = load(sample_write(folder.text, "Écu.OBJ",
                                    "\xEF\xBB\xBFmtllib my shield.mtl\r\nv 0 0 0\r\nv 2 0 0\r\nv 2 "
                                    "3 0\r\nv 0 3 0\r\nusemtl paint\r\nf 1 2 3 4"));
    assert_int_equal(asset.triangles.count, 2);
    assert_near(box_at(&asset, -1, 0).max.y, 3);
    assert_near(asset.materials.items[asset.triangles.items[0].material].colour.y, 0.5f);
    asset_free(&asset);
}

// In centimetres, with z up. The mesh turns about a pivot at its far end, a quarter turn in a
// second.
static const char FBX[] =
    "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
    "GlobalSettings: {\nProperties70: {\n"
    "P: \"UpAxis\", \"int\", \"Integer\", \"\",2\nP: \"FrontAxis\", \"int\", \"Integer\", \"\",1\n"
    "P: \"FrontAxisSign\", \"int\", \"Integer\", \"\",-1\nP: \"UnitScaleFactor\", \"double\", "
    "\"Number\", \"\",1\n"
    "P: \"TimeMode\", \"enum\", \"\", \"\",11\n}\n}\n"
    "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: "
    "0,0,0,100,0,0,100,0,300\n}\n"
    "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
    "Model: 2, \"Model::Flag\", \"Mesh\" {\nVersion: 232\nProperties70: {\n"
    "P: \"RotationPivot\", \"Vector3D\", \"Vector\", \"\",100,0,0\n}\n}\n"
    "AnimationStack: 3, \"AnimStack::Turn\", \"\" {\nProperties70: {\n"
    "P: \"LocalStop\", \"KTime\", \"Time\", \"\",46186158000\n}\n}\n"
    "AnimationLayer: 4, \"AnimLayer::\", \"\" {\n}\nAnimationCurveNode: 5, \"AnimCurveNode::R\", "
    "\"\" {\n}\n"
    "AnimationCurve: 6, \"AnimCurve::\", \"\" {\nKeyTime: *2 {\na: "
    "0,46186158000\n}\nKeyValueFloat: *2 {\na: 0,90\n}\n}\n}\n"
    "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",4,3\nC: \"OO\",5,4\n"
    "C: \"OP\",5,2, \"Lcl Rotation\"\nC: \"OP\",6,5, \"d|Z\"\n}\n";

TEST(an_fbx_comes_in_metres_with_y_up_and_its_pivots)
{
    Asset asset = load(sample_write(test_make_folder().text, "flag.fbx", FBX));
    assert_near(box_at(&asset, -1, 0).max.y, 3);
    REQUIRE(asset.clips.count == 1);
    assert_string_equal(asset.clips.items[0].name, "Turn");
    assert_near(asset.clips.items[0].duration, 1);
    AssetBox turned = box_at(&asset, 0, 1);
    assert_near(turned.min.x, 1);
    assert_near(turned.max.z, 1);
    asset_free(&asset);
}

TEST(clips_come_from_other_files_on_the_same_rig)
{
    FilePath folder = test_make_folder();
    Asset body = load(sample_figure(folder.text, "body.glb", "Hand"));
    Asset stranger = load(sample_figure(folder.text, "stranger.glb", "Claw"));
    Error err;
    assert_false(asset_take_clips(&body, &stranger, "x", &err));
    assert_contains(err.text, "Claw");

    SampleModel model = {0};
    sample_add_floats(&model, "SCALAR", FLOATS(0.5f));
    sample_add_floats(&model, "VEC3", FLOATS(0, 3, 0));
    Asset jump = load(sample_save(&model, folder.text, "jump.glb",
                                  "'nodes':[{'name':'Armature','children':[1]},{'name':'Hips'}],'"
                                  "animations':[{'name':'mixamo.com',"
                                  "'samplers':[{'input':0,'output':1}],'channels':[{'sampler':0,'"
                                  "target':{'node':1,'path':'translation'}}]}]"));
    assert_true(asset_take_clips(&body, &jump, "Jump", &err));
    REQUIRE(body.clips.count == 3);
    assert_string_equal(body.clips.items[2].name, "Jump");
    assert_near(box_at(&body, 2, 0).min.y, 2);
    asset_free(&body);
    asset_free(&stranger);
    asset_free(&jump);
}

TEST(a_damaged_model_is_refused_or_sound)
{
    FilePath folder = test_make_folder();
    const struct {
        FilePath path;
        int trials;
    } models[] = {
        {sample_figure(folder.text, "a.glb", "Hand"), 600},
        {sample_figure(folder.text, "a.gltf", "Hand"), 200},
        {sample_write(folder.text, "a.fbx", FBX), 30},
        {sample_write(folder.text, "a.obj",
                      "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 1\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\n"),
         30},
    };
    Rng rng = rng_seeded(1);
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        const char *path = models[i].path.text;
        Buffer whole = {0};
        REQUIRE(files_read(path, ASSET_MAX_BYTES, &whole, NULL));
        int refused = 0;
        for (int trial = 0; trial < models[i].trials; trial++) {
            Buffer damaged = sample_mutate(&whole, &rng);
            REQUIRE(files_write(path, damaged.bytes, damaged.size, FILE_WRITE_CACHE, NULL));
            buffer_free(&damaged);
            Asset asset;
            Error err;
            if (asset_load(path, &asset, &err)) {
                assert_true(isfinite(box_at(&asset, (int)asset.clips.count - 1, 0.3f).max.x));
            } else {
                assert_contains(err.text, path);
                refused++;
            }
            asset_free(&asset);
        }
        assert_in_range(refused, 1, models[i].trials - 1);
        buffer_free(&whole);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_hold_and_splines_are_hermite),
        cmocka_unit_test(a_clip_scales_its_own_node_along_that_nodes_axes_under_every_ancestor),
        cmocka_unit_test(sparse_and_normalised_accessors_and_morphs_are_read),
        cmocka_unit_test(a_uri_is_decoded_once_and_stays_in_the_folder),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_its_cause),
        cmocka_unit_test(an_obj_saved_on_windows_reads_like_a_clean_one),
        cmocka_unit_test(an_fbx_comes_in_metres_with_y_up_and_its_pivots),
        cmocka_unit_test(clips_come_from_other_files_on_the_same_rig),
        cmocka_unit_test(a_damaged_model_is_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

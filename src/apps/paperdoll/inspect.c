#include <math.h>
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/paperdoll/commands.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "paperdoll/joints.h"

static void put_vector(JsonWriter *json, const char *key, vec3s vector)
{
    json_begin_array(json, key);
    for (int i = 0; i < 3; i++)
        json_put_number(json, NULL, round(vector.raw[i] * 1e7) / 1e7);
    json_end_array(json);
}

static void print_json(const Asset *asset, AssetBox box)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_int(&json, "joints", (int64_t)asset_joint_count(asset));
    json_put_int(&json, "triangles", (int64_t)asset->triangles.count);
    json_begin_array(&json, "clips");
    ARRAY_FOR_EACH (const AssetClip, clip, &asset->clips) {
        json_begin_object(&json, NULL);
        json_put_string(&json, "name", clip->name);
        json_put_number(&json, "duration", round(clip->duration * 1e6) / 1e6);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_begin_object(&json, "box");
    put_vector(&json, "min", box.min);
    put_vector(&json, "max", box.max);
    json_end_object(&json);
    json_begin_array(&json, "bones");
    for (int32_t i = 0; i < (int32_t)asset->nodes.count; i++) {
        if (!joints_include(asset, i))
            continue;
        json_begin_object(&json, NULL);
        json_put_int(&json, "index", i);
        json_put_string(&json, "name", asset->nodes.items[i].name);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_text(const Asset *asset, AssetBox box)
{
    printf("%zu triangles, %zu joints, %zu clips\n", asset->triangles.count,
           asset_joint_count(asset), asset->clips.count);
    printf("From %.3f, %.3f, %.3f to %.3f, %.3f, %.3f metres\n", box.min.x, box.min.y, box.min.z,
           box.max.x, box.max.y, box.max.z);
    for (size_t i = 0; i < asset->clips.count; i++)
        printf("%s  #%-3zu %7.3f s  %s\n", i == 0 ? "Clips\n" : "", i,
               asset->clips.items[i].duration, asset->clips.items[i].name);
    const char *heading = "Meshes\n";
    ARRAY_FOR_EACH (const AssetNode, node, &asset->nodes) {
        if (node->triangle_count == 0 || !node->name[0])
            continue;
        printf("%s  %7u triangles  %s\n", heading, node->triangle_count, node->name);
        heading = "";
    }
    heading = "Bones\n";
    for (int32_t i = 0; i < (int32_t)asset->nodes.count; i++) {
        if (!joints_include(asset, i))
            continue;
        int depth = joints_depth(asset, i) % 40;
        printf("%s  #%-3d %*s%s\n", heading, i, depth, "", asset->nodes.items[i].name);
        heading = "";
    }
}

int paperdoll_inspect(int argc, char **argv)
{
    const char *path = NULL;
    int64_t clip = -1;
    double time = 0;
    bool as_json = false, has_time = false;
    const Flag flags[] = {
        {"MODEL", NULL, "A .glb, .gltf, .fbx or .obj file", .text = &path, .required = true},
        {"--clip", "INDEX", "Measure it in this clip, not at rest", .integer = &clip,
         .max = ASSET_MAX_CLIPS},
        {"--time", "S", "That many seconds into the clip", &has_time, .number = &time,
         .max = ASSET_MAX_CLIP_SECONDS},
        {"--json", NULL, "Print it as JSON", .present = &as_json},
    };
    FlagsDesc usage = {PAPERDOLL " inspect", "Lists a model's bones and clips, and measures it.",
                       flags, COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    if (has_time && clip < 0)
        return flags_refuse(usage.program, "--time needs --clip");

    Error err;
    Asset asset;
    if (!asset_load(path, &asset, &err))
        return failure_report(&err, as_json);
    bool ok = clip < (int64_t)asset.clips.count ||
              error_set(&err, "%s has %zu clips, counted from 0", path, asset.clips.count);
    AssetPose pose = {0};
    if (ok) {
        asset_pose_nodes(&asset, clip < 0 ? NULL : &asset.clips.items[clip], (float)time, 1, &pose);
        asset_pose_vertices(&asset, &pose);
    }
    ARRAY_FOR_EACH (const MeshPoint, point, &pose.points)
        if (ok && !isfinite(point->position.x + point->position.y + point->position.z))
            ok = error_set(&err, "%s: its nodes are scaled beyond what a number can hold", path);
    if (ok) {
        paperdoll_warn(&asset.notes);
        (as_json ? print_json : print_text)(&asset, asset_pose_box(&pose));
    }
    asset_pose_free(&pose);
    asset_free(&asset);
    return ok ? EXIT_SUCCESS : failure_report(&err, as_json);
}

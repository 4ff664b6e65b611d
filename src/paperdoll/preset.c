#include "paperdoll/preset.h"

#include <string.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "base/text.h"
#include "import/loading.h"
#include "paperdoll/joints.h"

bool preset_check_name(const char *name, Error *err)
{
    size_t size = strlen(name);
    if (size == 0 || size >= PRESET_NAME_SIZE || name[0] == '-' ||
        strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") != size)
        return error_set(err, "a set's name is 1 to %d lower-case letters, digits, - or _",
                         PRESET_NAME_SIZE - 1);
    return !text_equal(name, "body") ||
           error_set(err, "\"body\" is the name of the body's own set");
}

static void free_shiny(PresetPart *part)
{
    buffer_free(&part->shiny.bytes);
    bitmap_free(&part->shiny.bitmap);
    part->shiny = (AssetFile){0};
}

void preset_remove_part(Preset *preset, size_t index)
{
    PresetPart *part = &preset->parts.items[index];
    asset_free(&part->asset);
    free_shiny(part);
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        free(part->bones[sex]);
    ARRAY_REMOVE(&preset->parts, index);
}

void preset_free(Preset *preset)
{
    while (preset->parts.count > 0)
        preset_remove_part(preset, preset->parts.count - 1);
    ARRAY_FREE(&preset->parts);
    *preset = (Preset){0};
}

mat4s preset_socket(mat4s placed, mat4s at_rest)
{
    for (int axis = 0; axis < 3; axis++) {
        float scale = glms_vec4_norm(at_rest.col[axis]);
        if (scale > 0)
            placed.col[axis] = glms_vec4_divs(placed.col[axis], scale);
    }
    return placed;
}

// Moves the vertices to where they rest, and has them all follow one node.
static void make_rigid(Asset *asset, const AssetPose *rest)
{
    ARRAY_FOR_EACH (AssetTriangle, triangle, &asset->triangles) {
        uint32_t *corners = triangle->corners;
        if (rest->mirrored.items[corners[0]])
            *triangle = (AssetTriangle){{corners[0], corners[2], corners[1]}, triangle->material};
    }
    for (size_t i = 0; i < asset->vertices.count; i++) {
        AssetVertex *vertex = &asset->vertices.items[i];
        *vertex = (AssetVertex){rest->points.items[i], vertex->uv, vertex->colour, 0, 1};
    }
    asset->nodes.count = asset->bindings.count = asset->influences.count = 0;
    ARRAY_PUSH(&asset->nodes, (AssetNode){.parent = ASSET_NONE, .rest = transform_identity()});
    ARRAY_PUSH(&asset->influences, (AssetInfluence){0, 1});
    asset_add_binding(asset, 0, glms_mat4_identity());
}

// Keeps the bindings that are used, each from the socket of its nearest joint.
static void make_clothing(Asset *asset, const AssetPose *rest)
{
    int32_t first_joint = 0;
    while (!asset->nodes.items[first_joint].is_joint)
        first_joint++;
    size_t count = asset->bindings.count;
    AssetBinding *old = memory_copy(asset->bindings.items, count * sizeof *old);
    uint32_t *renumbered = MEMORY_NEW_ARRAY(uint32_t, count); // one more than the new index
    asset->bindings.count = 0;
    ARRAY_FOR_EACH (AssetInfluence, influence, &asset->influences) {
        uint32_t *number = &renumbered[influence->binding];
        if (*number == 0) {
            const AssetBinding *binding = &old[influence->binding];
            int32_t joint = binding->node;
            while (joint != ASSET_NONE && !asset->nodes.items[joint].is_joint)
                joint = asset->nodes.items[joint].parent;
            joint = joint == ASSET_NONE ? first_joint : joint;
            mat4s socket = preset_socket(rest->placed.items[joint], rest->placed.items[joint]);
            mat4s skin = glms_mat4_mul(rest->placed.items[binding->node], binding->inverse_bind);
            *number =
                1 + asset_add_binding(asset, joint, glms_mat4_mul(glms_mat4_inv(socket), skin));
        }
        influence->binding = *number - 1;
    }
    free(renumbered);
    free(old);
}

static void drop_motion(Asset *asset)
{
    ARRAY_FOR_EACH (AssetClip, clip, &asset->clips) {
        clip_free(&clip->nodes);
        clip_free(&clip->morphs);
    }
    asset->clips.count = asset->morphs.count = asset->weights.count = asset->deltas.count = 0;
}

static bool check_limits(const Preset *preset, Error *err)
{
    Buffer bytes = {0};
    bool ok = preset_encode(preset, &bytes, err);
    buffer_free(&bytes);
    return ok;
}

bool preset_add_part(Preset *preset, const char *path, bool skinned, Error *err)
{
    PresetPart part = {.skinned = skinned, .scale = 1};
    if (!asset_load(path, &part.asset, err))
        return false;
    asset_copy_name(part.name, part.asset.files.items[0].name);
    ARRAY_PUSH(&preset->parts, part);
    Asset *asset = &ARRAY_LAST(&preset->parts)->asset;
    bool ok = (asset->triangles.count > 0 || error_set(err, "it has no triangles to draw")) &&
              (!skinned || asset_joint_count(asset) > 0 ||
               error_set(err, "it has no skin, so it needs a bone to go on"));
    if (ok) {
        AssetPose rest = {0};
        asset_pose_nodes(asset, NULL, 0, 1, &rest);
        asset_pose_vertices(asset, &rest);
        (skinned ? make_clothing : make_rigid)(asset, &rest);
        asset_pose_free(&rest);
        drop_motion(asset);
    }
    if (ok && asset_finish(asset, ASSET_MAX_TEXTURE_SIDE, ASSET_MAX_TEXTURE_BYTES, err) &&
        check_limits(preset, err))
        return true;
    preset_remove_part(preset, preset->parts.count - 1);
    return error_prefix(err, "%s", path);
}

bool preset_set_shiny(PresetPart *part, const char *path, Error *err)
{
    AssetFile shiny = {.name = "shiny-map"};
    if (path && !(files_read(path, PRESET_MAX_FILE_BYTES, &shiny.bytes, err) &&
                  (bitmap_decode(shiny.bytes.bytes, shiny.bytes.size, PRESET_MAX_TEXTURE_SIDE,
                                 &shiny.bitmap, err) ||
                   error_prefix(err, "%s", path)))) {
        buffer_free(&shiny.bytes);
        return false;
    }
    free_shiny(part);
    part->shiny = shiny;
    return true;
}

bool preset_find_sockets(const PresetPart *part, const Doll *doll, PresetSockets *out, Error *err)
{
    if (!part->skinned) {
        const char *bone = part->bones[doll->sex];
        if (!bone)
            return error_set(err, "%s is on no bone of the %s body", part->name,
                             SEX_NAMES[doll->sex]);
        ARRAY_PUSH(out, joints_find(&doll->asset, bone, err));
        return *ARRAY_LAST(out) != ASSET_NONE;
    }
    ARRAY_FOR_EACH (const AssetBinding, binding, &part->asset.bindings) {
        ARRAY_PUSH(out, asset_match_node(&doll->asset, &part->asset, binding->node));
        if (*ARRAY_LAST(out) == ASSET_NONE)
            return error_set(err, "%s is for another rig: the %s body has no one joint \"%s\"",
                             part->name, SEX_NAMES[doll->sex],
                             part->asset.nodes.items[binding->node].name);
    }
    return true;
}

bool preset_bind(Preset *preset, size_t index, const Doll *doll, const char *bone, Error *err)
{
    PresetPart *part = &preset->parts.items[index];
    if (part->skinned) {
        PresetSockets sockets = {0};
        bool fits = preset_find_sockets(part, doll, &sockets, err);
        ARRAY_FREE(&sockets);
        if (!fits)
            return false;
    } else {
        int32_t node = joints_find(&doll->asset, bone, err);
        if (node == ASSET_NONE)
            return error_prefix(err, "%s", SEX_NAMES[doll->sex]);
        Buffer path = {0};
        joints_path(&doll->asset, node, &path);
        free(part->bones[doll->sex]);
        part->bones[doll->sex] = (char *)path.bytes;
    }
    preset->applies[doll->sex] = true;
    preset->rigs[doll->sex] = joints_signature(&doll->asset);
    return true;
}

bool preset_rebind(Preset *preset, const Doll *doll, Error *err)
{
    for (size_t i = 0; i < preset->parts.count; i++) {
        const PresetPart *part = &preset->parts.items[i];
        const char *path = part->bones[doll->sex];
        if (!path && !part->skinned)
            continue;
        FilePath name;
        if (path && joints_find(&doll->asset, path, NULL) == ASSET_NONE) {
            const char *last = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
            const char *mark = strrchr(last, '#');
            name = files_path("%.*s", (int)(mark ? (size_t)(mark - last) : strlen(last)), last);
            path = name.text;
        }
        if (!preset_bind(preset, i, doll, path, err))
            return false;
    }
    return true;
}

mat4s preset_part_matrix(const PresetPart *part)
{
    mat4s matrix = glms_translate_make(part->offset);
    matrix = glms_rotate_z(matrix, glm_rad(part->rotation.z));
    matrix = glms_rotate_y(matrix, glm_rad(part->rotation.y));
    matrix = glms_rotate_x(matrix, glm_rad(part->rotation.x));
    return glms_scale_uni(matrix, part->scale);
}

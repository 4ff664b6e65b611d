#include "import/pose.h"

#include <cglm/struct.h>

#include "base/memory.h"

#define RESIZE(array, size) (ARRAY_RESERVE(array, (size) + 1), (array)->count = (size))

static mat4s local_matrix(const AssetNode *node, const Transform *transforms, size_t index)
{
    mat4s local = transform_matrix(&transforms[index]);
    if (!node->keeps_size || node->parent == ASSET_NONE)
        return local;
    for (int axis = 0; axis < 3; axis++) {
        float inherited = transforms[node->parent].scale.raw[axis];
        for (int column = 0; column < 3 && inherited != 0; column++)
            local.col[column].raw[axis] /= inherited;
    }
    return local;
}

void asset_pose_nodes(const Asset *asset, const AssetClip *clip, float time, float scale,
                      AssetPose *pose)
{
    Transform *transforms = MEMORY_NEW_ARRAY(Transform, asset->nodes.count + 1);
    for (size_t i = 0; i < asset->nodes.count; i++)
        transforms[i] = asset->nodes.items[i].rest;
    RESIZE(&pose->weights, asset->weights.count);
    for (size_t i = 0; i < asset->weights.count; i++)
        pose->weights.items[i] = asset->weights.items[i];
    if (clip) {
        clip_apply(&clip->nodes, time, transforms);
        for (size_t i = 0; i < clip->morphs.channel_count; i++) {
            const Channel *channel = &clip->morphs.channels[i];
            pose->weights.items[channel->bone] = channel_value(channel, time).x;
        }
    }
    mat4s world = glms_scale_make(glms_vec3_broadcast(scale));
    RESIZE(&pose->placed, asset->nodes.count);
    for (size_t i = 0; i < asset->nodes.count; i++) {
        const AssetNode *node = &asset->nodes.items[i];
        mat4s above = node->parent == ASSET_NONE ? world : pose->placed.items[node->parent];
        pose->placed.items[i] = glms_mat4_mul(above, local_matrix(node, transforms, i));
    }
    free(transforms);
}

static void apply_morphs(const Asset *asset, AssetPose *pose)
{
    ARRAY_FOR_EACH (const AssetMorph, morph, &asset->morphs) {
        float weight = pose->weights.items[morph->weight];
        for (uint32_t i = 0; i < morph->count && weight != 0; i++) {
            const MeshPoint *delta = &asset->deltas.items[morph->first_delta + i];
            MeshPoint *point = &pose->points.items[morph->first_vertex + i];
            point->position = glms_vec3_muladds(delta->position, weight, point->position);
            point->normal = glms_vec3_muladds(delta->normal, weight, point->normal);
        }
    }
}

void asset_pose_vertices(const Asset *asset, AssetPose *pose)
{
    mat4s *skin = MEMORY_NEW_ARRAY(mat4s, asset->bindings.count + 1);
    for (size_t i = 0; i < asset->bindings.count; i++) {
        const AssetBinding *binding = &asset->bindings.items[i];
        skin[i] = glms_mat4_mul(pose->placed.items[binding->node], binding->inverse_bind);
    }
    RESIZE(&pose->points, asset->vertices.count);
    RESIZE(&pose->mirrored, asset->vertices.count);
    for (size_t i = 0; i < asset->vertices.count; i++)
        pose->points.items[i] = asset->vertices.items[i].rest;
    apply_morphs(asset, pose);

    for (size_t i = 0; i < asset->vertices.count; i++) {
        const AssetVertex *vertex = &asset->vertices.items[i];
        const AssetInfluence *influences = &asset->influences.items[vertex->first_influence];
        mat4s blend = {0};
        for (uint32_t k = 0; k < vertex->influence_count; k++)
            for (int column = 0; column < 4; column++)
                blend.col[column] = glms_vec4_muladds(skin[influences[k].binding].col[column],
                                                      influences[k].weight, blend.col[column]);
        pose->points.items[i] = mesh_move(pose->points.items[i], &blend);
        pose->mirrored.items[i] = glms_mat3_det(glms_mat4_pick3(blend)) < 0;
    }
    free(skin);
}

AssetBox asset_pose_box(const AssetPose *pose)
{
    AssetBox box = {0};
    for (size_t i = 0; i < pose->points.count; i++) {
        vec3s point = pose->points.items[i].position;
        box.min = i == 0 ? point : glms_vec3_minv(box.min, point);
        box.max = i == 0 ? point : glms_vec3_maxv(box.max, point);
    }
    return box;
}

void asset_pose_free(AssetPose *pose)
{
    ARRAY_FREE(&pose->placed);
    ARRAY_FREE(&pose->weights);
    ARRAY_FREE(&pose->points);
    ARRAY_FREE(&pose->mirrored);
}

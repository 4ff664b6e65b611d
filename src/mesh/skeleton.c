#include "mesh/skeleton.h"

#include <stdlib.h>

#include <cglm/struct.h>

Transform transform_identity(void)
{
    return (Transform){.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}};
}

mat4s transform_matrix(const Transform *transform)
{
    mat4s matrix = glms_scale(glms_quat_mat4(transform->rotation), transform->scale);
    matrix.col[3] = glms_vec4(transform->translation, 1);
    return matrix;
}

Transform transform_from_matrix(mat4s matrix)
{
    Transform transform = {.translation = glms_vec3(matrix.col[3])};
    bool mirrored = glms_mat3_det(glms_mat4_pick3(matrix)) < 0;
    mat4s turn = glms_mat4_identity();
    for (int axis = 0; axis < 3; axis++) {
        vec3s column = glms_vec3(matrix.col[axis]);
        float scale = glms_vec3_norm(column) * (mirrored && axis == 0 ? -1.0f : 1.0f);
        transform.scale.raw[axis] = scale;
        if (scale != 0)
            turn.col[axis] = glms_vec4(glms_vec3_divs(column, scale), 0);
    }
    transform.rotation = glms_quat_normalize(glms_mat4_quat(turn));
    return transform;
}

void skeleton_free(Skeleton *skeleton)
{
    free(skeleton->bones);
    *skeleton = (Skeleton){0};
}

void skeleton_bind_at_rest(Skeleton *skeleton)
{
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        Bone *bone = &skeleton->bones[i];
        bone->inverse_bind = glms_mat4_inv(transform_matrix(&bone->rest));
        if (bone->parent != BONE_NO_PARENT)
            bone->inverse_bind =
                glms_mat4_mul(bone->inverse_bind, skeleton->bones[bone->parent].inverse_bind);
    }
}

void skeleton_rest_pose(const Skeleton *skeleton, Transform *pose)
{
    for (size_t i = 0; i < skeleton->bone_count; i++)
        pose[i] = skeleton->bones[i].rest;
}

void skeleton_place(const Skeleton *skeleton, const Transform *pose, mat4s *placed)
{
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        int parent = skeleton->bones[i].parent;
        mat4s local = transform_matrix(&pose[i]);
        placed[i] = parent == BONE_NO_PARENT ? local : glms_mat4_mul(placed[parent], local);
    }
}

void skeleton_skin(const Skeleton *skeleton, const mat4s *placed, mat4s *skin)
{
    for (size_t i = 0; i < skeleton->bone_count; i++)
        skin[i] = glms_mat4_mul(placed[i], skeleton->bones[i].inverse_bind);
}

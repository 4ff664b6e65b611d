#include "support/test.h"

#include <cglm/struct.h>

#include "mesh/clip.h"
#include "mesh/mesh.h"

enum {
    UPPER,
    LOWER,
    BONES
};

#define CLOSE 1e-4f

static void assert_vector(vec3s actual, float x, float y, float z)
{
    assert_float_equal(actual.x, x, CLOSE);
    assert_float_equal(actual.y, y, CLOSE);
    assert_float_equal(actual.z, z, CLOSE);
}

static versors about_z(float degrees)
{
    return glms_quat(glm_rad(degrees), 0, 0, 1);
}

static vec4s key_about_z(float degrees)
{
    versors turn = about_z(degrees);
    return (vec4s){{turn.x, turn.y, turn.z, turn.w}};
}

// An arm along x, with its shoulder at 1 and its elbow at 3.
typedef struct Arm {
    Bone bones[BONES];
    Transform pose[BONES];
} Arm;

static Arm make_arm(void)
{
    Arm arm = {.bones = {{.parent = BONE_NO_PARENT, .rest = transform_identity()},
                         {.parent = UPPER, .rest = transform_identity()}}};
    arm.bones[UPPER].rest.translation.x = 1;
    arm.bones[LOWER].rest.translation.x = 2;
    Skeleton skeleton = {arm.bones, BONES};
    skeleton_bind_at_rest(&skeleton);
    skeleton_rest_pose(&skeleton, arm.pose);
    return arm;
}

static MeshPoint posed(Arm *arm, MeshPoint rest, float lower_weight)
{
    Skeleton skeleton = {arm->bones, BONES};
    mat4s placed[BONES], skin[BONES];
    skeleton_place(&skeleton, arm->pose, placed);
    skeleton_skin(&skeleton, placed, skin);
    MeshVertex vertex = {rest, {UPPER, LOWER}, {1 - lower_weight, lower_weight}};
    return mesh_skin(&vertex, skin);
}

static const MeshPoint WRIST = {{{4, 0, 0}}, {{0, 1, 0}}};

TEST(the_rest_pose_moves_nothing)
{
    Arm arm = make_arm();
    assert_vector(posed(&arm, WRIST, 0.3f).position, 4, 0, 0);
    assert_vector(posed(&arm, WRIST, 0.3f).normal, 0, 1, 0);
}

TEST(a_bone_carries_its_children)
{
    Arm arm = make_arm();
    arm.pose[UPPER].rotation = about_z(90);
    arm.pose[LOWER].rotation = about_z(90);
    assert_vector(posed(&arm, WRIST, 1).position, 0, 2, 0);
    assert_vector(posed(&arm, WRIST, 1).normal, 0, -1, 0);
}

TEST(weights_blend_between_bones)
{
    Arm arm = make_arm();
    arm.pose[LOWER].translation.z = 2;
    assert_vector(posed(&arm, WRIST, 0.25f).position, 4, 0, 0.5f);
}

TEST(scale_acts_along_the_bones_own_axes)
{
    Arm arm = make_arm();
    arm.pose[LOWER].rotation = about_z(90);
    arm.pose[LOWER].scale.x = 5;
    assert_vector(posed(&arm, WRIST, 1).position, 3, 5, 0);
}

TEST(normals_stay_square_to_a_stretched_or_mirrored_surface)
{
    Arm arm = make_arm();
    MeshPoint slope = {{{4, 0, 0}}, {{0.6f, 0.8f, 0}}};
    arm.pose[LOWER].scale.y = 16.0f / 9;
    assert_vector(posed(&arm, slope, 1).normal, 0.8f, 0.6f, 0);
    arm.pose[LOWER].scale.y = -1;
    assert_vector(posed(&arm, slope, 1).normal, 0.6f, -0.8f, 0);
    arm.pose[LOWER].scale = glms_vec3_zero();
    assert_vector(posed(&arm, slope, 1).normal, 0, 0, 0);
}

static Transform sample(Channel channel, float time)
{
    Transform pose = transform_identity();
    clip_apply(&(Clip){.channels = &channel, .channel_count = 1}, time, &pose);
    return pose;
}

TEST(channels_step_or_blend_and_hold_their_ends)
{
    Keyframe keys[] = {{1, {{10}}}, {2, {{20}}}, {4, {{0}}}};
    Channel step = {0, CHANNEL_TRANSLATION, INTERPOLATION_STEP, keys, 3};
    Channel linear = {0, CHANNEL_TRANSLATION, INTERPOLATION_LINEAR, keys, 3};
    assert_vector(sample(step, 1.99f).translation, 10, 0, 0);
    assert_vector(sample(step, 2).translation, 20, 0, 0);
    assert_vector(sample(linear, 3.5f).translation, 5, 0, 0);
    assert_vector(sample(linear, -7).translation, 10, 0, 0);
    assert_vector(sample(linear, 99).translation, 0, 0, 0);
}

TEST(rotations_blend_evenly_along_the_shorter_arc)
{
    Keyframe keys[] = {{0, key_about_z(0)}, {1, key_about_z(240)}};
    Channel channel = {0, CHANNEL_ROTATION, INTERPOLATION_LINEAR, keys, 2};
    vec3s turned = glms_quat_rotatev(sample(channel, 0.25f).rotation, (vec3s){{1, 0, 0}});
    assert_vector(turned, sqrtf(0.75f), -0.5f, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rest_pose_moves_nothing),
        cmocka_unit_test(a_bone_carries_its_children),
        cmocka_unit_test(weights_blend_between_bones),
        cmocka_unit_test(scale_acts_along_the_bones_own_axes),
        cmocka_unit_test(normals_stay_square_to_a_stretched_or_mirrored_surface),
        cmocka_unit_test(channels_step_or_blend_and_hold_their_ends),
        cmocka_unit_test(rotations_blend_evenly_along_the_shorter_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

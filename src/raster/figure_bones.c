#include "raster/figure_bones.h"

#include <math.h>

#include <cglm/struct.h>

#include "base/maths.h"
#include "base/projection.h"
#include "base/text.h"

#define SQRT_HALF 0.70710678f
#define STRIDES_DRAWN_UP 0.115f

// The ground directions that run right and down the screen.
static const vec3s ACROSS = {{SQRT_HALF, -SQRT_HALF, 0}};
static const vec3s DOWN = {{SQRT_HALF, SQRT_HALF, 0}};

static vec3s scale_down_screen(vec3s vector, float scale)
{
    return glms_vec3_muladds(DOWN, glms_vec3_dot(vector, DOWN) * (scale - 1), vector);
}

vec2s figure_project(const Figure *figure, vec3s position)
{
    vec3s at = scale_down_screen(position, figure->squash);
    return (vec2s){{projection_screen_x(at.x, at.y),
                    projection_screen_y(at.x, at.y, at.z * TEXELS_PER_METRE)}};
}

vec3s figure_view_ray(const Figure *figure)
{
    return glms_vec3_normalize((vec3s){{DOWN.x, DOWN.y, figure->squash}});
}

static vec3s heading(float turn)
{
    return (vec3s){{cosf(turn), sinf(turn), 0}};
}

// The least move that brings a point to a corner of a texel.
static vec3s nudge_to_texel(const Figure *figure, vec3s position)
{
    vec2s screen = figure_project(figure, position);
    vec3s nudge = glms_vec3_scale(ACROSS, floorf(screen.x + 0.5f) - screen.x);
    nudge.z = screen.y - floorf(screen.y + 0.5f);
    return glms_vec3_divs(nudge, TEXELS_PER_METRE);
}

static void move_bone(mat4s *placed, vec3s by)
{
    placed->col[3] = glms_vec4_add(placed->col[3], glms_vec4(by, 0));
}

// Each bone takes its parent's nudge before its own, so a head does not jitter on its shoulders.
// A foot takes none, and stays planted while the body sways.
static void snap_to_texels(const Figure *figure, mat4s *placed)
{
    vec3s nudges[FIGURE_MAX_BONES];
    for (size_t i = 0; i < figure->skeleton.bone_count; i++) {
        int parent = figure->skeleton.bones[i].parent;
        vec3s nudge = {{0, 0, 0}};
        if (parent != BONE_NO_PARENT)
            nudge = glms_vec3_scale(nudges[parent], 1 - figure->joints[i].grip);
        if (figure->joints[i].snapped) {
            vec3s origin = glms_vec3_add(glms_vec3(placed[i].col[3]), nudge);
            nudge = glms_vec3_add(nudge, nudge_to_texel(figure, origin));
        }
        nudges[i] = nudge;
        move_bone(&placed[i], nudge);
    }
}

// The ground passes along the true course and is not squashed, so a foot must step further than
// its clip says. Legs would then grow long down the screen, so every foot is also drawn up a
// little: being the same in each frame, that makes none of them slide.
static void keep_pace(const Figure *figure, float stride, float course, float turn, mat4s *placed)
{
    vec3s forward = heading(turn);
    vec3s shortfall =
        glms_vec3_sub(scale_down_screen(heading(course), 1 / figure->squash), forward);
    vec3s drawn_up =
        glms_vec3_scale(DOWN, -fabsf(glms_vec3_dot(shortfall, DOWN)) * stride * STRIDES_DRAWN_UP);
    for (size_t i = 0; i < figure->skeleton.bone_count; i++) {
        float at_rest = -figure->skeleton.bones[i].inverse_bind.col[3].x;
        float stepped = glms_vec3_dot(glms_vec3(placed[i].col[3]), forward) - at_rest;
        vec3s move = glms_vec3_muladds(shortfall, stepped, drawn_up);
        move_bone(&placed[i], glms_vec3_scale(move, figure->joints[i].grip));
    }
}

// Reshapes a pose by the builds of the layers that show, and gives each bone's size.
static void apply_builds(const FigurePose *pose, Transform *transforms, vec3s *sizes)
{
    const Figure *figure = pose->figure;
    for (size_t i = 0; i < figure->skeleton.bone_count; i++)
        sizes[i] = glms_vec3_one();
    for (size_t i = 0; i < figure->layer_count; i++) {
        const FigureLayer *layer = &figure->layers[i];
        for (size_t part = 0; layer_set_has(&pose->look.layers, i) && part < layer->build_count;
             part++) {
            const FigureBuild *build = &layer->build[part];
            Transform *transform = &transforms[build->bone];
            sizes[build->bone] = glms_vec3_mul(sizes[build->bone], build->size);
            transform->translation = glms_vec3_add(transform->translation, build->shift);
            transform->rotation =
                glms_quat_mul(glms_quat(build->pitch, 0, 1, 0), transform->rotation);
        }
    }
    for (size_t i = 0; i < figure->skeleton.bone_count; i++) {
        int parent = figure->skeleton.bones[i].parent;
        if (parent != BONE_NO_PARENT)
            transforms[i].translation = glms_vec3_mul(transforms[i].translation, sizes[parent]);
    }
}

void figure_place_bones(const FigurePose *pose, mat4s *placed)
{
    const Figure *figure = pose->figure;
    const Skeleton *skeleton = &figure->skeleton;
    const FigureClip *clip = &figure->clips[pose->clip];

    Transform transforms[FIGURE_MAX_BONES];
    skeleton_rest_pose(skeleton, transforms);
    clip_apply(&clip->clip, figure_frame_seconds(clip, pose->frame), transforms);
    vec3s sizes[FIGURE_MAX_BONES];
    apply_builds(pose, transforms, sizes);
    skeleton_place(skeleton, transforms, placed);

    float course = (float)((int)pose->facing - DIRECTION_E) * 2 * MATHS_PI / DIRECTION_COUNT;
    bool end_on = pose->facing == DIRECTION_SE || pose->facing == DIRECTION_NW;
    float turn = end_on ? course + figure->end_on_turn + clip->end_on_turn : course;
    mat4s turning = glms_rotate_z(glms_mat4_identity(), turn);
    if (clip->left_side_on && glms_vec3_dot(heading(turn), ACROSS) > 0)
        turning = glms_scale(turning, (vec3s){{1, -1, 1}});
    for (size_t i = 0; i < skeleton->bone_count; i++)
        placed[i] = glms_scale(glms_mat4_mul(turning, placed[i]), sizes[i]);

    if (clip->stride > 0)
        keep_pace(figure, figure_stride(clip, &pose->look), course, turn, placed);
    snap_to_texels(figure, placed);
}

bool figure_locate_bone(const FigurePose *pose, const char *name, vec3s *position)
{
    const Skeleton *skeleton = &pose->figure->skeleton;
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        if (!text_equal(skeleton->bones[i].name, name))
            continue;
        mat4s placed[FIGURE_MAX_BONES];
        figure_place_bones(pose, placed);
        *position = scale_down_screen(glms_vec3(placed[i].col[3]), pose->figure->squash);
        return true;
    }
    return false;
}

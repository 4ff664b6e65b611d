#include "paperdoll/starter_shape.h"

#include <cglm/struct.h>

#include "base/memory.h"
#include "base/text.h"

static void sum_builds(const Figure *figure, const FigureLook *look, FigureBuild *sums)
{
    for (size_t i = 0; i < figure->skeleton.bone_count; i++)
        sums[i] = (FigureBuild){.size = glms_vec3_one()};
    for (size_t i = 0; i < figure->layer_count; i++) {
        const FigureLayer *layer = &figure->layers[i];
        for (size_t k = 0; layer_set_has(&look->layers, i) && k < layer->build_count; k++) {
            FigureBuild *sum = &sums[layer->build[k].bone];
            sum->size = glms_vec3_mul(sum->size, layer->build[k].size);
            sum->shift = glms_vec3_add(sum->shift, layer->build[k].shift);
        }
    }
}

static vec3s built_offset(const Skeleton *skeleton, const FigureBuild *sums, size_t bone,
                          vec3s offset)
{
    int parent = skeleton->bones[bone].parent;
    offset = glms_vec3_add(offset, sums[bone].shift);
    return parent == BONE_NO_PARENT ? offset : glms_vec3_mul(offset, sums[parent].size);
}

static void reshape_clip(Clip *clip, const Skeleton *skeleton, const FigureBuild *sums)
{
    for (size_t i = 0; i < clip->channel_count; i++) {
        const Channel *channel = &clip->channels[i];
        for (size_t k = 0; channel->target == CHANNEL_TRANSLATION && k < channel->key_count; k++) {
            vec4s *value = &channel->keys[k].value;
            *value = glms_vec4(built_offset(skeleton, sums, channel->bone, glms_vec3(*value)), 0);
        }
    }
}

static void reshape_layer(FigureLayer *layer, const mat4s *skin)
{
    for (size_t i = 0; i < layer->mesh.vertex_count; i++)
        layer->mesh.vertices[i].rest = mesh_skin(&layer->mesh.vertices[i], skin);
    for (size_t i = 0; i < layer->stamp_count; i++)
        layer->stamps[i].rest = mesh_move(layer->stamps[i].rest, &skin[layer->stamps[i].bone]);
}

// The person's head turns about where a neck would be.
static void add_neck(Skeleton *skeleton)
{
    size_t count = skeleton->bone_count;
    for (size_t i = 0; i < count && skeleton->bone_count < FIGURE_MAX_BONES; i++) {
        if (!text_equal(skeleton->bones[i].name, "head"))
            continue;
        skeleton->bones = memory_resize(skeleton->bones, ++skeleton->bone_count, sizeof(Bone));
        skeleton->bones[count] = skeleton->bones[i];
        TEXT_COPY(skeleton->bones[count].name, "neck");
        return;
    }
}

void starter_reshape(Figure *figure, const FigureLook *look)
{
    Skeleton *skeleton = &figure->skeleton;
    FigureBuild sums[FIGURE_MAX_BONES];
    sum_builds(figure, look, sums);
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        vec3s *offset = &skeleton->bones[i].rest.translation;
        *offset = built_offset(skeleton, sums, i, *offset);
    }
    for (size_t i = 0; i < figure->clip_count; i++)
        reshape_clip(&figure->clips[i].clip, skeleton, sums);

    Transform rest[FIGURE_MAX_BONES];
    mat4s placed[FIGURE_MAX_BONES], skin[FIGURE_MAX_BONES];
    skeleton_rest_pose(skeleton, rest);
    skeleton_place(skeleton, rest, placed);
    for (size_t i = 0; i < skeleton->bone_count; i++)
        placed[i] = glms_scale(placed[i], sums[i].size);
    skeleton_skin(skeleton, placed, skin);
    for (size_t i = 0; i < figure->layer_count; i++)
        reshape_layer(&figure->layers[i], skin);
    add_neck(skeleton);
    skeleton_bind_at_rest(skeleton);
}

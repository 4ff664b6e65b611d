// figure_decode.c reads what this writes, function for function.
#include "pack/figure_format.h"

#include "base/maths.h"

static void put_small(Buffer *out, float value, int steps)
{
    float stored = maths_clampf(value * (float)steps, INT8_MIN, INT8_MAX);
    buffer_put_u8(out, (uint8_t)maths_round(stored));
}

static void put_fixed(Buffer *out, float value, int steps)
{
    float stored = maths_clampf(value * (float)steps, INT16_MIN, INT16_MAX);
    buffer_put_u16(out, (uint16_t)maths_round(stored));
}

static void put_vector(Buffer *out, const float *vector)
{
    for (int axis = 0; axis < 3; axis++)
        put_fixed(out, vector[axis], FIGURE_METRE_STEPS);
}

static void put_rotation(Buffer *out, const float *rotation)
{
    for (int axis = 0; axis < 4; axis++)
        put_fixed(out, rotation[axis], FIGURE_ROTATION_STEPS);
}

static void put_point(Buffer *out, const MeshPoint *point)
{
    put_vector(out, point->position.raw);
    for (int axis = 0; axis < 3; axis++)
        put_small(out, point->normal.raw[axis], FIGURE_NORMAL_STEPS);
}

static void put_layer_set(Buffer *out, const LayerSet *set)
{
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        buffer_put_varuint(out, set->words[i]);
}

static void put_bone(Buffer *out, const Bone *bone, const FigureJoint *joint)
{
    buffer_put_string(out, bone->name);
    buffer_put_varuint(out, (uint64_t)(bone->parent - BONE_NO_PARENT));
    put_vector(out, bone->rest.translation.raw);
    buffer_put_varuint(out, joint->snapped);
    put_small(out, joint->grip, FIGURE_WEIGHT_STEPS);
}

static void put_trait(Buffer *out, const FigureTrait *trait)
{
    buffer_put_string(out, trait->name);
    buffer_put_varuint(out, trait->choice_count);
    for (size_t i = 0; i < trait->choice_count; i++) {
        buffer_put_string(out, trait->choices[i].name);
        buffer_put_varuint(out, trait->choices[i].ramp);
        put_small(out, trait->choices[i].shade, FIGURE_TONE_STEPS);
        put_layer_set(out, &trait->choices[i].layers);
        put_layer_set(out, &trait->choices[i].needs);
    }
}

static void put_paint(Buffer *out, const FigurePaint *paint)
{
    buffer_put_varuint(out, paint->ramp);
    buffer_put_varuint(out, paint->accent);
    buffer_put_varuint(out, paint->kind);
    buffer_put_varuint(out, paint->glows);
    buffer_put_varuint(out, paint->tinted);
    buffer_put_u16(out, paint->weave);
    buffer_put_u8(out, paint->trait);
}

static void put_vertex(Buffer *out, const MeshVertex *vertex, const FigureSurface *surface)
{
    put_point(out, &vertex->rest);
    for (int i = 0; i < MESH_INFLUENCES; i++) {
        buffer_put_varuint(out, vertex->bones[i]);
        put_small(out, vertex->weights[i], FIGURE_WEIGHT_STEPS);
    }
    buffer_put_varuint(out, surface->paint);
    buffer_put_u8(out, surface->part);
    put_small(out, surface->tone, FIGURE_TONE_STEPS);
    put_small(out, surface->occlusion, FIGURE_TONE_STEPS);
}

static void put_stamp(Buffer *out, const FigureStamp *stamp)
{
    put_point(out, &stamp->rest);
    buffer_put_varuint(out, stamp->bone);
    buffer_put_varuint(out, stamp->paint);
    put_small(out, stamp->tone, FIGURE_TONE_STEPS);
    buffer_put_string(out, stamp->rows);
}

static void put_build(Buffer *out, const FigureBuild *build)
{
    buffer_put_varuint(out, build->bone);
    put_vector(out, build->size.raw);
    put_vector(out, build->shift.raw);
    put_fixed(out, build->pitch, FIGURE_METRE_STEPS);
}

static void put_layer(Buffer *out, const FigureLayer *layer)
{
    const Mesh *mesh = &layer->mesh;
    buffer_put_string(out, layer->name);
    put_layer_set(out, &layer->hides);
    put_fixed(out, layer->taller, FIGURE_LABEL_STEPS);
    buffer_put_varuint(out, layer->tinted);
    buffer_put_varuint(out, layer->tint_paint);
    buffer_put_varuint(out, layer->build_count);
    for (size_t i = 0; i < layer->build_count; i++)
        put_build(out, &layer->build[i]);
    buffer_put_varuint(out, mesh->vertex_count);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        put_vertex(out, &mesh->vertices[i], &layer->surfaces[i]);
    buffer_put_varuint(out, mesh->triangle_count);
    for (size_t i = 0; i < mesh->triangle_count; i++)
        for (int corner = 0; corner < 3; corner++)
            buffer_put_varuint(out, mesh->triangles[i].corners[corner]);
    buffer_put_varuint(out, layer->stamp_count);
    for (size_t i = 0; i < layer->stamp_count; i++)
        put_stamp(out, &layer->stamps[i]);
}

static void put_channel(Buffer *out, const Channel *channel, const FigureClip *clip)
{
    buffer_put_varuint(out, channel->bone);
    buffer_put_varuint(out, channel->target);
    buffer_put_varuint(out, channel->interpolation);
    buffer_put_varuint(out, channel->key_count);
    for (size_t i = 0; i < channel->key_count; i++) {
        const Keyframe *key = &channel->keys[i];
        buffer_put_varuint(out, (uint64_t)maths_round(key->time / figure_frame_seconds(clip, 1)));
        if (channel->target == CHANNEL_ROTATION)
            put_rotation(out, key->value.raw);
        else
            put_vector(out, key->value.raw);
    }
}

static void put_clip(Buffer *out, const FigureClip *clip)
{
    buffer_put_string(out, clip->clip.name);
    put_layer_set(out, &clip->needs);
    buffer_put_varuint(out, (uint64_t)clip->frame_count);
    buffer_put_varuint(out, (uint64_t)clip->frame_ms);
    buffer_put_varuint(out, (uint64_t)clip->impact_frame);
    put_fixed(out, clip->stride, FIGURE_METRE_STEPS);
    put_fixed(out, clip->end_on_turn, FIGURE_METRE_STEPS);
    buffer_put_varuint(out, clip->loops);
    buffer_put_varuint(out, clip->left_side_on);
    buffer_put_varuint(out, clip->clip.channel_count);
    for (size_t i = 0; i < clip->clip.channel_count; i++)
        put_channel(out, &clip->clip.channels[i], clip);
}

void figure_encode(const Figure *figure, Buffer *out)
{
    buffer_put_u16(out, FIGURE_FORMAT);
    put_fixed(out, figure->label_height, FIGURE_LABEL_STEPS);
    put_fixed(out, figure->squash, FIGURE_METRE_STEPS);
    put_fixed(out, figure->end_on_turn, FIGURE_METRE_STEPS);
    put_layer_set(out, &figure->always);

    buffer_put_varuint(out, figure->skeleton.bone_count);
    for (size_t i = 0; i < figure->skeleton.bone_count; i++)
        put_bone(out, &figure->skeleton.bones[i], &figure->joints[i]);
    buffer_put_varuint(out, figure->trait_count);
    for (size_t i = 0; i < figure->trait_count; i++)
        put_trait(out, &figure->traits[i]);
    buffer_put_varuint(out, figure->paint_count);
    for (size_t i = 0; i < figure->paint_count; i++)
        put_paint(out, &figure->paints[i]);
    buffer_put_varuint(out, figure->layer_count);
    for (size_t i = 0; i < figure->layer_count; i++)
        put_layer(out, &figure->layers[i]);
    buffer_put_varuint(out, figure->clip_count);
    for (size_t i = 0; i < figure->clip_count; i++)
        put_clip(out, &figure->clips[i]);
    buffer_put_varuint(out, figure->outfit_count);
    for (size_t i = 0; i < figure->outfit_count; i++)
        put_layer_set(out, &figure->outfits[i]);
}

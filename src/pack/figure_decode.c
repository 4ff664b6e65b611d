// Every count and index is checked as it is read. After a failure the reader yields zeros, so the
// rest is skipped quickly and the half-built figure is still safe to destroy.
#include "pack/figure_format.h"

#include <string.h>

#include <cglm/struct.h>

#include "base/memory.h"
#include "pack/palette.h"

#define MIN_SQUASH 0.1f

typedef struct Decoder {
    Reader reader;
    Figure *figure;
    const char *fault; // the first thing found wrong, unless the bytes simply ran out
} Decoder;

static void require(Decoder *decoder, bool condition, const char *what)
{
    if (condition || decoder->reader.failed)
        return;
    decoder->reader.failed = true;
    decoder->fault = what;
}

static size_t get_index(Decoder *decoder, size_t count, const char *what)
{
    uint64_t index = reader_varuint(&decoder->reader);
    require(decoder, index < count, what);
    return decoder->reader.failed ? 0 : (size_t)index;
}

static size_t get_count(Decoder *decoder, size_t min, size_t max, const char *what)
{
    size_t count = reader_count(&decoder->reader);
    require(decoder, count >= min && count <= max, what);
    return decoder->reader.failed ? 0 : count;
}

static bool get_flag(Decoder *decoder)
{
    return get_index(decoder, 2, "flag") == 1;
}

static uint8_t get_ramp(Decoder *decoder)
{
    return (uint8_t)get_index(decoder, PALETTE_MAX_RAMPS, "ramp");
}

static float get_small(Decoder *decoder, int steps)
{
    return (float)(int8_t)reader_u8(&decoder->reader) / (float)steps;
}

static float get_fixed(Decoder *decoder, int steps)
{
    return (float)(int16_t)reader_u16(&decoder->reader) / (float)steps;
}

static vec3s get_vector(Decoder *decoder)
{
    vec3s vector;
    for (int axis = 0; axis < 3; axis++)
        vector.raw[axis] = get_fixed(decoder, FIGURE_METRE_STEPS);
    return vector;
}

static vec4s get_rotation(Decoder *decoder)
{
    vec4s rotation;
    for (int axis = 0; axis < 4; axis++)
        rotation.raw[axis] = get_fixed(decoder, FIGURE_ROTATION_STEPS);
    require(decoder, glms_vec4_norm(rotation) > 0.5f, "rotation");
    return glms_vec4_normalize(rotation);
}

static MeshPoint get_point(Decoder *decoder)
{
    MeshPoint point = {.position = get_vector(decoder)};
    for (int axis = 0; axis < 3; axis++)
        point.normal.raw[axis] = get_small(decoder, FIGURE_NORMAL_STEPS);
    return point;
}

static LayerSet get_layer_set(Decoder *decoder)
{
    LayerSet set;
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        set.words[i] = reader_varuint(&decoder->reader);
    return set;
}

static void get_bone(Decoder *decoder, size_t index)
{
    Bone *bone = &decoder->figure->skeleton.bones[index];
    reader_string(&decoder->reader, bone->name, sizeof bone->name);
    bone->parent = (int)get_index(decoder, index + 1, "parent of a bone") + BONE_NO_PARENT;
    bone->rest = transform_identity();
    bone->rest.translation = get_vector(decoder);

    FigureJoint *joint = &decoder->figure->joints[index];
    joint->snapped = get_flag(decoder);
    joint->grip = get_small(decoder, FIGURE_WEIGHT_STEPS);
    require(decoder, joint->grip >= 0, "grip of a bone");
}

static void get_trait(Decoder *decoder, FigureTrait *trait)
{
    reader_string(&decoder->reader, trait->name, sizeof trait->name);
    trait->choice_count = get_count(decoder, 1, FIGURE_MAX_CHOICES, "number of choices");
    for (size_t i = 0; i < trait->choice_count; i++) {
        reader_string(&decoder->reader, trait->choices[i].name, KEY_SIZE);
        trait->choices[i].ramp = get_ramp(decoder);
        trait->choices[i].shade = get_small(decoder, FIGURE_TONE_STEPS);
        trait->choices[i].layers = get_layer_set(decoder);
        trait->choices[i].needs = get_layer_set(decoder);
    }
}

static void get_paint(Decoder *decoder, FigurePaint *paint)
{
    paint->ramp = get_ramp(decoder);
    paint->accent = get_ramp(decoder);
    paint->kind = (SpriteKind)get_index(decoder, SPRITE_KIND_COUNT, "kind of a paint");
    paint->glows = get_index(decoder, 2, "glow of a paint") != 0;
    paint->tinted = get_flag(decoder);
    paint->weave = reader_u16(&decoder->reader);
    paint->trait = reader_u8(&decoder->reader);
    if (paint->trait == FIGURE_NO_TRAIT) {
        require(decoder, paint->ramp != PALETTE_NO_RAMP, "ramp");
        return;
    }
    require(decoder, paint->trait < decoder->figure->trait_count, "trait of a paint");
    if (decoder->reader.failed)
        return;
    const FigureTrait *trait = &decoder->figure->traits[paint->trait];
    for (size_t i = 0; i < trait->choice_count; i++)
        require(decoder, trait->choices[i].ramp != PALETTE_NO_RAMP, "ramp of a trait");
}

static void get_vertex(Decoder *decoder, MeshVertex *vertex, FigureSurface *surface)
{
    const Figure *figure = decoder->figure;
    vertex->rest = get_point(decoder);
    float total = 0;
    for (int i = 0; i < MESH_INFLUENCES; i++) {
        vertex->bones[i] = (uint16_t)get_index(decoder, figure->skeleton.bone_count, "bone");
        vertex->weights[i] = get_small(decoder, FIGURE_WEIGHT_STEPS);
        require(decoder, vertex->weights[i] >= 0, "weight");
        total += vertex->weights[i];
    }
    require(decoder, total > 0, "weight");
    for (int i = 0; i < MESH_INFLUENCES && total > 0; i++)
        vertex->weights[i] /= total;

    surface->paint = (uint8_t)get_index(decoder, figure->paint_count, "paint");
    surface->part = reader_u8(&decoder->reader);
    surface->tone = get_small(decoder, FIGURE_TONE_STEPS);
    surface->occlusion = get_small(decoder, FIGURE_TONE_STEPS);
}

static bool is_bitmap(const char *rows)
{
    size_t width = strcspn(rows, "/");
    for (const char *row = rows; width > 0; row += width + 1) {
        if (strspn(row, ".0123456789abcdefg") != width)
            return false;
        if (row[width] != '/')
            return row[width] == '\0';
    }
    return false;
}

static void get_stamp(Decoder *decoder, FigureStamp *stamp)
{
    const Figure *figure = decoder->figure;
    stamp->rest = get_point(decoder);
    stamp->bone = (uint8_t)get_index(decoder, figure->skeleton.bone_count, "bone");
    stamp->paint = (uint8_t)get_index(decoder, figure->paint_count, "paint");
    stamp->tone = get_small(decoder, FIGURE_TONE_STEPS);
    reader_string(&decoder->reader, stamp->rows, sizeof stamp->rows);
    require(decoder, is_bitmap(stamp->rows), "bitmap of a stamp");
}

static void get_build(Decoder *decoder, FigureBuild *build)
{
    build->bone = (uint8_t)get_index(decoder, decoder->figure->skeleton.bone_count, "bone");
    build->size = get_vector(decoder);
    require(decoder, glms_vec3_min(build->size) >= 0 && (build->bone > 0 || build->size.x > 0),
            "size of a bone");
    build->shift = get_vector(decoder);
    build->pitch = get_fixed(decoder, FIGURE_METRE_STEPS);
}

static void get_layer(Decoder *decoder, FigureLayer *layer)
{
    Mesh *mesh = &layer->mesh;
    reader_string(&decoder->reader, layer->name, sizeof layer->name);
    layer->hides = get_layer_set(decoder);
    layer->taller = get_fixed(decoder, FIGURE_LABEL_STEPS);
    layer->tinted = get_flag(decoder);
    layer->tint_paint = (uint8_t)get_index(decoder, decoder->figure->paint_count, "paint");
    layer->build_count = get_count(decoder, 0, FIGURE_MAX_BONES, "build");
    layer->build = MEMORY_NEW_ARRAY(FigureBuild, layer->build_count);
    for (size_t i = 0; i < layer->build_count; i++)
        get_build(decoder, &layer->build[i]);

    mesh->vertex_count = get_count(decoder, 0, FIGURE_MAX_VERTICES, "number of vertices");
    mesh->vertices = MEMORY_NEW_ARRAY(MeshVertex, mesh->vertex_count);
    layer->surfaces = MEMORY_NEW_ARRAY(FigureSurface, mesh->vertex_count);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        get_vertex(decoder, &mesh->vertices[i], &layer->surfaces[i]);

    mesh->triangle_count = get_count(decoder, 0, FIGURE_MAX_TRIANGLES, "number of triangles");
    mesh->triangles = MEMORY_NEW_ARRAY(MeshTriangle, mesh->triangle_count);
    for (size_t i = 0; i < mesh->triangle_count; i++)
        for (int corner = 0; corner < 3; corner++)
            mesh->triangles[i].corners[corner] =
                (uint32_t)get_index(decoder, mesh->vertex_count, "corner of a triangle");

    layer->stamp_count = get_count(decoder, 0, FIGURE_MAX_STAMPS, "number of stamps");
    layer->stamps = MEMORY_NEW_ARRAY(FigureStamp, layer->stamp_count);
    for (size_t i = 0; i < layer->stamp_count; i++)
        get_stamp(decoder, &layer->stamps[i]);
}

static void get_channel(Decoder *decoder, Channel *channel, const FigureClip *clip)
{
    size_t frames = (size_t)clip->frame_count;
    channel->bone = get_index(decoder, decoder->figure->skeleton.bone_count, "bone");
    channel->target = (ChannelTarget)get_index(decoder, CHANNEL_TARGET_COUNT, "channel");
    channel->interpolation = (Interpolation)get_index(decoder, INTERPOLATION_COUNT, "channel");
    channel->key_count = get_count(decoder, 1, frames, "number of keys");
    channel->keys = MEMORY_NEW_ARRAY(Keyframe, channel->key_count);
    for (size_t i = 0; i < channel->key_count; i++) {
        Keyframe *key = &channel->keys[i];
        key->time = figure_frame_seconds(clip, (int)get_index(decoder, frames, "time of a key"));
        require(decoder, i == 0 || key->time > key[-1].time, "order of keys");
        key->value = channel->target == CHANNEL_ROTATION ? get_rotation(decoder)
                                                         : glms_vec4(get_vector(decoder), 0);
    }
}

static void get_clip(Decoder *decoder, FigureClip *clip)
{
    reader_string(&decoder->reader, clip->clip.name, sizeof clip->clip.name);
    clip->needs = get_layer_set(decoder);
    clip->frame_count = (int)get_index(decoder, FIGURE_MAX_FRAMES + 1, "number of frames");
    clip->frame_ms = (int)get_index(decoder, FIGURE_MAX_FRAME_MS + 1, "length of a frame");
    require(decoder, clip->frame_count > 0 && clip->frame_ms > 0, "length of a clip");
    clip->impact_frame = (int)get_index(decoder, (size_t)clip->frame_count, "frame of impact");
    clip->stride = get_fixed(decoder, FIGURE_METRE_STEPS);
    require(decoder, clip->stride >= 0, "stride");
    clip->end_on_turn = get_fixed(decoder, FIGURE_METRE_STEPS);
    clip->loops = get_flag(decoder);
    clip->left_side_on = get_flag(decoder);

    size_t most = decoder->figure->skeleton.bone_count * CHANNEL_TARGET_COUNT;
    clip->clip.channel_count = get_count(decoder, 0, most, "number of channels");
    clip->clip.channels = MEMORY_NEW_ARRAY(Channel, clip->clip.channel_count);
    for (size_t i = 0; i < clip->clip.channel_count; i++)
        get_channel(decoder, &clip->clip.channels[i], clip);
}

static void get_figure(Decoder *decoder)
{
    Figure *figure = decoder->figure;
    figure->label_height = get_fixed(decoder, FIGURE_LABEL_STEPS);
    figure->squash = get_fixed(decoder, FIGURE_METRE_STEPS);
    require(decoder, figure->squash >= MIN_SQUASH && figure->squash <= 1, "squash");
    figure->end_on_turn = get_fixed(decoder, FIGURE_METRE_STEPS);
    figure->always = get_layer_set(decoder);

    Skeleton *skeleton = &figure->skeleton;
    skeleton->bone_count = get_count(decoder, 1, FIGURE_MAX_BONES, "number of bones");
    skeleton->bones = MEMORY_NEW_ARRAY(Bone, skeleton->bone_count);
    figure->joints = MEMORY_NEW_ARRAY(FigureJoint, skeleton->bone_count);
    for (size_t i = 0; i < skeleton->bone_count; i++)
        get_bone(decoder, i);
    skeleton_bind_at_rest(skeleton);

    figure->trait_count = get_count(decoder, 0, FIGURE_MAX_TRAITS, "number of traits");
    figure->traits = MEMORY_NEW_ARRAY(FigureTrait, figure->trait_count);
    for (size_t i = 0; i < figure->trait_count; i++)
        get_trait(decoder, &figure->traits[i]);

    figure->paint_count = get_count(decoder, 1, FIGURE_MAX_PAINTS, "number of paints");
    figure->paints = MEMORY_NEW_ARRAY(FigurePaint, figure->paint_count);
    for (size_t i = 0; i < figure->paint_count; i++)
        get_paint(decoder, &figure->paints[i]);

    figure->layer_count = get_count(decoder, 1, FIGURE_MAX_LAYERS, "number of layers");
    figure->layers = MEMORY_NEW_ARRAY(FigureLayer, figure->layer_count);
    for (size_t i = 0; i < figure->layer_count; i++)
        get_layer(decoder, &figure->layers[i]);

    figure->clip_count = get_count(decoder, 1, FIGURE_MAX_CLIPS, "number of clips");
    figure->clips = MEMORY_NEW_ARRAY(FigureClip, figure->clip_count);
    for (size_t i = 0; i < figure->clip_count; i++)
        get_clip(decoder, &figure->clips[i]);

    figure->outfit_count = get_count(decoder, 0, FIGURE_MAX_OUTFITS, "number of outfits");
    figure->outfits = MEMORY_NEW_ARRAY(LayerSet, figure->outfit_count);
    for (size_t i = 0; i < figure->outfit_count; i++)
        figure->outfits[i] = get_layer_set(decoder);
}

static bool has_common_clips(const Figure *figure, Error *err)
{
    static const char *const names[] = {"idle", "walk", "run", "stance", "attack", "hit", "death"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (figure_find_clip(figure, &(FigureLook){0}, names[i]) == FIGURE_NO_CLIP)
            return error_set(err, "the figure lacks a plain \"%s\" clip", names[i]);
    return true;
}

static bool decode(Decoder *decoder, Error *err)
{
    if (decoder->reader.left > FIGURE_MAX_SIZE)
        return error_set(err, "the figure is larger than %d bytes", FIGURE_MAX_SIZE);
    int format = reader_u16(&decoder->reader);
    if (!decoder->reader.failed && format != FIGURE_FORMAT)
        return error_set(err, "the figure has format %d; this program reads format %d", format,
                         FIGURE_FORMAT);
    get_figure(decoder);
    if (decoder->fault)
        return error_set(err, "the figure has a bad %s", decoder->fault);
    if (!reader_finished(&decoder->reader))
        return error_set(err, "the figure is cut short or damaged");
    return has_common_clips(decoder->figure, err);
}

Figure *figure_decode(const void *bytes, size_t size, Error *err)
{
    Decoder decoder = {.reader = reader_over(bytes, size), .figure = MEMORY_NEW(Figure)};
    if (decode(&decoder, err))
        return decoder.figure;
    figure_destroy(decoder.figure);
    return NULL;
}

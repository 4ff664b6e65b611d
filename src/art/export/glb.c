// The nodes are the bones, then their common root, then one for each layer.
#include "art/export/export.h"

#include <cglm/struct.h>

#include "art/export/glb_mesh.h"
#include "base/memory.h"
#include "base/text.h"

static const char *const TARGETS[CHANNEL_TARGET_COUNT] = {"translation", "rotation", "scale"};

typedef struct Glb {
    const Figure *figure;
    FigureLook look;
    GlbFile file;
    JsonWriter json;
} Glb;

// A bone's value in glTF's axes. Returns how many numbers it has.
static size_t convert(ChannelTarget target, const float *own, float out[4])
{
    vec3s turned = glb_vector((vec3s){{own[0], own[1], own[2]}});
    if (target == CHANNEL_ROTATION) {
        // The change of hand reverses every turn.
        vec4s unit = glms_vec4_normalize((vec4s){{-turned.x, -turned.y, -turned.z, own[3]}});
        glm_vec4_ucopy(unit.raw, out);
        return 4;
    }
    turned.x = target == CHANNEL_SCALE ? -turned.x : turned.x;
    glm_vec3_copy(turned.raw, out);
    return 3;
}

static bool is_drawn(const FigureLayer *layer)
{
    return layer->mesh.triangle_count + layer->stamp_count > 0;
}

static void write_children(Glb *glb, int parent)
{
    const Skeleton *skeleton = &glb->figure->skeleton;
    bool any = false;
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        if (skeleton->bones[i].parent != parent)
            continue;
        if (!any)
            json_begin_array(&glb->json, "children");
        json_put_int(&glb->json, NULL, (int64_t)i);
        any = true;
    }
    if (any)
        json_end_array(&glb->json);
}

static void write_bone(Glb *glb, size_t index)
{
    const Bone *bone = &glb->figure->skeleton.bones[index];
    const float *rest[] = {bone->rest.translation.raw, bone->rest.rotation.raw,
                           bone->rest.scale.raw};
    json_begin_object(&glb->json, NULL);
    json_put_string(&glb->json, "name", bone->name);
    for (ChannelTarget target = 0; target < CHANNEL_TARGET_COUNT; target++) {
        float numbers[4];
        size_t count = convert(target, rest[target], numbers);
        json_begin_array(&glb->json, TARGETS[target]);
        for (size_t i = 0; i < count; i++)
            json_put_number(&glb->json, NULL, numbers[i]);
        json_end_array(&glb->json);
    }
    write_children(glb, (int)index);
    json_end_object(&glb->json);
}

static void write_nodes(Glb *glb, const char *name)
{
    const Figure *figure = glb->figure;
    JsonWriter *json = &glb->json;
    json_begin_array(json, "nodes");
    for (size_t i = 0; i < figure->skeleton.bone_count; i++)
        write_bone(glb, i);
    json_begin_object(json, NULL);
    json_put_string(json, "name", name);
    write_children(glb, BONE_NO_PARENT);
    json_end_object(json);
    for (size_t i = 0, mesh = 0; i < figure->layer_count; i++) {
        if (!is_drawn(&figure->layers[i]))
            continue;
        json_begin_object(json, NULL);
        json_put_string(json, "name", figure->layers[i].name);
        json_put_int(json, "mesh", (int64_t)mesh++);
        json_put_int(json, "skin", 0);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_scene(Glb *glb, const char *name, bool every_layer)
{
    const Figure *figure = glb->figure;
    int64_t node = (int64_t)figure->skeleton.bone_count;
    json_begin_object(&glb->json, NULL);
    json_put_string(&glb->json, "name", name);
    json_begin_array(&glb->json, "nodes");
    json_put_int(&glb->json, NULL, node);
    for (size_t i = 0; i < figure->layer_count; i++) {
        node += is_drawn(&figure->layers[i]);
        if (is_drawn(&figure->layers[i]) && (every_layer || layer_set_has(&glb->look.layers, i)))
            json_put_int(&glb->json, NULL, node);
    }
    json_end_array(&glb->json);
    json_end_object(&glb->json);
}

static void write_skin(Glb *glb)
{
    const Skeleton *skeleton = &glb->figure->skeleton;
    mat4s axes = glms_mat4_identity(), binds[FIGURE_MAX_BONES];
    for (int i = 0; i < 3; i++)
        axes.col[i] = glms_vec4(glb_vector(glms_vec3(axes.col[i])), 0);
    json_begin_array(&glb->json, "skins");
    json_begin_object(&glb->json, NULL);
    json_begin_array(&glb->json, "joints");
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        binds[i] = glms_mat4_mul(glms_mat4_mul(axes, skeleton->bones[i].inverse_bind),
                                 glms_mat4_transpose(axes));
        json_put_int(&glb->json, NULL, (int64_t)i);
    }
    json_end_array(&glb->json);
    json_put_int(&glb->json, "inverseBindMatrices",
                 glb_file_add(&glb->file, GLB_MATRICES, binds, skeleton->bone_count));
    json_end_object(&glb->json);
    json_end_array(&glb->json);
}

// A last key at the clip's end gives its last frame its time.
static void write_sampler(Glb *glb, const Channel *channel, float seconds)
{
    size_t count = channel->key_count + 1, size = 0;
    float *times = MEMORY_NEW_ARRAY(float, count), *values = MEMORY_NEW_ARRAY(float, 4 * count);
    for (size_t i = 0; i < count; i++) {
        const Keyframe *key = &channel->keys[i < channel->key_count ? i : i - 1];
        times[i] = i < channel->key_count ? key->time : seconds;
        size += convert(channel->target, key->value.raw, values + size);
    }
    GlbData data = channel->target == CHANNEL_ROTATION ? GLB_KEY_VEC4 : GLB_KEY_VEC3;
    json_begin_object(&glb->json, NULL);
    json_put_int(&glb->json, "input", glb_file_add(&glb->file, GLB_TIMES, times, count));
    json_put_int(&glb->json, "output", glb_file_add(&glb->file, data, values, count));
    json_put_string(&glb->json, "interpolation",
                    channel->interpolation == INTERPOLATION_STEP ? "STEP" : "LINEAR");
    json_end_object(&glb->json);
    free(times);
    free(values);
}

static void write_animation(Glb *glb, const FigureClip *clip)
{
    JsonWriter *json = &glb->json;
    char name[2 * KEY_SIZE];
    TEXT_COPY(name, clip->clip.name);
    for (size_t i = glb->figure->layer_count; i-- > 0;)
        if (layer_set_has(&clip->needs, i))
            TEXT_FORMAT(name, "%s.%s", clip->clip.name, glb->figure->layers[i].name);
    json_begin_object(json, NULL);
    json_put_string(json, "name", name);
    json_begin_array(json, "samplers");
    for (size_t i = 0; i < clip->clip.channel_count; i++)
        write_sampler(glb, &clip->clip.channels[i], (float)figure_clip_seconds(clip));
    json_end_array(json);
    json_begin_array(json, "channels");
    for (size_t i = 0; i < clip->clip.channel_count; i++) {
        json_begin_object(json, NULL);
        json_put_int(json, "sampler", (int64_t)i);
        json_begin_object(json, "target");
        json_put_int(json, "node", (int64_t)clip->clip.channels[i].bone);
        json_put_string(json, "path", TARGETS[clip->clip.channels[i].target]);
        json_end_object(json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void write_animations(Glb *glb)
{
    bool any = false;
    for (size_t i = 0; i < glb->figure->clip_count; i++) {
        if (glb->figure->clips[i].clip.channel_count == 0)
            continue;
        if (!any)
            json_begin_array(&glb->json, "animations");
        write_animation(glb, &glb->figure->clips[i]);
        any = true;
    }
    if (any)
        json_end_array(&glb->json);
}

void art_export_glb(const Figure *figure, const FigureLook *look, const Palette *palette,
                    const char *name, Buffer *out)
{
    static const char ASSET[] = "{\"version\":\"2.0\",\"generator\":\"Felucca\"}";
    static const char MATERIALS[] =
        "[{\"doubleSided\":true,\"pbrMetallicRoughness\":{\"metallicFactor\":0}}]";
    Buffer text = {0};
    Glb glb = {figure, *look, .json = {.out = &text}};
    JsonWriter *json = &glb.json;
    json_begin_object(json, NULL);
    json_put_raw(json, "asset", ASSET, sizeof ASSET - 1);
    json_put_raw(json, "materials", MATERIALS, sizeof MATERIALS - 1);
    json_put_int(json, "scene", 0);
    json_begin_array(json, "scenes");
    write_scene(&glb, name, false);
    write_scene(&glb, "wardrobe", true);
    json_end_array(json);
    write_nodes(&glb, name);
    json_begin_array(json, "meshes");
    for (size_t i = 0; i < figure->layer_count; i++)
        if (is_drawn(&figure->layers[i]))
            glb_mesh_write(&glb.file, json, figure, &figure->layers[i], &glb.look, palette);
    json_end_array(json);
    write_skin(&glb);
    write_animations(&glb);
    glb_file_finish(&glb.file, json, out);
    buffer_free(&text);
}

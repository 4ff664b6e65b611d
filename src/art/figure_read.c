// Reads the table that the Lua figure kit makes. Each function looks at the table on top of the
// stack and leaves the stack as it found it. Lua counts from 1 and measures in texels and degrees.
#include "art/figure.h"

#include <cglm/struct.h>
#include <lauxlib.h>

#include "art/blame.h"
#include "art/values.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "pack/figure_format.h"

#define MAX_TEXELS (FIGURE_MAX_METRES * TEXELS_PER_METRE)
#define MAX_TONE 7.5f
#define SAME_VALUE 1e-5f

typedef struct Source {
    lua_State *lua;
    Figure *figure;
} Source;

static float get_number(lua_State *lua, const char *name, float limit)
{
    return (float)art_field_number(lua, -1, name, -limit, limit);
}

static size_t get_index(lua_State *lua, const char *name, size_t count)
{
    return (size_t)art_field_integer(lua, -1, name, 1, (int)count) - 1;
}

static bool has(lua_State *lua, const char *name)
{
    return art_field_is_set(lua, -1, name);
}

static void get_text(lua_State *lua, const char *name, char *out, size_t size)
{
    if (!text_copy(out, size, art_field_text(lua, -1, name)))
        art_fail(lua, "'%s' must be shorter than %zu bytes", name, size);
}

// Pushes a list, for the caller to pop, and returns its length.
static size_t push_list(lua_State *lua, const char *name, size_t most)
{
    size_t length = lua_rawlen(lua, art_field_push_table(lua, -1, name));
    if (length > most)
        art_fail(lua, "there are %zu %s, and the limit is %zu", length, name, most);
    return length;
}

// An element of the list on top of the stack, which is itself an index.
static size_t list_index(lua_State *lua, size_t position, size_t count)
{
    float index = art_list_number(lua, -1, (lua_Integer)position + 1);
    if (index < 1 || index > (float)count)
        art_fail(lua, "the index %g is not from 1 to %zu", index, count);
    return (size_t)index - 1;
}

static vec3s get_metres(lua_State *lua, const char *name)
{
    vec3s metres = glms_vec3_divs(art_field_vector(lua, -1, name), TEXELS_PER_METRE);
    if (glms_vec3_max(glms_vec3_abs(metres)) > FIGURE_MAX_METRES)
        art_fail(lua, "a figure must lie within %d metres of its feet", FIGURE_MAX_METRES);
    return metres;
}

static vec4s get_rotation(lua_State *lua)
{
    vec4s rotation;
    art_field_push_table(lua, -1, "rotation");
    for (int axis = 0; axis < 4; axis++)
        rotation.raw[axis] = art_list_number(lua, -1, axis + 1);
    lua_pop(lua, 1);
    return rotation;
}

static MeshPoint get_point(lua_State *lua)
{
    return (MeshPoint){get_metres(lua, "position"), art_field_vector(lua, -1, "normal")};
}

static LayerSet get_layer_set(lua_State *lua, const char *name)
{
    LayerSet set = {0};
    size_t count = push_list(lua, name, FIGURE_MAX_LAYERS);
    for (size_t i = 0; i < count; i++)
        layer_set_add(&set, list_index(lua, i, FIGURE_MAX_LAYERS));
    lua_pop(lua, 1);
    return set;
}

static uint8_t get_ramp(lua_State *lua, const char *name)
{
    return has(lua, name) ? art_ramp_named(lua, art_field_text(lua, -1, name)) : PALETTE_NO_RAMP;
}

typedef void ElementReader(const Source *source, void *owner, size_t index);

// Reads each element of the list on top of the stack, then pops the list.
static void pop_elements(const Source *source, size_t count, ElementReader *read, void *owner)
{
    luaL_checkstack(source->lua, LUA_MINSTACK, NULL);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(source->lua, -1, (lua_Integer)i + 1);
        read(source, owner, i);
        lua_pop(source->lua, 1);
    }
    lua_pop(source->lua, 1);
}

static void read_bone(const Source *source, void *owner, size_t index)
{
    lua_State *lua = source->lua;
    Figure *figure = owner;
    Bone *bone = &figure->skeleton.bones[index];
    get_text(lua, "name", bone->name, sizeof bone->name);
    bone->parent =
        has(lua, "parent_index") ? (int)get_index(lua, "parent_index", index) : BONE_NO_PARENT;
    bone->rest = transform_identity();
    bone->rest.translation = get_metres(lua, "offset");
    figure->joints[index] =
        (FigureJoint){art_field_flag(lua, -1, "snap"), get_number(lua, "grip", 1)};
}

static void read_choice(const Source *source, void *owner, size_t index)
{
    FigureChoice *choice = &((FigureTrait *)owner)->choices[index];
    if (has(source->lua, "name"))
        get_text(source->lua, "name", choice->name, sizeof choice->name);
    choice->needs = get_layer_set(source->lua, "needed_indices");
    choice->ramp = get_ramp(source->lua, "ramp");
    choice->shade = has(source->lua, "shade") ? get_number(source->lua, "shade", MAX_TONE) : 0;
    choice->layers = get_layer_set(source->lua, "layer_indices");
}

static void read_trait(const Source *source, void *owner, size_t index)
{
    FigureTrait *trait = &((Figure *)owner)->traits[index];
    get_text(source->lua, "name", trait->name, sizeof trait->name);
    trait->choice_count = push_list(source->lua, "choices", FIGURE_MAX_CHOICES);
    pop_elements(source, trait->choice_count, read_choice, trait);
}

static FigurePaint paint_of_kind(lua_State *lua)
{
    static const char *const names[] = {"plain", "metal", "airy", "glowing", "flame", NULL};
    static const FigurePaint paints[] = {
        {.kind = SPRITE_FIGURE},
        {.kind = SPRITE_METAL},
        {.kind = SPRITE_TUFT},
        {.kind = SPRITE_FIGURE, .glows = true},
        {.kind = SPRITE_TUFT, .glows = true},
    };
    return paints[art_field_choice(lua, -1, "kind", names, 0)];
}

static void read_paint(const Source *source, void *owner, size_t index)
{
    lua_State *lua = source->lua;
    Figure *figure = owner;
    FigurePaint *paint = &figure->paints[index];
    *paint = paint_of_kind(lua);
    paint->ramp = get_ramp(lua, "ramp");
    paint->accent = get_ramp(lua, "accent");
    paint->tinted = art_field_flag(lua, -1, "tinted");
    paint->weave = (uint16_t)art_field_integer(lua, -1, "weave", 0, UINT16_MAX);
    paint->trait = FIGURE_NO_TRAIT;
    if (has(lua, "trait"))
        paint->trait = (uint8_t)get_index(lua, "trait", figure->trait_count);
}

static void read_influence(const Source *source, void *owner, size_t index)
{
    MeshVertex *vertex = owner;
    size_t bone_count = source->figure->skeleton.bone_count;
    vertex->bones[index] = (uint16_t)get_index(source->lua, "bone", bone_count);
    vertex->weights[index] = get_number(source->lua, "weight", 1);
}

static void read_vertex(const Source *source, void *owner, size_t index)
{
    lua_State *lua = source->lua;
    FigureLayer *layer = owner;
    MeshVertex *vertex = &layer->mesh.vertices[index];
    vertex->rest = get_point(lua);
    pop_elements(source, push_list(lua, "influences", MESH_INFLUENCES), read_influence, vertex);

    FigureSurface *surface = &layer->surfaces[index];
    surface->paint = (uint8_t)get_index(lua, "paint", source->figure->paint_count);
    surface->part = (uint8_t)get_index(lua, "part", UINT8_MAX);
    surface->tone = get_number(lua, "tone", MAX_TONE);
}

static void read_triangles(lua_State *lua, Mesh *mesh)
{
    mesh->triangle_count = push_list(lua, "corners", (size_t)3 * FIGURE_MAX_TRIANGLES) / 3;
    mesh->triangles = MEMORY_NEW_ARRAY(MeshTriangle, mesh->triangle_count);
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++)
        mesh->triangles[i / 3].corners[i % 3] = (uint32_t)list_index(lua, i, mesh->vertex_count);
    lua_pop(lua, 1);
}

static void read_stamp(const Source *source, void *owner, size_t index)
{
    lua_State *lua = source->lua;
    FigureStamp *stamp = &((FigureLayer *)owner)->stamps[index];
    stamp->rest = get_point(lua);
    stamp->bone = (uint8_t)get_index(lua, "bone", source->figure->skeleton.bone_count);
    stamp->paint = (uint8_t)get_index(lua, "paint", source->figure->paint_count);
    stamp->tone = get_number(lua, "tone", MAX_TONE);
    get_text(lua, "rows", stamp->rows, sizeof stamp->rows);
}

static void read_build(const Source *source, void *owner, size_t index)
{
    lua_State *lua = source->lua;
    FigureBuild *build = &((FigureLayer *)owner)->build[index];
    build->bone = (uint8_t)get_index(lua, "bone", source->figure->skeleton.bone_count);
    build->size = art_field_vector(lua, -1, "size");
    build->shift = get_metres(lua, "shift");
    build->pitch = glm_rad(get_number(lua, "pitch", 180));
}

static void read_layer(const Source *source, void *owner, size_t index)
{
    lua_State *lua = source->lua;
    Figure *figure = owner;
    FigureLayer *layer = &figure->layers[index];
    get_text(lua, "name", layer->name, sizeof layer->name);
    layer->hides = get_layer_set(lua, "hidden_indices");
    if (art_field_flag(lua, -1, "always"))
        layer_set_add(&figure->always, index);
    layer->taller = get_number(lua, "taller", SPRITE_MAX_SIDE);
    layer->tinted = has(lua, "tint_paint");
    if (layer->tinted)
        layer->tint_paint = (uint8_t)get_index(lua, "tint_paint", figure->paint_count);
    layer->build_count = push_list(lua, "build", FIGURE_MAX_BONES);
    layer->build = MEMORY_NEW_ARRAY(FigureBuild, layer->build_count);
    pop_elements(source, layer->build_count, read_build, layer);

    Mesh *mesh = &layer->mesh;
    mesh->vertex_count = push_list(lua, "vertices", FIGURE_MAX_VERTICES);
    mesh->vertices = MEMORY_NEW_ARRAY(MeshVertex, mesh->vertex_count);
    layer->surfaces = MEMORY_NEW_ARRAY(FigureSurface, mesh->vertex_count);
    pop_elements(source, mesh->vertex_count, read_vertex, layer);
    read_triangles(lua, mesh);

    layer->stamp_count = push_list(lua, "stamps", FIGURE_MAX_STAMPS);
    layer->stamps = MEMORY_NEW_ARRAY(FigureStamp, layer->stamp_count);
    pop_elements(source, layer->stamp_count, read_stamp, layer);
}

// A clip is read into a key for every frame of every channel, in order of bone and target.
static void read_frame(const Source *source, void *owner, size_t frame)
{
    lua_State *lua = source->lua;
    FigureClip *clip = owner;
    float time = figure_frame_seconds(clip, (int)frame);
    for (size_t bone = 0; bone < source->figure->skeleton.bone_count; bone++) {
        Channel *channels = &clip->clip.channels[bone * CHANNEL_TARGET_COUNT];
        lua_rawgeti(lua, -1, (lua_Integer)bone + 1);
        vec4s translation = glms_vec4(get_metres(lua, "translation"), 0);
        float scale = art_field_flag(lua, -1, "shown") ? 1 : 0;
        channels[CHANNEL_TRANSLATION].keys[frame] = (Keyframe){time, translation};
        channels[CHANNEL_ROTATION].keys[frame] = (Keyframe){time, get_rotation(lua)};
        channels[CHANNEL_SCALE].keys[frame] = (Keyframe){time, {{scale, scale, scale, 0}}};
        lua_pop(lua, 1);
    }
}

static void make_channels(FigureClip *clip, size_t bone_count)
{
    clip->clip.channel_count = bone_count * CHANNEL_TARGET_COUNT;
    clip->clip.channels = MEMORY_NEW_ARRAY(Channel, clip->clip.channel_count);
    for (size_t i = 0; i < clip->clip.channel_count; i++)
        clip->clip.channels[i] = (Channel){
            .bone = i / CHANNEL_TARGET_COUNT,
            .target = (ChannelTarget)(i % CHANNEL_TARGET_COUNT),
            .interpolation = INTERPOLATION_STEP,
            .keys = MEMORY_NEW_ARRAY(Keyframe, (size_t)clip->frame_count),
            .key_count = (size_t)clip->frame_count,
        };
}

static void drop_repeated_keys(Channel *channel)
{
    size_t kept = 0;
    for (size_t i = 0; i < channel->key_count; i++)
        if (kept == 0 ||
            glms_vec4_distance(channel->keys[i].value, channel->keys[kept - 1].value) > SAME_VALUE)
            channel->keys[kept++] = channel->keys[i];
    channel->key_count = kept;
}

static void read_clip(const Source *source, void *owner, size_t index)
{
    lua_State *lua = source->lua;
    Figure *figure = owner;
    FigureClip *clip = &figure->clips[index];
    get_text(lua, "name", clip->clip.name, sizeof clip->clip.name);
    clip->needs = get_layer_set(lua, "needed_indices");
    clip->frame_ms = art_field_integer(lua, -1, "frame_ms", 1, FIGURE_MAX_FRAME_MS);
    clip->stride = get_number(lua, "stride", MAX_TEXELS) / TEXELS_PER_METRE;
    clip->end_on_turn = glm_rad(get_number(lua, "end_on_turn", 45));
    clip->loops = art_field_flag(lua, -1, "loops");
    clip->left_side_on = art_field_flag(lua, -1, "left_side_on");

    size_t frame_count = push_list(lua, "frames", FIGURE_MAX_FRAMES);
    clip->frame_count = (int)frame_count;
    make_channels(clip, figure->skeleton.bone_count);
    pop_elements(source, frame_count, read_frame, clip);
    for (size_t i = 0; i < clip->clip.channel_count; i++)
        drop_repeated_keys(&clip->clip.channels[i]);
    clip->impact_frame = (int)get_index(lua, "impact", frame_count);
}

static void read_outfit(const Source *source, void *owner, size_t index)
{
    ((Figure *)owner)->outfits[index] = get_layer_set(source->lua, "layer_indices");
}

void art_figure_read(lua_State *lua, Figure *figure)
{
    const Source source = {lua, figure};
    figure->label_height = get_number(lua, "label_height", SPRITE_MAX_SIDE);
    figure->squash = get_number(lua, "squash", 1);
    figure->end_on_turn = glm_rad(get_number(lua, "end_on_turn", 45));

    Skeleton *skeleton = &figure->skeleton;
    skeleton->bone_count = push_list(lua, "bones", FIGURE_MAX_BONES);
    skeleton->bones = MEMORY_NEW_ARRAY(Bone, skeleton->bone_count);
    figure->joints = MEMORY_NEW_ARRAY(FigureJoint, skeleton->bone_count);
    pop_elements(&source, skeleton->bone_count, read_bone, figure);

    figure->trait_count = push_list(lua, "traits", FIGURE_MAX_TRAITS);
    figure->traits = MEMORY_NEW_ARRAY(FigureTrait, figure->trait_count);
    pop_elements(&source, figure->trait_count, read_trait, figure);

    figure->paint_count = push_list(lua, "paints", FIGURE_MAX_PAINTS);
    figure->paints = MEMORY_NEW_ARRAY(FigurePaint, figure->paint_count);
    pop_elements(&source, figure->paint_count, read_paint, figure);

    figure->layer_count = push_list(lua, "layers", FIGURE_MAX_LAYERS);
    figure->layers = MEMORY_NEW_ARRAY(FigureLayer, figure->layer_count);
    pop_elements(&source, figure->layer_count, read_layer, figure);

    figure->clip_count = push_list(lua, "clips", FIGURE_MAX_CLIPS);
    figure->clips = MEMORY_NEW_ARRAY(FigureClip, figure->clip_count);
    pop_elements(&source, figure->clip_count, read_clip, figure);

    figure->outfit_count = push_list(lua, "outfits", FIGURE_MAX_OUTFITS);
    figure->outfits = MEMORY_NEW_ARRAY(LayerSet, figure->outfit_count);
    pop_elements(&source, figure->outfit_count, read_outfit, figure);
}

#include "art/gltf/results.h"

#include <cglm/struct.h>

#include "base/maths.h"
#include "base/memory.h"

#define FRAME_SECONDS 0.09f
#define GONE_VOLUME 1e-3f // of its size at rest: clips hide a thing by shrinking it

enum {
    MOST_FRAMES = 16
};

static void put_number(lua_State *lua, const char *name, double number)
{
    lua_pushnumber(lua, number);
    lua_setfield(lua, -2, name);
}

static void put_numbers(lua_State *lua, const char *name, const float *numbers, int count)
{
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(lua, numbers[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, name);
}

// The reverse of glb_vector.
static void put_vector(lua_State *lua, const char *name, vec3s vector)
{
    put_numbers(lua, name, (float[]){vector.z, -vector.x, vector.y}, 3);
}

static void append(lua_State *lua)
{
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static void push_vertex(lua_State *lua, const MiniatureVertex *vertex, const Palette *palette)
{
    lua_newtable(lua);
    put_vector(lua, "position", vertex->mesh.rest.position);
    put_vector(lua, "normal", glms_vec3_normalize(vertex->mesh.rest.normal));
    lua_pushstring(lua, palette->ramps[vertex->shade.ramp].name);
    lua_setfield(lua, -2, "ramp");
    put_number(lua, "tone", vertex->shade.half_tones / 2.0);
    put_number(lua, "part", vertex->part);
    lua_newtable(lua);
    for (int i = 0; i < MESH_INFLUENCES && vertex->mesh.weights[i] > 0; i++) {
        lua_pushnumber(lua, vertex->mesh.weights[i]);
        lua_rawseti(lua, -2, vertex->mesh.bones[i] + 1);
    }
    lua_setfield(lua, -2, "joints");
}

static void push_node(lua_State *lua, const AssetNode *node, mat4s placed)
{
    lua_newtable(lua);
    lua_pushstring(lua, node->name);
    lua_setfield(lua, -2, "name");
    lua_pushboolean(lua, node->is_joint);
    lua_setfield(lua, -2, "is_joint");
    if (node->parent != ASSET_NONE)
        put_number(lua, "parent", node->parent + 1);
    put_vector(lua, "at", glms_vec3(placed.col[3]));
}

void gltf_put_shape(lua_State *lua, const MiniatureDesc *desc, const Miniature *miniature)
{
    lua_newtable(lua);
    ARRAY_FOR_EACH (const MiniatureVertex, vertex, &miniature->vertices) {
        push_vertex(lua, vertex, desc->palette);
        append(lua);
    }
    lua_setfield(lua, -2, "vertices");
    lua_newtable(lua);
    for (size_t i = 0; i < 3 * miniature->triangles.count; i++) {
        lua_pushinteger(lua, miniature->triangles.items[i / 3].corners[i % 3] + 1);
        append(lua);
    }
    lua_setfield(lua, -2, "corners");
    lua_newtable(lua);
    for (size_t i = 0; i < desc->asset->nodes.count; i++) {
        push_node(lua, &desc->asset->nodes.items[i], desc->pose->placed.items[i]);
        append(lua);
    }
    lua_setfield(lua, -2, "nodes");
}

static void push_move(lua_State *lua, mat4s rest, mat4s moved)
{
    float volume = glms_mat3_det(glms_mat4_pick3(moved)) / glms_mat3_det(glms_mat4_pick3(rest));
    bool gone = !(fabsf(volume) > GONE_VOLUME && isfinite(volume));
    versors turn = glms_quat_identity();
    if (!gone)
        turn = glms_quat_normalize(
            glms_quat_mul(transform_from_matrix(moved).rotation,
                          glms_quat_conjugate(transform_from_matrix(rest).rotation)));
    lua_newtable(lua);
    put_vector(lua, "at", glms_vec3(moved.col[3]));
    // The change of hand reverses every turn.
    put_numbers(lua, "turn", (float[]){-turn.z, turn.x, -turn.y, turn.w}, 4);
    lua_pushboolean(lua, gone);
    lua_setfield(lua, -2, "gone");
}

void gltf_put_clip(lua_State *lua, const Asset *asset, const AssetClip *clip, float scale,
                   const AssetPose *rest, AssetPose *moved)
{
    int frames = maths_clamp(maths_round(clip->duration / FRAME_SECONDS), 1, MOST_FRAMES);
    put_number(lua, "seconds", clip->duration);
    lua_newtable(lua);
    for (int frame = 0; frame <= frames; frame++) {
        asset_pose_nodes(asset, clip, clip->duration * (float)frame / (float)frames, scale, moved);
        lua_newtable(lua);
        for (size_t i = 0; i < asset->nodes.count; i++) {
            push_move(lua, rest->placed.items[i], moved->placed.items[i]);
            append(lua);
        }
        append(lua);
    }
    lua_setfield(lua, -2, "poses");
}

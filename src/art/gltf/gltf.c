#include "art/gltf/gltf.h"

#include <lauxlib.h>
#include <string.h>

#include <cglm/struct.h>

#include "art/blame.h"
#include "art/gltf/results.h"
#include "art/output.h"
#include "art/values.h"
#include "base/disk.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"

#define WORK_TYPE "felucca.art.gltf"
#define MAX_REACH (2.0f * SPRITE_MAX_SIDE) // texels from its origin

enum {
    DESC = 1, // its place on the Lua stack
    MOST_VERTICES = 100000,
};

typedef enum Mark {
    UNMARKED,
    KEPT,
    DROPPED
} Mark;

// Owned by Lua, which frees it however the call ends.
typedef struct Work {
    lua_State *lua;
    const char *file;
    Asset asset;
    AssetPose rest, moved;
    Mark *marks;    // for each node
    uint8_t *parts; // for each triangle
    Miniature miniature;
} Work;

static int close_work(lua_State *lua)
{
    Work *work = lua_touserdata(lua, 1);
    asset_free(&work->asset);
    asset_pose_free(&work->rest);
    asset_pose_free(&work->moved);
    free(work->marks);
    free(work->parts);
    miniature_free(&work->miniature);
    return 0;
}

static Work *push_work(lua_State *lua)
{
    Work *work = lua_newuserdatauv(lua, sizeof *work, 0);
    *work = (Work){lua};
    luaL_newmetatable(lua, WORK_TYPE);
    lua_pushcfunction(lua, close_work);
    lua_setfield(lua, -2, "__close");
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
    return work;
}

// The pack is sent to every player, so a script must not be able to put any other file in it.
static bool load(Work *work, const char *content_folder, Error *err)
{
    const char *file = work->file;
    if (!text_ends_with(file, ".glb") && !text_ends_with(file, ".gltf"))
        return error_set(err, "%s is not a .glb or .gltf file", file);
    if (!disk_path_is_portable(file))
        return error_set(err, "%s is not a plain path within the content folder", file);
    FilePath root, real, path = files_path("%s/%s", content_folder, file);
    if (!disk_resolve(content_folder, &root, err) || !disk_resolve(path.text, &real, err))
        return false;
    FilePath within = files_path("%s/", root.text);
    if (!text_starts_with(real.text, within.text))
        return error_set(err, "%s lies outside the content folder", file);
    if (!asset_load_gltf(path.text, &work->asset, err))
        return false;
    FilePath folder = files_parent(real.text);
    ARRAY_FOR_EACH (const AssetFile, used, &work->asset.files) {
        FilePath beside = files_path("%s/%s", folder.text, used->name);
        if (!used->embedded)
            art_output_add_source(
                art_output_of(work->lua),
                used == work->asset.files.items ? file : beside.text + strlen(within.text),
                used->bytes.bytes, used->bytes.size);
    }
    return true;
}

// An item, from 1, of an optional list of names; NULL past its end.
static const char *listed(lua_State *lua, const char *list, int position)
{
    if (!art_field_is_set(lua, DESC, list))
        return NULL;
    int type = lua_rawgeti(lua, art_field_push_table(lua, DESC, list), position);
    if (type != LUA_TSTRING && type != LUA_TNIL)
        art_fail(lua, "'%s' must be a list of names", list);
    const char *name = lua_tostring(lua, -1);
    lua_pop(lua, 2);
    return name;
}

// Adds to a list in a message, for as long as there is room.
static void offer(Error *names, const char *name)
{
    size_t used = strlen(names->text);
    text_format(names->text + used, sizeof names->text - used, "%s%s", used > 0 ? ", " : "", name);
}

static void mark_nodes(Work *work, const char *list, Mark mark)
{
    const char *name;
    for (int position = 1; (name = listed(work->lua, list, position)); position++) {
        Error meshes = {0};
        bool found = false;
        for (size_t i = 0; i < work->asset.nodes.count; i++) {
            const AssetNode *node = &work->asset.nodes.items[i];
            if (text_equal(node->name, name)) {
                work->marks[i] = mark;
                found = true;
            }
            if (node->triangle_count > 0)
                offer(&meshes, node->name);
        }
        if (!found)
            art_fail(work->lua, "%s has no node '%s'; its meshes are %s", work->file, name,
                     meshes.text);
    }
}

// Each mesh is a part. A node that is not named goes with its parent.
static void choose_meshes(Work *work)
{
    const Asset *asset = &work->asset;
    work->marks = MEMORY_NEW_ARRAY(Mark, asset->nodes.count + 1);
    work->parts = MEMORY_NEW_ARRAY(uint8_t, asset->triangles.count + 1);
    mark_nodes(work, "only", KEPT);
    mark_nodes(work, "without", DROPPED);
    Mark otherwise = listed(work->lua, "only", 1) ? DROPPED : KEPT;
    int meshes = 0;
    for (size_t i = 0; i < asset->nodes.count; i++) {
        const AssetNode *node = &asset->nodes.items[i];
        if (work->marks[i] == UNMARKED)
            work->marks[i] = node->parent == ASSET_NONE ? otherwise : work->marks[node->parent];
        if (work->marks[i] == KEPT && node->triangle_count > 0)
            memset(work->parts + node->first_triangle, 1 + meshes++ % MINIATURE_MAX_PARTS,
                   node->triangle_count);
    }
    if (meshes == 0)
        art_fail(work->lua, "%s has no mesh to show", work->file);
}

// Of the meshes that are kept.
static AssetBox pose_at_rest(Work *work, float scale)
{
    const Asset *asset = &work->asset;
    asset_pose_nodes(asset, NULL, 0, scale, &work->rest);
    asset_pose_vertices(asset, &work->rest);
    AssetBox box = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    for (size_t i = 0; i < 3 * asset->triangles.count; i++) {
        if (work->parts[i / 3] == MINIATURE_LEFT_OUT)
            continue;
        MeshPoint point = work->rest.points.items[asset->triangles.items[i / 3].corners[i % 3]];
        if (!glms_vec3_isvalid(point.position) || !glms_vec3_isvalid(point.normal))
            art_fail(work->lua, "%s has a point that is too far away", work->file);
        box = (AssetBox){glms_vec3_minv(box.min, point.position),
                         glms_vec3_maxv(box.max, point.position)};
    }
    return box;
}

// Returns the texels to one of the file's units.
static float size_model(Work *work)
{
    lua_State *lua = work->lua;
    float scale = TEXELS_PER_METRE;
    if (art_field_is_set(lua, DESC, "height")) {
        AssetBox own = pose_at_rest(work, 1);
        if (own.max.y <= own.min.y)
            art_fail(lua, "%s is flat, so it cannot be given a height", work->file);
        scale = (float)art_field_number(lua, DESC, "height", 0.5, SPRITE_MAX_SIDE) /
                (own.max.y - own.min.y);
    }
    AssetBox box = pose_at_rest(work, scale);
    float reach = fmaxf(glms_vec3_max(box.max), -glms_vec3_min(box.min));
    if (reach > MAX_REACH)
        art_fail(lua, "%s reaches %.0f metres from its origin; give it a smaller height",
                 work->file, reach / TEXELS_PER_METRE);
    return scale;
}

static const AssetClip *find_clip(const Work *work, const char *name)
{
    Error names = {0};
    ARRAY_FOR_EACH (const AssetClip, clip, &work->asset.clips) {
        if (text_equal(clip->name, name))
            return clip;
        offer(&names, clip->name);
    }
    art_fail(work->lua, "%s has no clip '%s'; it has %s", work->file, name,
             names.text[0] ? names.text : "none");
}

int art_gltf_read(lua_State *lua)
{
    Work *work = push_work(lua);
    work->file = art_field_text(lua, DESC, "file");
    Error err;
    if (!load(work, lua_tostring(lua, lua_upvalueindex(1)), &err))
        art_fail(lua, "%s", err.text);
    choose_meshes(work);
    float scale = size_model(work);
    MiniatureDesc desc = {
        .asset = &work->asset,
        .pose = &work->rest,
        .parts = work->parts,
        .palette = art_output_palette(art_output_of(lua)),
        .most_vertices = (size_t)art_field_integer(lua, DESC, "most", 1, MOST_VERTICES),
    };
    const char *name;
    for (int position = 1; (name = listed(lua, "ramps", position)); position++)
        desc.ramps |= UINT64_C(1) << art_ramp_named(lua, name);
    if (!miniature_make(&desc, &work->miniature, &err))
        art_fail(lua, "%s: %s", work->file, err.text);

    lua_newtable(lua);
    gltf_put_shape(lua, &desc, &work->miniature);
    lua_newtable(lua);
    for (int position = 1; (name = listed(lua, "clips", position)); position++) {
        lua_newtable(lua);
        gltf_put_clip(lua, &work->asset, find_clip(work, name), scale, &work->rest, &work->moved);
        lua_setfield(lua, -2, name);
    }
    lua_setfield(lua, -2, "clips");
    return 1;
}

#include "art/modules.h"

#include <math.h>
#include <string.h>

#include "art/blame.h"
#include "art/figure.h"
#include "art/gltf/gltf.h"
#include "art/model.h"
#include "art/sound/recipe.h"
#include "art/sprites.h"
#include "art/values.h"
#include "base/maths.h"
#include "base/noise.h"
#include "content/script.h"

#define FONT_FOLDER "/usr/share/fonts"
#define LICENCE_FILE "/usr/share/doc/%s/copyright"

enum {
    MAX_SCRIPT_BYTES = 256 << 20,
    MAX_SCRIPT_INSTRUCTIONS = 400 * 1000 * 1000,
    GARBAGE_PAUSE_PERCENT = 400,
    MAX_FONT_SIZE = 16 << 20,
};

// baker.fail(message)
static int fail(lua_State *lua)
{
    art_fail(lua, "%s", luaL_checkstring(lua, 1));
}

// baker.ramp(name) -> index
static int find_ramp(lua_State *lua)
{
    lua_pushinteger(lua, art_ramp_named(lua, luaL_checkstring(lua, 1)));
    return 1;
}

// Raises an error unless the argument is a number that the noise's grid can hold.
static float check_coordinate(lua_State *lua, int argument)
{
    const double limit = 1e9;
    double value = luaL_optnumber(lua, argument, 0);
    if (!(fabs(value) < limit))
        art_fail(lua, "noise takes numbers between -%g and %g", limit, limit);
    return (float)value;
}

// baker.hash(x, y, salt) -> 0 to 1, for the cell that holds the point
static int hash_point(lua_State *lua)
{
    int32_t x = maths_floor(check_coordinate(lua, 1)), y = maths_floor(check_coordinate(lua, 2));
    lua_pushnumber(lua, noise_cell(x, y, (uint64_t)luaL_optinteger(lua, 3, 0)));
    return 1;
}

// baker.noise(x, y, salt) -> 0 to 1, smoothly
static int smooth_noise(lua_State *lua)
{
    float x = check_coordinate(lua, 1), y = check_coordinate(lua, 2);
    lua_pushnumber(lua, noise_value(x, y, (uint64_t)luaL_optinteger(lua, 3, 0)));
    return 1;
}

// baker.data(key, bytes)
static int add_data(lua_State *lua)
{
    size_t size;
    const char *key = luaL_checkstring(lua, 1), *bytes = luaL_checklstring(lua, 2, &size);
    Error err;
    if (!art_output_add_blob(art_output_of(lua), PACK_BLOB_DATA, key, bytes, size, &err))
        art_fail(lua, "%s", err.text);
    return 0;
}

static bool add_file(ArtOutput *output, PackBlobType type, const char *key, const char *path,
                     Error *err)
{
    Buffer bytes = {0};
    bool added = files_read(path, MAX_FONT_SIZE, &bytes, err) &&
                 art_output_add_blob(output, type, key, bytes.bytes, bytes.size, err);
    if (added)
        art_output_add_source(output, path, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    return added;
}

// baker.font{key, package, file}
static int add_font(lua_State *lua)
{
    const char *key = art_field_text(lua, 1, "key"), *file = art_field_text(lua, 1, "file");
    const char *package = art_field_text(lua, 1, "package");
    // The pack is sent to every player, so a script must not be able to put any file in it.
    if (strstr(file, "..") || strstr(package, ".."))
        art_fail(lua, "a font's file and package may not contain '..'");
    FilePath font = files_path(FONT_FOLDER "/%s", file),
             licence = files_path(LICENCE_FILE, package);
    Error err;
    if (!add_file(art_output_of(lua), PACK_BLOB_FONT, key, font.text, &err) ||
        !add_file(art_output_of(lua), PACK_BLOB_LICENCE, key, licence.text, &err))
        art_fail(lua, "%s; is the package %s installed?", err.text, package);
    return 0;
}

static const luaL_Reg MODULES[] = {
    {"data", add_data},         {"fail", fail},       {"figure", art_figure_bake},
    {"font", add_font},         {"hash", hash_point}, {"noise", smooth_noise},
    {"paint", art_model_paint}, {"ramp", find_ramp},  {"sprite", art_bake_sprite},
    {"sound", art_bake_sound},  {NULL, NULL},
};

static void note_source(void *output, const char *path, const char *text, size_t size)
{
    art_output_add_source(output, path, text, size);
}

bool art_run_script(const char *content_folder, const Palette *palette, ArtOutput *output,
                    Error *err)
{
    output->index.palette = *palette;
    Script *script = script_create(&(ScriptDesc){
        .root = content_folder,
        .max_bytes = MAX_SCRIPT_BYTES,
        .max_instructions = MAX_SCRIPT_INSTRUCTIONS,
        .on_read = note_source,
        .context = output,
    });
    lua_State *lua = script_lua(script);
    // Models make millions of short-lived vectors, so garbage is collected less often.
    lua_gc(lua, LUA_GCINC, GARBAGE_PAUSE_PERCENT, 0, 0);
    art_output_attach(output, lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, MODULES, 0);
    lua_pushstring(lua, content_folder);
    lua_pushcclosure(lua, art_gltf_read, 1);
    lua_setfield(lua, -2, "gltf");
    lua_setglobal(lua, "baker");

    FilePath path = art_output_path(output);
    bool ran = script_run_file(script, path.text, 0, err);
    script_destroy(script);
    if (ran)
        art_output_seal(output);
    return ran;
}

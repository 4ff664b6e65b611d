#include "art/figure.h"

#include <lauxlib.h>

#include "art/output.h"
#include "base/memory.h"
#include "pack/figure_format.h"

// Lua errors jump past C code, so the collector owns the figure.
static int collect_figure(lua_State *lua)
{
    Figure **figure = (Figure **)lua_touserdata(lua, 1);
    figure_destroy(*figure);
    *figure = NULL;
    return 0;
}

static Figure *push_new_figure(lua_State *lua)
{
    Figure **figure = (Figure **)lua_newuserdatauv(lua, sizeof(Figure *), 0);
    *figure = NULL;
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, collect_figure);
    lua_setfield(lua, -2, "__gc");
    lua_setmetatable(lua, -2);
    *figure = MEMORY_NEW(Figure);
    return *figure;
}

// Decoding it again finds, at bake time, whatever a client would refuse.
static bool add_figure(ArtOutput *output, const char *key, const Figure *figure, Error *err)
{
    Buffer bytes = {0};
    figure_encode(figure, &bytes);
    Figure *decoded = figure_decode(bytes.bytes, bytes.size, err);
    bool added =
        decoded && art_output_add_blob(output, PACK_BLOB_FIGURE, key, bytes.bytes, bytes.size, err);
    figure_destroy(decoded);
    buffer_free(&bytes);
    return added;
}

int art_figure_bake(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (lua_getfield(lua, 1, "key") != LUA_TSTRING)
        return luaL_error(lua, "a figure needs a key");
    const char *key = lua_tostring(lua, -1);
    ArtOutput *output = art_output_of(lua);

    Figure *figure = push_new_figure(lua);
    lua_pushvalue(lua, 1);
    art_figure_read(lua, art_output_palette(output), figure);
    art_figure_occlude(figure);

    Error err;
    if (!add_figure(output, key, figure, &err))
        return luaL_error(lua, "%s: %s", key, err.text);
    return 0;
}

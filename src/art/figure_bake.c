#include "art/figure.h"

#include "art/blame.h"
#include "art/output.h"
#include "art/values.h"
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
    const char *key = art_field_text(lua, 1, "key");
    Figure *figure = push_new_figure(lua);
    lua_pushvalue(lua, 1);
    art_figure_read(lua, figure);
    art_figure_occlude(figure);

    Error err;
    if (!add_figure(art_output_of(lua), key, figure, &err))
        art_fail(lua, "%s", err.text);
    return 0;
}

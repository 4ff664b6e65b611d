#include "art/model.h"

#include <lauxlib.h>
#include <string.h>

#include "art/blame.h"
#include "art/output.h"
#include "art/values.h"
#include "base/memory.h"
#include "base/text.h"

#define PAINT_TYPE "felucca.art.paint"

enum {
    VERTEX_NUMBERS = 8,
    TRIANGLE_NUMBERS = 5,
    MAX_STAMP_MARKS = 4096,
    MAX_TONE = 16, // a paint may lie off its ramp, for a pattern or a stamp to bring back
};

static const float DEFAULT_TONE = 3.5f;

static const char *const KIND_NAMES[] = {
    [SPRITE_SOLID] = "solid",   [SPRITE_BUILT] = "built",   [SPRITE_LEAF] = "leaf",
    [SPRITE_TUFT] = "tuft",     [SPRITE_FIGURE] = "figure", [SPRITE_METAL] = "metal",
    [SPRITE_KIND_COUNT] = NULL,
};

static const char *const GLOW_NAMES[] = {
    [SPRITE_GLOW_NONE] = "none", [SPRITE_GLOW_WINDOW] = "window", [SPRITE_GLOW_LAMP] = "lamp",
    [SPRITE_GLOW_FIRE] = "fire", [SPRITE_GLOW_COUNT] = NULL,
};

static const char *const STYLE_NAMES[] = {
    [RASTER_STAMP_LEAF] = "leaf",
    [RASTER_STAMP_UPRIGHT] = "upright",
    [RASTER_STAMP_DECAL] = "decal",
    [RASTER_STAMP_FLAT] = "flat",
    NULL,
};

int art_model_paint(lua_State *lua)
{
    RasterPaint paint = {
        .ramp = art_ramp_named(lua, art_field_text(lua, 1, "ramp")),
        .tone = DEFAULT_TONE,
        .kind = art_field_choice(lua, 1, "kind", KIND_NAMES,
                                 luaL_checkoption(lua, 2, NULL, KIND_NAMES)),
        .glow = art_field_choice(lua, 1, "glow", GLOW_NAMES, SPRITE_GLOW_NONE),
        .vanishes = art_field_flag(lua, 1, "vanishes"),
    };
    if (art_field_is_set(lua, 1, "tone"))
        paint.tone = (float)art_field_number(lua, 1, "tone", -MAX_TONE, MAX_TONE);
    if (art_field_is_set(lua, 1, "accent"))
        paint.accent = art_ramp_named(lua, art_field_text(lua, 1, "accent"));
    if (art_field_is_set(lua, 1, "sway"))
        paint.sway = (uint8_t)art_field_integer(lua, 1, "sway", 0, SPRITE_MAX_SWAY);
    *(RasterPaint *)lua_newuserdatauv(lua, sizeof paint, 0) = paint;
    luaL_newmetatable(lua, PAINT_TYPE);
    lua_setmetatable(lua, -2);
    return 1;
}

static void read_paint(ArtModel *model, int item)
{
    lua_State *lua = model->lua;
    lua_getfield(lua, item, "style");
    RasterPaint paint = *(RasterPaint *)luaL_checkudata(lua, -1, PAINT_TYPE);
    paint.patterned = lua_getfield(lua, item, "pattern") == LUA_TFUNCTION;
    ARRAY_PUSH(&model->paints, paint);
    if (model->paints.count > UINT16_MAX)
        art_fail(lua, "a model may change its paint at most %d times", UINT16_MAX);
    lua_rawseti(lua, model->held, (lua_Integer)model->paints.count);
}

static void read_stamp(ArtModel *model, int item)
{
    lua_State *lua = model->lua;
    RasterStamp stamp = {
        .position = art_field_vector(lua, item, "position"),
        .normal = art_field_vector(lua, item, "normal"),
        .shade = (float)art_field_number(lua, item, "shade", -MAX_TONE, MAX_TONE),
        .paint = (uint16_t)(art_field_integer(lua, item, "paint", 1, UINT16_MAX) - 1),
        .style = art_field_choice(lua, item, "style", STYLE_NAMES, RASTER_STAMP_LEAF),
    };
    // Equal long strings are separate objects, so each is held under a number of its own.
    stamp.rows = lua_pushstring(lua, art_field_text(lua, item, "rows"));
    lua_rawseti(lua, model->held, -1 - (lua_Integer)model->stamps.count);
    size_t marks = strspn(stamp.rows, "./0123456789abcdefg");
    if (stamp.rows[marks] != '\0' || marks > MAX_STAMP_MARKS)
        art_fail(lua, "the stamp '%.40s' must be at most %d of . / 0-9 a-g", stamp.rows,
                 MAX_STAMP_MARKS);
    ARRAY_PUSH(&model->stamps, stamp);
}

static void read_anchor(ArtModel *model, int item)
{
    lua_State *lua = model->lua;
    SpriteAnchor anchor = {.position = art_field_vector(lua, item, "position")};
    const char *name = art_field_text(lua, item, "name");
    Error err;
    if (!art_check_key(name, &err))
        art_fail(lua, "an anchor's name: %s", err.text);
    if (model->anchors.count == PACK_MAX_ANCHORS)
        art_fail(lua, "a model may have at most %d anchors", PACK_MAX_ANCHORS);
    TEXT_COPY(anchor.name, name);
    ARRAY_PUSH(&model->anchors, anchor);
}

static void read_each(ArtModel *model, int table, const char *name,
                      void (*read)(ArtModel *model, int item))
{
    int list = art_field_push_table(model->lua, table, name);
    for (lua_Integer i = 1; lua_rawgeti(model->lua, list, i) == LUA_TTABLE; i++) {
        read(model, list + 1);
        lua_settop(model->lua, list);
    }
    lua_settop(model->lua, list - 1);
}

static void read_numbers(lua_State *lua, int list, size_t first, float *out, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out[i] = art_list_number(lua, list, (lua_Integer)first + (lua_Integer)i + 1);
}

static void read_vertices(ArtModel *model, int table)
{
    int list = art_field_push_table(model->lua, table, "vertices");
    for (size_t at = 0, end = lua_rawlen(model->lua, list); at < end; at += VERTEX_NUMBERS) {
        float n[VERTEX_NUMBERS];
        read_numbers(model->lua, list, at, n, COUNT_OF(n));
        RasterVertex vertex = {
            .position = {{n[0], n[1], n[2]}}, .normal = {{n[3], n[4], n[5]}}, .u = n[6], .v = n[7]};
        ARRAY_PUSH(&model->vertices, vertex);
    }
    lua_pop(model->lua, 1);
}

// Lua counts from 1. An index out of range is left for the rasteriser to refuse.
static size_t read_triangles(ArtModel *model, int table, const char *name)
{
    size_t before = model->triangles.count;
    int list = art_field_push_table(model->lua, table, name);
    for (size_t at = 0, end = lua_rawlen(model->lua, list); at < end; at += TRIANGLE_NUMBERS) {
        float n[TRIANGLE_NUMBERS];
        read_numbers(model->lua, list, at, n, COUNT_OF(n));
        RasterTriangle triangle = {.paint = (uint16_t)((int)n[3] - 1), .part = (uint16_t)(int)n[4]};
        for (int corner = 0; corner < 3; corner++)
            triangle.corners[corner] = (uint32_t)((int)n[corner] - 1);
        ARRAY_PUSH(&model->triangles, triangle);
    }
    lua_pop(model->lua, 1);
    return model->triangles.count - before;
}

void art_model_read(ArtModel *model, lua_State *lua)
{
    art_model_free(model);
    int table = lua_gettop(lua);
    lua_newtable(lua);
    model->lua = lua;
    model->held = table + 1;
    read_each(model, table, "paints", read_paint);
    read_each(model, table, "stamps", read_stamp);
    read_each(model, table, "anchors", read_anchor);
    read_vertices(model, table);
    read_triangles(model, table, "triangles");
    model->neighbour_count = read_triangles(model, table, "neighbours");
    model->has_keep = art_field_is_set(lua, table, "keep");
    if (model->has_keep) {
        float n[4];
        read_numbers(lua, art_field_push_table(lua, table, "keep"), 0, n, COUNT_OF(n));
        model->keep = (RasterPlot){.west = n[0], .north = n[1], .east = n[2], .south = n[3]};
        lua_pop(lua, 1);
    }
    lua_replace(lua, table);
    model->held = table;
}

void art_model_free(ArtModel *model)
{
    ARRAY_FREE(&model->paints);
    ARRAY_FREE(&model->vertices);
    ARRAY_FREE(&model->triangles);
    ARRAY_FREE(&model->stamps);
    ARRAY_FREE(&model->anchors);
}

static void ask_pattern(void *context, const RasterSurface *surface, uint8_t *ramp, float *tone)
{
    ArtModel *model = context;
    lua_State *lua = model->lua;
    if (model->pattern_failed)
        return;
    int top = lua_gettop(lua);
    lua_rawgeti(lua, model->held, surface->paint + 1);
    for (int axis = 0; axis < 3; axis++)
        lua_pushnumber(lua, surface->position.raw[axis]);
    for (int axis = 0; axis < 3; axis++)
        lua_pushnumber(lua, surface->normal.raw[axis]);
    lua_pushnumber(lua, surface->u);
    lua_pushnumber(lua, surface->v);
    lua_pushinteger(lua, surface->part);
    if (art_call(lua, lua_gettop(lua) - top - 1, 2)) {
        *tone += (float)lua_tonumber(lua, -2);
        lua_Integer chosen = lua_tointeger(lua, -1);
        if (chosen > PALETTE_NO_RAMP && chosen < art_output_palette(art_output_of(lua))->count)
            *ramp = (uint8_t)chosen;
    } else {
        model->pattern_failed = true;
        error_write(model->pattern_error, "%s",
                    lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "a pattern failed");
    }
    lua_settop(lua, top);
}

bool art_model_draw(ArtModel *model, Raster *raster, RasterOptions options, SpriteImage *image,
                    Error *err)
{
    RasterScene scene = {
        .paints = model->paints.items,
        .vertices = model->vertices.items,
        .triangles = model->triangles.items,
        .stamps = model->stamps.items,
        .paint_count = model->paints.count,
        .vertex_count = model->vertices.count,
        .triangle_count = model->triangles.count,
        .stamp_count = model->stamps.count,
        .neighbour_count = model->neighbour_count,
        .pattern = ask_pattern,
        .pattern_context = model,
    };
    options.keep = model->has_keep ? &model->keep : NULL;
    model->pattern_error = err;
    model->pattern_failed = false;
    if (raster_draw(raster, &scene, &options, image, err) && !model->pattern_failed)
        return true;
    sprite_image_free(image);
    return false;
}

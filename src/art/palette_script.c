#include "art/palette_script.h"

#include <string.h>

#include "art/output.h"
#include "base/text.h"
#include "content/script.h"

#define PALETTE_FILE "art/palette.lua"

enum {
    COLOUR_DIGITS = 6
};

static bool parse_tones(const char *text, Ramp *ramp)
{
    for (int tone = 0; tone < PALETTE_TONES; tone++) {
        text += strspn(text, " ");
        if (strspn(text, "0123456789abcdefABCDEF") != COLOUR_DIGITS)
            return false;
        unsigned long colour = strtoul(text, NULL, 16);
        for (int channel = 0; channel < 3; channel++)
            ramp->colours[tone][channel] = (uint8_t)(colour >> (16 - 8 * channel));
        text += COLOUR_DIGITS;
    }
    return text[strspn(text, " ")] == '\0';
}

// Pushes a field of the value on top of the stack; "" unless it is a string in a table.
static const char *push_text(lua_State *lua, int table, const char *name)
{
    if (!lua_istable(lua, table))
        return "";
    lua_pushstring(lua, name);
    return lua_rawget(lua, table) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
}

static bool add_ramp(lua_State *lua, int row, Palette *palette, Error *err)
{
    const char *name = push_text(lua, row, "name"), *tones = push_text(lua, row, "tones");
    if (palette->count == PALETTE_MAX_RAMPS)
        return error_set(err, "there may be at most %d ramps", PALETTE_MAX_RAMPS - 1);
    if (!art_check_key(name, err))
        return false;
    if (palette_find(palette, name) != PALETTE_NO_RAMP)
        return error_set(err, "'%s' is there twice", name);
    Ramp *ramp = &palette->ramps[palette->count++];
    TEXT_COPY(ramp->name, name);
    return parse_tones(tones, ramp) ||
           error_set(err, "the tones of '%s' must be %d colours such as 1f3d3a, parted by spaces",
                     name, PALETTE_TONES);
}

bool art_read_palette(const char *content_folder, Palette *palette, Error *err)
{
    *palette = (Palette){.count = PALETTE_NO_RAMP + 1};
    Script *script = script_create(&(ScriptDesc){.root = content_folder});
    lua_State *lua = script_lua(script);
    bool ok = script_run_file(script, PALETTE_FILE, 1, err) &&
              (lua_istable(lua, -1) || error_set(err, PALETTE_FILE ": it must return a list"));
    int list = lua_gettop(lua);
    for (int i = 1; ok && lua_rawgeti(lua, list, i) != LUA_TNIL; i++) {
        ok =
            add_ramp(lua, list + 1, palette, err) || error_prefix(err, PALETTE_FILE ": ramp %d", i);
        lua_settop(lua, list);
    }
    script_destroy(script);
    return ok;
}

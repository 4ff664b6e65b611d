#include "art/values.h"

#include <math.h>

#include "art/blame.h"
#include "art/output.h"
#include "base/text.h"

// Never through a metatable, so that no script runs while its data is being read.
static int push_field(lua_State *lua, int table, const char *name)
{
    table = lua_absindex(lua, table);
    if (!lua_istable(lua, table))
        art_fail(lua, "expected a table with the field '%s'", name);
    lua_pushstring(lua, name);
    return lua_rawget(lua, table);
}

double art_field_number(lua_State *lua, int table, const char *name, double min, double max)
{
    double value = push_field(lua, table, name) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (!(value >= min && value <= max))
        art_fail(lua, "'%s' must be a number from %g to %g", name, min, max);
    lua_pop(lua, 1);
    return value;
}

int art_field_integer(lua_State *lua, int table, const char *name, int min, int max)
{
    double value = art_field_number(lua, table, name, min, max);
    if (value != floor(value))
        art_fail(lua, "'%s' must be a whole number", name);
    return (int)value;
}

bool art_field_flag(lua_State *lua, int table, const char *name)
{
    int type = push_field(lua, table, name);
    if (type != LUA_TNIL && type != LUA_TBOOLEAN)
        art_fail(lua, "'%s' must be true or false", name);
    bool value = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

bool art_field_is_set(lua_State *lua, int table, const char *name)
{
    bool set = push_field(lua, table, name) != LUA_TNIL;
    lua_pop(lua, 1);
    return set;
}

vec3s art_field_vector(lua_State *lua, int table, const char *name)
{
    int list = art_field_push_table(lua, table, name);
    vec3s vector;
    for (int axis = 0; axis < 3; axis++)
        vector.raw[axis] = art_list_number(lua, list, axis + 1);
    lua_pop(lua, 1);
    return vector;
}

const char *art_field_text(lua_State *lua, int table, const char *name)
{
    if (push_field(lua, table, name) != LUA_TSTRING)
        art_fail(lua, "'%s' must be a string", name);
    const char *text = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return text;
}

int art_field_choice(lua_State *lua, int table, const char *name, const char *const *choices,
                     int fallback)
{
    if (!art_field_is_set(lua, table, name))
        return fallback;
    const char *text = art_field_text(lua, table, name);
    Error known = {0};
    for (int i = 0; choices[i]; i++) {
        if (text_equal(text, choices[i]))
            return i;
        Error before = known;
        TEXT_FORMAT(known.text, "%s%s%s", before.text, i > 0 ? ", " : "", choices[i]);
    }
    art_fail(lua, "'%s' cannot be '%s'; it may be %s", name, text, known.text);
}

int art_field_push_table(lua_State *lua, int table, const char *name)
{
    if (push_field(lua, table, name) != LUA_TTABLE)
        art_fail(lua, "'%s' must be a table", name);
    return lua_gettop(lua);
}

float art_list_number(lua_State *lua, int list, lua_Integer position)
{
    const double limit = 1e7;
    double value = lua_rawgeti(lua, list, position) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (!(fabs(value) <= limit))
        art_fail(lua, "the model has a coordinate that is missing, huge or not a number");
    lua_pop(lua, 1);
    return (float)value;
}

uint8_t art_ramp_named(lua_State *lua, const char *name)
{
    uint8_t ramp = palette_find(art_output_palette(art_output_of(lua)), name);
    if (ramp == PALETTE_NO_RAMP)
        art_fail(lua, "art/palette.lua has no ramp '%s'", name);
    return ramp;
}

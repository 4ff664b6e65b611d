#include "content/record.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

// Each read_ function reads the value on top of the stack, and may leave more values above it.

static bool expect_type(lua_State *lua, int type, const char *wanted, Error *err)
{
    return lua_type(lua, -1) == type ||
           error_set(err, "must be %s, not a %s", wanted, luaL_typename(lua, -1));
}

static bool read_int(lua_State *lua, const SchemaField *field, void *record, Error *err)
{
    if (!expect_type(lua, LUA_TNUMBER, "a whole number", err))
        return false;
    int is_whole = 0;
    lua_Integer value = lua_tointegerx(lua, -1, &is_whole);
    if (!is_whole || value < field->min || value > field->max)
        return error_set(err, "must be a whole number from %d to %d, not %s", field->min,
                         field->max, lua_tostring(lua, -1));
    schema_set_int(field, record, (int32_t)value);
    return true;
}

static bool read_bool(lua_State *lua, bool *member, Error *err)
{
    *member = lua_toboolean(lua, -1);
    return expect_type(lua, LUA_TBOOLEAN, "true or false", err);
}

static bool read_text(lua_State *lua, const SchemaField *field, void *record, Error *err)
{
    if (!expect_type(lua, LUA_TSTRING, "a string", err))
        return false;
    size_t size = 0;
    const char *text = lua_tolstring(lua, -1, &size);
    return schema_set_text(field, record, text, size, err);
}

static bool read_choice(lua_State *lua, const SchemaField *field, void *record, Error *err)
{
    if (!expect_type(lua, LUA_TSTRING, "a string", err))
        return false;
    const char *text = lua_tostring(lua, -1);
    for (int32_t i = 0; i < field->max; i++) {
        if (text_equal(text, field->choices[i])) {
            schema_set_int(field, record, i);
            return true;
        }
    }
    Buffer choices = {0};
    for (int32_t i = 0; i < field->max; i++)
        buffer_printf(&choices, "%s%s", i > 0 ? ", " : "", field->choices[i]);
    error_write(err, "\"%s\" is not one of %s", text, buffer_text(&choices));
    buffer_free(&choices);
    return false;
}

static bool read_list(lua_State *lua, const SchemaField *field, void *record, Error *err)
{
    if (!expect_type(lua, LUA_TTABLE, "a list", err))
        return error_prefix(err, "%s", field->name);
    int list = lua_gettop(lua);
    size_t count = script_push_sorted_keys(lua, list);
    if (count > (size_t)field->max)
        return error_set(err, "%s: may have at most %d entries", field->name, field->max);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        if (lua_rawgeti(lua, list, i + 1) == LUA_TNIL)
            return error_set(err, "%s: must be a list, without names or gaps", field->name);
        if (!record_read(lua, -1, field->schema, schema_member(field, record, i), err))
            return error_prefix(err, "%s[%d]", field->name, i + 1);
        lua_pop(lua, 1);
    }
    schema_set_int(field, record, (int32_t)count);
    return true;
}

static bool read_field(lua_State *lua, const SchemaField *field, void *record, Error *err)
{
    if (lua_isnil(lua, -1)) {
        if (field->type == SCHEMA_INT || field->type == SCHEMA_CHOICE)
            schema_set_int(field, record, field->fallback);
        return field->optional || error_set(err, "%s is missing", field->name);
    }
    bool ok = false;
    switch (field->type) {
    case SCHEMA_INT:
        ok = read_int(lua, field, record, err);
        break;
    case SCHEMA_BOOL:
        ok = read_bool(lua, schema_member(field, record, 0), err);
        break;
    case SCHEMA_KEY:
    case SCHEMA_NAME:
        ok = read_text(lua, field, record, err);
        break;
    case SCHEMA_CHOICE:
        ok = read_choice(lua, field, record, err);
        break;
    case SCHEMA_GROUP:
        ok = record_read(lua, -1, field->schema, schema_member(field, record, 0), err);
        break;
    case SCHEMA_LIST:
        return read_list(lua, field, record, err);
    }
    return ok || error_prefix(err, "%s", field->name);
}

static bool has_field(const Schema *schema, const char *name)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        if (text_equal(name, schema->fields[i].name))
            return true;
    }
    return false;
}

static bool check_field_names(lua_State *lua, int table, const Schema *schema, Error *err)
{
    size_t count = script_push_sorted_keys(lua, table);
    for (size_t i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, (lua_Integer)i) != LUA_TSTRING)
            return error_set(err, "every value needs a field name");
        if (!has_field(schema, lua_tostring(lua, -1)))
            return error_set(err, "unknown field \"%s\"", lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    return true;
}

bool record_read(lua_State *lua, int index, const Schema *schema, void *record, Error *err)
{
    luaL_checkstack(lua, 4, "reading a record");
    lua_pushvalue(lua, index);
    int table = lua_gettop(lua);
    bool ok =
        expect_type(lua, LUA_TTABLE, "a table", err) && check_field_names(lua, table, schema, err);
    for (size_t i = 0; ok && i < schema->field_count; i++) {
        lua_settop(lua, table);
        lua_pushstring(lua, schema->fields[i].name);
        lua_rawget(lua, table);
        ok = read_field(lua, &schema->fields[i], record, err);
    }
    lua_settop(lua, table - 1);
    return ok && (!schema->check || schema->check(record, err));
}

static int declare(lua_State *lua)
{
    const Declaration *declaration = lua_touserdata(lua, lua_upvalueindex(1));
    const Schema *schema = declaration->schema;
    if (lua_gettop(lua) != 1)
        return luaL_error(lua, "%s takes one table", schema->name);
    void *record = memset(lua_newuserdatauv(lua, schema->size, 0), 0, schema->size);

    Error err;
    if (record_read(lua, 1, schema, record, &err) && declaration->accept(declaration, record, &err))
        return 0;
    if (lua_istable(lua, 1) && lua_getfield(lua, 1, "key") == LUA_TSTRING)
        return luaL_error(lua, "%s \"%s\": %s", schema->name, lua_tostring(lua, -1), err.text);
    return luaL_error(lua, "%s: %s", schema->name, err.text);
}

void record_declare(Script *script, const Declaration *declaration)
{
    lua_State *lua = script_lua(script);
    Declaration *copy = lua_newuserdatauv(lua, sizeof *copy, 0);
    *copy = *declaration;
    lua_pushcclosure(lua, declare, 1);
    lua_setglobal(lua, declaration->schema->name);
}

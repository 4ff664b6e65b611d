#include "content/sandbox.h"

#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

#include "base/array.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"

// A table's key, in a form that qsort can order without a Lua state.
typedef struct SortKey {
    int rank; // numbers, booleans, strings, then what has no order
    lua_Number number;
    lua_Integer integer; // tells apart large integers that round to one number
    const char *text;
    size_t size;
    lua_Integer position; // in the unsorted list
} SortKey;

enum {
    RANK_NUMBER,
    RANK_BOOLEAN,
    RANK_STRING,
    RANK_UNORDERED
};

static SortKey sort_key(lua_State *lua, int index)
{
    SortKey key = {.rank = RANK_UNORDERED, .text = ""};
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        key.rank = RANK_NUMBER;
        key.number = lua_tonumber(lua, index);
        key.integer = lua_tointeger(lua, index);
        break;
    case LUA_TBOOLEAN:
        key.rank = RANK_BOOLEAN;
        key.integer = lua_toboolean(lua, index);
        break;
    case LUA_TSTRING:
        key.rank = RANK_STRING;
        key.text = lua_tolstring(lua, index, &key.size);
        break;
    default:
        break;
    }
    return key;
}

static int compare_keys(const void *first, const void *second)
{
    const SortKey *a = first;
    const SortKey *b = second;
    if (a->rank != b->rank)
        return a->rank - b->rank;
    if (a->number < b->number || a->number > b->number)
        return a->number < b->number ? -1 : 1;
    if (a->integer != b->integer)
        return a->integer < b->integer ? -1 : 1;
    int order = memcmp(a->text, b->text, MIN(a->size, b->size));
    return order != 0 ? order : (a->size > b->size) - (a->size < b->size);
}

// Pushes a list of a table's keys in whatever order Lua keeps them.
static size_t push_keys(lua_State *lua, int table)
{
    lua_Integer count = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, ++count);
    }
    return (size_t)count;
}

size_t script_push_sorted_keys(lua_State *lua, int index)
{
    luaL_checkstack(lua, 4, "sorting keys");
    size_t count = push_keys(lua, lua_absindex(lua, index));
    int unsorted = lua_gettop(lua);

    // Lua owns this memory, so an error that unwinds from here cannot leak it.
    SortKey *keys = lua_newuserdatauv(lua, count * sizeof *keys, 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, (lua_Integer)i + 1);
        keys[i] = sort_key(lua, -1);
        keys[i].position = (lua_Integer)i + 1;
        lua_pop(lua, 1);
    }
    array_sort(keys, count, sizeof *keys, compare_keys);

    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, keys[i].position);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_replace(lua, unsorted);
    lua_pop(lua, 1);
    return count;
}

static void require_order(lua_State *lua, int key)
{
    if (sort_key(lua, key).rank == RANK_UNORDERED)
        luaL_error(lua, "cannot walk a table that has a %s as a key", luaL_typename(lua, key));
}

// Upvalues: the table, its sorted keys, and how many of those have been visited.
static int pairs_step(lua_State *lua)
{
    lua_Integer visited = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++visited) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, visited);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2); // the loop's body has removed this key
    }
    return 1;
}

static int sorted_pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    size_t count = script_push_sorted_keys(lua, 1);
    if (lua_rawgeti(lua, 2, (lua_Integer)count) != LUA_TNIL)
        require_order(lua, -1); // keys without an order sort last
    lua_pop(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, pairs_step, 3);
    return 1;
}

// Finds the least key after the one given.
static int sorted_next(lua_State *lua)
{
    enum {
        TABLE = 1,
        PREVIOUS,
        LEAST
    };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, PREVIOUS);
    lua_pushnil(lua);
    SortKey previous = sort_key(lua, PREVIOUS);
    SortKey least = sort_key(lua, LEAST); // nil sorts after every key that has an order
    for (lua_pushnil(lua); lua_next(lua, TABLE) != 0; lua_pop(lua, 1)) {
        require_order(lua, -2);
        SortKey key = sort_key(lua, -2);
        bool is_later = lua_isnil(lua, PREVIOUS) || compare_keys(&key, &previous) > 0;
        if (is_later && compare_keys(&key, &least) < 0) {
            least = key;
            lua_copy(lua, -2, LEAST);
        }
    }
    lua_pushvalue(lua, LEAST);
    lua_rawget(lua, TABLE);
    return lua_isnil(lua, LEAST) ? 1 : 2;
}

// Calls the library function that the running closure stands in for.
static int call_original(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

// Lua does not count the instructions of a finaliser.
static int setmetatable_without_finaliser(lua_State *lua)
{
    lua_settop(lua, 2);
    lua_pushliteral(lua, "__gc");
    if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
        return luaL_error(lua, "a metatable may not have __gc");
    lua_settop(lua, 2);
    return call_original(lua);
}

// With no argument, Lua would seed from the clock.
static int randomseed_with_argument(lua_State *lua)
{
    luaL_checkinteger(lua, 1);
    return call_original(lua);
}

static int print_to_log(lua_State *lua)
{
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    luaL_where(lua, 1);
    luaL_addvalue(&line);
    for (int i = 1; i <= count; i++) {
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
        luaL_addchar(&line, ' ');
    }
    luaL_pushresult(&line);
    log_info("%s", lua_tostring(lua, -1));
    return 0;
}

// Replaces a function of the table on top of the stack with one that has it as an upvalue.
static void wrap(lua_State *lua, const char *name, lua_CFunction wrapper)
{
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

void sandbox_open_libraries(lua_State *lua, uint64_t seed)
{
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},        {LUA_MATHLIBNAME, luaopen_math},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_TABLIBNAME, luaopen_table},
        {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    // The handler of an xpcall could run with the instruction count switched off.
    static const char *const REMOVED[] = {"collectgarbage", "dofile", "load",
                                          "loadfile",       "warn",   "xpcall"};

    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].func, 1);
        lua_pop(lua, 1);
    }
    for (size_t i = 0; i < COUNT_OF(REMOVED); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, REMOVED[i]);
    }
    lua_register(lua, "next", sorted_next);
    lua_register(lua, "pairs", sorted_pairs);
    lua_register(lua, "print", print_to_log);
    lua_pushglobaltable(lua);
    wrap(lua, "setmetatable", setmetatable_without_finaliser);

    lua_getfield(lua, -1, LUA_MATHLIBNAME);
    wrap(lua, "randomseed", randomseed_with_argument);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, (lua_Integer)seed);
    lua_call(lua, 1, 0);
    lua_pop(lua, 2);
}

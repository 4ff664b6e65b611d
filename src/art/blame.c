#include "art/blame.h"

#include <string.h>

#include "base/text.h"

// The innermost call outside the kit, which is art/kit.lua and the folders named kit.
static bool find_caller(lua_State *lua, lua_Debug *frame)
{
    for (int level = 0; lua_getstack(lua, level, frame); level++) {
        lua_getinfo(lua, "Sl", frame);
        if (frame->currentline > 0 && !strstr(frame->source, "art/kit.lua") &&
            !strstr(frame->source, "art/kit/") && !strstr(frame->source, "sounds/kit/"))
            return true;
    }
    return false;
}

// Replaces the message on top of the stack.
static int locate_message(lua_State *lua)
{
    lua_Debug frame;
    const char *message = lua_tostring(lua, -1);
    if (message && find_caller(lua, &frame) && !text_starts_with(message, frame.short_src))
        lua_pushfstring(lua, "%s:%d: %s", frame.short_src, frame.currentline, message);
    return 1;
}

void art_fail(lua_State *lua, const char *format, ...)
{
    Error message;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    lua_pushstring(lua, message.text);
    locate_message(lua);
    lua_error(lua);
    __builtin_unreachable();
}

bool art_call(lua_State *lua, int arguments, int results)
{
    int handler = lua_gettop(lua) - arguments;
    lua_pushcfunction(lua, locate_message);
    lua_insert(lua, handler);
    int status = lua_pcall(lua, arguments, results, handler);
    lua_remove(lua, handler);
    return status == LUA_OK;
}

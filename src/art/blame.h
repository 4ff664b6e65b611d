// A mistake that shows inside the kit or the baker is reported at the line of the art script that
// made the call.
#ifndef ART_BLAME_H
#define ART_BLAME_H

#include <lua.h>

#include "base/error.h"

// Raises "FILE:LINE: message".
_Noreturn void art_fail(lua_State *lua, const char *format, ...) PRINTF_LIKE(2);

// Like lua_pcall, but true on success, and an error's message starts with that line.
bool art_call(lua_State *lua, int arguments, int results);

#endif

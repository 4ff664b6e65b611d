// The part of Lua's standard library that reaches nothing outside and depends on nothing outside.
#ifndef CONTENT_SANDBOX_H
#define CONTENT_SANDBOX_H

#include <lua.h>
#include <stddef.h>
#include <stdint.h>

// Opens the base, math, string, table and utf8 libraries, less whatever loads code or escapes the
// instruction count. `pairs` and `next` walk keys in sorted order (numbers, then strings),
// `math.random` starts from `seed`, and `print` writes to the log.
void sandbox_open_libraries(lua_State *lua, uint64_t seed);

// Pushes a list of the keys of the table at `index`, in the order of `pairs`; returns its length.
size_t script_push_sorted_keys(lua_State *lua, int index);

#endif

// Checked reads of the fields of a Lua table, for the baker's modules. Each raises a Lua error
// that names the field.
#ifndef ART_VALUES_H
#define ART_VALUES_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

#include <cglm/types-struct.h>

double art_field_number(lua_State *lua, int table, const char *name, double min, double max);
int art_field_integer(lua_State *lua, int table, const char *name, int min, int max);
bool art_field_flag(lua_State *lua, int table, const char *name);
bool art_field_is_set(lua_State *lua, int table, const char *name);
vec3s art_field_vector(lua_State *lua, int table, const char *name);

// Lives as long as the table holds it.
const char *art_field_text(lua_State *lua, int table, const char *name);

// The position of the field's text in a NULL-ended list, or `fallback` if the field is not set.
int art_field_choice(lua_State *lua, int table, const char *name, const char *const *choices,
                     int fallback);

// Pushes a field that must be a table, and returns its place on the stack.
int art_field_push_table(lua_State *lua, int table, const char *name);

// Item `position`, from 1, of a list of numbers.
float art_list_number(lua_State *lua, int list, lua_Integer position);

uint8_t art_ramp_named(lua_State *lua, const char *name);

#endif

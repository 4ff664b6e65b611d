// baker.sound(key, recipe): synthesises a sound into the pack. sounds/kit.lua describes a recipe.
#ifndef ART_SOUND_RECIPE_H
#define ART_SOUND_RECIPE_H

#include <lua.h>

int art_bake_sound(lua_State *lua);

#endif

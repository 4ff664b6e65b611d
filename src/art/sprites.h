// Bakes every frame of a sprite that a script defines.
#ifndef ART_SPRITES_H
#define ART_SPRITES_H

#include <lua.h>

// baker.sprite{key, variants, facings, squash, occlusion, bare, below_ground, model}, where
// model(variant) returns what art_model_read takes.
int art_bake_sprite(lua_State *lua);

#endif

// Models from glTF files, for the Lua kit: see content/art/kit/gltf.lua.
#ifndef ART_GLTF_GLTF_H
#define ART_GLTF_GLTF_H

#include <lua.h>

// baker.gltf{file, height?, only?, without?, ramps?, clips?, most} -> {vertices, corners, nodes,
// clips}, in texels and a figure's axes. Its upvalue is the content folder.
int art_gltf_read(lua_State *lua);

#endif

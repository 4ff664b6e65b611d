// What baker.gltf returns. Each sets fields of the table on top of the stack.
#ifndef ART_GLTF_RESULTS_H
#define ART_GLTF_RESULTS_H

#include <lua.h>

#include "art/gltf/miniature.h"

// vertices: {position, normal, ramp, tone, part, joints = {[NODE] = weight}}; corners; and
// nodes: {name, parent, is_joint, at}.
void gltf_put_shape(lua_State *lua, const MiniatureDesc *desc, const Miniature *miniature);

// seconds, and poses: from the clip's start to its end, each node's {at, turn, gone}. A turn is
// from `rest`. `moved` is scratch.
void gltf_put_clip(lua_State *lua, const Asset *asset, const AssetClip *clip, float scale,
                   const AssetPose *rest, AssetPose *moved);

#endif

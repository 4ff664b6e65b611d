// The shadows of all statics around the view, kept in a scrolling texture until the sun takes a
// step or a static changes. shadow.h explains the coordinates.
#ifndef RENDER_LIGHT_SHADOW_MAP_H
#define RENDER_LIGHT_SHADOW_MAP_H

#include <stdbool.h>

#include "render/gpu/texture.h"
#include "render/light/shadow.h"
#include "render/pages.h"
#include "render/scene/scenery.h"

// A zeroed map is empty.
typedef struct ShadowMap {
    Sun sun;  // that the texture shows
    Sun next; // whose shadows are being made, a few each frame; its step is 0 if there is none
    int side; // which of each likeness's two shadows is for `sun`
    PageGrid grid;
    Texture texture;
    uint64_t inputs; // a hash of all that the pages were last drawn from
    bool complete;
} ShadowMap;

void shadow_map_free(ShadowMap *map);

void shadow_map_update(ShadowMap *map, const Scenery *scenery, const Camera *camera, Sun sun,
                       bool exhaustive);

#endif

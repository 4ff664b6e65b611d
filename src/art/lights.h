// Lights are never placed by hand: each patch of glowing texels gives one.
#ifndef ART_LIGHTS_H
#define ART_LIGHTS_H

#include "pack/pack.h"

// Returns how many it found. Past the limit, texels join the nearest patch that glows like them.
uint32_t art_find_lights(const SpriteImage *image, SpriteLight lights[PACK_MAX_LIGHTS]);

#endif

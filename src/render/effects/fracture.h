// Cuts a sprite into shards along its cracks, in depth as well as across its face.
#ifndef RENDER_EFFECTS_FRACTURE_H
#define RENDER_EFFECTS_FRACTURE_H

#include "base/array.h"
#include "render/effects/cracks.h"

typedef struct Shard {
    SpriteImage image; // with its origin at its middle, in height too
    int x, y, height;  // of that middle, in texels from the sprite's origin
} Shard;

typedef ARRAY(Shard) Shards;

// Of the solid texels only. Laid back in place, the shards look like the sprite. The caller frees
// each image and the array.
Shards fracture_image(const SpriteImage *image, const CrackPattern *pattern);

// A shard's image after a quarter turn clockwise on the screen. The caller frees it.
SpriteImage fracture_turned(const SpriteImage *image);

#endif

// A sprite image as it lies in a chunk: the ramp of every texel, then one plane for each other
// byte of the texels that are not empty. Like bytes side by side compress far better.
#ifndef PACK_PLANES_H
#define PACK_PLANES_H

#include "base/buffer.h"
#include "pack/palette.h"
#include "pack/sprite.h"

void planes_encode(const SpriteImage *image, Buffer *out);

// Fills an empty image of the right size. False if the bytes are not such an image.
bool planes_decode(const uint8_t *bytes, size_t size, const Palette *palette, SpriteImage *image);

#endif

// The small textures that shaders look things up in.
#ifndef RENDER_LOOKUPS_H
#define RENDER_LOOKUPS_H

#include "pack/palette.h"
#include "render/gpu/texture.h"

// A row for each ramp, with 16 columns to a tone.
Texture lookup_palette(const Palette *palette);

// Noise that repeats every 256 texels, with one more row and column so that it filters across the
// seam. Red is small blots, green short level dashes, blue broad swells and alpha clouds.
Texture lookup_noise(void);

#endif

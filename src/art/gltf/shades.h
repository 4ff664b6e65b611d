// Turns free colours into tones of a few of the palette's ramps.
#ifndef ART_GLTF_SHADES_H
#define ART_GLTF_SHADES_H

#include <cglm/types-struct.h>

#include "pack/palette.h"

enum {
    SHADE_BINS = 1 << 15 // five bits for each of red, green and blue
};

typedef struct Shade {
    uint8_t ramp; // PALETTE_NO_RAMP for a hole
    uint8_t half_tones;
} Shade;

// Zero it, add up the areas, and choose.
typedef struct Shades {
    float areas[SHADE_BINS];
    Shade chosen[SHADE_BINS];
} Shades;

int shades_bin(vec3s light); // of a linear colour

// Gives a shade to each bin that has an area. `ramps` has a bit for each that may be used; if it
// is 0, as few are picked as will do, since like ramps side by side look like dirt.
void shades_choose(Shades *shades, const Palette *palette, uint64_t ramps);

#endif

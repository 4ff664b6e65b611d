// Colour is never free RGB: it is a named ramp and a tone along it.
#ifndef PACK_PALETTE_H
#define PACK_PALETTE_H

#include <stdint.h>

#include "base/place.h"

enum {
    PALETTE_TONES = 7,      // tone 0 is the darkest, 6 the lightest
    PALETTE_MAX_RAMPS = 64, // counting PALETTE_NO_RAMP
    PALETTE_NO_RAMP = 0,    // marks an empty texel
};

typedef struct Ramp {
    char name[KEY_SIZE];
    uint8_t colours[PALETTE_TONES][3]; // sRGB
} Ramp;

typedef struct Palette {
    int count;                     // counting PALETTE_NO_RAMP
    Ramp ramps[PALETTE_MAX_RAMPS]; // black from `count` on
} Palette;

// PALETTE_NO_RAMP if there is no ramp of that name.
uint8_t palette_find(const Palette *palette, const char *name);

// The sRGB colour, 0 to 1, at a tone that may be fractional or off the ramp's ends.
void palette_colour(const Palette *palette, uint8_t ramp, float tone, float rgb[3]);

#endif

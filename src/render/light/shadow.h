// The shadow of one sprite, made from the sprite alone.
//
// Shadows live in the picture's plane: a point is filed where its shadow would show on ground at
// height 0. That is its own texel plus its height times `slide`, so a texel's stretch from back to
// front is a short line there. Each cell keeps the greatest height filed in it, and whatever is
// filed in the same cell from lower down is in shadow.
#ifndef RENDER_LIGHT_SHADOW_H
#define RENDER_LIGHT_SHADOW_H

#include <stdint.h>

#include "render/light/daylight.h"
#include "render/texel.h"

enum {
    SHADOW_NONE = INT16_MIN
};

// The sun's direction, in steps: every shadow is made again when it takes one.
typedef struct Sun {
    uint32_t step; // never 0
    vec3s toward;
    float slide_x, slide_y;
} Sun;

typedef struct Shadow {
    uint32_t step;    // of the sun that it was made for; 0 in a zeroed shadow
    TexelRect rect;   // around the sprite's origin
    int16_t *heights; // in SPRITE_HEIGHT_STEPS, or SHADOW_NONE
} Shadow;

Sun sun_of(const Daylight *light);

Shadow shadow_cast(const SpriteImage *image, const Sun *sun);
void shadow_free(Shadow *shadow); // accepts a zeroed shadow, and zeroes it

#endif

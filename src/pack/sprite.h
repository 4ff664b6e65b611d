// The picture of one object from one side, before light: what the baker makes of a prop and what
// the rasteriser makes of a posed figure.
#ifndef PACK_SPRITE_H
#define PACK_SPRITE_H

#include <stdbool.h>
#include <stdint.h>

#include <cglm/types-struct.h>

#include "pack/palette.h"

enum {
    SPRITE_MAX_SIDE = 512,   // texels
    SPRITE_TONE_STEPS = 32,  // stored steps to one tone
    SPRITE_HEIGHT_STEPS = 4, // stored steps to one texel of height
};

// How a texel is lit and outlined.
typedef enum SpriteKind {
    SPRITE_SOLID,
    SPRITE_BUILT, // a wall, floor or roof piece: no outline where it meets another
    SPRITE_LEAF,
    SPRITE_TUFT, // lit like the ground; no outline and no shadow
    SPRITE_FIGURE,
    SPRITE_METAL,
    SPRITE_KIND_COUNT,
} SpriteKind;

typedef enum SpriteGlow {
    SPRITE_GLOW_NONE,
    SPRITE_GLOW_WINDOW, // glass by day, lit from within after dusk
    SPRITE_GLOW_LAMP,   // lit after dusk; casts no shadow
    SPRITE_GLOW_FIRE,   // always lit, flickers; casts no shadow
    SPRITE_GLOW_COUNT,
} SpriteGlow;

// The fields of SpriteTexel.flags.
enum {
    SPRITE_KIND_MASK = 0x07,
    SPRITE_GLOW_SHIFT = 3,
    SPRITE_GLOW_MASK = 0x18,
    SPRITE_VANISHES = 0x20, // the debris map: breaks into particles, not chunks
    SPRITE_SWAY_SHIFT = 6,
    SPRITE_SWAY_MASK = 0xc0,
    SPRITE_MAX_SWAY = 3,
};

// Eight bytes without padding, so an image uploads as it is.
typedef struct SpriteTexel {
    uint8_t ramp;      // PALETTE_NO_RAMP where the image is empty; all fields are zero then
    uint8_t tone;      // in SPRITE_TONE_STEPS
    int8_t normal[2];  // octahedral, in world axes; see sprite_texel_normal
    int16_t front;     // height of the visible surface, in SPRITE_HEIGHT_STEPS; higher is nearer
    uint8_t thickness; // whole texels of height from the front to the back, along the view ray
    uint8_t flags;
} SpriteTexel;

typedef struct SpriteImage {
    int width, height;
    int left, top;       // the top left texel's offset from the origin, which is a texel corner
    SpriteTexel *texels; // rows from the top
} SpriteImage;

// Allocates an image of empty texels.
SpriteImage sprite_image_make(int left, int top, int width, int height);
void sprite_image_free(SpriteImage *image); // accepts a zeroed image, and zeroes it

// The texel at an offset from the origin; NULL if it is empty or outside the image.
const SpriteTexel *sprite_image_at(const SpriteImage *image, int x, int y);

// With (x, y) = normal / 127 and z = 1 - |x| - |y|: where z < 0, (x, y) becomes
// ((1 - |y|) sign x, (1 - |x|) sign y). The result has length 1.
vec3s sprite_texel_normal(const SpriteTexel *texel);
void sprite_texel_set_normal(SpriteTexel *texel, vec3s normal);

static inline float sprite_texel_tone(const SpriteTexel *texel)
{
    return (float)texel->tone / SPRITE_TONE_STEPS;
}

// Heights in texels above the origin.
static inline float sprite_texel_front(const SpriteTexel *texel)
{
    return (float)texel->front / SPRITE_HEIGHT_STEPS;
}

static inline float sprite_texel_back(const SpriteTexel *texel)
{
    return sprite_texel_front(texel) - (float)texel->thickness;
}

static inline SpriteKind sprite_texel_kind(const SpriteTexel *texel)
{
    return (SpriteKind)(texel->flags & SPRITE_KIND_MASK);
}

static inline SpriteGlow sprite_texel_glow(const SpriteTexel *texel)
{
    return (SpriteGlow)((texel->flags & SPRITE_GLOW_MASK) >> SPRITE_GLOW_SHIFT);
}

// How freely the wind moves it, from 0 to SPRITE_MAX_SWAY.
static inline int sprite_texel_sway(const SpriteTexel *texel)
{
    return (texel->flags & SPRITE_SWAY_MASK) >> SPRITE_SWAY_SHIFT;
}

#endif

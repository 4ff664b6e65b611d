// The G-buffer: what is known about a texel of the picture before light falls on it.
// shaders/common.glsl reads the same layout.
#ifndef RENDER_TEXEL_H
#define RENDER_TEXEL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/maths.h"
#include "pack/sprite.h"

// The picture's plane: (0, 0) shows the world's north-west corner at height 0, and y grows down.
typedef struct TexelRect {
    int left, top, right, bottom; // right and bottom are outside it
} TexelRect;

typedef struct SceneTexel {
    uint32_t surface; // ramp 6 bits, tone 6, normal 12, lamp energy 5, lamp hue 3
    int16_t height;   // in SPRITE_HEIGHT_STEPS
    uint8_t flags;    // a sprite texel's, with two more kinds and TEXEL_INDOORS
    uint8_t object;   // tells neighbours apart for outlines, and carries the marks
} SceneTexel;

enum {
    TEXEL_TONE_SHIFT = 6,
    TEXEL_TONE_STEPS = 8,
    TEXEL_TONE_MAX = 63,
    TEXEL_NORMAL_SHIFT = 12,
    TEXEL_NORMAL_MASK = 0xfff,
    TEXEL_LAMP_SHIFT = 24,

    // Ground has no outline, so its `object` holds its grain. Water's holds the distance to the
    // shore, and its normal how many rows above lies the texel that it mirrors.
    TEXEL_GROUND = 6,
    TEXEL_WATER = 7,
    TEXEL_INDOORS = SPRITE_VANISHES,

    TEXEL_OBJECT_MASK = 0x3f,
    TEXEL_OBJECT_BUILT = 1, // all walls, floors and roofs, so that their joints draw no line
    TEXEL_OBJECT_VIEWER = 2,
    TEXEL_FLASHING = 0x40,
    TEXEL_HIGHLIGHTED = 0x80,

    TEXEL_DITHER_LEVELS = 16,
};

_Static_assert(sizeof(SceneTexel) == 8, "uploads as two 32-bit words");
_Static_assert((int)SPRITE_KIND_COUNT <= (int)TEXEL_GROUND, "the kinds share three bits");

static inline uint32_t texel_pack_normal(const int8_t normal[2])
{
    return (uint32_t)(normal[0] + 128) >> 2 | ((uint32_t)(normal[1] + 128) >> 2) << 6;
}

static inline uint32_t texel_pack_surface(uint8_t ramp, float tone, uint32_t normal)
{
    int steps = maths_clamp(maths_round(tone * TEXEL_TONE_STEPS), 0, TEXEL_TONE_MAX);
    return ramp | (uint32_t)steps << TEXEL_TONE_SHIFT | normal << TEXEL_NORMAL_SHIFT;
}

static inline int texel_kind(const SceneTexel *texel)
{
    return texel->flags & SPRITE_KIND_MASK;
}

static inline void texel_darken(SceneTexel *texel, float tones)
{
    uint32_t tone = texel->surface >> TEXEL_TONE_SHIFT & TEXEL_TONE_MAX;
    uint32_t steps = (uint32_t)(tones * TEXEL_TONE_STEPS);
    texel->surface -= MIN(tone, steps) << TEXEL_TONE_SHIFT;
}

// A sprite's texel, standing at a height given in SPRITE_HEIGHT_STEPS.
static inline SceneTexel texel_from_sprite(const SpriteTexel *texel, int base, uint8_t object)
{
    uint32_t tone = texel->tone / (SPRITE_TONE_STEPS / TEXEL_TONE_STEPS);
    bool built = sprite_texel_kind(texel) == SPRITE_BUILT;
    return (SceneTexel){
        .surface = texel->ramp | tone << TEXEL_TONE_SHIFT |
                   texel_pack_normal(texel->normal) << TEXEL_NORMAL_SHIFT,
        .height = (int16_t)(base + texel->front),
        .flags = (uint8_t)(texel->flags & ~SPRITE_VANISHES),
        .object = built ? (uint8_t)((object & ~TEXEL_OBJECT_MASK) | TEXEL_OBJECT_BUILT) : object,
    };
}

// An object number for anything with a stable hash. Two neighbours rarely share one.
static inline uint8_t texel_object(uint64_t hash)
{
    return (uint8_t)(TEXEL_OBJECT_VIEWER + 1 + hash % (TEXEL_OBJECT_MASK - TEXEL_OBJECT_VIEWER));
}

// The 4 by 4 Bayer matrix: from 0 to TEXEL_DITHER_LEVELS - 1.
static inline int texel_dither(int x, int y)
{
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return order[(unsigned)y % 4][(unsigned)x % 4];
}

static inline TexelRect texel_rect_of_image(const SpriteImage *image, int x, int y)
{
    int left = x + image->left;
    int top = y + image->top;
    return (TexelRect){left, top, left + image->width, top + image->height};
}

static inline TexelRect texel_rect_grown(TexelRect rect, int margin)
{
    return (TexelRect){rect.left - margin, rect.top - margin, rect.right + margin,
                       rect.bottom + margin};
}

static inline TexelRect texel_rect_moved(TexelRect rect, int x, int y)
{
    return (TexelRect){rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

static inline bool texel_rect_contains(TexelRect rect, int x, int y)
{
    return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}

// Inside out, so that loops over it do nothing, if the two do not overlap.
static inline TexelRect texel_rect_shared(TexelRect a, TexelRect b)
{
    return (TexelRect){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                       MIN(a.bottom, b.bottom)};
}

// The least rectangle around both. A rectangle without area adds nothing.
static inline TexelRect texel_rect_joined(TexelRect a, TexelRect b)
{
    if (a.left >= a.right || a.top >= a.bottom)
        return b;
    if (b.left >= b.right || b.top >= b.bottom)
        return a;
    return (TexelRect){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                       MAX(a.bottom, b.bottom)};
}

static inline bool texel_rects_overlap(TexelRect a, TexelRect b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

#endif

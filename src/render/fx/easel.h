// Where effects are painted, texel by texel and each at its own depth. Only the squares that
// something touches exist, and each goes on the stage as a sprite.
//
// A point here is texels from the origin: x to the right, y along the ground towards the viewer,
// and z up. It shows at (x, y - z).
#ifndef RENDER_FX_EASEL_H
#define RENDER_FX_EASEL_H

#include "render/effects/air.h"

enum {
    EASEL_SIDE = 32,
    EASEL_MAX_PAGES = 1024,
    EASEL_NOISE_SIDE = 64,
};

typedef struct EaselPage {
    SpriteImage image;
    WorldPoint position;
    int base; // the position's height, in SPRITE_HEIGHT_STEPS
    SpriteTexel texels[EASEL_SIDE * EASEL_SIDE];
} EaselPage;

// A zeroed easel is empty.
typedef struct Easel {
    TexelRect view;
    int columns;
    ARRAY(EaselPage *) cells; // of the view; none until something is painted
    ARRAY(EaselPage *) pages; // kept from frame to frame
    size_t used;
    size_t work; // this frame's, in texels painted

    WorldPoint origin;
    TexelPoint corner; // where the origin shows
    TexelRect clip;    // the view, from there

    bool has_noise;
    float noise[EASEL_NOISE_SIDE * EASEL_NOISE_SIDE];
} Easel;

typedef struct Ink {
    uint8_t ramp;
    float tone;
    float fade; // 0 is solid; towards 1 it dissolves
    bool glows, outlined;
} Ink;

void easel_free(Easel *easel);
void easel_begin(Easel *easel, TexelRect view);
void easel_move_to(Easel *easel, WorldPoint origin); // before any painting

// Paints the texel that shows at (x, y), `shade` tones from the ink's, unless a nearer one is
// there.
void easel_put(Easel *easel, int x, int y, float height, const Ink *ink, float shade);

// Smooth noise from 0 to 1, with features about eight units wide.
static inline float easel_noise(const Easel *easel, float x, float y)
{
    const int mask = EASEL_NOISE_SIDE - 1;
    return easel->noise[(maths_floor(y) & mask) * EASEL_NOISE_SIDE + (maths_floor(x) & mask)];
}

vec3s easel_from_world(const Easel *easel, WorldPoint point);
WorldPoint easel_to_world(const Easel *easel, vec3s point);

// The images last until the next easel_begin.
void easel_show(const Easel *easel, Air *air);

#endif

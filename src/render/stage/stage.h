// The stage holds all that moves: figures, items, chunks and specks. It is filled afresh each frame
// and drawn into a G-buffer of its own, so everything on it is lit, shaded, outlined and hidden
// texel by texel just as the statics are.
#ifndef RENDER_STAGE_STAGE_H
#define RENDER_STAGE_STAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "raster/figure.h"
#include "render/camera.h"
#include "render/detail.h"
#include "render/light/lamps.h"
#include "render/light/shadow.h"

typedef struct Stage Stage;

enum {
    STAGE_FRESH_IMAGE = 0 // the key of an image that is new in every frame; it casts no shadow
};

typedef struct StageSprite {
    const SpriteImage *image; // must last until the next stage_clear
    uint64_t image_key;       // the same key must always mean the same image: it is kept on the GPU
    WorldPoint position;      // of its origin
    FigureDyes dyes;          // if the image is an undyed figure
    uint8_t object;           // from texel_object, with TEXEL_FLASHING or TEXEL_HIGHLIGHTED
    float fade;               // 0 is solid and 1 gone
    bool casts_shadow;
    const Shadow *shadow; // optional: saves casting it, if it is for the right sun
    int footprint;        // half the width, in texels, of the ground darkened under it; 0 for none
    Id actor;             // what picking reports; 0 if it cannot be picked
} StageSprite;

// A particle: a small rectangle of one texel's colour. Give it SPRITE_TUFT to go without an
// outline, and a glow to shine and bloom.
typedef struct StageSpeck {
    WorldPoint position;
    SpriteTexel texel; // its `front` is added to the position's height
    int width, height;
    float fade;
} StageSpeck;

Stage *stage_create(Error *err);
void stage_destroy(Stage *stage); // accepts NULL

void stage_clear(Stage *stage);
void stage_add_sprite(Stage *stage, const StageSprite *sprite);
void stage_add_speck(Stage *stage, const StageSpeck *speck);

// Draws it all, binds the results to UNIT_STAGE and UNIT_SHADE, and marks where they can show.
void stage_draw(Stage *stage, const Camera *camera, const Lamps *lamps, const Sun *sun,
                bool shadows, DetailMap *details);

// The actor that shows at a texel, or within a texel or two of it, in front of `height` (in
// SPRITE_HEIGHT_STEPS). 0 if there is none.
Id stage_pick(const Stage *stage, TexelPoint at, int height);

#endif

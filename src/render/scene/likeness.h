// A likeness is one image of the pack with what the renderer derives from it.
#ifndef RENDER_SCENE_LIKENESS_H
#define RENDER_SCENE_LIKENESS_H

#include <stdint.h>

#include "pack/pack.h"
#include "render/light/shadow.h"

typedef struct Likeness {
    const SpriteFrame *frame; // NULL for the placeholder
    const SpriteImage *image;
    const SpriteImage *bare; // NULL unless it is a tree with a bare twin
    uint64_t id;
    int tallest; // texels above its origin

    // How much of the ground around each texel it stands on, from 0 to 255: its contact shade.
    TexelRect footing_rect;
    uint8_t *footing;

    Shadow shadows[2]; // for this step of the sun and the next; the shadow map keeps them
    uint64_t edition;  // of the scenery that last listed it
} Likeness;

typedef struct Likenesses Likenesses;

Likenesses *likenesses_create(Pack *pack);
void likenesses_destroy(Likenesses *likenesses); // accepts NULL

// As pack_find_sprite, but logs a missing key once.
const Sprite *likenesses_find_sprite(Likenesses *likenesses, const char *key);

// NULL while its chunks are on their way. A NULL sprite or a damaged image gives the placeholder.
Likeness *likenesses_get(Likenesses *likenesses, const Sprite *sprite, uint32_t variant,
                         uint32_t facing);

#endif

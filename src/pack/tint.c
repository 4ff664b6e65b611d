#include "pack/tint.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

#define ITEM_PREFIX "item_"

static const PackBlob *find_choice(const Pack *pack, const char *sprite_key)
{
    char key[KEY_SIZE];
    if (!text_starts_with(sprite_key, ITEM_PREFIX) ||
        !TEXT_FORMAT(key, "tint_%s", sprite_key + strlen(ITEM_PREFIX)))
        return NULL;
    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_DATA, key);
    return blob && blob->span.size == 1 ? blob : NULL;
}

static uint8_t commonest_ramp(const SpriteImage *image)
{
    int counts[UINT8_MAX + 1] = {0};
    uint8_t commonest = PALETTE_NO_RAMP;
    for (int i = 0; i < image->width * image->height; i++) {
        uint8_t ramp = image->texels[i].ramp;
        if (ramp != PALETTE_NO_RAMP && ++counts[ramp] > counts[commonest])
            commonest = ramp;
    }
    return commonest;
}

SpriteImage tint_image(Pack *pack, const char *sprite_key, const SpriteImage *image,
                       FigureColour colour)
{
    const PackBlob *blob = find_choice(pack, sprite_key);
    const uint8_t *chosen = blob ? pack_blob_bytes(pack, blob) : NULL;
    if (blob && !chosen)
        return (SpriteImage){0};
    uint8_t ramp = chosen ? *chosen : commonest_ramp(image);
    SpriteImage copy = sprite_image_make(image->left, image->top, image->width, image->height);
    for (int i = 0; i < image->width * image->height; i++) {
        SpriteTexel *texel = &copy.texels[i];
        *texel = image->texels[i];
        if (texel->ramp != ramp || ramp == PALETTE_NO_RAMP || colour.ramp == PALETTE_NO_RAMP)
            continue;
        texel->ramp = colour.ramp;
        texel->tone = (uint8_t)maths_clamp(texel->tone + colour.shade, 0,
                                           (PALETTE_TONES - 1) * SPRITE_TONE_STEPS);
    }
    return copy;
}

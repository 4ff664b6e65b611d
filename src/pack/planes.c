#include "pack/planes.h"

// A front is stored as the step from the one before, which on a smooth surface repeats.
enum {
    PLANE_TONE,
    PLANE_NORMAL_X,
    PLANE_NORMAL_Y,
    PLANE_STEP_LOW,
    PLANE_STEP_HIGH,
    PLANE_THICKNESS,
    PLANE_FLAGS,
    PLANE_COUNT
};

void planes_encode(const SpriteImage *image, Buffer *out)
{
    size_t area = (size_t)image->width * (size_t)image->height, covered = 0;
    for (size_t i = 0; i < area; i++) {
        buffer_put_u8(out, image->texels[i].ramp);
        covered += image->texels[i].ramp != PALETTE_NO_RAMP;
    }
    uint8_t *next = buffer_extend(out, covered * PLANE_COUNT);
    int16_t front = 0;
    for (size_t i = 0; i < area; i++) {
        const SpriteTexel *texel = &image->texels[i];
        if (texel->ramp == PALETTE_NO_RAMP)
            continue;
        uint16_t step = (uint16_t)(texel->front - front);
        front = texel->front;
        next[PLANE_TONE * covered] = texel->tone;
        next[PLANE_NORMAL_X * covered] = (uint8_t)texel->normal[0];
        next[PLANE_NORMAL_Y * covered] = (uint8_t)texel->normal[1];
        next[PLANE_STEP_LOW * covered] = (uint8_t)step;
        next[PLANE_STEP_HIGH * covered] = (uint8_t)(step >> 8);
        next[PLANE_THICKNESS * covered] = texel->thickness;
        next[PLANE_FLAGS * covered] = texel->flags;
        next++;
    }
}

bool planes_decode(const uint8_t *bytes, size_t size, const Palette *palette, SpriteImage *image)
{
    size_t area = (size_t)image->width * (size_t)image->height, covered = 0;
    if (size < area)
        return false;
    for (size_t i = 0; i < area; i++)
        covered += bytes[i] != PALETTE_NO_RAMP;
    if (size != area + covered * PLANE_COUNT)
        return false;

    const uint8_t *next = bytes + area;
    uint16_t front = 0;
    for (size_t i = 0; i < area; i++) {
        if (bytes[i] == PALETTE_NO_RAMP)
            continue;
        front += (uint16_t)(next[PLANE_STEP_LOW * covered] | next[PLANE_STEP_HIGH * covered] << 8);
        SpriteTexel texel = {
            .ramp = bytes[i],
            .tone = next[PLANE_TONE * covered],
            .normal = {(int8_t)next[PLANE_NORMAL_X * covered],
                       (int8_t)next[PLANE_NORMAL_Y * covered]},
            .front = (int16_t)front,
            .thickness = next[PLANE_THICKNESS * covered],
            .flags = next[PLANE_FLAGS * covered],
        };
        if (texel.ramp >= palette->count || sprite_texel_kind(&texel) >= SPRITE_KIND_COUNT)
            return false;
        image->texels[i] = texel;
        next++;
    }
    return true;
}

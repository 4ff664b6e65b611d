// Between the bytes of a picture and linear light.
#ifndef PAPERDOLL_DRAW_SRGB_H
#define PAPERDOLL_DRAW_SRGB_H

#include <math.h>
#include <stdint.h>

static inline uint8_t srgb_byte(float share) // of a value that is stored as it is
{
    return (uint8_t)(share > 0 ? share < 1 ? share * 255 + 0.5f : 255 : 0);
}

static inline float srgb_decode(uint8_t byte)
{
    float share = (float)byte / 255;
    return share <= 0.04045f ? share / 12.92f : powf((share + 0.055f) / 1.055f, 2.4f);
}

static inline uint8_t srgb_encode(float light)
{
    return srgb_byte(light <= 0.0031308f ? light * 12.92f
                                         : 1.055f * powf(light, 1 / 2.4f) - 0.055f);
}

#endif

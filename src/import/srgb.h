// Between the bytes of a picture and linear light.
#ifndef IMPORT_SRGB_H
#define IMPORT_SRGB_H

#include <math.h>
#include <stdint.h>

#include <cglm/types-struct.h>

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

// Linear light in Björn Ottosson's Oklab, where distance is close to what the eye sees.
static inline vec3s srgb_oklab(vec3s c)
{
    float l = cbrtf(0.4122215f * c.x + 0.5363325f * c.y + 0.0514460f * c.z);
    float m = cbrtf(0.2119035f * c.x + 0.6806995f * c.y + 0.1073970f * c.z);
    float s = cbrtf(0.0883025f * c.x + 0.2817188f * c.y + 0.6299787f * c.z);
    return (vec3s){{0.2104543f * l + 0.7936178f * m - 0.0040720f * s,
                    1.9779985f * l - 2.4285922f * m + 0.4505937f * s,
                    0.0259040f * l + 0.7827718f * m - 0.8086758f * s}};
}

#endif

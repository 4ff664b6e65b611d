// Seeded noise for generators and art. Every result lies in [0, 1).
#ifndef BASE_NOISE_H
#define BASE_NOISE_H

#include <stdint.h>

#include "base/hash.h"

// Unrelated from one cell to the next.
static inline float noise_cell(int32_t x, int32_t y, uint64_t seed)
{
    return (float)(hash_cell(x, y, seed) >> 8) * 0x1p-24f;
}

// Smooth, with features one unit wide.
float noise_value(float x, float y, uint64_t seed);

// Layers of noise_value, each twice as fine and half as strong as the last.
float noise_fractal(float x, float y, int octaves, uint64_t seed);

#endif

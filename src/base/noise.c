#include "base/noise.h"

#include "base/maths.h"

// maths_smoothstep, for what is known to lie from 0 to 1.
static float ease(float t)
{
    return t * t * (3 - 2 * t);
}

float noise_value(float x, float y, uint64_t seed)
{
    int32_t left = maths_floor(x);
    int32_t top = maths_floor(y);
    float across = ease(x - (float)left);
    float down = ease(y - (float)top);
    float upper = maths_lerp(noise_cell(left, top, seed), noise_cell(left + 1, top, seed), across);
    float lower =
        maths_lerp(noise_cell(left, top + 1, seed), noise_cell(left + 1, top + 1, seed), across);
    return maths_lerp(upper, lower, down);
}

float noise_fractal(float x, float y, int octaves, uint64_t seed)
{
    // Not quite 2, so that the octaves' grids never line up.
    const float finer = 2.13f;
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += weight * noise_value(x, y, seed + (uint64_t)octave * 7919);
        total += weight;
        weight /= 2;
        x *= finer;
        y *= finer;
    }
    return total > 0 ? sum / total : 0;
}

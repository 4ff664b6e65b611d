// Small scalar helpers. Vectors and matrices come from cglm.
#ifndef BASE_MATHS_H
#define BASE_MATHS_H

#include <stdint.h>

#define MATHS_PI 3.14159265358979f

// These evaluate their arguments twice.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static inline int32_t maths_clamp(int32_t value, int32_t min, int32_t max)
{
    return value < min ? min : value > max ? max : value;
}

static inline float maths_clampf(float value, float min, float max)
{
    return value < min ? min : value > max ? max : value;
}

static inline float maths_lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

// Eases from 0 at `from` to 1 at `to`.
static inline float maths_smoothstep(float from, float to, float value)
{
    float t = maths_clampf((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline int32_t maths_floor(float value)
{
    int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

static inline int32_t maths_round(float value)
{
    return maths_floor(value + 0.5f);
}

// Division and remainder that round down for negative values too. The divisor is positive.
static inline int32_t maths_floor_div(int32_t value, int32_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int32_t maths_wrap(int32_t value, int32_t divisor)
{
    int32_t remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

#endif

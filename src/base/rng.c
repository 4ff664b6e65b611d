#include "base/rng.h"

#include "base/error.h"
#include "base/hash.h"

Rng rng_seeded(uint64_t seed)
{
    return (Rng){hash_mix(seed)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15u;
    return hash_mix(rng->state);
}

int32_t rng_range(Rng *rng, int32_t min, int32_t max)
{
    ASSERT(min <= max);
    uint64_t span = (uint64_t)((int64_t)max - min) + 1;
    return (int32_t)(min + (int64_t)(rng_next(rng) % span));
}

bool rng_chance(Rng *rng, int32_t times, int32_t out_of)
{
    return rng_range(rng, 1, out_of) <= times;
}

float rng_float(Rng *rng, float min, float max)
{
    return min + (max - min) * ((float)(rng_next(rng) >> 40) * 0x1p-24f);
}

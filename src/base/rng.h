// A seeded generator (SplitMix64) that gives the same numbers on every machine. Not for secrets.
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Rng {
    uint64_t state;
} Rng;

Rng rng_seeded(uint64_t seed);
uint64_t rng_next(Rng *rng);
int32_t rng_range(Rng *rng, int32_t min, int32_t max); // both ends included
bool rng_chance(Rng *rng, int32_t times, int32_t out_of);
float rng_float(Rng *rng, float min, float max); // for cosmetics and generators, never the rules

#endif

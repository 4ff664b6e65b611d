// One sheet of smooth noise that serves every drift of plants and patch of ground: each reads it
// from a place of its own, for the price of a lookup.
#ifndef ATLAS_DRIFTS_H
#define ATLAS_DRIFTS_H

#include <stdint.h>

enum {
    DRIFTS_SIDE = 512,
    DRIFTS_PERIOD = 2 * DRIFTS_SIDE, // since it is mirrored at its edges
};

typedef struct Drifts {
    uint8_t levels[DRIFTS_SIDE * DRIFTS_SIDE];
    uint32_t across[DRIFTS_PERIOD], down[DRIFTS_PERIOD]; // their sum is an index of `levels`
} Drifts;

Drifts *drifts_create(void); // the caller frees it

// From 0 to 255, spread nearly evenly, in patches about ten tiles across.
static inline int32_t drifts_level(const Drifts *drifts, uint64_t seed, int32_t x, int32_t y)
{
    uint32_t across = ((uint32_t)(x - y) + (uint32_t)seed) % DRIFTS_PERIOD;
    uint32_t down = ((uint32_t)(x + y) + (uint32_t)(seed >> 32)) % DRIFTS_PERIOD;
    return drifts->levels[drifts->across[across] + drifts->down[down]];
}

#endif

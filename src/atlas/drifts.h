// One sheet of smooth noise that serves every drift of plants and patch of ground: each reads it
// from a place of its own, for the price of a lookup.
#ifndef ATLAS_DRIFTS_H
#define ATLAS_DRIFTS_H

#include <stdint.h>

enum {
    DRIFTS_SIDE = 512, // it is mirrored at its edges
    DRIFTS_BLOCK = 8,  // a side
};

typedef struct Drifts {
    uint8_t levels[DRIFTS_SIDE * DRIFTS_SIDE];
} Drifts;

Drifts *drifts_create(void); // the caller frees it

static inline uint32_t drifts_mirror(uint32_t along)
{
    return (along & DRIFTS_SIDE ? ~along : along) % DRIFTS_SIDE;
}

// A row of tiles crosses the sheet at a slant, so each square block is kept in one line of the
// cache.
static inline uint32_t drifts_index(uint32_t across, uint32_t down)
{
    uint32_t x = across % DRIFTS_BLOCK, y = down % DRIFTS_BLOCK;
    return (down - y) * DRIFTS_SIDE + (across - x + y) * DRIFTS_BLOCK + x;
}

// From 0 to 255, spread nearly evenly, in patches about ten tiles across.
static inline int32_t drifts_level(const Drifts *drifts, uint64_t seed, int32_t x, int32_t y)
{
    uint32_t across = drifts_mirror((uint32_t)(x - y) + (uint32_t)seed);
    uint32_t down = drifts_mirror((uint32_t)(x + y) + (uint32_t)(seed >> 32));
    return drifts->levels[drifts_index(across, down)];
}

#endif

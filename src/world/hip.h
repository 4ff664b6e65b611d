// A hip roof climbs a ring for each tile from the eaves, whatever the outline, so that ridges and
// valleys fall out by themselves. The building generator and players' estates both roof by this.
//
// Rings lie row by row, `stride` apart, with a border of zeros all round: 1 at the eaves.
#ifndef WORLD_HIP_H
#define WORLD_HIP_H

#include <stddef.h>
#include <stdint.h>

#include "base/place.h"
#include "base/projection.h"

// The models (content/art/architecture) are built to the same rise.
enum {
    HIP_RISE = 20,
    HIP_TOP_RINGS = 8,
    HIP_LOWER_RINGS = STOREY_TEXELS / HIP_RISE, // stays under the eaves of a storey more
    HIP_MAX_PARTS = 6,
};

// The end of a prop's key: the prefix, and then a direction, an axis or nothing.
typedef struct HipPart {
    const char *prefix;
    Direction way;
    enum {
        HIP_BY_WAY,
        HIP_BY_AXIS, // x if the way is north
        HIP_ALONE
    } named;
} HipPart;

// Turns UINT8_MAX within an outline, and 0 outside it, into rings.
void hip_measure(uint8_t *first, ptrdiff_t stride, int32_t width, int32_t depth);

// What covers one tile. Where ridges meet no one part fits, and several are laid through each
// other.
size_t hip_parts(const uint8_t *ring, ptrdiff_t stride, int32_t most_rings,
                 HipPart parts[HIP_MAX_PARTS]);
int32_t hip_lift(int32_t ring, int32_t most_rings); // above the floor of the storey that it covers

bool hip_has_dormer(const uint8_t *ring, ptrdiff_t stride, Direction side);

#endif

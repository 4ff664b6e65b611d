#include "world/hip.h"

#include "base/maths.h"

enum {
    DORMER_SPACING = 3,
    ALL_SIDES = 15,
};

// A set of sides has a bit each for north, east, south and west. These are the parts that slope
// down to each set.
static const HipPart PARTS[ALL_SIDES + 1] = {
    [1] = {"", DIRECTION_N},
    [2] = {"", DIRECTION_E},
    [4] = {"", DIRECTION_S},
    [8] = {"", DIRECTION_W},
    [3] = {"", DIRECTION_NE},
    [6] = {"", DIRECTION_SE},
    [12] = {"", DIRECTION_SW},
    [9] = {"", DIRECTION_NW},
    [11] = {"end_", DIRECTION_N},
    [7] = {"end_", DIRECTION_E},
    [14] = {"end_", DIRECTION_S},
    [13] = {"end_", DIRECTION_W},
    [5] = {"ridge_", DIRECTION_N, HIP_BY_AXIS},
    [10] = {"ridge_", DIRECTION_W, HIP_BY_AXIS},
    [ALL_SIDES] = {"peak", .named = HIP_ALONE},
};

static ptrdiff_t step_of(Direction way, ptrdiff_t stride)
{
    return direction_dy(way) * stride + direction_dx(way);
}

// The distance to the outline, in one sweep from each of two corners.
void hip_measure(uint8_t *first, ptrdiff_t stride, int32_t width, int32_t depth)
{
    for (ptrdiff_t back = 1; back >= -1; back -= 2) {
        for (int32_t row = 0; row < depth; row++) {
            uint8_t *ring =
                back > 0 ? first + row * stride : first + (depth - 1 - row) * stride + width - 1;
            for (int32_t left = width; left > 0; left--, ring += back) {
                const uint8_t *behind = ring - back * stride;
                int least = MIN(MIN(ring[-back], behind[0]), MIN(behind[-1], behind[1]));
                *ring = (uint8_t)MIN(*ring, least + 1);
            }
        }
    }
}

// Whether a part that slopes to `sides` is low at all the given sides and corners. A corner has
// the bit of the side before it, clockwise.
static bool is_low_at(unsigned sides, unsigned low_sides, unsigned low_corners)
{
    unsigned corners = sides | sides >> 1 | sides << 3;
    return (low_sides & ~sides) == 0 && (low_corners & ~corners) == 0;
}

size_t hip_parts(const uint8_t *ring, ptrdiff_t stride, int32_t most_rings,
                 HipPart parts[HIP_MAX_PARTS])
{
    unsigned sides = 0, corners = 0;
    Direction valley = DIRECTION_N;
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way++) {
        if (ring[step_of(way, stride)] < *ring) {
            *(direction_is_diagonal(way) ? &corners : &sides) |= 1u << way / 2;
            valley = way;
        }
    }
    if (*ring > most_rings || (sides == 0 && (corners & (corners - 1)) == 0)) {
        parts[0] = *ring > most_rings ? (HipPart){"flat", .named = HIP_ALONE}
                                      : (HipPart){"inner_", valley};
        return 1;
    }
    size_t count = 0;
    for (unsigned set = 1; set <= ALL_SIDES; set++) {
        bool is_highest = is_low_at(set, sides, corners);
        for (unsigned side = 1; is_highest && side < ALL_SIDES; side <<= 1)
            is_highest = !(set & side) || !is_low_at(set & ~side, sides, corners);
        if (is_highest)
            parts[count++] = PARTS[set];
    }
    return count;
}

int32_t hip_lift(int32_t ring, int32_t most_rings)
{
    return STOREY_TEXELS + MIN(ring - 1, most_rings) * HIP_RISE;
}

// Dormers go on eaves where the slope goes on above them. They are counted from the nearer end,
// like the windows below.
bool hip_has_dormer(const uint8_t *ring, ptrdiff_t stride, Direction side)
{
    ptrdiff_t out = step_of(side, stride);
    int32_t to_end = INT32_MAX, length = -1;
    for (int turn = -2; turn <= 2; turn += 4) {
        int32_t run = 0;
        for (const uint8_t *eave = ring; *eave == 1 && eave[-out] == 2 && eave[out] == 0;
             eave += step_of(direction_turned(side, turn), stride))
            run++;
        to_end = MIN(to_end, run);
        length += run;
    }
    return to_end % DORMER_SPACING == 2 && length != 2 * to_end;
}

// A hip roof climbs a ring for each tile from the eaves, whatever the outline, so that ridges and
// valleys fall out by themselves. A lower wing's roof counts the taller wing as part of its own
// outline, and so runs level into that wall.
#include "base/projection.h"
#include "buildings/design/design.h"

// The models (content/art/architecture) are built to the same rise.
enum {
    RISE = 20,
    TOP_RINGS = 8,
    LOWER_RINGS = STOREY_TEXELS / RISE, // stays under the taller wing's eaves
    DORMER_SPACING = 3,
    ALL_SIDES = 15,
};

// A set of sides has a bit each for north, east, south and west. These are the pieces that slope
// down to each set, and the way that names them.
typedef struct HipPart {
    const char *prefix;
    Direction way;
} HipPart;

static const HipPart PARTS[ALL_SIDES] = {
    [1] = {"", DIRECTION_N},       [2] = {"", DIRECTION_E},        [4] = {"", DIRECTION_S},
    [8] = {"", DIRECTION_W},       [3] = {"", DIRECTION_NE},       [6] = {"", DIRECTION_SE},
    [12] = {"", DIRECTION_SW},     [9] = {"", DIRECTION_NW},       [11] = {"end_", DIRECTION_N},
    [7] = {"end_", DIRECTION_E},   [14] = {"end_", DIRECTION_S},   [13] = {"end_", DIRECTION_W},
    [5] = {"ridge_", DIRECTION_N}, [10] = {"ridge_", DIRECTION_W},
};

typedef struct Roof {
    Design *design;
    int32_t level; // of the storey that it covers
    int32_t most_rings;
    uint8_t rings[DESIGN_GRID][DESIGN_GRID]; // 1 at the eaves, 0 beyond them
} Roof;

static uint8_t *ring_at(Roof *roof, Place at)
{
    return &roof->rings[at.y + 1][at.x + 1];
}

// The distance to the outline, in one sweep from each of two corners.
static void measure_rings(Roof *roof)
{
    TileBox plot = roof->design->plot;
    DESIGN_FOR_EACH_TILE (at, plot, roof->level)
        *ring_at(roof, at) = design_is_indoors(roof->design, at) ? UINT8_MAX : 0;
    for (int32_t back = 1; back >= -1; back -= 2) {
        DESIGN_FOR_EACH_TILE (tile, plot, 0) {
            int32_t x = back > 0 ? tile.x : plot.width - 1 - tile.x;
            int32_t y = back > 0 ? tile.y : plot.depth - 1 - tile.y;
            int32_t least = *ring_at(roof, (Place){x - back, y, 0});
            for (int32_t dx = -1; dx <= 1; dx++)
                least = MIN(least, *ring_at(roof, (Place){x + dx, y - back, 0}));
            uint8_t *ring = ring_at(roof, (Place){x, y, 0});
            *ring = (uint8_t)MIN(*ring, least + 1);
        }
    }
}

static void add_part(Roof *roof, Place at, const char *prefix, const char *suffix)
{
    Design *design = roof->design;
    int32_t ring = MIN(*ring_at(roof, at) - 1, roof->most_rings);
    design_add(design, at, design_pattern(design, at), "hip_%s_%s%s", design->fabric->roof, prefix,
               suffix)
        ->lift = (int16_t)(STOREY_TEXELS + ring * RISE);
}

static void add_slopes(Roof *roof, Place at, unsigned sides)
{
    if (sides == ALL_SIDES) {
        add_part(roof, at, "peak", "");
        return;
    }
    HipPart part = PARTS[sides];
    add_part(
        roof, at, part.prefix,
        (text_equal(part.prefix, "ridge_") ? design_axis : design_way)(roof->design, part.way));
}

// Whether a piece that slopes to `sides` is low at all the given sides and corners. A corner has
// the bit of the side before it, clockwise.
static bool is_low_at(unsigned sides, unsigned low_sides, unsigned low_corners)
{
    unsigned corners = sides | sides >> 1 | sides << 3;
    return (low_sides & ~sides) == 0 && (low_corners & ~corners) == 0;
}

static void cover_tile(Roof *roof, Place at)
{
    int32_t ring = *ring_at(roof, at);
    unsigned sides = 0, corners = 0;
    Direction valley = DIRECTION_N;
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way++) {
        if (*ring_at(roof, place_toward(at, way)) < ring) {
            *(direction_is_diagonal(way) ? &corners : &sides) |= 1u << way / 2;
            valley = way;
        }
    }
    const DesignTile *tile = design_tile(roof->design, at);
    if (tile->use == USE_CUT) {
        add_part(roof, at, "diag_", design_way(roof->design, tile->corner));
    } else if (ring > roof->most_rings) {
        add_part(roof, at, "flat", "");
    } else if (sides == 0 && (corners & (corners - 1)) == 0) {
        add_part(roof, at, "inner_", design_way(roof->design, valley));
    } else {
        // Where ridges meet, no one piece fits: all the highest that do are laid through each
        // other.
        for (unsigned set = 1; set <= ALL_SIDES; set++) {
            bool is_highest = is_low_at(set, sides, corners);
            for (unsigned side = 1; is_highest && side < ALL_SIDES; side <<= 1)
                is_highest = !(set & side) || !is_low_at(set & ~side, sides, corners);
            if (is_highest)
                add_slopes(roof, at, set);
        }
    }
}

// Dormers go on the eaves that the camera sees, where the slope goes on above them. They are
// counted from the nearer end, like the windows below.
static void add_dormer(Roof *roof, Place at, Direction side)
{
    Direction up = direction_turned(side, 4);
    int32_t to_end = INT32_MAX, length = -1;
    for (int turn = -2; turn <= 2; turn += 4) {
        int32_t run = 0;
        for (Place eave = at;
             *ring_at(roof, eave) == 1 && *ring_at(roof, place_toward(eave, up)) == 2 &&
             *ring_at(roof, place_toward(eave, side)) == 0;
             eave = place_toward(eave, direction_turned(side, turn)))
            run++;
        to_end = MIN(to_end, run);
        length += run;
    }
    if (to_end % DORMER_SPACING == 2 && length != 2 * to_end)
        add_part(roof, at, "dormer_", design_way(roof->design, side));
}

static void add_chimney(Roof *roof, Place at)
{
    for (Place below = at; below.level >= 0; below.level--) {
        if (design_tile(roof->design, below)->has_flue) {
            int32_t ring = MIN(*ring_at(roof, at) - 1, roof->most_rings);
            design_add(roof->design, at, roof->design->colour, "chimney")->lift =
                (int16_t)(STOREY_TEXELS + ring * RISE + RISE / 2);
            return;
        }
    }
}

void design_roof(Design *design)
{
    for (int32_t level = MAX(design->storeys - 2, 0); level < design->storeys; level++) {
        Roof roof = {.design = design,
                     .level = level,
                     .most_rings = level + 1 == design->storeys ? TOP_RINGS : LOWER_RINGS};
        measure_rings(&roof);
        DESIGN_FOR_EACH_TILE (at, design->plot, level) {
            if (*ring_at(&roof, at) > 0 &&
                !design_room_at(design, (Place){at.x, at.y, level + 1})) {
                cover_tile(&roof, at);
                add_dormer(&roof, at, DIRECTION_S);
                add_dormer(&roof, at, DIRECTION_E);
                add_chimney(&roof, at);
            }
        }
    }
}

// What the stages of the cottage generator share. They count `along` and `across` an axis, so that
// one piece of code builds a wall or a roof that runs either way.
#ifndef BUILDINGS_PLAN_H
#define BUILDINGS_PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rng.h"
#include "buildings/cottage.h"

// The models (content/art/architecture/parts/joinery.lua) are built to the same numbers.
enum {
    PLAN_ROOF_RISE = 28, // texels for each tile up a slope
    PLAN_PHASES = 4,     // tiles after which a pattern repeats; a variant is a place among them
};

typedef enum Axis {
    AXIS_X,
    AXIS_Y
} Axis;

// A stretch of tiles along an axis.
typedef struct Extent {
    int32_t start, length;
} Extent;

// A rectangle under one pitched roof.
typedef struct Wing {
    Axis ridge;
    Extent along, across;
} Wing;

typedef enum TileUse {
    TILE_FREE,
    TILE_KEPT_CLEAR, // before the door and the hearth
    TILE_FURNISHED,
    TILE_FURNISHED_TALL, // would hide a window
} TileUse;

typedef struct Plan {
    const CottageSpec *spec;
    Cottage *cottage;
    Rng rng;
    Wing main;
    Wing cross;           // juts from the main wing's front; has no length in a rectangle
    Axis front;           // the way that the wall with the door runs
    int32_t hearth_along; // the main ridge; the hearth is against the back wall
    TileUse use[COTTAGE_MAX_SIDE][COTTAGE_MAX_SIDE];
} Plan;

static inline Axis axis_other(Axis axis)
{
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static inline const char *axis_name(Axis axis)
{
    return axis == AXIS_X ? "x" : "y";
}

static inline Place axis_place(Axis axis, int32_t along, int32_t across)
{
    return axis == AXIS_X ? (Place){along, across, 0} : (Place){across, along, 0};
}

static inline Extent axis_extent(Axis axis, TileBox box)
{
    return axis == AXIS_X ? (Extent){box.x, box.width} : (Extent){box.y, box.depth};
}

// The first tile past the extent.
static inline int32_t extent_end(Extent extent)
{
    return extent.start + extent.length;
}

bool plan_is_inside(const Plan *plan, Place place);
TileUse *plan_use(Plan *plan, Place inside);

// Adds a piece whose key is formatted. The result is valid until the next is added.
CottagePiece *plan_add(Plan *plan, Place place, int32_t variant, const char *format, ...)
    PRINTF_LIKE(4);

// The stages, in the order in which they run.
void plan_furniture(Plan *plan);
void plan_walls(Plan *plan);
void plan_roof(Plan *plan);

#endif

#ifndef WORLD_TILE_BOX_H
#define WORLD_TILE_BOX_H

#include <stdbool.h>
#include <stdint.h>

#include "base/maths.h"

// A rectangle of tiles; (x, y) is its north-west tile.
typedef struct TileBox {
    int32_t x, y, width, depth;
} TileBox;

static inline bool tile_box_contains(TileBox box, int32_t x, int32_t y)
{
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.depth;
}

// The box with `margin` more tiles on every side.
static inline TileBox tile_box_grown(TileBox box, int32_t margin)
{
    return (TileBox){box.x - margin, box.y - margin, box.width + 2 * margin,
                     box.depth + 2 * margin};
}

static inline bool tile_boxes_overlap(TileBox a, TileBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.depth && b.y < a.y + a.depth;
}

// Has no width or no depth if they do not overlap.
static inline TileBox tile_box_intersection(TileBox a, TileBox b)
{
    int32_t x = MAX(a.x, b.x);
    int32_t y = MAX(a.y, b.y);
    int32_t width = MIN(a.x + a.width, b.x + b.width) - x;
    int32_t depth = MIN(a.y + a.depth, b.y + b.depth) - y;
    return (TileBox){x, y, MAX(width, 0), MAX(depth, 0)};
}

// The least box around both.
static inline TileBox tile_box_union(TileBox a, TileBox b)
{
    int32_t x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (TileBox){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                     MAX(a.y + a.depth, b.y + b.depth) - y};
}

// The square of tiles at most `radius` from (x, y).
static inline TileBox tile_box_around(int32_t x, int32_t y, int32_t radius)
{
    return tile_box_grown((TileBox){x, y, 1, 1}, radius);
}

// How many steps from (x, y) the box is; 0 inside it.
static inline int32_t tile_box_distance(TileBox box, int32_t x, int32_t y)
{
    int32_t across = MAX(box.x - x, x - (box.x + box.width - 1));
    int32_t down = MAX(box.y - y, y - (box.y + box.depth - 1));
    int32_t distance = MAX(across, down);
    return MAX(distance, 0);
}

#endif

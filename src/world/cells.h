// What the rules need to know of each tile of a region, worked out from its terrain and statics.
// Private to this folder.
#ifndef WORLD_CELLS_H
#define WORLD_CELLS_H

#include <stdint.h>
#include <stdlib.h>

#include "world/region.h"
#include "world/step.h"

typedef enum CellFlag {
    CELL_FOOTING = 1 << 0, // walkable ground or a floor
    CELL_FLOOR = 1 << 1,
    CELL_BLOCKED = 1 << 2,
    CELL_WALL_NORTH = 1 << 3,
    CELL_WALL_WEST = 1 << 4,
    CELL_OPAQUE = 1 << 5,
    CELL_OPAQUE_NORTH = 1 << 6,
    CELL_OPAQUE_WEST = 1 << 7,
    CELL_ABSENT = 1 << 8, // its region is not loaded
    CELL_GUARDED = 1 << 9,
    CELL_STAIR = 1 << 10,
} CellFlag;

typedef struct Cell {
    uint16_t flags;
    int16_t height; // where feet rest
} Cell;

enum {
    CELL_LEVEL_COUNT = PLACE_MAX_LEVEL - PLACE_MIN_LEVEL + 1
};

// A zeroed one is empty.
typedef struct RegionCells {
    Cell *levels[CELL_LEVEL_COUNT]; // from the lowest; NULL where there is only air
    ARRAY(Place) stairs;
} RegionCells;

void region_cells_build(RegionCells *cells, const Region *region);
void region_cells_free(RegionCells *cells);

static inline bool cell_is_standable(Cell cell)
{
    return (cell.flags & (CELL_FOOTING | CELL_BLOCKED)) == CELL_FOOTING;
}

// The flags for the edge that a straight step of (dx, dy) crosses, in the terms of a north edge:
// CELL_WALL_NORTH and CELL_OPAQUE_NORTH.
static inline unsigned cell_edge_between(Cell from, Cell to, int32_t dx, int32_t dy)
{
    unsigned owner = dx + dy > 0 ? to.flags : from.flags;
    return (dx ? owner >> 1 : owner) & (CELL_WALL_NORTH | CELL_OPAQUE_NORTH);
}

// The step rule for a straight step of (dx, dy). Every other step is made of these.
static inline bool cell_step_is_open(Cell from, Cell to, int32_t dx, int32_t dy)
{
    bool walled = cell_edge_between(from, to, dx, dy) & CELL_WALL_NORTH;
    bool gentle = abs(to.height - from.height) <= STEP_MAX_RISE;
    return cell_is_standable(to) & !walled & gentle; // without branches, for path_grid.c
}

#endif

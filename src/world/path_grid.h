// What the pathfinder knows of one level of one region. The map keeps it current whenever it
// changes, so searches only read. Private to this folder.
#ifndef WORLD_PATH_GRID_H
#define WORLD_PATH_GRID_H

#include <stdint.h>

#include "world/map.h"

_Static_assert(REGION_TILES == 64, "a row or column of a region is one word");

enum {
    PATH_STRAIGHTS = 4, // north, east, south and west: a straight Direction halved
    PATH_NO_AREA = UINT16_MAX,
};

// A line is a row for east and west, a column for north and south. Its bits count from the
// region's north-west corner.
typedef struct PathGrid {
    uint8_t
        exits[REGION_TILE_COUNT]; // a bit for each Direction that world_step allows on this level

    // Where a straight run must stop: it can go no further, or path_turns has something.
    uint64_t halts[PATH_STRAIGHTS][REGION_TILES];

    uint64_t near_guarded[2][REGION_TILES]; // columns, then rows: on or next to guarded ground

    // Tiles that are connected within the region share an area, named by the first of them.
    uint16_t areas[REGION_TILE_COUNT];

    // Along each side, one tile of every stretch that is open to the neighbour.
    uint64_t gates[PATH_STRAIGHTS];
} PathGrid;

// The Direction bits that a shortest route may turn to after a straight step onto a tile. It turns
// to a side only if the diagonal back to that side is closed; else it would have cut across.
static inline unsigned path_turns(unsigned exits, Direction straight)
{
    unsigned ahead = (exits | exits << DIRECTION_COUNT) >> straight; // bit 0 is straight on
    unsigned right = ahead >> 2 & ~(ahead >> 3) & 1;
    unsigned left = ahead >> 6 & ~(ahead >> 5) & 1;
    unsigned turns = (right * 0x06 | left * 0xC0) << straight;
    return (turns | turns >> DIRECTION_COUNT) & exits;
}

// Follows a change to a region's cells on one level, or its going, in its grid and on the rims of
// its neighbours' grids.
void path_grid_refresh(WorldMap *map, RegionId id, int32_t level);

#endif

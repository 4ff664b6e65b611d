// One floor of a dungeon while it is being made. Its places count from its own corner.
#ifndef ATLAS_DUNGEONS_FLOOR_H
#define ATLAS_DUNGEONS_FLOOR_H

#include "atlas/dungeons/delve.h"
#include "base/rng.h"

enum {
    FLOOR_CELL = 20, // tiles a side of the squares that hold at most one room each
};

typedef enum FloorMark {
    FLOOR_OPEN = 1 << 0, // all else is solid
    FLOOR_ROOM = 1 << 1,
    FLOOR_BLOCKED = 1 << 2, // by a prop or a trap
    FLOOR_KEPT = 1 << 3,    // no prop may block it
    FLOOR_DRESSED = 1 << 4, // no more may be put on it
    FLOOR_LIT = 1 << 5,     // near something that hangs on a wall
    FLOOR_REACHED = 1 << 6,
} FloorMark;

typedef struct FloorRoom {
    int32_t column, row;
    int32_t depth; // corridors from the first room, not counting loops
    TileBox box;
    Place heart; // always free
} FloorRoom;

typedef struct Corridor {
    size_t from, to; // rooms
    Place middle;
} Corridor;

typedef struct Floor {
    Delve *delve;
    const DungeonStyle *style;
    const Catalog *catalog;
    Rng rng;
    Place origin;
    int32_t side;
    int32_t danger;
    bool last;

    uint8_t *tiles;         // FloorMark bits, row by row
    ARRAY(FloorRoom) rooms; // the way in is in the first
    size_t goal;            // the room with the way on, or the boss
    ARRAY(Corridor) corridors;
} Floor;

static inline unsigned floor_marks(const Floor *floor, int32_t x, int32_t y)
{
    bool inside = x >= 0 && y >= 0 && x < floor->side && y < floor->side;
    return inside ? floor->tiles[y * floor->side + x] : 0;
}

// Leaves the rim alone, so that there is always room for a wall.
static inline void floor_mark(Floor *floor, TileBox box, unsigned marks)
{
    box = tile_box_intersection(box, (TileBox){1, 1, floor->side - 2, floor->side - 2});
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            floor->tiles[y * floor->side + x] |= (uint8_t)marks;
}

static inline Place floor_place(const Floor *floor, Place local)
{
    return (Place){floor->origin.x + local.x, floor->origin.y + local.y, floor->origin.level};
}

// Opens rooms and corridors, starting under a place of the world, and hangs the doors. Every open
// tile can then be walked to from every other.
void floor_dig(Floor *floor, Place under, int32_t rooms);

// Adds walls, floors, ladders, props, traps and creatures, and cuts no free tile off.
void floor_dress(Floor *floor);

#endif

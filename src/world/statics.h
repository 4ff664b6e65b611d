// Statics are the fixed things of the world: trees, walls, floors, roofs, furniture.
#ifndef WORLD_STATICS_H
#define WORLD_STATICS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/place.h"
#include "world/tile_box.h"

enum {
    STATIC_MAX_FOOTPRINT = 16,   // tiles a side
    STATIC_OFFSET_PER_TILE = 64, // the unit of Static.offset_x and offset_y
};

// Baked regions store these bits.
typedef enum StaticTrait {
    STATIC_BLOCKS_TILE = 1 << 0,  // every tile of the footprint
    STATIC_BLOCKS_NORTH = 1 << 1, // the footprint's north edge: `_x` walls and fences
    STATIC_BLOCKS_WEST = 1 << 2,  // the footprint's west edge: `_y` walls and fences
    STATIC_BLOCKS_SIGHT = 1 << 3, // wherever it blocks steps; windows and fences lack it
    STATIC_FLOOR = 1 << 4,        // feet rest at its origin's height, over water or in the air
    STATIC_ROOF = 1 << 5,
    STATIC_WALL = 1 << 6,  // a piece of a building's wall, whether or not it blocks
    STATIC_STAIR = 1 << 7, // with STATIC_FLOOR: a straight step from it may change level
    STATIC_ARCH = 1 << 8,  // with STATIC_BLOCKS_TILE: only the two ends of its longer side block
} StaticTrait;

// What all statics with one key share. A world carries its own copy, so it needs no catalog.
typedef struct StaticKind {
    char key[KEY_SIZE];
    uint16_t traits;      // StaticTrait bits
    uint8_t width, depth; // footprint in tiles east and south; a draft reads 0 as 1
    uint16_t hits;        // the damage that breaks it; 0 if nothing does
} StaticKind;

// A static is named by its place and key: no two share both.
typedef struct Static {
    const StaticKind *kind;    // owned by the region
    Place place;               // the north-west tile of the footprint
    uint32_t building;         // the Building.id it is part of, or 0
    int16_t height;            // of the sprite's origin, in texels; ground and storey included
    int8_t offset_x, offset_y; // of the origin from the tile's centre; only for drawing
    uint8_t variant;           // take it modulo the number of variants that the sprite has
    uint8_t facing;            // a Direction
    uint16_t damage;           // from patches
    bool broken;               // from patches: blocks nothing and is not drawn
    bool placed;               // by a patch, and not baked
    bool cleared;              // it is broken, being built over or on worked ground
    bool dug;                  // it is part of a tunnel: see world/earth/earth.h
    uint8_t built;             // not 0 if it is part of an estate: see world/estate/laid.h
} Static;

TileBox static_footprint(const Static *fixture);

bool static_key_is_valid(const char *key); // small letters, digits and underscores

// Whether the rules care about it: it blocks something or is a floor.
bool static_kind_is_solid(const StaticKind *kind);

// The order in which a region keeps its statics: by y, x, level and key. For qsort.
int static_compare(const void *a, const void *b);

#endif

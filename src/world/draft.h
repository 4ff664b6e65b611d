// A draft is a rectangle of world that is still being made: generators and tests paint it, put
// things on it, and then cut it into regions. Painting outside its box does nothing.
//
//     Draft *draft = draft_create((TileBox){0, 0, 128, 128});
//     StaticKind wall = {.key = "wall_x", .traits = STATIC_BLOCKS_NORTH | STATIC_BLOCKS_SIGHT};
//     draft_put(draft, &wall, (Place){10, 12, 0});
//     WorldMap *map = draft_to_map(draft);
#ifndef WORLD_DRAFT_H
#define WORLD_DRAFT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"
#include "base/error.h"
#include "world/baked.h"
#include "world/map.h"

// What a generator has decided about a tile. Only DRAFT_GUARDED is baked.
typedef enum DraftMark {
    DRAFT_GUARDED = 1 << 0,
    DRAFT_OCCUPIED = 1 << 1,   // set by draft_add under blockers, walls and floors
    DRAFT_NO_TREES = 1 << 2,   // nothing tall or blocking may grow, but flowers may
    DRAFT_BARE = 1 << 3,       // nothing at all may grow
    DRAFT_ON_SHOW = 1 << 4,    // no wild tree may stand in front of it
    DRAFT_KEPT_CLEAR = 1 << 5, // a road: nothing may block it
} DraftMark;

typedef struct DraftTile {
    uint8_t terrain; // Terrain
    uint8_t marks;   // DraftMark bits
    int16_t height;  // texels
} DraftTile;

// A static whose height is not settled yet: it follows the ground until the draft is cut.
typedef struct DraftStatic {
    StaticKind kind;
    Place place;
    uint32_t building;
    int16_t lift; // texels above the ground, on top of a storey for each level
    int8_t offset_x, offset_y;
    uint8_t variant;
    uint8_t facing; // a Direction
    bool from_sea;  // its lift counts from the sea, so that a floor under a hill can be flat
    bool wild;      // only kind and place count: see region_wild_static. It is stored small.
} DraftStatic;

typedef struct Draft {
    TileBox box;
    DraftTile *tiles; // row by row
    ARRAY(DraftStatic) statics;
    ARRAY(Building) buildings;
    ARRAY(Spawn) spawns;
    ARRAY(Passage) passages;
    bool lawless, contested, sanctuary; // as in Region
    RoadMap roads;                      // only for draft_to_world
    Townships townships;                // likewise, and for a Ring
    const char *name;                   // likewise; borrowed, and optional
} Draft;

// Flat grass at height 0.
Draft *draft_create(TileBox box);
void draft_destroy(Draft *draft); // accepts NULL

// NULL outside the box.
static inline DraftTile *draft_tile(const Draft *draft, int32_t x, int32_t y)
{
    TileBox box = draft->box;
    return tile_box_contains(box, x, y) ? &draft->tiles[(y - box.y) * box.width + x - box.x] : NULL;
}

void draft_paint(Draft *draft, TileBox box, Terrain terrain);
void draft_mark(Draft *draft, TileBox box, unsigned marks);

// Sets the box to one height, and eases the ground back to what it was over `blend` tiles.
void draft_level(Draft *draft, TileBox box, int height, int blend);

// Of two statics with one place and key, the first is kept.
void draft_add(Draft *draft, const DraftStatic *fixture);
void draft_put(Draft *draft, const StaticKind *kind, Place place); // draft_add with defaults

void draft_add_building(Draft *draft, Building building);
void draft_add_spawn(Draft *draft, Spawn spawn);
void draft_add_passage(Draft *draft, Passage passage); // kept if `from` is in the box

// Takes the tiles of `from` where the two overlap, and all that stands on or reaches into them.
void draft_overlay(Draft *draft, const Draft *from);

// Tiles of the region that are outside the draft become water.
Region *draft_cut(const Draft *draft, RegionId id);

// A map of every region that the draft touches.
WorldMap *draft_to_map(const Draft *draft);

// A whole world in memory, from a square draft whose corner is (0, 0). Not in the browser.
BakedWorld *draft_to_world(const Draft *draft, Place start, Error *err);

#endif

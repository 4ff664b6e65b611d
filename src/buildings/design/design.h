// What the stages of the building generator share. Every building is designed with its plot's
// corner at (0, 0) and its front to the south. One that faces east is mirrored across the diagonal
// as its pieces are added, which keeps the same two walls towards the camera.
#ifndef BUILDINGS_DESIGN_DESIGN_H
#define BUILDINGS_DESIGN_DESIGN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rng.h"
#include "base/text.h"
#include "buildings/building.h"

enum {
    DESIGN_LEVELS = BUILDING_MAX_STOREYS + 1, // the last is for a tower's platform
    DESIGN_GRID = BUILDING_MAX_SIDE + 2,      // the plot and a tile all round
    DESIGN_MAX_WINGS = 5,
    DESIGN_MAX_ROOMS = 64,
    DESIGN_MIN_ROOM = 3, // tiles a side
    DESIGN_FLIGHT = 4,   // tiles of stair
    DESIGN_COLOURS = 4,
};

#define DESIGN_FOR_EACH_TILE(name, box, storey)                                       \
    for (Place name = {(box).x, (box).y, (storey)}; (name).y < (box).y + (box).depth; \
         (name) = design_next_tile((box), (name)))

typedef enum Edge {
    EDGE_OPEN,
    EDGE_RAILING,
    EDGE_PARAPET,
    EDGE_WALL, // this and those after it are a storey high
    EDGE_WINDOW,
    EDGE_DOORWAY,
} Edge;

typedef enum Use {
    USE_FREE,
    USE_CLEAR,     // must stay free: before a door, a stair or a cupboard
    USE_FURNISHED, // this and those after it are no part of the room's walking space
    USE_STAIR,
    USE_WELL, // the hole above a stair
    USE_CUT,  // a diagonal wall crosses it
} Use;

typedef struct DesignTile {
    uint8_t room;        // from 1; 0 is outside
    uint8_t use;         // a Use
    uint8_t north, west; // Edges
    uint8_t corner;      // the Direction in which a cut corner points
    bool backed;         // something tall stands or hangs against its wall
    bool has_rug, has_flue;
} DesignTile;

typedef struct DesignWing {
    TileBox box;
    int32_t storeys;
    bool terrace; // in place of a roof
    bool bay;     // a bay window, open to the room behind it
} DesignWing;

typedef struct DesignRoom {
    TileBox box;
    int32_t level;
    const RoomKind *kind;
    bool open_air, bay;
    int32_t doors_in; // how far it is from the entrance or the landing, from 1
} DesignRoom;

typedef struct Flight {
    Place first; // the lowest step
    Direction ascent;
    TileBox space; // the steps, the landing and the row beside them: no partition crosses it
} Flight;

typedef struct Design {
    const BuildingLore *lore;
    const BuildingSpec *spec;
    const Fabric *fabric;
    Rng rng;
    TileBox plot;
    BuildingShape shape;
    int32_t storeys, colour;
    DesignWing wings[DESIGN_MAX_WINGS]; // the first is the tallest, and has the stairs
    int32_t wing_count;
    TileBox court;
    int32_t spine; // the row of the first wing along which the stairs and the corridor run
    Flight flights[BUILDING_MAX_STOREYS]; // by the level that they rise from
    int32_t flight_count;
    DesignRoom rooms[DESIGN_MAX_ROOMS];
    int32_t room_count;
    Place doorstep;
    DesignTile tiles[DESIGN_LEVELS][DESIGN_GRID][DESIGN_GRID];
    ARRAY(DraftStatic) pieces; // in the world's coordinates
    char unknown_key[KEY_SIZE];
} Design;

static inline Place design_next_tile(TileBox box, Place at)
{
    return at.x + 1 < box.x + box.width ? (Place){at.x + 1, at.y, at.level}
                                        : (Place){box.x, at.y + 1, at.level};
}

// Of the plot or of the ring of tiles round it.
static inline DesignTile *design_tile(Design *design, Place at)
{
    return &design->tiles[at.level][at.y + 1][at.x + 1];
}

// NULL outside the building, however far.
DesignRoom *design_room_at(Design *design, Place at);
bool design_is_indoors(Design *design, Place at);
uint8_t *design_edge(Design *design, Place at, Direction side);
bool design_chance(Design *design, int32_t in_a_hundred);

// Whether one can walk between all the room's free tiles without leaving it.
bool design_room_is_whole(Design *design, const DesignRoom *room);

// From the design's frame to the world's.
Place design_to_world(const Design *design, Place at);
TileBox design_box_to_world(const Design *design, TileBox box);
const char *design_way(const Design *design, Direction direction);
const char *design_axis(const Design *design, Direction side); // of a wall on that side of a tile

// Adds the prop whose key is formatted. The result is valid until the next is added.
DraftStatic *design_add(Design *design, Place at, int32_t variant, const char *format, ...)
    PRINTF_LIKE(4);
int32_t design_pattern(const Design *design, Place at); // the variant of a floor or a roof

// The stages, in order. When one fails, the design is begun again.
bool design_wings(Design *design);
bool design_stairs(Design *design);
bool design_rooms(Design *design);
bool design_openings(Design *design);
void design_furniture(Design *design);
void design_shell(Design *design);
void design_roof(Design *design);

#endif

// What players build with. A piece is what is paid for, stored and broken; the props that show it
// are chosen from it and its neighbours (world/estate/dress.h).
#ifndef CATALOG_PIECES_H
#define CATALOG_PIECES_H

#include "catalog/catalog.h"

enum {
    PIECE_MAX_NEEDS = 4,
    PIECE_MAX_SPAN = 100,
};

typedef enum PieceShape {
    PIECE_OBJECT, // `prop`, or its twins `prop`_s and `prop`_e
    PIECE_PILLAR, // an object that bears what is above it
    PIECE_RUG,    // an object that lies under others
    PIECE_HUNG,   // on a wall: `prop`_s and `prop`_e
    PIECE_STAIR,  // one of the four steps of a flight: `prop`_n and so on round
    PIECE_FLOOR,
    PIECE_BRIDGE, // a floor that may lie over water, and leaves the ground as it is
    PIECE_ROOF,   // over its own storey: `prop`_PART

    // On a tile's edge: `prop`_x and `prop`_y. From the wall on, they are a storey high and bear.
    PIECE_FENCE,
    PIECE_PARAPET,
    PIECE_WALL,
    PIECE_WINDOW,
    PIECE_DOORWAY,
    PIECE_DOOR,
    PIECE_SHAPE_COUNT
} PieceShape;

typedef struct PieceNeed {
    char item[KEY_SIZE];
    int32_t amount;
} PieceNeed;

struct PieceDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char group[NAME_SIZE]; // its heading in a palette
    int32_t rank;          // where it comes there
    PieceShape shape;
    char prop[KEY_SIZE];
    int32_t along, out; // an object's tiles, along the wall at its back and out from it
    bool coloured;      // it comes in the four colours
    PieceNeed needs[PIECE_MAX_NEEDS];
    int32_t needs_count;

    int32_t hits;
    bool masonry; // only heavy blows tell on it
    int32_t span; // how far sideways its weight may be carried
    char rubble[KEY_SIZE];

    char post[KEY_SIZE];   // of an edge: the prop where it turns or ends
    char frame[KEY_SIZE];  // of a wall: the doorway for a door beside it. A door's is for no wall
    bool plinth;           // of a wall: it has a footing
    char gabled[KEY_SIZE]; // of a roof: the stem of its pitched form, for narrow buildings
    bool flue;             // of an object: it has a chimney
    char holds[KEY_SIZE];  // of an object: the container that it is
    bool sells;            // of a container: it is a stall
    bool bed;              // it makes a room a home
    int32_t tier;          // of the charter that it takes
};

const PieceDef *catalog_piece(const Catalog *catalog, const char *key); // NULL if there is none

static inline bool piece_def_is_edge(const PieceDef *def)
{
    return def->shape >= PIECE_FENCE;
}

static inline bool piece_def_is_wall(const PieceDef *def)
{
    return def->shape >= PIECE_WALL;
}

static inline bool piece_def_is_floor(const PieceDef *def)
{
    return def->shape == PIECE_FLOOR || def->shape == PIECE_BRIDGE;
}

// The prop by which it is struck and shown in a palette; a door's stands open. `way` is the side of
// its tile that an edge is on (north or west), the way that an object faces (south or east), or the
// way that a stair climbs. It is NULL only in a catalog that fails piece_def_check.
const PropDef *piece_def_prop(const Catalog *catalog, const PieceDef *def, Direction way);

bool piece_def_check(const Catalog *catalog, const PieceDef *def, Error *err);

#endif

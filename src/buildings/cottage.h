// Plans a furnished cottage as a list of props: floors, walls, roof and furniture. The same spec
// always gives the same cottage.
#ifndef BUILDINGS_COTTAGE_H
#define BUILDINGS_COTTAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"
#include "base/error.h"
#include "base/place.h"
#include "world/tile_box.h"

enum {
    COTTAGE_MIN_SIDE = 3,
    COTTAGE_MAX_SIDE = 12,
};

typedef enum CottageShape {
    COTTAGE_RECTANGLE, // the ridge runs the long way; 5 to 12 tiles by 3 to 5
    COTTAGE_L,         // a gabled wing at one end of the front; 6 to 12 tiles wide, 5 to 8 deep
    COTTAGE_T,         // the wing nearer the middle
    COTTAGE_SHAPE_COUNT
} CottageShape;

// The camera never turns, so a door in the north or west wall could not be seen.
typedef enum CottageFront {
    COTTAGE_FACES_SOUTH,
    COTTAGE_FACES_EAST,
    COTTAGE_FRONT_COUNT
} CottageFront;

typedef enum CottageRoof {
    COTTAGE_TILE,
    COTTAGE_THATCH,
    COTTAGE_SLATE,
    COTTAGE_ROOF_COUNT
} CottageRoof;

// Of the door, shutters and bedding. In the order of the pieces' variants.
typedef enum CottageColour {
    COTTAGE_TEAL,
    COTTAGE_RED,
    COTTAGE_BLUE,
    COTTAGE_GREEN,
    COTTAGE_COLOUR_COUNT
} CottageColour;

typedef struct CottageSpec {
    uint64_t seed;
    TileBox plot; // the floor's bounds; south and east walls stand on the tiles just beyond
    CottageShape shape;
    CottageFront front;
    CottageRoof roof;
    CottageColour colour;
} CottageSpec;

typedef struct CottagePiece {
    char key[KEY_SIZE]; // a prop
    Place place;
    int16_t lift;              // texels above the ground
    int8_t offset_x, offset_y; // as a Static's
    uint8_t variant;
} CottagePiece;

typedef struct Cottage {
    TileBox rooms[2];
    size_t room_count;
    Place doorstep; // the tile outside the open door
    ARRAY(CottagePiece) pieces;
} Cottage;

// Every tile without furniture can be walked to from the doorstep. Fails, leaving `cottage` empty,
// if the shape does not fit the plot.
bool cottage_generate(const CottageSpec *spec, Cottage *cottage, Error *err);
void cottage_free(Cottage *cottage);

#endif

// A claim and all that stands on it. The region of its stone keeps the one that counts, wherever
// its tiles lie; sims and clients hold copies in their maps (world/estate/laid.h).
#ifndef WORLD_ESTATE_ESTATE_H
#define WORLD_ESTATE_ESTATE_H

#include "base/array.h"
#include "catalog/pieces.h"
#include "proto/estate.h"
#include "world/tile_box.h"

enum {
    ESTATE_LEVELS = 6, // the ground and five above it
    ESTATE_FLIGHT = 4, // steps from one storey to the next
};

// A tile has room for one piece in each.
typedef enum EstateSlot {
    ESTATE_FLOOR,
    ESTATE_RUG,
    ESTATE_OBJECT, // or a step
    ESTATE_ROOF,
    ESTATE_NORTH,
    ESTATE_WEST,
    ESTATE_ON_NORTH, // what hangs there
    ESTATE_ON_WEST,
    ESTATE_SLOT_COUNT
} EstateSlot;

typedef enum PieceState {
    PIECE_STANDING,
    PIECE_PLANNED,
    PIECE_RUINED, // a plan again, with rubble below it
} PieceState;

typedef struct EstatePiece {
    const PieceDef *def;
    Id item;     // the container that it is, while it stands
    Place place; // its north-west tile
    uint16_t damage;
    uint8_t way; // a Direction, as for piece_def_prop
    uint8_t colour;
    uint8_t state; // a PieceState
    bool shut, locked;
} EstatePiece;

typedef struct EstateChange {
    EstatePiece piece;
    bool gone;
} EstateChange;

typedef ARRAY(EstateChange) EstateChanges;
typedef ARRAY(ProtoPiece) ProtoPieces;
typedef ARRAY(ProtoGrant) ProtoGrants;

typedef struct Estate {
    ProtoClaim claim;          // change its box only through estate_set_claim
    ProtoGrants grants;        // a client is told none
    ARRAY(EstatePiece) pieces; // in no order; a pointer into it lasts until the next change
    uint16_t *index;           // one more than the number of the piece in each slot of each tile

    // Sums over the pieces, the same in whatever order they came. The second leaves out damage and
    // plans, which change no static's place.
    uint64_t digest, shape;

    bool logs;
    EstateChanges log; // if so: every change, for its keeper to take away
} Estate;

TileBox claim_box(const ProtoClaim *claim);
Place claim_stone(const ProtoClaim *claim);
RegionId claim_home(const ProtoClaim *claim); // the region that owns it
uint64_t claim_digest(const ProtoClaim *claim);

Estate *estate_create(const ProtoClaim *claim);
Estate *estate_copy(const Estate *estate); // with no grants, and an empty log that it keeps
void estate_destroy(Estate *estate);       // accepts NULL

void estate_set_claim(Estate *estate,
                      const ProtoClaim *claim); // drops what a smaller box leaves out

// Of what is planned, ruined or standing alike.
size_t estate_piece_limit(const ProtoClaim *claim, const LandDef *land);

EstateSlot estate_slot_of(const EstatePiece *piece);
TileBox estate_footprint(const EstatePiece *piece);

// Whether it lies within the claim, where an edge may also lie on the south or east boundary.
bool estate_holds(const Estate *estate, const EstatePiece *piece);

bool estate_piece_lies_in(const EstatePiece *piece, TileBox box); // an edge also on its boundary

// The piece that covers that slot, in any state; NULL if there is none, however far off.
static inline const EstatePiece *estate_at(const Estate *estate, Place place, EstateSlot slot)
{
    uint32_t x = (uint32_t)(place.x - estate->claim.x), y = (uint32_t)(place.y - estate->claim.y);
    uint32_t width = (uint32_t)estate->claim.width + 1, depth = (uint32_t)estate->claim.depth + 1;
    if (x >= width || y >= depth || (uint32_t)place.level >= ESTATE_LEVELS)
        return NULL;
    size_t tile = ((size_t)place.level * depth + y) * width + x;
    uint16_t number = estate->index[tile * ESTATE_SLOT_COUNT + slot];
    return number ? &estate->pieces.items[number - 1] : NULL;
}

static inline const EstatePiece *estate_standing(const Estate *estate, Place place, EstateSlot slot)
{
    const EstatePiece *piece = estate_at(estate, place, slot);
    return piece && piece->state == PIECE_STANDING ? piece : NULL;
}

// The edge on any straight side of a tile, in any state.
const EstatePiece *estate_edge(const Estate *estate, Place place, Direction side);

// Takes away whatever is in its way. False, with nothing changed, if the estate cannot hold it.
bool estate_put(Estate *estate, EstatePiece piece);
void estate_remove(Estate *estate, const EstatePiece *piece); // one of the estate's own
void estate_replay(Estate *estate, const EstateChange *change);

// To and from the protocol, in which like pieces in a row are one record. The order is the same
// for equal estates. Applying returns false for a key that the catalog lacks.
ProtoPiece estate_piece_told(const EstatePiece *piece);
void estate_list(const Estate *estate, ProtoPieces *out);
void estate_list_changes(const EstateChanges *changes, ProtoPieces *out);
bool estate_apply(Estate *estate, const Catalog *catalog, const ProtoPiece *told);

#endif

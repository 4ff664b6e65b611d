// What would come of an order to build or to demolish. The shard decides by this, and a client
// shows its ghost, its cost and its reason by the same. Rights and materials are the caller's.
#ifndef WORLD_ESTATE_PROPOSAL_H
#define WORLD_ESTATE_PROPOSAL_H

#include "proto/command.h"
#include "world/estate/invoice.h"
#include "world/map.h"

enum {
    PROPOSAL_MAX_RELIEF = 48 // texels that a footing may dig into the ground, or bank it up
};

typedef struct BuildSite {
    const WorldMap *map;
    const Catalog *catalog;
    const Estate *estate;
    PlaceTest is_occupied; // optional: somebody stands there
    void *context;
} BuildSite;

typedef struct Misfit {
    EstatePiece piece;
    ProtoError error;
    const char *why; // a literal, for the player
} Misfit;

typedef struct Proposal {
    Estate *after;         // as it would be; its log is what would change
    ARRAY(Misfit) misfits; // the pieces that cannot be put there, or taken away
    ProtoError error;      // if it is refused, it is refused whole
    const char *why;
    Invoice cost, refund; // no item is in both
} Proposal;

// Free each with proposal_free, refused or not.
Proposal propose_building(const BuildSite *site, const ProtoBuild *order);
Proposal propose_demolition(const BuildSite *site, const ProtoDemolish *order);

// Takes back the changes of an earlier proposal, if nothing has touched those pieces since. It
// leaves the invoices empty.
Proposal propose_undoing(const BuildSite *site, const EstateChanges *done);
void proposal_free(Proposal *proposal);

// Whether the ground and those on it let one piece be raised. Its error is PROTO_OK if so.
Misfit piece_check_ground(const BuildSite *site, const EstatePiece *piece);

#endif

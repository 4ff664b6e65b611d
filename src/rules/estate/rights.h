// Who may do what on a claim. Any arena may ask, of any estate in its map (world/estate/laid.h).
#ifndef RULES_ESTATE_RIGHTS_H
#define RULES_ESTATE_RIGHTS_H

#include "rules/arena.h"
#include "rules/outcome.h"

typedef enum ClaimRight {
    RIGHT_ENTER = 1 << 0,  // locked doors open, and one may wake behind the walls
    RIGHT_STORE = 1 << 1,  // its chests and stalls
    RIGHT_BUILD = 1 << 2,  // and demolish, repair, dig and set locks
    RIGHT_MANAGE = 1 << 3, // its rights, name, bounds and coffer
    RIGHTS_ALL = 15,
} ClaimRight;

unsigned grant_rights(const ProtoGrant *grant);
bool claim_group_exists(const char *group);

// The owner has all. Anyone else has those given to it by name, and to each group that it is in.
unsigned claim_rights(const Arena *arena, const Estate *estate, Id character);
Outcome claim_check_right(const Arena *arena, const Estate *estate, Id character, ClaimRight right);

// Whether a blow may do anything to a piece of that claim now, and if not, why.
Outcome claim_check_blow(const Arena *arena, const ProtoClaim *claim, const PieceDef *piece,
                         const Source *source);

// While it is, nothing is built or taken down there, and repairs are made by hand.
bool claim_is_besieged(const Arena *arena, const ProtoClaim *claim);

#endif

// One turn of a fight, as the tactics in this folder see it.
#ifndef RULES_CREATURES_TURN_H
#define RULES_CREATURES_TURN_H

#include "rules/border.h"

typedef enum Move {
    MOVE_NONE,   // the tactic does not apply, and the next is tried
    MOVE_ACTED,  // it struck, shot or used a power
    MOVE_WENT,   // it took a step, or waits for a good reason
    MOVE_WAITED, // for a search, or for a chance
    MOVE_STUCK,  // there is no way to its foe
} Move;

// How a body fights: a creature by its species, and a player by the build that plays it.
typedef struct Playbook {
    Behaviour behaviour;
    const KnownPower *powers;
    int32_t power_count;
    Place home; // it gives no ground beyond `leash` of this
    int32_t leash;
} Playbook;

typedef struct Turn {
    Arena *arena;
    Body *body;
    Playbook book;
    const Sighting *foe;
    int32_t distance; // to the foe
} Turn;

Playbook playbook_of(const Body *body); // empty for a player who plays itself

#endif

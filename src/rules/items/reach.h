// Getting at an item in order to look at it or work on it, and not to take it.
#ifndef RULES_ITEMS_REACH_H
#define RULES_ITEMS_REACH_H

#include "rules/arena.h"
#include "rules/outcome.h"

typedef struct Reached {
    const Item *item; // if NULL, return the outcome: it may take the player to the item's arena
    Holdings *holdings;
    Outcome outcome;
} Reached;

// Carried, or within reach on the ground. Locks and others' rights guard only what lies inside.
Reached reach_item(Arena *arena, Body *player, Id id);

#endif

// Designs and keystones: finding them on creatures, and learning from a design.
#ifndef RULES_CRAFTING_FINDS_H
#define RULES_CRAFTING_FINDS_H

#include "rules/arena.h"
#include "rules/outcome.h"

void finds_leave(Arena *arena, const Body *creature, ItemSpot remains);

Outcome finds_study(Arena *arena, Body *player, Holdings *holdings, const Item *design);

#endif

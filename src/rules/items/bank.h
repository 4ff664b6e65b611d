// The bank box: a container among a character's holdings that weighs nothing on it, is never lost
// at death, and can be reached only at a bank's counter. It is the same box in every town.
#ifndef RULES_ITEMS_BANK_H
#define RULES_ITEMS_BANK_H

#include "rules/arena.h"
#include "rules/outcome.h"

// Nothing remembers that the box was opened, so every use of it asks this again.
Outcome bank_check_reach(const Arena *arena, const Body *player);

// Makes it, if the character has none yet.
Outcome bank_find_box(Arena *arena, Body *player, Id *box);

#endif

// Who may use which power: spells come from a spellbook, and abilities from a pillar and a faction.
#ifndef RULES_POWERS_LEARNING_H
#define RULES_POWERS_LEARNING_H

#include "rules/arena.h"
#include "rules/outcome.h"

// Not asked of a power that comes from using an item up.
Outcome learning_check(const Arena *arena, const Body *body, const PowerDef *power);

// Copies one scroll of a stack into a spellbook, which uses that scroll up.
Outcome learning_copy(Arena *arena, Holdings *from, const Item *scroll, Holdings *to,
                      const Item *book);

#endif

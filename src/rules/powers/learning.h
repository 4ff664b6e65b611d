// Who may use which power.
#ifndef RULES_POWERS_LEARNING_H
#define RULES_POWERS_LEARNING_H

#include "rules/arena.h"
#include "rules/outcome.h"

// Not asked of a power that comes from an item.
Outcome learning_check(const Arena *arena, const Body *body, const PowerDef *power);

#endif

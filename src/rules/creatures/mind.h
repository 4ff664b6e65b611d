// How a creature decides: it roams near home, chases or flees from players, and goes back when
// its leash runs out.
#ifndef RULES_CREATURES_MIND_H
#define RULES_CREATURES_MIND_H

#include "rules/arena.h"

void mind_step(Arena *arena, Body *creature);

// For a creature that lives, after the attacker has been given its threat. Also for a miss.
void mind_suffer_attack(Arena *arena, Body *creature, Id attacker);

#endif

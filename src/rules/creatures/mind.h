// How a creature decides: it roams near home, chases or flees from players, calls its band, and
// goes back when its leash runs out. tactics.h has what it does in the fight itself.
#ifndef RULES_CREATURES_MIND_H
#define RULES_CREATURES_MIND_H

#include "rules/arena.h"

void mind_step(Arena *arena, Body *creature);

// It has noticed a foe, and so has its band, here and next door.
void mind_rouse(Arena *arena, Body *creature, Id foe);
void mind_hear_alarm(Arena *arena, Body *body, const Effect *alarm);

// For a creature that lives, after the attacker has been given its threat. Also for a miss.
void mind_suffer_attack(Arena *arena, Body *creature, Id attacker);

#endif

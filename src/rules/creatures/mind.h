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

// What tamers, herders and bards do to it.
void mind_calm(Arena *arena, Body *creature, int32_t ms); // it forgets its foes, and seeks none
void mind_drive(Arena *arena, Body *creature, Place to);  // which becomes its home
void mind_incite(Arena *arena, Body *creature, const Source *foe, int32_t threat);

#endif

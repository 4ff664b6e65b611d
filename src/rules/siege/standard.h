// The attackers' standard: a placed prop whose cause names the claim that it is planted against.
#ifndef RULES_SIEGE_STANDARD_H
#define RULES_SIEGE_STANDARD_H

#include "rules/combat/placed.h"
#include "rules/siege/siege.h"

// The power effect `plant`.
void standard_plant(const Landing *landing, const PowerEffectDef *effect);
EffectCheck standard_check_planting;

Outcome standard_check_blow(const StaticName *name, const Source *source); // on any static
void standard_note_broken(Arena *arena, const Placed *placed);             // of any

// If it stands in this arena: tells the stone's, or takes it away once all is over.
void standard_step(Arena *arena, Siege *siege);

#endif

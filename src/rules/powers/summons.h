// Summoned creatures, from the summoner's side. A player keeps a list of its followers and bids
// each of them twice a second, wherever it is; one that hears nothing fades (creatures/follower.h).
// One that is left behind, by a recall or a ladder, is summoned again beside its master.
#ifndef RULES_POWERS_SUMMONS_H
#define RULES_POWERS_SUMMONS_H

#include "rules/carrier.h"
#include "rules/powers/effects.h"

void summons_call(const Landing *landing, const PowerEffectDef *effect);
void summons_dispel(const Landing *landing, const PowerEffectDef *effect);
EffectCheck summons_check;

void summons_lead(Arena *arena, Body *master); // each tick
void summons_carry(Carrier carrier, Player *player);

#endif

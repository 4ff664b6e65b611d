// The effects that move their user: leaps, and travel by rune and gate.
#ifndef RULES_POWERS_VOYAGE_H
#define RULES_POWERS_VOYAGE_H

#include "rules/carrier.h"
#include "rules/powers/effects.h"

void voyage_leap(const Landing *landing, const PowerEffectDef *effect);
void voyage_mark(const Landing *landing, const PowerEffectDef *effect);
void voyage_recall(const Landing *landing, const PowerEffectDef *effect);
void voyage_gate(const Landing *landing, const PowerEffectDef *effect);

// The far region may not be running, so it is the traveller who opens the gate back on arriving.
void voyage_pass(const Landing *landing, const PowerEffectDef *effect);

EffectCheck voyage_check_leap, voyage_check_mark, voyage_check_recall, voyage_check_gate;

// For an order that names none: a blank rune to mark, or else the only marked one.
Outcome voyage_choose_rune(const Body *player, const PowerDef *power, Id *rune);

void voyage_arrive(Arena *arena, Body *player); // once its jump is over, if it has an `arrival`
void voyage_carry(Carrier carrier, Player *player);

#endif

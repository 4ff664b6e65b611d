// The effects that lock a tile, and that clear away locks, traps and fields.
#ifndef RULES_POWERS_WARDS_H
#define RULES_POWERS_WARDS_H

#include "rules/powers/effects.h"

void wards_clear(const Landing *landing, const PowerEffectDef *effect);
void wards_lock(const Landing *landing, const PowerEffectDef *effect);

EffectCheck wards_check_clear, wards_check_locking;

// Refuses if the doors and items of the tile are locked. They are for everyone, the caster too.
Outcome wards_check_lock(const Arena *arena, Place tile);

#endif

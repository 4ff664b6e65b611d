// The effects that most powers are made of. catalog/powers.h says what each does.
#ifndef RULES_POWERS_BASICS_H
#define RULES_POWERS_BASICS_H

#include "rules/powers/effects.h"

void basics_damage(const Landing *landing, const PowerEffectDef *effect);
void basics_heal(const Landing *landing, const PowerEffectDef *effect);
void basics_mana(const Landing *landing, const PowerEffectDef *effect);
void basics_stamina(const Landing *landing, const PowerEffectDef *effect);
void basics_status(const Landing *landing, const PowerEffectDef *effect);
void basics_cure(const Landing *landing, const PowerEffectDef *effect);
void basics_revive(const Landing *landing, const PowerEffectDef *effect);
void basics_create(const Landing *landing, const PowerEffectDef *effect);
void basics_stagger(const Landing *landing, const PowerEffectDef *effect);
void basics_push(const Landing *landing, const PowerEffectDef *effect);
void basics_threat(const Landing *landing, const PowerEffectDef *effect);
void basics_shatter(const Landing *landing, const PowerEffectDef *effect);
void basics_burst(const Landing *landing, const PowerEffectDef *effect);
void basics_place(const Landing *landing, const PowerEffectDef *effect);

EffectCheck basics_check_create, basics_check_place;

#endif

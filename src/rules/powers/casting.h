// A power on the timeline: checked, wound up in plain view, and paid for only when it is let go.
#ifndef RULES_POWERS_CASTING_H
#define RULES_POWERS_CASTING_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome casting_check(const Arena *arena, const Body *body, const Order *order);

// The parts of that which do not depend on the aim.
Outcome casting_check_means(const Arena *arena, const Body *body, const Order *order);
const char *casting_missing_reagent(const Body *body, const PowerDef *power); // its key, or NULL
int32_t casting_success_percent(const Body *body, const Order *order);

// Call it when the body is ready, with an order that has just been checked.
void casting_begin(Arena *arena, Body *body, const Order *order);
void casting_release(Arena *arena, Body *body); // at its release_at

// Ends a wind-up, if there is one, at no cost but the time.
void casting_interrupt(Arena *arena, Body *body);

// Harm may interrupt a spell.
void casting_suffer(Arena *arena, Body *body, int32_t damage);

// Sets a power off on the body or round it, with no order, wind-up or cost, after its delay_ms.
void casting_trigger(Arena *arena, const Body *body, const PowerDef *power);

// The same, in place of any wind-up, and with its cooldown and its effects on its user.
void casting_unleash(Arena *arena, Body *body, const PowerDef *power);

#endif

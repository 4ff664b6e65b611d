// Using things up: bandages, potions and food, with their cooldowns and lasting bonuses.
#ifndef RULES_ITEMS_USE_H
#define RULES_ITEMS_USE_H

#include "rules/commands.h"

// Uses one of a stack that is at hand.
Outcome use_item(Arena *arena, Body *player, Holdings *holdings, const Item *item);

// Call when the character's `timers_due_at` has come.
void use_run_timers(Arena *arena, Body *player);

// Death ends what is being used and every bonus, but no cooldown.
void use_interrupt(Arena *arena, Body *player);

#endif

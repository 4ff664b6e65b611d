// Using things up: bandages, potions, food, and whatever has a power.
#ifndef RULES_ITEMS_USE_H
#define RULES_ITEMS_USE_H

#include "rules/commands.h"

// Uses one of a stack that is at hand.
Outcome use_item(Arena *arena, Body *player, Holdings *holdings, const Item *item, CommandAim aim);

// Call when the character's `using` has come to its end.
void use_finish(Arena *arena, Body *player);

// On the side of the body that it helps.
void use_take_remedy(Arena *arena, Body *target, const Effect *remedy);

#endif

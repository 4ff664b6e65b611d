// What a slain creature leaves.
#ifndef RULES_CREATURES_REMAINS_H
#define RULES_CREATURES_REMAINS_H

#include "rules/arena.h"

void remains_leave(Arena *arena, const Body *creature, Demise demise);

// Rolls each line. What has no room is never made.
void remains_roll_loot(Arena *arena, const LootLine *lines, int32_t count, ItemSpot into);

#endif

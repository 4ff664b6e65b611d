// What besiegers set against a wall: ladders to climb it, and saps to bring it down. Both are
// placed props, which remember the tile beyond the wall as their aim.
#ifndef RULES_SIEGE_WORKS_H
#define RULES_SIEGE_WORKS_H

#include "rules/powers/effects.h"
#include "rules/progress/task.h"

// The power effect `lean`.
void works_lean(const Landing *landing, const PowerEffectDef *effect);
EffectCheck works_check_leaning;

// Whether that is a ladder, and its head is within reach from there.
bool works_ladder_is_at_hand(const Arena *arena, Place from, const Static *fixture);

Outcome command_climb(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_sap(Arena *arena, Body *player, const ProtoCommand *command);
Outcome works_finish_climbing(Arena *arena, Body *player, Task *task);
Outcome works_finish_sapping(Arena *arena, Body *player, Task *task);

#endif

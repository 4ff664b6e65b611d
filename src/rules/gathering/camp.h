// Camping: a fire to cook on, which rests the players who are round it when it is lit.
#ifndef RULES_GATHERING_CAMP_H
#define RULES_GATHERING_CAMP_H

#include "rules/progress/call.h"
#include "rules/progress/task.h"

Outcome camp_use_skill(Arena *arena, Body *player, const SkillCall *call);
Outcome camp_finish_kindling(Arena *arena, Body *player, Task *task);

// It lasts `amount` milliseconds, and its `item` is the index of the fuel.
void camp_take_rest(Arena *arena, Body *target, const Effect *rest);

#endif

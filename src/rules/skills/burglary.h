// Lockpicking and Remove Trap used on purpose: on a chest, or on a lock made for practice.
#ifndef RULES_SKILLS_BURGLARY_H
#define RULES_SKILLS_BURGLARY_H

#include "rules/progress/call.h"

Outcome burglary_pick(Arena *arena, Body *player, const SkillCall *call);
Outcome burglary_disarm(Arena *arena, Body *player, const SkillCall *call);

Outcome burglary_finish_picking(Arena *arena, Body *player, Task *task);
Outcome burglary_finish_disarming(Arena *arena, Body *player, Task *task);
Outcome burglary_finish_practice(Arena *arena, Body *player, Task *task);

#endif

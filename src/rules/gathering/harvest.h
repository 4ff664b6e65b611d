// Gathering: one stroke after another, until the node is spent or the pack is full.
#ifndef RULES_GATHERING_HARVEST_H
#define RULES_GATHERING_HARVEST_H

#include "rules/progress/call.h"
#include "rules/progress/task.h"

Outcome harvest_use_skill(Arena *arena, Body *player, const SkillCall *call); // on a tile
Outcome harvest_finish_stroke(Arena *arena, Body *player, Task *task);

#endif

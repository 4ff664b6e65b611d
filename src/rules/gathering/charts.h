// Cartography: charting veins, making out treasure maps, and digging where they lead.
#ifndef RULES_GATHERING_CHARTS_H
#define RULES_GATHERING_CHARTS_H

#include "rules/progress/call.h"
#include "rules/progress/task.h"

Outcome charts_use_skill(Arena *arena, Body *player, const SkillCall *call);
Outcome charts_finish_study(Arena *arena, Body *player, Task *task);
Outcome charts_finish_digging(Arena *arena, Body *player, Task *task);

#endif

// What a character can practise alone.
#ifndef RULES_PROGRESS_STUDY_H
#define RULES_PROGRESS_STUDY_H

#include "rules/progress/call.h"

Outcome study_meditate(Arena *arena, Body *player, const SkillCall *call);

// Drill with the weapon in hand teaches the rudiments of its skill and of Tactics.
Outcome study_drill(Arena *arena, Body *player, const SkillCall *call);
Outcome study_finish_drill(Arena *arena, Body *player, Task *task);

#endif

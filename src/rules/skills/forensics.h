// What the dead have to give: Forensic Evaluation and Spirit Speak.
#ifndef RULES_SKILLS_FORENSICS_H
#define RULES_SKILLS_FORENSICS_H

#include "rules/combat/damage.h"
#include "rules/progress/call.h"

// What remains will tell of the last blow.
Demise forensics_demise(const Arena *arena, const Harm *harm);

Outcome forensics_examine(Arena *arena, Body *player, const SkillCall *call);
Outcome forensics_call_spirit(Arena *arena, Body *player, const SkillCall *call);
Outcome forensics_finish_calling(Arena *arena, Body *player, Task *task);

#endif

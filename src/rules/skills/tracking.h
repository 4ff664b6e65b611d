// Tracking: the haunts of creatures far beyond sight, and people near by, hidden or not.
#ifndef RULES_SKILLS_TRACKING_H
#define RULES_SKILLS_TRACKING_H

#include "rules/progress/call.h"

Outcome tracking_use(Arena *arena, Body *player, const SkillCall *call);

#endif

// Snooping and Stealing. Both get only at what lies loose in a backpack, and not into its bags.
#ifndef RULES_SKILLS_THIEVING_H
#define RULES_SKILLS_THIEVING_H

#include "rules/progress/call.h"

Outcome thieving_snoop(Arena *arena, Body *player, const SkillCall *call);
Outcome thieving_steal(Arena *arena, Body *player, const SkillCall *call); // `second` may name what

#endif

// The skills that judge a body or an item, and tell the player in a notice.
#ifndef RULES_SKILLS_LORE_H
#define RULES_SKILLS_LORE_H

#include "rules/progress/call.h"

Outcome lore_of_body(Arena *arena, Body *player, const SkillCall *call);
Outcome lore_of_mind(Arena *arena, Body *player, const SkillCall *call);
Outcome lore_of_arms(Arena *arena, Body *player, const SkillCall *call);
Outcome lore_of_worth(Arena *arena, Body *player, const SkillCall *call);
Outcome lore_of_taste(Arena *arena, Body *player, const SkillCall *call);

#endif

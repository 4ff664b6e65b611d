// Animal Taming, Animal Lore, Herding and Veterinary.
#ifndef RULES_PETS_BEASTCRAFT_H
#define RULES_PETS_BEASTCRAFT_H

#include "rules/progress/call.h"

Outcome beastcraft_tame(Arena *arena, Body *player, const SkillCall *call);
Outcome beastcraft_finish_taming(Arena *arena, Body *player, Task *task);
Outcome beastcraft_judge(Arena *arena, Body *player, const SkillCall *call);
Outcome beastcraft_herd(Arena *arena, Body *player, const SkillCall *call);
Outcome beastcraft_tend(Arena *arena, Body *player, const SkillCall *call);

#endif

// Poisoning: venom on a blade, which anyone can see, or in food and drink, which nobody can.
#ifndef RULES_SKILLS_POISONING_H
#define RULES_SKILLS_POISONING_H

#include "rules/progress/call.h"

Outcome poisoning_use(Arena *arena, Body *player, const SkillCall *call);
Outcome poisoning_finish(Arena *arena, Body *player, Task *task);

const ItemDef *poisoning_venom_of(const Catalog *catalog, const Item *item); // NULL if it is clean
bool poisoning_suits_food(const ItemDef *def);

// For a blow that will land: takes a dose from the weapon in hand. NULL if there is none.
const PowerDef *poisoning_spend_dose(Arena *arena, Body *body);

// Whoever put it there counts as a player, so it does nothing on guarded ground.
void poisoning_swallow(Arena *arena, Body *player, const ItemDef *venom);

#endif

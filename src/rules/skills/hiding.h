// Hiding, Stealth and Detecting Hidden.
#ifndef RULES_SKILLS_HIDING_H
#define RULES_SKILLS_HIDING_H

#include "rules/progress/call.h"

Outcome hiding_hide(Arena *arena, Body *player, const SkillCall *call);
Outcome hiding_sneak(Arena *arena, Body *player, const SkillCall *call);
Outcome hiding_search(Arena *arena, Body *player, const SkillCall *call);
void hiding_undergo_search(Arena *arena, Body *hider, const Effect *search);

void hiding_note_step(Arena *arena, Body *body); // of one that is hidden
void hiding_reveal(Arena *arena, Body *body);    // however it is hidden

#endif

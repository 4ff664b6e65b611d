// What the skills of this folder share: getting at what they are aimed at, and telling of it.
#ifndef RULES_SKILLS_SUBJECT_H
#define RULES_SKILLS_SUBJECT_H

#include "base/text.h"
#include "rules/progress/call.h"

enum {
    SUBJECT_SPREAD = 250, // a deed fails this far below its difficulty, and is sure this far above
    SUBJECT_LORE_LEAST = -250, // even the untrained make something out, one time in five
    SUBJECT_MASTERY = 1000,
};

// The living body that the call is aimed at. If that is NULL, return the outcome: it may take the
// player to the arena that has the body.
Body *subject_body(Arena *arena, Body *player, const SkillCall *call, Outcome *outcome);

bool subject_attempt(Arena *arena, Body *player, const char *skill, int32_t difficulty);

// Rolls a skill of knowing, and on a failure tells the player so.
bool subject_discern(Arena *arena, Body *player, const SkillCall *call);

const char *subject_name(const Body *body); // as others know it
void subject_tell(Arena *arena, const Body *player, const char *format, ...) PRINTF_LIKE(3);

#endif

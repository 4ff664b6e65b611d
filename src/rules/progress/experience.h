// Levels, and the experience that leads to them.
#ifndef RULES_PROGRESS_EXPERIENCE_H
#define RULES_PROGRESS_EXPERIENCE_H

#include "rules/arena.h"

// `cause` is a key for the player's client: a species, a quest, a recipe. A creature gets nothing.
void experience_grant(Arena *arena, Body *body, int32_t amount, const char *cause);

int32_t experience_level_of(const Body *body, const ProgressDef *rules);

// Rewards all who hurt a creature that has just died, wherever they are, and their parties nearby.
void experience_share_kill(Arena *arena, const Body *creature);
void experience_take_share(Arena *arena, Body *body, const Effect *share);

#endif

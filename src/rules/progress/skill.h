// Skills and stats rise by use. Skills are in tenths. Every function takes a creature too, which
// rolls like anyone and learns nothing.
#ifndef RULES_PROGRESS_SKILL_H
#define RULES_PROGRESS_SKILL_H

#include "rules/arena.h"

// Fails at `min` or below and succeeds from `max` up, and neither teaches anything. A skill that
// stands just at `min` fails, but may rise.
bool skill_attempt(Arena *arena, Body *body, const char *key, int32_t min, int32_t max);

// For a skill that aids a deed and has no roll of its own, as Tactics aids a blow.
void skill_exercise(Arena *arena, Body *body, const char *key);

// For a roll that was made elsewhere, with that chance in a thousand.
void skill_learn_from(Arena *arena, Body *body, const char *key, int32_t chance, bool succeeded);

// For a teacher: the tenths by which a player's skill may be raised toward `goal`, and raising it.
int32_t skill_room(const Arena *arena, const Body *player, const char *key, int32_t goal);
void skill_grant(Arena *arena, Body *player, const char *key, int32_t tenths);

#endif

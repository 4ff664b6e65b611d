// Someone who follows a player, across regions and nodes, and whom nothing harms. It is not stored,
// and leaves once it has not seen the player for a minute.
#ifndef RULES_FOLK_ESCORT_H
#define RULES_FOLK_ESCORT_H

#include "rules/arena.h"

// It sets out from there if that is near the player, and else from beside the player. 0 if there is
// no such role, or no id to give it.
Id escort_begin(Arena *arena, const Body *player, const char *role, Place from);

bool escort_is_near(const Arena *arena, const Body *player, Id escort, int32_t tiles);
void escort_end(Arena *arena, const Body *player, Id escort);

void escort_step(Arena *arena, Body *escort);

#endif

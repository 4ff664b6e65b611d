// What follows a killing blow: remains for a creature, waking at the shrine for a player.
#ifndef RULES_COMBAT_DEATH_H
#define RULES_COMBAT_DEATH_H

#include "rules/arena.h"

void death_befall(Arena *arena, Body *body, Demise demise);

// Call each tick for a dead player.
void death_wait_to_wake(Arena *arena, Body *player);

// Brings a dead player back where it lies, with that share of its hits.
void death_revive(Arena *arena, Body *player, int32_t percent);

// Removes the remains whose time is up, with whatever is still in them.
void death_rot_remains(Arena *arena);

Place death_shrine_of(const Arena *arena, const Character *character); // where it would wake

#endif

// A player's turn on the timeline, and its coming and going.
#ifndef RULES_PLAYER_H
#define RULES_PLAYER_H

#include "rules/arena.h"

// Gives a new character its kit, and ends a jump or moves the player off a tile that is blocked.
void player_arrive(Arena *arena, Body *player);

void player_step(Arena *arena, Body *player);

// Saves the player if an item command or its own timer calls for it.
void player_save_if_due(Arena *arena, Body *player);

ItemSpot player_backpack(const Body *player);

#endif

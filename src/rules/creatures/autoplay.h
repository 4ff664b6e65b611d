// A player's character, played by the same tactics as the creatures.
#ifndef RULES_CREATURES_AUTOPLAY_H
#define RULES_CREATURES_AUTOPLAY_H

#include "rules/arena.h"

// Gives it the build's stats, skills, kit and status. What it wore in their place goes into its
// backpack, and what has no room is not made.
void autoplay_outfit(Arena *arena, Body *player, const BuildDef *build);

void autoplay_begin(Body *player, const BuildDef *build); // NULL ends it

// Fights the nearest foe in sight. Call it when the player is ready, and has no other order.
void autoplay_turn(Arena *arena, Body *player);

#endif

// An arena's side of rolling for what a boss leaves.
#ifndef RULES_SOCIAL_SPOILS_H
#define RULES_SOCIAL_SPOILS_H

#include "rules/offices/letter.h"

// Kinds of letter, each with the item and the place where the boss fell.
#define SPOILS_OFFERED "spoils"
#define SPOILS_WON "spoils_won"
#define SPOILS_UNWANTED "spoils_unwanted"

// If two or more of the looter's party are near, sends the best of it to be rolled for.
void spoils_offer(Arena *arena, Id remains);

bool spoils_take_prize(Arena *arena, Body *player, const OpenLetter *letter);
bool spoils_take_back(Arena *arena, Body *nobody, const OpenLetter *letter);

#endif

// Taking quests and getting on with them.
#ifndef RULES_QUESTS_QUESTS_H
#define RULES_QUESTS_QUESTS_H

#include "rules/quests/venture.h"

// Does whatever the player is at the right place to do: accepts, searches, fetches or reports.
Outcome quest_advance(Venture *venture);

void quests_note_kill(Arena *arena, Body *player, const char *species);
void quests_note_craft(Arena *arena, Body *player, const char *recipe);

// Twice a second: stages steps, watches followers, and ends the steps that end on the spot.
void quests_step(Arena *arena);

// Whether the character is of an order that teaches the school, or no order does.
bool quests_may_study(const Catalog *catalog, const Character *character, const char *school);

Outcome command_quest(Arena *arena, Body *player, const ProtoCommand *command);

#endif

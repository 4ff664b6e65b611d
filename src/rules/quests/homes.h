// Where each people's characters begin: before their mentor, who gives the first quest.
#ifndef RULES_QUESTS_HOMES_H
#define RULES_QUESTS_HOMES_H

#include "world/townships.h"

typedef struct Arena Arena;
typedef struct Body Body;

// False in a world that has no mentor for that people. `townships` may be NULL.
bool home_find_start(const Townships *townships, const char *people, Place *start);

// For a new character: whichever home it stands in becomes its own, and where it wakes.
void home_settle(const Arena *arena, Body *player);

#endif

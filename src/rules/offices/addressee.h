// Finding a character by its name, whether it is online or not.
#ifndef RULES_OFFICES_ADDRESSEE_H
#define RULES_OFFICES_ADDRESSEE_H

#include "rules/arena.h"
#include "rules/outcome.h"

// Only the store knows every name, so the command stalls until it has been asked.
Outcome addressee_find(Arena *arena, Body *player, const char *name, Addressee *found);

#endif

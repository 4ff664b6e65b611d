// The `pet` and `pets` commands, and the same orders spoken aloud.
#ifndef RULES_PETS_BIDDING_H
#define RULES_PETS_BIDDING_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome command_pet(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_pets(Arena *arena, Body *player, const ProtoCommand *command);

// "all stay", "Bess follow me". Other words are passed over.
void bidding_overhear(Arena *arena, Body *player, const char *text);

#endif

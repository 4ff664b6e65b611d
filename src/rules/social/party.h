// Parties as an arena knows them, from the gazette. Their one writer is party_office.c.
#ifndef RULES_SOCIAL_PARTY_H
#define RULES_SOCIAL_PARTY_H

#include "rules/arena.h"
#include "rules/outcome.h"

// Each takes any character, wherever it is.
Id party_of(const Arena *arena, Id character);    // 0 if it has none
bool party_joins(const Arena *arena, Id a, Id b); // they are one, or in one party

// Those of the character's party, itself included, who are near enough to share in a kill there.
size_t party_near(const Arena *arena, Id character, Place place, Id out[PROTO_PARTY_MAX]);

Outcome command_party(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_roll(Arena *arena, Body *player, const ProtoCommand *command);

// Tells the player if its party has changed, and the party where and how well the player is.
void party_watch(Arena *arena, Body *player);

#endif

// The commands of those who hold land, and of those who shop on it.
#ifndef RULES_ESTATE_COMMANDS_H
#define RULES_ESTATE_COMMANDS_H

#include "rules/offices/letter.h"
#include "rules/outcome.h"

// founding.c
Outcome command_claim(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_claim_grow(Arena *arena, Body *player, const ProtoCommand *command);
bool founding_hear_ruling(Arena *arena, Body *nobody, const OpenLetter *letter);

// A game master's holding, at once and for nothing, on which building takes no materials. On a
// claim that is there already, it only makes building so.
Outcome founding_by_decree(Arena *arena, Body *player, int32_t radius);

// keeping.c
Outcome command_claims(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_estate(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_claim_pay(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_claim_grant(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_claim_name(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_claim_give(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_claim_abandon(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_lock(Arena *arena, Body *player, const ProtoCommand *command);
Outcome claim_take_name(ProtoClaim *claim, const char *name);

// building.c
Outcome command_build(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_demolish(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_undo(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_deliver(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_blueprint(Arena *arena, Body *player, const ProtoCommand *command);

// stalls.c
Outcome command_stall(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_stall_price(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_stall_buy(Arena *arena, Body *player, const ProtoCommand *command);

#endif

// A player's side of realms: the command, tribute, and what others see of its oath.
#ifndef RULES_REALMS_ENVOY_H
#define RULES_REALMS_ENVOY_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome command_realm(Arena *arena, Body *player, const ProtoCommand *command);
void envoy_watch(Arena *arena, Body *player); // twice a second

void envoy_list(const Arena *arena, const Body *player, ProtoReply *reply); // in listing.c
bool envoy_is_for(const Arena *arena, const Body *player, const ProtoOverture *overture);

#endif

// Tells a player of its quests, and of those on offer in the town where it stands.
#ifndef RULES_QUESTS_LOG_H
#define RULES_QUESTS_LOG_H

#include "rules/arena.h"
#include "rules/outcome.h"

void quests_reply(Arena *arena, Body *player, int64_t seq, bool durable);

Outcome command_quests(Arena *arena, Body *player, const ProtoCommand *command);

#endif

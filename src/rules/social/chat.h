// Speech, and the channels that carry further than the voice.
#ifndef RULES_SOCIAL_CHAT_H
#define RULES_SOCIAL_CHAT_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome command_say(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_chat(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_away(Arena *arena, Body *player, const ProtoCommand *command);

// Every line and emote passes here, and is counted against the limit.
Outcome chat_admit(const Arena *arena, Body *player);

// A line from nobody, for everyone on the shard or in one realm.
void chat_announce(ArenaOutput *out, const char *text);
void chat_tell_realm(ArenaOutput *out, Id realm, const char *text);

void chat_hear(Arena *arena, Body *player, Reader body); // a DISPATCH_CHAT

#endif

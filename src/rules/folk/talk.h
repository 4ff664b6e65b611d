// Conversations. The shard keeps nothing of one: each `talk` names a topic, and is answered with
// words and the topics that may follow. A feature joins in by a row of TALKERS, in talk.c.
#ifndef RULES_FOLK_TALK_H
#define RULES_FOLK_TALK_H

#include "base/error.h"
#include "rules/arena.h"
#include "rules/outcome.h"

// The player is within reach, and in the speaker's arena.
typedef struct Talk {
    Arena *arena;
    Body *player;
    Body *body; // the speaker's
    const KeeperDef *role;
    const Workplace *person; // NULL unless it has a post
    const Township *town;    // where it lives, or else the nearest; NULL if the world has none

    ProtoSpeech speech;
    ARRAY(ProtoTopic) topics;
} Talk;

typedef struct Talker {
    void (*offer)(Talk *talk); // its topics, where a conversation begins or comes back to

    // False if the key is not its own. It must check all that `offer` did. If it offers nothing,
    // the first topics follow; an error in the outcome refuses the command.
    bool (*choose)(Talk *talk, const char *key, Outcome *outcome);
} Talker;

// The kind selects a symbol: "quest", "quest_done", "business", "service", "way" or "chat".
void talk_offer(Talk *talk, const char *key, const char *kind, const char *text);
void talk_say(Talk *talk, const char *text);
void talk_point(Talk *talk, const char *name, Place place); // which the client pins on its map

// Says one of the phrases "TOPIC_SUBJECT", with {town} and {name} filled in. False if there is
// none.
bool talk_recite(Talk *talk, const char *topic, const char *subject);

Outcome command_talk(Arena *arena, Body *player, const ProtoCommand *command);

#endif

// What a character was last told, what it may say next, and the places that it has heard of.
#ifndef SDK_CONVERSATION_H
#define SDK_CONVERSATION_H

#include "proto/reply.h"

enum {
    CONVERSATION_MAX_PINS = 8
};

// Zeroed, nothing has been said.
typedef struct Conversation {
    ProtoSpeech speech;
    ProtoTopic topics[PROTO_TOPICS_MAX];
    size_t topic_count;
    uint32_t turns; // how often anyone has answered

    ProtoSpeech pins[CONVERSATION_MAX_PINS]; // the latest last
    size_t pin_count;

    int chases; // that are left, after someone who walks on
} Conversation;

void conversation_take_reply(Conversation *conversation, const ProtoReply *reply);

#endif

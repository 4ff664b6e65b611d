// The command and lists of a conversation.
#ifndef PROTO_TALK_H
#define PROTO_TALK_H

#include "proto/field.h"

enum {
    PROTO_TOPICS_MAX = 24
};

// clang-format off
// With no key it begins the conversation.
#define PROTO_TALK_FIELDS(F) \
    F(ID,   target, 1, PROTO_ID_MAX,  PROTO_REQUIRED) \
    F(TEXT, key,    0, PROTO_KEY_MAX, PROTO_OPTIONAL)

// `key` is the speaker's role. With a `place`, the words tell of what lies at `x` and `y`.
#define PROTO_SPEECH_FIELDS(F) \
    F(ID,   who,   1, PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(TEXT, name,  0, PROTO_NAME_MAX,       PROTO_REQUIRED) \
    F(TEXT, key,   0, PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, text,  0, PROTO_TEXT_MAX,       PROTO_REQUIRED) \
    F(TEXT, place, 0, PROTO_TOKEN_MAX,      PROTO_OPTIONAL) \
    F(INT,  x,     0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT,  y,     0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL)

// What the player may say next.
#define PROTO_TOPIC_FIELDS(F) \
    F(TEXT, key,  1, PROTO_KEY_MAX,   PROTO_REQUIRED) \
    F(TEXT, kind, 1, PROTO_KEY_MAX,   PROTO_REQUIRED) \
    F(TEXT, text, 0, PROTO_TOKEN_MAX, PROTO_REQUIRED)

typedef struct ProtoSpeech { PROTO_SPEECH_FIELDS(PROTO_MEMBER) } ProtoSpeech;
typedef struct ProtoTopic { PROTO_TOPIC_FIELDS(PROTO_MEMBER) } ProtoTopic;
// clang-format on

#endif

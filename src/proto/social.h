// The commands and lists of chat, parties and contacts.
#ifndef PROTO_SOCIAL_H
#define PROTO_SOCIAL_H

#include "proto/field.h"

enum {
    PROTO_PARTY_MAX = 5,
    PROTO_CONTACTS_MAX = 100, // friends and the ignored together
    PROTO_WHO_MAX = 200,
    PROTO_SPEECH_CHARACTERS = 256,
    PROTO_LINES_PER_SECOND = 5,
};

// clang-format off
// `channel` is "province", "party", "realm", or "whisper" with the name `to`.
#define PROTO_CHAT_FIELDS(F) \
    F(TEXT, channel, 1, PROTO_KEY_MAX,   PROTO_REQUIRED) \
    F(TEXT, text,    1, PROTO_TEXT_MAX,  PROTO_REQUIRED) \
    F(TEXT, to,      0, PROTO_TOKEN_MAX, PROTO_OPTIONAL)

// No text means back.
#define PROTO_AWAY_FIELDS(F) \
    F(TEXT, text, 0, PROTO_TOKEN_MAX, PROTO_OPTIONAL)

// Of `party` and `contacts`. With no deed, each gives its lists.
#define PROTO_DEED_FIELDS(F) \
    F(TEXT, deed, 0, PROTO_KEY_MAX,   PROTO_OPTIONAL) \
    F(TEXT, name, 0, PROTO_TOKEN_MAX, PROTO_OPTIONAL)

#define PROTO_ROLL_FIELDS(F) \
    F(ID,   item,   1, PROTO_ID_MAX,  PROTO_REQUIRED) \
    F(TEXT, choice, 1, PROTO_KEY_MAX, PROTO_REQUIRED)

#define PROTO_PARTY_MEMBER_FIELDS(F) \
    F(ID,   id,     1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,   1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(BOOL, leader, 0, 1,              PROTO_OPTIONAL) \
    F(BOOL, online, 0, 1,              PROTO_OPTIONAL)

// `ms` is the time that is left, here and below.
#define PROTO_INVITATION_FIELDS(F) \
    F(ID,   from, 1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name, 1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(INT,  ms,   0, INT32_MAX,      PROTO_REQUIRED)

// An item that is being rolled for, and one's own choice once it is made.
#define PROTO_PRIZE_FIELDS(F) \
    F(ID,   item,   1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(TEXT, key,    1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  amount, 1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(MAKE, make,   0, 0,                PROTO_OPTIONAL) \
    F(INT,  ms,     0, INT32_MAX,        PROTO_REQUIRED) \
    F(TEXT, choice, 1, PROTO_KEY_MAX,    PROTO_OPTIONAL)

#define PROTO_CONTACT_FIELDS(F) \
    F(ID,   id,      1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,    1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(BOOL, ignored, 0, 1,              PROTO_OPTIONAL) \
    F(BOOL, online,  0, 1,              PROTO_OPTIONAL)

typedef struct ProtoPartyMember { PROTO_PARTY_MEMBER_FIELDS(PROTO_MEMBER) } ProtoPartyMember;
typedef struct ProtoInvitation { PROTO_INVITATION_FIELDS(PROTO_MEMBER) } ProtoInvitation;
typedef struct ProtoPrize { PROTO_PRIZE_FIELDS(PROTO_MEMBER) } ProtoPrize;
typedef struct ProtoContact { PROTO_CONTACT_FIELDS(PROTO_MEMBER) } ProtoContact;
// clang-format on

// Copies what a player wrote without control characters, direction overrides and outer spaces, cut
// to PROTO_SPEECH_CHARACTERS. False if nothing is left.
bool proto_clean_speech(char *out, size_t out_size, const char *text);

#endif

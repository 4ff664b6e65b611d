// The command and lists of quests.
#ifndef PROTO_QUESTS_H
#define PROTO_QUESTS_H

#include "proto/field.h"

#define PROTO_DEED_ADVANCE "advance" // the default
#define PROTO_DEED_ABANDON "abandon"
#define PROTO_DEED_TOPIC "quest:" // begins the key of an answer that advances one

#define PROTO_QUEST_OFFERED "offered"
#define PROTO_QUEST_LOCKED "locked" // it would be offered at a higher level
#define PROTO_QUEST_ACTIVE "active"
#define PROTO_QUEST_READY "ready" // `quest` at x, y ends the step
#define PROTO_QUEST_DONE "done"

// clang-format off
#define PROTO_QUEST_DEED_FIELDS(F) \
    F(TEXT, key,  1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(TEXT, deed, 1, PROTO_KEY_MAX, PROTO_OPTIONAL)

// From `verb` on, a row says what to do next and where. `step` counts from 1.
#define PROTO_QUEST_FIELDS(F) \
    F(TEXT, key,     1, PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, name,    1, PROTO_NAME_MAX,       PROTO_REQUIRED) \
    F(TEXT, kind,    1, PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, state,   1, PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(INT,  xp_level, 0, INT32_MAX,           PROTO_OPTIONAL) \
    F(INT,  step,    0, INT32_MAX,            PROTO_OPTIONAL) \
    F(INT,  steps,   0, INT32_MAX,            PROTO_OPTIONAL) \
    F(TEXT, verb,    1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT, task,    1, PROTO_POINTS_MAX,     PROTO_OPTIONAL) \
    F(TEXT, text,    1, PROTO_TEXT_MAX,       PROTO_OPTIONAL) \
    F(TEXT, hint,    1, PROTO_POINTS_MAX,     PROTO_OPTIONAL) \
    F(INT,  x,       0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT,  y,       0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(TEXT, place,   1, PROTO_TOKEN_MAX,      PROTO_OPTIONAL) \
    F(TEXT, role,    1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT, person,  1, PROTO_NAME_MAX,       PROTO_OPTIONAL) \
    F(TEXT, subject, 1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT, species, 1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT, source,  1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(INT,  have,    0, INT32_MAX,            PROTO_OPTIONAL) \
    F(INT,  need,    0, INT32_MAX,            PROTO_OPTIONAL) \
    F(INT,  xp,      0, INT32_MAX,            PROTO_OPTIONAL)

// What a quest's present step pays this character.
#define PROTO_REWARD_FIELDS(F) \
    F(TEXT, quest,  1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(TEXT, key,    1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  amount, 1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(MAKE, make,   0, 0,                PROTO_OPTIONAL)

#define PROTO_MEMBERSHIP_FIELDS(F) \
    F(TEXT, key, 1, PROTO_KEY_MAX, PROTO_REQUIRED)

typedef struct ProtoQuest { PROTO_QUEST_FIELDS(PROTO_MEMBER) } ProtoQuest;
typedef struct ProtoReward { PROTO_REWARD_FIELDS(PROTO_MEMBER) } ProtoReward;
typedef struct ProtoMembership { PROTO_MEMBERSHIP_FIELDS(PROTO_MEMBER) } ProtoMembership;
// clang-format on

#endif

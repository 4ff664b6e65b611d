// What the gazette holds of who is online, and of parties.
#ifndef RULES_SOCIAL_RECORDS_H
#define RULES_SOCIAL_RECORDS_H

#include "proto/social.h"
#include "rules/offices/gazette.h"

// clang-format off
#define PRESENCE_FIELDS(F) \
    F(ID,   id,   1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name, 1, PROTO_NAME_MAX, PROTO_REQUIRED)

// The members of a party form a ring through `next`, in the order in which they joined.
#define PARTY_MEMBER_FIELDS(F) \
    F(ID,   id,           1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,         1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(ID,   party,        1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   next,         1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(BOOL, leader,       0, 1,              PROTO_OPTIONAL) \
    F(LONG, absent_since, 0, JSON_INT_MAX,   PROTO_OPTIONAL)

// Its id is that of the one who is invited, who has one at a time.
#define INVITATION_FIELDS(F) \
    F(ID,   id,    1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   from,  1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,  1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(LONG, until, 0, JSON_INT_MAX,   PROTO_REQUIRED)

// Its id is the item's, and its place where the boss fell.
#define LOOT_ROLL_FIELDS(F) \
    F(ID,   id,     1,               PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(TEXT, key,    1,               PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(INT,  amount, 1,               PROTO_AMOUNT_MAX,     PROTO_REQUIRED) \
    F(MAKE, make,   0,               0,                    PROTO_OPTIONAL) \
    F(LONG, until,  0,               JSON_INT_MAX,         PROTO_REQUIRED) \
    F(INT,  x,      0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  y,      0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  level,  PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL)

// One for each who may roll, from the start.
#define LOOT_VOTE_FIELDS(F) \
    F(ID,   id,     1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   roll,   1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   voter,  1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,   1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(TEXT, choice, 1, PROTO_KEY_MAX,  PROTO_OPTIONAL)

typedef struct Presence { PRESENCE_FIELDS(PROTO_MEMBER) } Presence;
typedef struct PartyMember { PARTY_MEMBER_FIELDS(PROTO_MEMBER) } PartyMember;
typedef struct Invitation { INVITATION_FIELDS(PROTO_MEMBER) } Invitation;
typedef struct LootRoll { LOOT_ROLL_FIELDS(PROTO_MEMBER) } LootRoll;
typedef struct LootVote { LOOT_VOTE_FIELDS(PROTO_MEMBER) } LootVote;
// clang-format on

// Whoever is online under that name, however it is spaced or cased; else NULL.
const Presence *presence_named(const Gazette *gazette, const char *name);
bool presence_has(const Gazette *gazette, Id character);

typedef struct Fellowship {
    PartyMember members[PROTO_PARTY_MAX]; // the leader first
    size_t count;                         // 0 for one who has no party
} Fellowship;

Fellowship fellowship_of(const Gazette *gazette, Id character);

#endif

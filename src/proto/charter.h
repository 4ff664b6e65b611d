// The command by which a holding is governed as a town, and its answer.
#ifndef PROTO_CHARTER_H
#define PROTO_CHARTER_H

#include "proto/field.h"

// clang-format off
// With no deed it only asks. No `claim` means the one that the character is on.
#define PROTO_CHARTER_ORDER_FIELDS(F) \
    F(ID,   claim, 1, PROTO_ID_MAX,  PROTO_OPTIONAL) \
    F(TEXT, deed,  0, PROTO_KEY_MAX, PROTO_OPTIONAL)

// From `manages` on it is told only to those with more than the right to enter. `horn_ms` is how
// long the horn must wait, and `lure` how near a warband is to coming by itself, in percent.
#define PROTO_CHARTER_FIELDS(F) \
    F(ID,   claim,     1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,      0, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(INT,  tier,      0, 15,             PROTO_REQUIRED) \
    F(INT,  homes,     0, INT32_MAX,      PROTO_REQUIRED) \
    F(INT,  members,   0, INT32_MAX,      PROTO_REQUIRED) \
    F(INT,  victories, 0, INT32_MAX,      PROTO_REQUIRED) \
    F(INT,  guards,    0, INT32_MAX,      PROTO_REQUIRED) \
    F(BOOL, raided,    0, 1,              PROTO_OPTIONAL) \
    F(BOOL, manages,   0, 1,              PROTO_OPTIONAL) \
    F(LONG, coffer,    0, JSON_INT_MAX,   PROTO_OPTIONAL) \
    F(INT,  upkeep,    0, INT32_MAX,      PROTO_OPTIONAL) \
    F(LONG, tithes,    0, JSON_INT_MAX,   PROTO_OPTIONAL) \
    F(INT,  lure,      0, 100,            PROTO_OPTIONAL) \
    F(INT,  horn_ms,   0, INT32_MAX,      PROTO_OPTIONAL)

typedef struct ProtoCharter { PROTO_CHARTER_FIELDS(PROTO_MEMBER) } ProtoCharter;
// clang-format on

#endif

// The `realm` command, and the records of realms: the same in replies, the gazette and the store.
#ifndef PROTO_REALMS_H
#define PROTO_REALMS_H

#include "proto/field.h"

enum {
    PROTO_BANNER_MAX = 0xFFFF, // four choices of four bits; only clients know what they mean
    PROTO_REALM_DAY_MS = 24 * 60 * 60 * 1000,
};

// clang-format off
#define PROTO_A_TIME(F, name) F(LONG, name, 0, JSON_INT_MAX, PROTO_OPTIONAL)

// With no deed it gives the lists below.
#define PROTO_REALM_DEED_FIELDS(F) \
    F(TEXT, deed,   0, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(TEXT, name,   0, PROTO_TOKEN_MAX,  PROTO_OPTIONAL) \
    F(TEXT, key,    0, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(INT,  amount, 0, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(INT,  banner, 0, PROTO_BANNER_MAX, PROTO_OPTIONAL)

// `window_at` is a time within the shard's day, and the two after it are set while it is at war.
// `revision` grows with its pacts. `stance` is only in replies, and `treasury` only in one's own.
#define PROTO_REALM_FIELDS(F) \
    F(ID,   id,        1, PROTO_ID_MAX,       PROTO_REQUIRED) \
    F(TEXT, name,      1, PROTO_NAME_MAX,     PROTO_REQUIRED) \
    F(INT,  banner,    0, PROTO_BANNER_MAX,   PROTO_OPTIONAL) \
    F(ID,   sovereign, 1, PROTO_ID_MAX,       PROTO_REQUIRED) \
    F(TEXT, ruler,     0, PROTO_NAME_MAX,     PROTO_OPTIONAL) \
    F(INT,  members,   0, INT32_MAX,          PROTO_OPTIONAL) \
    F(LONG, treasury,  0, JSON_INT_MAX,       PROTO_OPTIONAL) \
    F(INT,  upkeep,    0, INT32_MAX,          PROTO_OPTIONAL) \
    PROTO_A_TIME(F, paid_until) \
    F(INT,  window_at, 0, PROTO_REALM_DAY_MS, PROTO_OPTIONAL) \
    PROTO_A_TIME(F, opens_at) \
    PROTO_A_TIME(F, closes_at) \
    F(LONG, revision,  0, JSON_INT_MAX,       PROTO_OPTIONAL) \
    F(TEXT, stance,    1, PROTO_KEY_MAX,      PROTO_OPTIONAL)

// A member. `tribute` is the percent that it asks of its vassals, and `dues` what they have paid
// and it has yet to collect. One without a realm has broken an oath, and is `bound_until` then.
#define PROTO_OATH_FIELDS(F) \
    F(ID,   id,       1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,     1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(ID,   realm,    1, PROTO_ID_MAX,   PROTO_OPTIONAL) \
    F(ID,   liege,    1, PROTO_ID_MAX,   PROTO_OPTIONAL) \
    F(TEXT, title,    1, PROTO_KEY_MAX,  PROTO_OPTIONAL) \
    F(TEXT, rank,     1, PROTO_KEY_MAX,  PROTO_OPTIONAL) \
    F(INT,  subjects, 0, INT32_MAX,      PROTO_OPTIONAL) \
    F(INT,  tribute,  0, 100,            PROTO_OPTIONAL) \
    F(LONG, dues,     0, JSON_INT_MAX,   PROTO_OPTIONAL) \
    F(LONG, paid,     0, JSON_INT_MAX,   PROTO_OPTIONAL) \
    PROTO_A_TIME(F, bound_until) \
    PROTO_A_TIME(F, seen_at) \
    F(BOOL, forsaken, 0, 1,              PROTO_OPTIONAL) \
    F(BOOL, online,   0, 1,              PROTO_OPTIONAL)

// A "war", "alliance" or "truce". In a war `first` declared it, for that `aim`.
#define PROTO_PACT_FIELDS(F) \
    F(ID,   id,     1, PROTO_ID_MAX,  PROTO_REQUIRED) \
    F(TEXT, kind,   1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(ID,   first,  1, PROTO_ID_MAX,  PROTO_REQUIRED) \
    F(ID,   second, 1, PROTO_ID_MAX,  PROTO_REQUIRED) \
    F(TEXT, aim,    1, PROTO_KEY_MAX, PROTO_OPTIONAL) \
    PROTO_A_TIME(F, begins_at) \
    PROTO_A_TIME(F, ends_at)

// Between characters, "oath" (to be a vassal) or "summons" (to be the liege); between realms,
// "alliance" or "peace". `name` is that of `from`.
#define PROTO_OVERTURE_FIELDS(F) \
    F(ID,   id,   1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, kind, 1, PROTO_KEY_MAX,  PROTO_REQUIRED) \
    F(ID,   from, 1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   to,   1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name, 1, PROTO_NAME_MAX, PROTO_REQUIRED) \
    F(INT,  tribute, 0, 100,         PROTO_OPTIONAL) \
    PROTO_A_TIME(F, until)

#define PROTO_LEDGER_LINE_FIELDS(F) \
    F(ID,   id,      1,             PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   realm,   1,             PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, kind,    1,             PROTO_KEY_MAX,  PROTO_REQUIRED) \
    F(TEXT, name,    0,             PROTO_NAME_MAX, PROTO_OPTIONAL) \
    F(LONG, gold,    -JSON_INT_MAX, JSON_INT_MAX,   PROTO_REQUIRED) \
    F(LONG, balance, 0,             JSON_INT_MAX,   PROTO_REQUIRED) \
    PROTO_A_TIME(F, at)

// Its id is the province's number, and `seat` the holding by which it is held.
#define PROTO_FIEF_FIELDS(F) \
    F(ID,   id,     1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   realm,  1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   seat,   1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(ID,   holder, 1, PROTO_ID_MAX,   PROTO_REQUIRED) \
    F(TEXT, name,   0, PROTO_NAME_MAX, PROTO_OPTIONAL) \
    PROTO_A_TIME(F, collected_at)

// A holding of a realm's member, for the map.
#define PROTO_SEAT_FIELDS(F) \
    F(ID,   id,    1, PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(TEXT, name,  0, PROTO_NAME_MAX,       PROTO_OPTIONAL) \
    F(ID,   realm, 1, PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(INT,  x,     0, PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  y,     0, PROTO_COORDINATE_MAX, PROTO_REQUIRED)

typedef struct ProtoRealm { PROTO_REALM_FIELDS(PROTO_MEMBER) } ProtoRealm;
typedef struct ProtoOath { PROTO_OATH_FIELDS(PROTO_MEMBER) } ProtoOath;
typedef struct ProtoPact { PROTO_PACT_FIELDS(PROTO_MEMBER) } ProtoPact;
typedef struct ProtoOverture { PROTO_OVERTURE_FIELDS(PROTO_MEMBER) } ProtoOverture;
typedef struct ProtoLedgerLine { PROTO_LEDGER_LINE_FIELDS(PROTO_MEMBER) } ProtoLedgerLine;
typedef struct ProtoFief { PROTO_FIEF_FIELDS(PROTO_MEMBER) } ProtoFief;
typedef struct ProtoSeat { PROTO_SEAT_FIELDS(PROTO_MEMBER) } ProtoSeat;
// clang-format on

typedef enum RankPower {
    RANK_PURSE = 1, // spends the treasury, and takes fiefs
    RANK_SWORD = 2, // makes war, peace and alliances
    RANK_CROWN = 4,
} RankPower;

// A sovereign has all, a "regent" the first two, a "steward" the first and a "marshal" the second.
unsigned proto_oath_powers(const ProtoOath *oath);

bool proto_pact_binds(const ProtoPact *pact, const char *kind, Id a, Id b); // in either order

#endif

// The commands and lists of shops, of trades between players, and of the wallet's journal.
#ifndef PROTO_TRADE_H
#define PROTO_TRADE_H

#include "proto/field.h"

enum {
    PROTO_RATE_SCALE = 10000, // parts of a gold coin, in which a piece's price is given
    PROTO_RATE_AMOUNT_MAX = 10000,
};

#define PROTO_RATE_MAX (INT64_C(1) << 47) // so that no total overflows

// clang-format off
#define PROTO_SHOP_FIELDS(F) \
    F(ID, keeper, 1, PROTO_ID_MAX, PROTO_REQUIRED)

// `limit` is the most gold that the buyer will pay, or the least that the seller will take.
#define PROTO_BUY_FIELDS(F) \
    PROTO_SHOP_FIELDS(F) \
    F(TEXT, key,    1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  amount, 1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(INT,  limit,  1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL)

#define PROTO_SELL_FIELDS(F) \
    PROTO_SHOP_FIELDS(F) \
    F(ID,  item,   1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(INT, amount, 1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(INT, limit,  1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL)

// `work` is "mend", "refine" or "dye".
#define PROTO_COMMISSION_FIELDS(F) \
    PROTO_SHOP_FIELDS(F) \
    F(ID,   item,  1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(TEXT, work,  1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(TEXT, dye,   1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(INT,  limit, 1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL)

// With an item, it is offered at once.
#define PROTO_TRADE_FIELDS(F) \
    F(ID,  target, 1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(ID,  item,   1, PROTO_ID_MAX,     PROTO_OPTIONAL) \
    F(INT, amount, 1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL)

#define PROTO_STAKE_FIELDS(F) \
    F(INT, gold, 0, PROTO_AMOUNT_MAX, PROTO_REQUIRED)

#define PROTO_ACCEPT_FIELDS(F) \
    F(LONG, version, 1, JSON_INT_MAX, PROTO_REQUIRED)

// What a keeper asks for a ware, or with `item` bids for something that is carried. It deals in
// `amount` at most. The first piece is at `price`, and each further one differs by `step`. With
// `work` it is what the keeper asks for doing that to the item. A bid is `strapped` if the keeper
// would take more, but lacks the coin.
#define PROTO_RATE_FIELDS(F) \
    F(TEXT, key,    1,                PROTO_KEY_MAX,          PROTO_REQUIRED) \
    F(ID,   item,   1,                PROTO_ID_MAX,           PROTO_OPTIONAL) \
    F(INT,  amount, 0,                PROTO_RATE_AMOUNT_MAX, PROTO_REQUIRED) \
    F(LONG, price,  0,                PROTO_RATE_MAX,        PROTO_REQUIRED) \
    F(LONG, step,   -PROTO_RATE_MAX, PROTO_RATE_MAX,        PROTO_REQUIRED) \
    F(INT,  index,  0,                1000,                   PROTO_REQUIRED) \
    F(TEXT, work,   1,                PROTO_KEY_MAX,          PROTO_OPTIONAL) \
    F(BOOL, strapped, 0,              1,                      PROTO_OPTIONAL)

#define PROTO_TRADER_FIELDS(F) \
    F(ID,   who,      1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(TEXT, name,     1, PROTO_NAME_MAX,   PROTO_REQUIRED) \
    F(INT,  gold,     0, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(BOOL, accepted, 0, 1,                PROTO_OPTIONAL)

// `gold` came in or went out at `at`, and left `balance`, with what is banked.
#define PROTO_PAYMENT_FIELDS(F) \
    F(LONG, at,      0,             JSON_INT_MAX,     PROTO_REQUIRED) \
    F(TEXT, kind,    1,             PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(LONG, gold,    -JSON_INT_MAX, JSON_INT_MAX,     PROTO_REQUIRED) \
    F(LONG, balance, 0,             JSON_INT_MAX,     PROTO_REQUIRED) \
    F(TEXT, key,     0,             PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(INT,  amount,  0,             PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(TEXT, party,   0,             PROTO_NAME_MAX,   PROTO_OPTIONAL)

typedef struct ProtoRate { PROTO_RATE_FIELDS(PROTO_MEMBER) } ProtoRate;
typedef struct ProtoTrader { PROTO_TRADER_FIELDS(PROTO_MEMBER) } ProtoTrader;
typedef struct ProtoPayment { PROTO_PAYMENT_FIELDS(PROTO_MEMBER) } ProtoPayment;
// clang-format on

// In whole coins, rounded in the keeper's favour. `amount` is within the rate's.
int64_t proto_rate_total(const ProtoRate *rate, int32_t amount);

#endif

// The commands and lists of a town's market.
#ifndef PROTO_MARKET_H
#define PROTO_MARKET_H

#include "proto/field.h"

#define PROTO_SIDE_SELL "sell"
#define PROTO_SIDE_BUY "buy"
#define PROTO_SIDE_KEPT "kept" // it waits for its owner

// clang-format off
#define PROTO_MARKET_FIELDS(F) \
    F(TEXT, key,      1, PROTO_KEY_MAX, PROTO_OPTIONAL) \
    F(TEXT, material, 1, PROTO_KEY_MAX, PROTO_OPTIONAL)

// A price is in gold, for each.
#define PROTO_MARKET_SELL_FIELDS(F) \
    F(ID,  item,   1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(INT, amount, 1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(INT, price,  1, PROTO_AMOUNT_MAX, PROTO_REQUIRED)

#define PROTO_MARKET_BUY_FIELDS(F) \
    F(TEXT, key,      1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  amount,   1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(INT,  price,    1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(TEXT, material, 1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(TEXT, quality,  1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(ID,   order,    1, PROTO_ID_MAX,     PROTO_OPTIONAL)

// No order means all of one's own.
#define PROTO_MARKET_END_FIELDS(F) \
    F(ID, order, 1, PROTO_ID_MAX, PROTO_OPTIONAL)

// The lowest price asked for a key, the highest bid and the last paid; 0 where there is none.
#define PROTO_SUMMARY_FIELDS(F) \
    F(TEXT, key,     1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  ask,     0, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(INT,  bid,     0, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(INT,  last,    0, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(LONG, offered, 0, JSON_INT_MAX,     PROTO_OPTIONAL) \
    F(LONG, wanted,  0, JSON_INT_MAX,     PROTO_OPTIONAL)

// The make of an order to buy is the material and the least quality that it takes.
#define PROTO_ORDER_FIELDS(F) \
    F(ID,   id,     1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(TEXT, side,   1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(TEXT, key,    1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  amount, 1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(INT,  price,  0, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(MAKE, make,   0, 0,                PROTO_OPTIONAL) \
    F(TEXT, label,  1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(TEXT, name,   1, PROTO_NAME_MAX,   PROTO_OPTIONAL) \
    F(LONG, until,  0, JSON_INT_MAX,     PROTO_REQUIRED) \
    F(BOOL, mine,   0, 1,                PROTO_OPTIONAL)

// In the period that began at `time`, `amount` were sold for `gold` in all.
#define PROTO_PRICE_FIELDS(F) \
    F(LONG, time,     0, JSON_INT_MAX,     PROTO_REQUIRED) \
    F(TEXT, material, 1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(INT,  low,      1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(INT,  high,     1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(INT,  last,     1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(LONG, amount,   1, JSON_INT_MAX,     PROTO_REQUIRED) \
    F(LONG, gold,     1, JSON_INT_MAX,     PROTO_REQUIRED)

typedef struct ProtoSummary { PROTO_SUMMARY_FIELDS(PROTO_MEMBER) } ProtoSummary;
typedef struct ProtoOrder { PROTO_ORDER_FIELDS(PROTO_MEMBER) } ProtoOrder;
typedef struct ProtoPrice { PROTO_PRICE_FIELDS(PROTO_MEMBER) } ProtoPrice;
// clang-format on

#endif

// The journal of a character's gold, which is stored with it. See purse.h for how lines are made.
#ifndef RULES_TRADE_WALLET_H
#define RULES_TRADE_WALLET_H

#include "base/array.h"
#include "proto/trade.h"
#include "rules/stored.h"

enum {
    WALLET_MAX_LINES = 50
};

typedef ARRAY(ProtoPayment) Wallet; // oldest first

// One that soon repeats the last is added to it.
void wallet_add(Wallet *wallet, const ProtoPayment *line);

void wallet_write(const Wallet *wallet, JsonWriter *json);
bool wallet_read(Wallet *wallet, JsonValue state, Error *err);

#endif

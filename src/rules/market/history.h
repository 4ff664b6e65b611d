// What has been paid at one market, period by period.
#ifndef RULES_MARKET_HISTORY_H
#define RULES_MARKET_HISTORY_H

#include "base/array.h"
#include "proto/reply.h"
#include "rules/stored.h"

enum {
    HISTORY_PERIODS_PER_WARE = 48, // of those in which it sold
    HISTORY_PERIODS_MAX = 2048,    // of all wares together
};

// A ware is a key in one material. Its period is as clients are told of it.
typedef struct Period {
    char key[KEY_SIZE];
    ProtoPrice paid;
} Period;

typedef ARRAY(Period) History; // in the order of their last sales

typedef struct Sale {
    const char *key, *material;
    int32_t amount, price;
    int64_t period; // when it began
} Sale;

void history_record(History *history, Sale sale);

void history_write(const History *history, JsonWriter *json);
bool history_read(History *history, JsonValue from, Error *err);

#endif

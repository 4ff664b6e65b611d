// What a region's shops have lately sold, bought and given away. Each count runs down by itself,
// and is stored with the region in the commit that raised it.
#ifndef RULES_TRADE_TALLIES_H
#define RULES_TRADE_TALLIES_H

#include "rules/carrier.h"
#include "rules/stored.h"

typedef enum TallyKind {
    TALLY_SOLD,
    TALLY_BOUGHT,
    TALLY_GIVEN,
    TALLY_PAID, // gold, less what has come in
    TALLY_KIND_COUNT
} TallyKind;

typedef struct TallyName {
    Place shop;
    TallyKind kind;
    const char *key;
    int64_t piece_ms; // in which the count falls by one
} TallyName;

typedef struct Tally {
    Place shop;
    TallyKind kind;
    char key[KEY_SIZE];
    int64_t ends_at; // when the count will be back at nothing
} Tally;

typedef struct Tallies {
    ARRAY(Tally) list;
    bool unsaved;
} Tallies;

int32_t tallies_count(const Tallies *tallies, TallyName name, int64_t now);
void tallies_add(Tallies *tallies, TallyName name, int32_t count, int64_t now); // or takes away

void tallies_write(const Tallies *tallies, JsonWriter *json);
bool tallies_read(Tallies *tallies, JsonValue state, Error *err);
void tallies_carry(Carrier carrier, Tallies *tallies);

#endif

// A town square without a shard round it: one arena, the post office and a market, and between them
// a store that knows only what their commits have told it. Parcels take their time, in any order.
#ifndef TESTS_RULES_BAZAAR_H
#define TESTS_RULES_BAZAAR_H

#include "base/rng.h"
#include "rules/offices/office.h"
#include "store/records.h"
#include "trials/ring.h"

enum {
    BAZAAR_PLAYERS = 4
};

typedef struct Bazaar {
    Ring *ring;
    Body *players[BAZAAR_PLAYERS]; // game masters, within reach of a clerk, two shops and a bank
    Office *offices[OFFICE_KIND_COUNT];
    StoreContents stored; // in no order
    Rng rng;
    int64_t seq;
    bool answered;
    ProtoError error;
} Bazaar;

Bazaar *bazaar_create(const Catalog *catalog, uint64_t seed);
void bazaar_destroy(Bazaar *bazaar);

void bazaar_deliver_some(Bazaar *bazaar);
ProtoError bazaar_ask(Bazaar *bazaar, Body *player, ProtoCommand command); // ticks until the reply
void bazaar_reload(Bazaar *bazaar, OfficeKind kind);                       // from the store

// Fails the test unless the audit balances, and every owner holds just what the store says.
void bazaar_audit(const Bazaar *bazaar);

#endif

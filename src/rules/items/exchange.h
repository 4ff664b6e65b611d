// Several changes to items as one: all of them happen, or none does.
#ifndef RULES_ITEMS_EXCHANGE_H
#define RULES_ITEMS_EXCHANGE_H

#include "rules/items/transfer.h"

// What is at hand has that key and is in a bag: not worn, not banked, and not holding anything.
int64_t item_count(const Holdings *holdings, const char *key);
int64_t item_count_unbound(const Holdings *holdings, const char *key);

// Carried anywhere, worn first; NULL if there is none.
const Item *item_find_carried(const Holdings *holdings, const char *key);

typedef struct ItemNeed {
    const char *key; // of what is at hand; plain ones go first
    int32_t amount;
    Id id;        // in place of a key: part or all of that item, with its contents
    bool unbound; // with a key: pass over what is soulbound
} ItemNeed;

typedef struct Exchange {
    const ItemNeed *takes;
    size_t take_count;
    const Item *makes; // models
    size_t make_count;
    ItemSpot into;      // in any holdings
    const char *reason; // a literal, for the ledger
    bool rehearsal;     // only says what would come of it
    Id *made;           // optional: the last stack made
    bool wrought;       // what is made of anything soulbound is bound likewise
} Exchange;

// Room is judged once the takes are gone. PROTO_ERROR_NOT_FOUND if there is too little to take.
ProtoError item_exchange(ItemBook *book, Holdings *from, const Exchange *exchange);

// For any other series of transfers, creations and parcels in one or two holdings:
//
//     ItemAttempt attempt = item_attempt_begin(book, mine, yours);
//     ProtoError refusal = item_transfer(...);
//     refusal = refusal ? refusal : item_transfer(...);
//     item_attempt_end(&attempt, !refusal);
typedef struct ItemAttempt {
    ItemBook *book;
    ItemBook before; // for its ids and counts alone
    Holdings *holdings[2];
    Holdings copies[2];
} ItemAttempt;

ItemAttempt item_attempt_begin(ItemBook *book, Holdings *first, Holdings *second); // second or NULL
void item_attempt_end(ItemAttempt *attempt, bool keep); // either way, pointers to items are stale

#endif

// One side of a deal, and the holdings that it draws on.
#ifndef RULES_TRADE_OFFERS_H
#define RULES_TRADE_OFFERS_H

#include "proto/reply.h"
#include "rules/items/item.h"
#include "rules/outcome.h"

enum {
    OFFER_MAX_LINES = 16
};

typedef struct OfferLine {
    Id item; // with its contents
    int32_t amount;
} OfferLine;

typedef struct Offer {
    Id who;
    OfferLine lines[OFFER_MAX_LINES];
    int32_t line_count;
    int32_t gold;
    uint64_t print; // offer_print, as the other side was last told of it
    bool accepted;
} Offer;

// An amount of 0 is all of it. It replaces any line for that item; coins add to the gold.
Outcome offer_add(Offer *offer, const Holdings *holdings, Id id, int32_t amount);
Outcome offer_retract(Offer *offer, Id item);
Outcome offer_stake(Offer *offer, const Holdings *holdings, int64_t gold);

void offer_prune(Offer *offer, const Holdings *holdings); // to what can still be given

// How much of an item it gives, by a line of its own or within another; 0 if none.
int32_t offer_amount_of(const Offer *offer, const Holdings *holdings, const Item *item);

// As the other side is told of it: what has a line of its own lies in its giver.
ProtoItem offer_listing(const Offer *offer, const Holdings *holdings, const Item *item,
                        const Catalog *catalog);

// Changes with anything about what it gives, down to the wear on a thing in a bag.
uint64_t offer_print(const Offer *offer, const Holdings *holdings);

#endif

// Trades between two players. Both are in one arena for as long as a deal is open, so it closes in
// one commit. An offer only names things that stay in their owner's pack until then: nothing is
// held in between, and a deal that is lost with a connection or a node has changed nothing.
#ifndef RULES_TRADE_DEALS_H
#define RULES_TRADE_DEALS_H

#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/trade/offers.h"

typedef struct Deal {
    Offer offers[2];
    int64_t version; // no two states of any deal in the region have the same
    int64_t touched_at;
} Deal;

typedef struct Deals {
    ARRAY(Deal) list;
    int64_t last_version;
} Deals;

// NULL unless the player has one open. The pointer lasts until a deal opens or ends.
Deal *deals_find(const Arena *arena, Id player);
Deal *deals_current(Arena *arena, Id player); // likewise, but first ends or reviews it as is due
Deal *deals_open(Arena *arena, const Body *opener, const Body *partner);
void deals_leave(Arena *arena, Id player, const char *how); // ends the one that it has, if any

Outcome deals_check_reach(const Arena *arena, Place one, Place other);

// Takes out of both offers what can no longer be given. If either then gives anything else than it
// did, the deal has a new version and nobody has accepted it.
void deals_review(Arena *arena, Deal *deal);

// Once both have, it is carried out and ends; if it cannot be, it stays open with a new version.
Outcome deals_accept(Arena *arena, Deal *deal, Id player);

void deals_step(Arena *arena); // after the bodies have had their turns
void deals_carry(Carrier carrier, Deals *deals);

#endif

// The inside of one town's market, which is an office. Every item that it holds is the escrow of
// one order, or one lot that waits for its owner.
//
//   market    taking orders in, ending them, and what is stored
//   matching  filling them              listing  what a visitor is told
//   clerk     a player's side           docket   the labels that pass between the two
#ifndef RULES_MARKET_MARKET_H
#define RULES_MARKET_MARKET_H

#include "rules/market/docket.h"
#include "rules/market/history.h"
#include "rules/offices/office_state.h"

enum {
    MARKET_ITEMS_MAX = GROUND_MAX_ITEMS * 3 / 4, // for a new order; the rest is room for lots
    MARKET_IDS_PER_DEAL = 9,                     // the most that a fill and its aftermath take
};

// A lot is one too, of the kind DOCKET_KEEP.
typedef struct MarketOrder {
    Id id;
    Docket terms; // its amount is what is left
    Id escrow;    // the goods, or coin enough for all that is left
    int64_t ends_at;
    bool fresh; // it has yet to be tried against the others, and is not on show
} MarketOrder;

typedef ARRAY(MarketOrder) MarketOrders;

typedef struct Market {
    Office office;
    MarketOrders orders; // in order of arrival
    MarketOrders lots;
    History history;
} Market;

const Item *market_escrow(const Market *market, const MarketOrder *order); // NULL once it is spent
bool market_has_ids(const Market *market);                                 // for one deal

// Each takes ids, and cannot fail. An amount of 0 is all of it.
void market_send(Market *market, Docket docket, DocketKind kind, Id item, int32_t amount);
void market_keep(Market *market, const Docket *owner, Id item, int32_t amount);

// matching.c: fills fresh orders, oldest first, for as long as one tick allows.
void market_match(Market *market);

// listing.c
void market_list(const Market *market, Id visitor, const ProtoMarket *asked, ProtoReply *reply);

#endif

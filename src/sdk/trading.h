// What a character knows of the shop that it is in, the trade that it has open, and its wallet.
// Each is asked for again when an event says that it has changed.
#ifndef SDK_TRADING_H
#define SDK_TRADING_H

#include "sdk/live_view.h"
#include "sdk/session.h"

typedef struct Counter {
    Id keeper;       // 0 when it is at none
    uint32_t visits; // how often a keeper has answered a visit
    ARRAY(ProtoRate) rates;
    int64_t asks_at; // shelves fill, and others buy, without a word
} Counter;

typedef struct Bargain {
    int64_t version;        // 0 while none is open
    int64_t changed_at;     // when the other's offer last did, on the player's clock
    ProtoTrader traders[2]; // its own first
    ItemList items;         // what lies directly in a trader has a line of that offer
    bool stale;
} Bargain;

// Zeroed, it knows nothing.
typedef struct Trading {
    Counter counter;
    Bargain bargain;
    ARRAY(ProtoPayment) payments; // oldest first
    int64_t payments_time;        // the shard's, when it listed them
    int64_t payments_heard_at;    // and the player's
    bool follows_wallet, wallet_known;
    int64_t wallet_asks_at;
    bool asking[PROTO_COMMAND_COUNT]; // on its own account
} Trading;

void trading_free(Trading *trading);
void trading_take_update(Trading *trading, const ProtoMessage *update, int64_t now);

// True if it asked on its own account, so that a refusal is nobody's business.
bool trading_take_reply(Trading *trading, const ProtoCommand *command, const ProtoReply *reply,
                        int64_t now);
void trading_ask(Trading *trading, Session *session, int64_t now); // for whatever is due

// A ware by its key, or with an `item` the bid for that. NULL if there is none.
const ProtoRate *counter_rate(const Counter *counter, const char *key, Id item);

#endif

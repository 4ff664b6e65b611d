// A town's market as the shard last told it, and when to ask again.
#ifndef SDK_MARKET_VIEW_H
#define SDK_MARKET_VIEW_H

#include "base/array.h"
#include "proto/command.h"
#include "proto/reply.h"

// A zeroed view is empty. Times are the player's clock's, in milliseconds.
typedef struct MarketView {
    ProtoMarket ware; // that the orders and prices are of
    ARRAY(ProtoSummary) summaries;
    ARRAY(ProtoOrder) orders; // and all of the character's own
    ARRAY(ProtoPrice) prices;
    bool known;
    ProtoError refusal; // of the last look

    bool asking;
    int64_t told_at, eager_until;
} MarketView;

void market_view_free(MarketView *view); // and zeroes it

bool market_view_shows(const MarketView *view, const ProtoMarket *ware);

// Send `market` and set `asking` if so.
bool market_view_is_due(const MarketView *view, const ProtoMarket *ware, int64_t now);

// For every reply. True if nobody else need hear of it.
bool market_view_take_reply(MarketView *view, const ProtoCommand *command, const ProtoReply *reply,
                            int64_t now);

#endif

#include "sdk/market_view.h"

#include "base/text.h"

enum {
    INTERVAL_MS = 2000,
    EAGER_INTERVAL_MS = 300, // while an order of one's own is on its way
    EAGER_MS = 2500,
};

void market_view_free(MarketView *view)
{
    ARRAY_FREE(&view->summaries);
    ARRAY_FREE(&view->orders);
    ARRAY_FREE(&view->prices);
    *view = (MarketView){0};
}

bool market_view_shows(const MarketView *view, const ProtoMarket *ware)
{
    return view->known && text_equal(view->ware.key, ware->key) &&
           text_equal(view->ware.material, ware->material);
}

bool market_view_is_due(const MarketView *view, const ProtoMarket *ware, int64_t now)
{
    if (view->asking)
        return false;
    if (!view->refusal && !market_view_shows(view, ware))
        return true;
    return now >= view->told_at + (now < view->eager_until ? EAGER_INTERVAL_MS : INTERVAL_MS);
}

static void take_lists(MarketView *view, const ProtoReply *reply)
{
    view->summaries.count = view->orders.count = view->prices.count = 0;
    for (size_t i = 0; i < reply->summary_count; i++)
        ARRAY_PUSH(&view->summaries, reply->summaries[i]);
    for (size_t i = 0; i < reply->order_count; i++)
        ARRAY_PUSH(&view->orders, reply->orders[i]);
    for (size_t i = 0; i < reply->price_count; i++)
        ARRAY_PUSH(&view->prices, reply->prices[i]);
}

bool market_view_take_reply(MarketView *view, const ProtoCommand *command, const ProtoReply *reply,
                            int64_t now)
{
    ProtoCommandType type = command->type;
    if (type == PROTO_COMMAND_MARKET_SELL || type == PROTO_COMMAND_MARKET_BUY ||
        type == PROTO_COMMAND_MARKET_CANCEL || type == PROTO_COMMAND_MARKET_COLLECT)
        view->eager_until = now + EAGER_MS;
    if (type != PROTO_COMMAND_MARKET || !view->asking)
        return type == PROTO_COMMAND_MARKET;
    view->asking = false;
    view->told_at = now;
    view->refusal = reply->error;
    if (!reply->error) {
        view->known = true;
        view->ware = command->market;
        take_lists(view, reply);
    }
    return true;
}

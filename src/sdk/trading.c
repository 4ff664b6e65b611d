#include "sdk/trading.h"

#include "base/maths.h"
#include "base/text.h"

enum {
    COUNTER_REFRESH_MS = 5000,
    SOON_MS = 300, // so that a run of changes costs one question
};

void trading_free(Trading *trading)
{
    ARRAY_FREE(&trading->counter.rates);
    ARRAY_FREE(&trading->bargain.items);
    ARRAY_FREE(&trading->payments);
}

static void take_deal_event(Bargain *bargain, const ProtoEvent *event)
{
    bargain->stale = text_equal(event->how, "opened") || text_equal(event->how, "changed") ||
                     text_equal(event->how, "accepted");
    if (!bargain->stale)
        bargain->version = 0;
}

void trading_take_update(Trading *trading, const ProtoMessage *update, int64_t now)
{
    if (update->type == PROTO_MESSAGE_SNAPSHOT) {
        trading->bargain.stale = trading->bargain.version != 0;
        trading->wallet_known = false;
    }
    for (const ProtoEvent *event = update->events;
         event && event < update->events + update->event_count; event++) {
        if (event->type == PROTO_EVENT_DEAL)
            take_deal_event(&trading->bargain, event);
        if (event->type == PROTO_EVENT_HELD)
            trading->counter.asks_at = MIN(trading->counter.asks_at, now + SOON_MS);
        if (event->type == PROTO_EVENT_DEAL ||
            (event->type == PROTO_EVENT_HELD && text_equal(event->key, "gold")))
            trading->wallet_known = false;
    }
}

static void take_rates(Counter *counter, const ProtoReply *reply, int64_t now)
{
    counter->rates.count = 0;
    for (size_t i = 0; i < MIN(reply->rate_count, LIVE_VIEW_MAX_ITEMS); i++)
        ARRAY_PUSH(&counter->rates, reply->rates[i]);
    counter->asks_at = now + COUNTER_REFRESH_MS;
}

static void take_bargain(Bargain *bargain, const ProtoReply *reply, bool by_other, int64_t now)
{
    if (reply->version != bargain->version && (by_other || !bargain->version))
        bargain->changed_at = now;
    bargain->version = reply->version;
    bargain->traders[0] = reply->traders[0];
    bargain->traders[1] = reply->traders[1];
    item_list_replace(&bargain->items, reply->items, reply->item_count);
}

static void take_payments(Trading *trading, const ProtoReply *reply, int64_t now)
{
    trading->payments.count = 0;
    for (size_t i = 0; i < MIN(reply->payment_count, LIVE_VIEW_MAX_ITEMS); i++)
        ARRAY_PUSH(&trading->payments, reply->payments[i]);
    trading->payments_time = reply->time;
    trading->payments_heard_at = now;
}

bool trading_take_reply(Trading *trading, const ProtoCommand *command, const ProtoReply *reply,
                        int64_t now)
{
    Counter *counter = &trading->counter;
    ProtoCommandType type = command->type;
    bool unbidden = trading->asking[type];
    trading->asking[type] = false;
    if (type == PROTO_COMMAND_SHOP && !unbidden && !reply->error) {
        counter->keeper = command->shop.keeper;
        counter->visits++;
    } else if (type == PROTO_COMMAND_SHOP && reply->error) {
        counter->keeper = 0;
    } else if ((type == PROTO_COMMAND_BUY || type == PROTO_COMMAND_SELL ||
                type == PROTO_COMMAND_COMMISSION) &&
               reply->error) {
        counter->asks_at = now;
    } else if (type == PROTO_COMMAND_ACCEPT && reply->error) {
        trading->bargain.stale = true;
    } else if (type == PROTO_COMMAND_DECLINE ||
               (type == PROTO_COMMAND_DEAL && reply->error == PROTO_ERROR_BAD_STATE)) {
        trading->bargain.version = 0;
        return true;
    }
    if (reply->has_rates)
        take_rates(counter, reply, now);
    if (reply->trader_count == 2)
        take_bargain(&trading->bargain, reply, type == PROTO_COMMAND_DEAL, now);
    if (reply->has_payments)
        take_payments(trading, reply, now);
    return unbidden;
}

static bool ask(Trading *trading, Session *session, ProtoCommand command)
{
    if (trading->asking[command.type])
        return false;
    return trading->asking[command.type] = session_send(session, &command);
}

void trading_ask(Trading *trading, Session *session, int64_t now)
{
    Counter *counter = &trading->counter;
    // A keeper in the next region would draw the character out of its trade.
    if (counter->keeper && !trading->bargain.version && now >= counter->asks_at &&
        ask(trading, session, (ProtoCommand){PROTO_COMMAND_SHOP, .shop = {counter->keeper}}))
        counter->asks_at = now + COUNTER_REFRESH_MS;
    if (trading->bargain.stale && ask(trading, session, (ProtoCommand){PROTO_COMMAND_DEAL}))
        trading->bargain.stale = false;
    if (trading->follows_wallet && !trading->wallet_known && now >= trading->wallet_asks_at &&
        ask(trading, session, (ProtoCommand){PROTO_COMMAND_WALLET})) {
        trading->wallet_known = true;
        trading->wallet_asks_at = now + SOON_MS;
    }
}

const ProtoRate *counter_rate(const Counter *counter, const char *key, Id item)
{
    ARRAY_FOR_EACH (const ProtoRate, rate, &counter->rates)
        if (rate->item == item && !rate->work[0] && (item || text_equal(rate->key, key)))
            return rate;
    return NULL;
}

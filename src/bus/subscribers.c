#include "bus/subscribers.h"

#include "base/memory.h"
#include "base/text.h"

BusSubscription *subscribers_add(Subscribers *subscribers, const char *subject, BusHandler handler,
                                 void *context)
{
    BusSubscription *subscription = MEMORY_NEW(BusSubscription);
    TEXT_COPY(subscription->subject, subject);
    subscription->handler = handler;
    subscription->context = context;
    subscription->serial = ++subscribers->newest;
    ARRAY_PUSH(&subscribers->list, subscription);
    return subscription;
}

void subscribers_remove(Subscribers *subscribers, BusSubscription *subscription)
{
    for (size_t i = 0; i < subscribers->list.count; i++) {
        if (subscribers->list.items[i] == subscription) {
            ARRAY_REMOVE(&subscribers->list, i);
            break;
        }
    }
    free(subscription);
}

void subscribers_free(Subscribers *subscribers)
{
    ASSERT(subscribers->list.count == 0);
    ARRAY_FREE(&subscribers->list);
}

// Looked up afresh for each delivery, since a handler may change the list.
static const BusSubscription *next_of(const Subscribers *subscribers, const char *subject,
                                      uint64_t after_serial)
{
    for (size_t i = 0; i < subscribers->list.count; i++) {
        const BusSubscription *subscription = subscribers->list.items[i];
        if (subscription->serial > after_serial && text_equal(subscription->subject, subject))
            return subscription;
    }
    return NULL;
}

void subscribers_deliver(const Subscribers *subscribers, uint64_t newest, const char *subject,
                         Reader message)
{
    const BusSubscription *next = next_of(subscribers, subject, 0);
    while (next && next->serial <= newest) {
        uint64_t served = next->serial;
        next->handler(next->context, message);
        next = next_of(subscribers, subject, served);
    }
}

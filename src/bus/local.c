#include "bus/local.h"

#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "bus/backend.h"

struct BusSubscription {
    char subject[BUS_SUBJECT_SIZE];
    BusHandler handler;
    void *context;
    uint64_t serial;
};

typedef struct Message {
    struct Message *next;
    char subject[BUS_SUBJECT_SIZE];
    uint64_t serial;
    int64_t due_ms;
    size_t size;
    uint8_t bytes[];
} Message;

typedef struct LocalBus {
    Bus bus;
    ARRAY(BusSubscription *) subscriptions; // by rising serial
    Message *first, *last;
    uint64_t last_serial; // orders subscriptions and messages among each other
    BusFaults faults;
    Rng rng;
} LocalBus;

static void local_destroy(Bus *bus)
{
    LocalBus *local = (LocalBus *)bus;
    ASSERT(local->subscriptions.count == 0);
    for (Message *message; (message = local->first); free(message))
        local->first = message->next;
    ARRAY_FREE(&local->subscriptions);
    free(local);
}

static BusSubscription *local_subscribe(Bus *bus, const char *subject, BusHandler handler,
                                        void *context)
{
    LocalBus *local = (LocalBus *)bus;
    BusSubscription *subscription = MEMORY_NEW(BusSubscription);
    TEXT_COPY(subscription->subject, subject);
    subscription->handler = handler;
    subscription->context = context;
    subscription->serial = ++local->last_serial;
    ARRAY_PUSH(&local->subscriptions, subscription);
    return subscription;
}

static void local_unsubscribe(Bus *bus, BusSubscription *subscription)
{
    LocalBus *local = (LocalBus *)bus;
    for (size_t i = 0; i < local->subscriptions.count; i++) {
        if (local->subscriptions.items[i] == subscription) {
            ARRAY_REMOVE(&local->subscriptions, i);
            break;
        }
    }
    free(subscription);
}

static void local_publish(Bus *bus, const char *subject, const void *bytes, size_t size)
{
    LocalBus *local = (LocalBus *)bus;
    const BusFaults *faults = &local->faults;
    if (faults->lost_percent > 0 && rng_chance(&local->rng, faults->lost_percent, 100))
        return;

    Message *message = memory_alloc(1, sizeof(Message) + size);
    TEXT_COPY(message->subject, subject);
    message->serial = ++local->last_serial;
    message->due_ms = INT64_MIN;
    if (faults->max_delay_ms > 0)
        message->due_ms =
            clock_now_ms(faults->clock) + rng_range(&local->rng, 0, faults->max_delay_ms);
    message->size = size;
    if (size > 0)
        memcpy(message->bytes, bytes, size);

    *(local->first ? &local->last->next : &local->first) = message;
    local->last = message;
}

// Looked up afresh for each delivery, since a handler may change the subscriptions.
static const BusSubscription *next_subscriber(const LocalBus *local, const Message *message,
                                              uint64_t after_serial)
{
    for (size_t i = 0; i < local->subscriptions.count; i++) {
        const BusSubscription *subscription = local->subscriptions.items[i];
        if (subscription->serial > after_serial && subscription->serial < message->serial &&
            text_equal(subscription->subject, message->subject))
            return subscription;
    }
    return NULL;
}

static void deliver(const LocalBus *local, const Message *message)
{
    uint64_t served = 0;
    for (const BusSubscription *next; (next = next_subscriber(local, message, served));) {
        served = next->serial;
        next->handler(next->context, reader_over(message->bytes, message->size));
    }
}

static bool is_due(const LocalBus *local, const Message *message)
{
    return local->faults.max_delay_ms == 0 || message->due_ms <= clock_now_ms(local->faults.clock);
}

static void local_poll(Bus *bus)
{
    LocalBus *local = (LocalBus *)bus;
    for (Message *message; (message = local->first) && is_due(local, message); free(message)) {
        local->first = message->next;
        deliver(local, message);
    }
}

static const BusMethods LOCAL_METHODS = {
    .destroy = local_destroy,
    .subscribe = local_subscribe,
    .unsubscribe = local_unsubscribe,
    .publish = local_publish,
    .poll = local_poll,
};

Bus *bus_local_create(void)
{
    LocalBus *local = MEMORY_NEW(LocalBus);
    local->bus.methods = &LOCAL_METHODS;
    return &local->bus;
}

void bus_local_set_faults(Bus *bus, BusFaults faults)
{
    ASSERT(bus->methods == &LOCAL_METHODS);
    LocalBus *local = (LocalBus *)bus;
    local->faults = faults;
    local->rng = rng_seeded(faults.seed);
}

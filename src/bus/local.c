#include "bus/local.h"

#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "bus/backend.h"
#include "bus/subscribers.h"

typedef struct Message {
    struct Message *next;
    char subject[BUS_SUBJECT_SIZE];
    uint64_t newest_subscriber; // when it was published
    int64_t due_ms;
    size_t size;
    uint8_t bytes[];
} Message;

typedef struct LocalBus {
    Bus bus;
    Subscribers subscribers;
    Message *first, *last;
    BusFaults faults;
    Rng rng;
} LocalBus;

static void local_destroy(Bus *bus)
{
    LocalBus *local = (LocalBus *)bus;
    for (Message *message; (message = local->first); free(message))
        local->first = message->next;
    subscribers_free(&local->subscribers);
    free(local);
}

static BusSubscription *local_subscribe(Bus *bus, const char *subject, BusHandler handler,
                                        void *context)
{
    return subscribers_add(&((LocalBus *)bus)->subscribers, subject, handler, context);
}

static void local_unsubscribe(Bus *bus, BusSubscription *subscription)
{
    subscribers_remove(&((LocalBus *)bus)->subscribers, subscription);
}

static void local_publish(Bus *bus, const char *subject, const void *bytes, size_t size)
{
    LocalBus *local = (LocalBus *)bus;
    const BusFaults *faults = &local->faults;
    if (faults->lost_percent > 0 && rng_chance(&local->rng, faults->lost_percent, 100))
        return;

    Message *message = memory_alloc(1, sizeof(Message) + size);
    TEXT_COPY(message->subject, subject);
    message->newest_subscriber = local->subscribers.newest;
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

static bool is_due(const LocalBus *local, const Message *message)
{
    return local->faults.max_delay_ms == 0 || message->due_ms <= clock_now_ms(local->faults.clock);
}

static void local_poll(Bus *bus)
{
    LocalBus *local = (LocalBus *)bus;
    for (Message *message; (message = local->first) && is_due(local, message); free(message)) {
        local->first = message->next;
        subscribers_deliver(&local->subscribers, message->newest_subscriber, message->subject,
                            reader_over(message->bytes, message->size));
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

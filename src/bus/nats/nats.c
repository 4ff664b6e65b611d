#include "bus/nats.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"
#include "bus/backend.h"
#include "bus/nats/address.h"
#include "bus/nats/line.h"
#include "bus/nats/parts.h"

struct BusSubscription {
    char subject[BUS_SUBJECT_SIZE];
    BusHandler handler;
    void *context;
    uint64_t serial;
};

typedef struct NatsBus {
    Bus bus;
    Line *line;
    Joiner joiner;
    ARRAY(BusSubscription *) subscriptions; // by rising serial
    uint64_t last_serial;
} NatsBus;

static void nats_destroy(Bus *bus)
{
    NatsBus *nats = (NatsBus *)bus;
    ASSERT(nats->subscriptions.count == 0);
    line_close(nats->line);
    joiner_free(&nats->joiner);
    ARRAY_FREE(&nats->subscriptions);
    free(nats);
}

static BusSubscription *nats_subscribe(Bus *bus, const char *subject, BusHandler handler,
                                       void *context)
{
    NatsBus *nats = (NatsBus *)bus;
    BusSubscription *subscription = MEMORY_NEW(BusSubscription);
    *subscription =
        (BusSubscription){.handler = handler, .context = context, .serial = ++nats->last_serial};
    TEXT_COPY(subscription->subject, subject);
    ARRAY_PUSH(&nats->subscriptions, subscription);
    line_listen(nats->line, subject);
    return subscription;
}

static void nats_unsubscribe(Bus *bus, BusSubscription *subscription)
{
    NatsBus *nats = (NatsBus *)bus;
    size_t index = 0;
    while (nats->subscriptions.items[index] != subscription)
        index++;
    ARRAY_REMOVE(&nats->subscriptions, index);
    line_stop_listening(nats->line, subscription->subject);
    free(subscription);
}

static void nats_publish(Bus *bus, const char *subject, const void *bytes, size_t size)
{
    line_send(((NatsBus *)bus)->line, subject, bytes, size);
}

// Looked up afresh for each delivery, since a handler may change the subscriptions.
static const BusSubscription *next_subscriber(const NatsBus *nats, const char *subject,
                                              uint64_t after_serial)
{
    for (size_t i = 0; i < nats->subscriptions.count; i++) {
        const BusSubscription *subscription = nats->subscriptions.items[i];
        if (subscription->serial > after_serial && text_equal(subscription->subject, subject))
            return subscription;
    }
    return NULL;
}

static void nats_poll(Bus *bus)
{
    NatsBus *nats = (NatsBus *)bus;
    Letters letters = line_collect(nats->line);
    uint64_t newest = nats->last_serial; // later subscribers came after these letters
    for (Letter *letter; (letter = letters_pop(&letters)); free(letter)) {
        Reader message;
        if (!parts_join(&nats->joiner, reader_over(letter->bytes, letter->size), &message))
            continue;
        const BusSubscription *next = next_subscriber(nats, letter->subject, 0);
        while (next && next->serial <= newest) {
            uint64_t served = next->serial;
            next->handler(next->context, message);
            next = next_subscriber(nats, letter->subject, served);
        }
    }
}

static const BusMethods NATS_METHODS = {
    .destroy = nats_destroy,
    .subscribe = nats_subscribe,
    .unsubscribe = nats_unsubscribe,
    .publish = nats_publish,
    .poll = nats_poll,
};

bool bus_nats_check_url(const char *url, Error *err)
{
    NatsAddress address;
    return nats_address_parse(url, &address, err);
}

Bus *bus_nats_create(const BusNatsDesc *desc, Error *err)
{
    Line *line = line_open(desc, err);
    if (!line)
        return NULL;
    NatsBus *nats = MEMORY_NEW(NatsBus);
    nats->bus.methods = &NATS_METHODS;
    nats->line = line;
    return &nats->bus;
}

BusNatsStatus bus_nats_status(const Bus *bus)
{
    ASSERT(bus->methods == &NATS_METHODS);
    return line_status(((const NatsBus *)bus)->line);
}

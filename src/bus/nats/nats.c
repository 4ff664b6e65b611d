#include "bus/nats.h"

#include "base/memory.h"
#include "bus/backend.h"
#include "bus/nats/address.h"
#include "bus/nats/line.h"
#include "bus/nats/parts.h"
#include "bus/subscribers.h"

typedef struct NatsBus {
    Bus bus;
    Line *line;
    Joiner joiner;
    Subscribers subscribers;
} NatsBus;

static void nats_destroy(Bus *bus)
{
    NatsBus *nats = (NatsBus *)bus;
    line_close(nats->line);
    joiner_free(&nats->joiner);
    subscribers_free(&nats->subscribers);
    free(nats);
}

static BusSubscription *nats_subscribe(Bus *bus, const char *subject, BusHandler handler,
                                       void *context)
{
    NatsBus *nats = (NatsBus *)bus;
    line_listen(nats->line, subject);
    return subscribers_add(&nats->subscribers, subject, handler, context);
}

static void nats_unsubscribe(Bus *bus, BusSubscription *subscription)
{
    NatsBus *nats = (NatsBus *)bus;
    line_stop_listening(nats->line, subscription->subject);
    subscribers_remove(&nats->subscribers, subscription);
}

static void nats_publish(Bus *bus, const char *subject, const void *bytes, size_t size)
{
    line_send(((NatsBus *)bus)->line, subject, bytes, size);
}

static void nats_poll(Bus *bus)
{
    NatsBus *nats = (NatsBus *)bus;
    Letters letters = line_collect(nats->line);
    uint64_t newest = nats->subscribers.newest; // later subscribers came after these letters
    for (Letter *letter; (letter = letters_pop(&letters)); free(letter)) {
        Reader message;
        if (parts_join(&nats->joiner, reader_over(letter->bytes, letter->size), &message))
            subscribers_deliver(&nats->subscribers, newest, letter->subject, message);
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

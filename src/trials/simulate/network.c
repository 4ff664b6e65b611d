#include "trials/simulate/network.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "bus/backend.h"
#include "bus/local.h"

struct Packet {
    Packet *next;
    int64_t due_ms;
    char subject[BUS_SUBJECT_SIZE];
    size_t size;
    uint8_t bytes[];
};

// Every packet reaches every port, where a local bus hands it to the subscribers, if there are any.
typedef struct Port {
    Bus bus;
    Network *network;
    int number;
    Bus *local;
} Port;

static void port_destroy(Bus *bus)
{
    Port *port = (Port *)bus;
    for (int from = 0; from < NETWORK_PORTS; from++) {
        NetworkRoute *route = &port->network->routes[from][port->number];
        for (Packet *packet; (packet = route->first); free(packet))
            route->first = packet->next;
    }
    port->network->connected[port->number] = false;
    bus_destroy(port->local);
    free(port);
}

static BusSubscription *port_subscribe(Bus *bus, const char *subject, BusHandler handler,
                                       void *context)
{
    return bus_subscribe(((Port *)bus)->local, subject, handler, context);
}

static void port_unsubscribe(Bus *bus, BusSubscription *subscription)
{
    bus_unsubscribe(((Port *)bus)->local, subscription);
}

static void port_publish(Bus *bus, const char *subject, const void *bytes, size_t size)
{
    const Port *port = (Port *)bus;
    Network *network = port->network;
    int64_t now_ms = *network->now_ms;
    network->hash = hash_bytes(bytes, size, network->hash + hash_text(subject) + (uint64_t)now_ms);
    for (int to = 0; to < NETWORK_PORTS; to++) {
        NetworkRoute *route = &network->routes[port->number][to];
        if (!network->connected[to] || now_ms < route->cut_until ||
            rng_chance(&network->rng, network->lost_percent, 100))
            continue;
        Packet *packet = memory_alloc(1, sizeof(Packet) + size);
        packet->due_ms = now_ms + rng_range(&network->rng, 0, network->max_delay_ms);
        TEXT_COPY(packet->subject, subject);
        packet->size = size;
        if (size > 0)
            memcpy(packet->bytes, bytes, size);
        *(route->first ? &route->last->next : &route->first) = packet;
        route->last = packet;
    }
}

// The route whose first packet has been due the longest; NULL if none is due.
static NetworkRoute *next_arrival(const Port *port)
{
    NetworkRoute *earliest = NULL;
    int64_t earliest_ms = *port->network->now_ms + 1;
    for (int from = 0; from < NETWORK_PORTS; from++) {
        NetworkRoute *route = &port->network->routes[from][port->number];
        if (route->first && MAX(route->first->due_ms, route->held_until) < earliest_ms) {
            earliest = route;
            earliest_ms = MAX(route->first->due_ms, route->held_until);
        }
    }
    return earliest;
}

static void port_poll(Bus *bus)
{
    const Port *port = (Port *)bus;
    for (NetworkRoute *route; (route = next_arrival(port));) {
        Packet *packet = route->first;
        route->first = packet->next;
        bus_publish(port->local, packet->subject, packet->bytes, packet->size);
        free(packet);
        bus_poll(port->local);
    }
}

static const BusMethods PORT_METHODS = {
    .destroy = port_destroy,
    .subscribe = port_subscribe,
    .unsubscribe = port_unsubscribe,
    .publish = port_publish,
    .poll = port_poll,
};

Bus *network_connect(Network *network, int port)
{
    ASSERT(!network->connected[port]);
    network->connected[port] = true;
    Port *made = MEMORY_NEW(Port);
    *made = (Port){{&PORT_METHODS}, network, port, bus_local_create()};
    return &made->bus;
}

// The bus between simulated nodes. Each has a Bus of its own. Messages from one node to another
// keep their order, as bus/bus.h promises, but those of different senders overtake each other.
#ifndef TRIALS_SIMULATE_NETWORK_H
#define TRIALS_SIMULATE_NETWORK_H

#include "base/rng.h"
#include "bus/bus.h"

enum {
    NETWORK_PORTS = 7
};

typedef struct Packet Packet;

// One way between two ports. A port has a route to itself, by way of the broker.
typedef struct NetworkRoute {
    int64_t cut_until;  // what is sent before then is lost
    int64_t held_until; // nothing arrives before then
    Packet *first, *last;
} NetworkRoute;

// Zero it, set `now_ms` and `rng`, and change the conditions at will.
typedef struct Network {
    const int64_t *now_ms;
    Rng rng;
    int32_t lost_percent, max_delay_ms;
    NetworkRoute routes[NETWORK_PORTS][NETWORK_PORTS]; // from, to
    bool connected[NETWORK_PORTS];
    uint64_t hash; // of all that was published
} Network;

// Destroying the bus frees the port. What it has sent is still delivered.
Bus *network_connect(Network *network, int port);

#endif

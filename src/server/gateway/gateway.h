// A gateway holds the clients' connections. It logs them in, passes their commands to the sims and
// tells each what it can see. It owns no game state, and meets the outside only through clock,
// store, bus and connections.
#ifndef SERVER_GATEWAY_GATEWAY_H
#define SERVER_GATEWAY_GATEWAY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "base/worker.h"
#include "bus/bus.h"
#include "catalog/catalog.h"
#include "net/connection.h"
#include "server/link.h"
#include "store/queue.h"
#include "world/townships.h"

// Where a gateway says that a countdown has run out: a byte that is 1 to restart and 0 to stop, and
// as a varint the milliseconds since then.
#define GATEWAY_SUBJECT_CLOSING "closing"

typedef struct Gateway Gateway;

// The store queue, the bus and the catalog are borrowed. Destroy the queue before the gateway.
typedef struct GatewayDesc {
    NodeId node;
    Clock clock;
    StoreQueue *store;
    Bus *bus;
    const Catalog *catalog;
    int32_t world_size;         // tiles a side
    const Townships *townships; // borrowed; optional
    Place start;                // where new characters appear, if their people has no home in those
    bool dev;          // everyone is a game master, hashes are cheap, addresses have no limits
    const char *owner; // an account that is an owner whatever the store says; may be NULL
    bool embedded;     // nothing heeds GATEWAY_SUBJECT_CLOSING
    int max_players;   // in the world through this gateway; 0 for no limit
    // Passwords are hashed on a thread, which asks through this for a gateway_poll. Left zeroed,
    // there is no thread and gateway_poll does the hashing itself.
    Waker waker;
} GatewayDesc;

Gateway *gateway_create(const GatewayDesc *desc);

// Tells nobody. Its handler must not be called afterwards, so close the connections first.
// Accepts NULL.
void gateway_destroy(Gateway *gateway);

ConnectionHandler gateway_handler(Gateway *gateway);

// Call after every tick of the sims, once the bus has been polled. Sends each player one update,
// enforces the time limits and does what gateway_poll does.
void gateway_tick(Gateway *gateway);

// Call when woken between ticks: goes on with the logins whose passwords have been hashed.
void gateway_poll(Gateway *gateway);

// Over at most three seconds, a few connections at a time: refuses their new commands, and closes
// each once it has all its replies. Keep ticking and polling until gateway_is_stopped.
void gateway_begin_stop(Gateway *gateway);
bool gateway_is_stopped(const Gateway *gateway);

// What staff have set "name", "welcome" or "registration" to; "" if nothing. It lasts until the
// next tick or poll.
const char *gateway_setting(const Gateway *gateway, const char *name);

// Totals since the gateway was created.
typedef struct GatewayCounters {
    uint64_t commands, too_fast;
    uint64_t unanswered; // commands whose outcome no sim reported
    uint64_t logins, failed_logins, takeovers;
    uint64_t snapshots, deltas, bytes_sent;
    uint64_t lost_bundles; // gaps in what a sim sent
    uint64_t rejoins;      // characters attached again after a sim let go of them
} GatewayCounters;

typedef struct GatewayStatus {
    size_t connections, players, watched_regions, entities;
    GatewayCounters counters;
} GatewayStatus;

GatewayStatus gateway_status(const Gateway *gateway);

#endif

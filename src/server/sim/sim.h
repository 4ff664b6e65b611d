// A sim runs regions: it starts those that gateways watch, steps their rules, commits what changed
// and sends frames and replies back. It meets the outside only through clock, store and bus.
#ifndef SERVER_SIM_SIM_H
#define SERVER_SIM_SIM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/clock.h"
#include "bus/bus.h"
#include "catalog/catalog.h"
#include "server/link.h"
#include "store/queue.h"
#include "world/baked.h"

enum {
    SIM_TICK_MS = 50
};

typedef struct Sim Sim;

// Everything here is borrowed. Destroy the queue before the sim.
typedef struct SimDesc {
    NodeId node;
    const char *stream; // names its commits; the same after a restart, unique among live sims
    uint64_t seed;      // of the dice
    Clock clock;
    StoreQueue *store;
    Bus *bus;
    const BakedWorld *world;
    const Catalog *catalog;
} SimDesc;

Sim *sim_create(const SimDesc *desc);
void sim_destroy(Sim *sim); // saves nothing; accepts NULL

// Call every SIM_TICK_MS. Shard time advances by exactly that much, however late the call.
void sim_tick(Sim *sim);

// Call after polling the store queue or the bus between ticks: sends the replies that a commit
// has released and starts the next commit.
void sim_flush(Sim *sim);

// Stops play and saves everyone. Keep ticking and polling until sim_is_stopped.
void sim_begin_stop(Sim *sim);
bool sim_is_stopped(const Sim *sim);

typedef struct SimStatus {
    bool ready;         // it has read the store and can take players
    bool store_failing; // item commands are being refused
    int64_t shard_time_ms;
    uint64_t ticks, commits, failed_commits, reloads, handoffs;
    size_t regions, players, creatures;
} SimStatus;

SimStatus sim_status(const Sim *sim);

// What this node simulates, in a stable order. The names last until the next tick or poll.
typedef struct SimListing {
    ARRAY(RegionId) regions;
    ARRAY(const char *) players;
} SimListing;

void sim_list(const Sim *sim, SimListing *listing); // the caller frees both arrays

#endif

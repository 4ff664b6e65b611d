// A sim runs regions: it starts those that gateways watch, steps their rules, commits what changed
// and sends frames and replies back. It meets the outside only through clock, store and bus.
#ifndef SERVER_SIM_SIM_H
#define SERVER_SIM_SIM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/clock.h"
#include "base/histogram.h"
#include "bus/bus.h"
#include "catalog/catalog.h"
#include "rules/tape/sink.h"
#include "server/link.h"
#include "store/queue.h"
#include "world/baked.h"

enum {
    SIM_TICK_MS = LINK_TICK_MS
};

typedef struct Sim Sim;

// Everything here is borrowed. Destroy the queues before the sim.
typedef struct SimDesc {
    NodeId node;
    // Names its commits, and decides which regions it gets. A sim that starts with the name of
    // another evicts that one at once.
    const char *stream;
    uint64_t seed; // of the dice
    Clock clock;
    StoreQueue *store;
    StoreQueue *pulse; // for heartbeats, on a connection of its own; NULL if no other sim can come
    size_t threads;    // that step regions, the caller's included; 0 selects 1
    Bus *bus;
    const BakedWorld *world;
    const Catalog *catalog;
    const struct BuildingLore *lore; // optional: for blueprints
    TapeSink tape;                   // optional: records whenever this sim runs `taped`
    RegionId taped;
} SimDesc;

Sim *sim_create(const SimDesc *desc);
void sim_destroy(Sim *sim); // saves nothing; accepts NULL

// Call every SIM_TICK_MS. Shard time advances by that much, however late the call, and more only
// to keep up with another sim.
void sim_tick(Sim *sim);

// Call after polling a store queue or the bus between ticks: sends the replies that a commit
// has released and starts the next commit.
void sim_flush(Sim *sim);

void sim_announce(Sim *sim, const char *text); // to every player, on every sim

// Hands its regions and players to the other sims, or if none takes them stops play and saves
// everyone. Keep ticking and polling until sim_is_stopped.
void sim_begin_stop(Sim *sim);
bool sim_is_stopped(const Sim *sim);
bool sim_has_unsaved_work(const Sim *sim); // once stopped: it gave up waiting for the store

typedef struct SimStatus {
    bool ready;         // it is a member, has read the store and can take players
    bool store_failing; // item commands and handoffs to other sims are being refused
    bool superseded;    // another sim has taken its stream, so it runs nothing
    int64_t shard_time_ms;
    uint64_t ticks, commits, failed_commits, reloads;
    uint64_t handoffs;   // bodies that went to another region
    uint64_t transfers;  // characters that went to another sim
    uint64_t migrations; // regions that did
    Histogram commit_seconds;
    size_t sims, regions, offices, players, creatures;
    uint32_t office_kinds; // a bit for each OfficeKind that runs here
} SimStatus;

SimStatus sim_status(const Sim *sim);

typedef struct SimListedRegion {
    RegionId id;
    uint64_t epoch;
} SimListedRegion;

typedef struct SimListedPlayer {
    Id id;
    uint64_t generation;
    const char *name; // lasts until the next tick or poll
} SimListedPlayer;

// What this node simulates, in a stable order.
typedef struct SimListing {
    ARRAY(SimListedRegion) regions;
    ARRAY(SimListedPlayer) players;
} SimListing;

void sim_list(const Sim *sim, SimListing *listing); // the caller frees both arrays

#endif

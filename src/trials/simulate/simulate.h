// A whole shard in one thread: real gateways and sims on a fake clock, store and bus, played by
// bots through the real protocol while faults befall them. The seed decides everything.
#ifndef TRIALS_SIMULATE_SIMULATE_H
#define TRIALS_SIMULATE_SIMULATE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "world/baked.h"

// clang-format off
#define SIMULATION_COUNTS(X) \
    X(milliseconds) X(faults) X(commands) X(acknowledged_moves) X(doubtful_moves) X(entries) \
    X(commits) X(handoffs) X(transfers) X(migrations) X(reloads) X(audits) X(replayed_ticks) \
    X(casts) X(wounds) X(deaths) X(followers_seen) X(placings_seen) \
    X(shop_deals) X(trades) X(market_orders) X(market_fees) X(pieces_built)
// clang-format on

typedef struct SimulationCounts {
#define SIMULATION_COUNT_MEMBER(name) int64_t name;
    SIMULATION_COUNTS(SIMULATION_COUNT_MEMBER)
} SimulationCounts;

typedef enum SimulationProfile {
    SIMULATION_HARSH,  // a cluster, and any fault
    SIMULATION_GENTLE, // a cluster that only drains and loses messages, so no command may be lost
    SIMULATION_LONE,   // one sim that is no member of a cluster, and any fault
} SimulationProfile;

// Everything is borrowed, and may serve any number of runs.
typedef struct SimulationDesc {
    uint64_t seed;
    int32_t fault_seconds; // for how long faults come; 0 selects 20
    const Catalog *catalog;
    const BakedWorld *world; // from simulation_world
    FILE *trace;             // optional: faults, log lines and what the bots send and get
    bool trace_updates;      // also their snapshots and deltas
} SimulationDesc;

typedef struct SimulationReport {
    bool ok;
    Error failure; // the first check that failed, and when
    SimulationProfile profile;
    uint64_t hash; // of all that the bus carried and the bots received
    SimulationCounts counts;
} SimulationReport;

// The small world that runs take place in. NULL on failure.
BakedWorld *simulation_world(Error *err);

SimulationReport simulation_run(const SimulationDesc *desc);

const char *simulation_profile_name(SimulationProfile profile);

#endif

// What the parts of a simulation share. Private to this folder.
#ifndef TRIALS_SIMULATE_STATE_H
#define TRIALS_SIMULATE_STATE_H

#include "rules/tape/playback.h"
#include "store/memory.h"
#include "trials/simulate/actor.h"
#include "trials/simulate/network.h"
#include "trials/simulate/node.h"
#include "trials/simulate/simulate.h"

enum {
    SIMULATION_STEP_MS = 10,
    SIMULATION_MAX_SIMS = 4,
    SIMULATION_MAX_GATEWAYS = NETWORK_PORTS - SIMULATION_MAX_SIMS,
    SIMULATION_MAX_ACTORS = 11,
};

typedef enum Phase {
    PHASE_STARTING,
    PHASE_FAULTS,
    PHASE_HEALING,  // no more faults come, and the actors only show that they can play
    PHASE_STOPPING, // nodes that end are not started again
} Phase;

// Faults that befall everyone. Each lasts until its time.
typedef struct Troubles {
    uint32_t kinds; // a bit for each row of the table of faults that this run draws from
    int32_t mean_gap_ms;
    int64_t lossy_until, slow_until, flaky_until;
    StoreFaults flakiness;
    int32_t usual_delay_ms; // of the bus
    int64_t over_at_ms;     // when the last of all faults, a node's too, has ended
} Troubles;

struct Simulation {
    SimulationDesc desc;
    SimulationReport report;
    Rng rng;
    int64_t now_ms;
    Phase phase;
    const char *speaker; // whose lines the trace is getting

    Store *store;
    StoreContents stored; // as of the last step
    uint64_t stored_writes;
    int32_t store_delay_ms;
    Network network;
    Troubles troubles;

    Node nodes[NETWORK_PORTS]; // the sims, then the gateways
    int sim_count, node_count;
    NodeId last_node;
    Actor actors[SIMULATION_MAX_ACTORS];
    int actor_count;
    Playback *playback; // of one region, whenever the first sim runs it
    ARRAY(Speech) speeches;
};

// simulate.c. Only the first failure is kept, and it ends the run after this step.
void simulation_fail(Simulation *run, const char *format, ...) PRINTF_LIKE(2);
void simulation_trace(const Simulation *run, const char *format, ...) PRINTF_LIKE(2);

// world.c: a corner of four regions. Play gathers round these, so that it always crosses borders.
Place simulation_any_corner(Rng *rng);
Place simulation_nearest_corner(Place place);

// faults.c
void faults_choose(Simulation *run);
void faults_step(Simulation *run);

// checks.c. The last two must come true once all is quiet; the others hold at every step.
void checks_store(Simulation *run);
void building_check(Simulation *run); // of what has been read from the store
void checks_owners(Simulation *run);
bool checks_replay(void *run, Reader entries); // a TapeSink
void checks_holdings(Simulation *run, const Actor *actor);
bool checks_post_arrived(const Simulation *run, Error *why_not);
bool checks_views_agree(const Simulation *run, Error *why_not);

#endif

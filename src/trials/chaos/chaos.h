// Runs a real cluster on loopback under a swarm of bots, breaks it in one way after another, and
// checks that nothing is doubled or lost. docs/trials.md lists the faults and the checks.
#ifndef TRIALS_CHAOS_CHAOS_H
#define TRIALS_CHAOS_CHAOS_H

#include "base/array.h"
#include "base/place.h"
#include "trials/swarm/swarm.h"

enum {
    CHAOS_NODES_MAX = 16 // of each role
};

typedef struct ChaosDesc {
    const char *server; // the felucca-server to run
    const char *faults; // names, with commas between; NULL selects all
    const char *logs;   // a folder in which to keep the nodes' logs; may be NULL
    const char *world;  // a baked one; NULL bakes a flat one of `world_size`
    int32_t sims, gateways, bots, rounds;
    int32_t world_size;
    int32_t calm_ms;   // of play after each recovery
    int32_t outage_ms; // for which the database or the bus stays away
    uint64_t seed;
} ChaosDesc;

// One thing that was done to the cluster, and the play that followed.
typedef struct ChaosEpisode {
    const char *name;
    char target[KEY_SIZE]; // a node, or empty
    int32_t players;       // that the node simulated just before
    int64_t recovery_ms;   // from the blow, or the end of an outage, until all was well
    SwarmReport swarm;
} ChaosEpisode;

typedef struct ChaosReport {
    ARRAY(ChaosEpisode) episodes;
    ARRAY(Error) problems; // the run stops after the first episode that has any
    double seconds;

    // The longest that any bot waited, after a sim was killed or stopped and while a node drained.
    int64_t failover_ms, drain_pause_ms;

    // How much checking stands behind an empty list of problems.
    int64_t surveys, audits, wakings;
    int32_t returned; // bots that were playing at the end, each on one sim
    DroneLedger ledger;
    int64_t gold_created; // as the store has it
} ChaosReport;

bool chaos_check(const ChaosDesc *desc, Error *err);

// Blocks. SIGINT and SIGTERM end it early, as a problem; call it before starting any thread.
// It leaves no process and no file behind, but for the logs that were asked for.
ChaosReport chaos_run(const ChaosDesc *desc);
void chaos_report_free(ChaosReport *report);

void chaos_write_report(const ChaosDesc *desc, const ChaosReport *report, JsonWriter *json);

#endif

// A whole shard in one thread: the real gateway, and one sim or two, over a store in memory.
// Time passes only when it is told to, so a seed gives the same fight at any speed.
#ifndef TRIALS_SCENARIO_POCKET_H
#define TRIALS_SCENARIO_POCKET_H

#include "base/clock.h"
#include "sdk/transport.h"
#include "server/http/public_files.h"
#include "store/audit.h"

enum {
    POCKET_MAX_SIMS = 2
};

typedef struct Pocket Pocket;

// What `files` names is borrowed. With `dev` its clients are game masters. NULL if the art cannot
// be read.
Pocket *pocket_create(PublicFilesDesc files, uint64_t seed, size_t sims, Error *err);
void pocket_destroy(Pocket *pocket); // after its clients; accepts NULL

Transport pocket_transport(Pocket *pocket); // a new one, for one client
Clock pocket_clock(const Pocket *pocket);

void pocket_advance(Pocket *pocket, int64_t ms);

// For one of two sims. Killing it saves nothing.
void pocket_kill_sim(Pocket *pocket, size_t index);
void pocket_start_sim(Pocket *pocket, size_t index);
int pocket_sim_running(const Pocket *pocket, RegionId region); // its index, or -1

Audit pocket_audit(const Pocket *pocket); // the caller frees it

// Seconds of CPU in the last tick. The bus's are those of the nodes' reading what was sent.
typedef struct PocketTimes {
    double sims[POCKET_MAX_SIMS], bus, gateway;
} PocketTimes;

PocketTimes pocket_times(const Pocket *pocket);

#endif

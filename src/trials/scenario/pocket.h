// A whole shard in one thread: the real gateway and sim over a store in memory, with one client.
// Time passes only when it is told to, so a seed gives the same fight at any speed.
#ifndef TRIALS_SCENARIO_POCKET_H
#define TRIALS_SCENARIO_POCKET_H

#include "base/clock.h"
#include "sdk/transport.h"
#include "server/http/public_files.h"

typedef struct Pocket Pocket;

// What `files` names is borrowed. With `dev` its client is a game master. NULL if the art cannot be
// read.
Pocket *pocket_create(PublicFilesDesc files, uint64_t seed, Error *err);
void pocket_destroy(Pocket *pocket); // after its client; accepts NULL

Transport pocket_transport(Pocket *pocket);
Clock pocket_clock(const Pocket *pocket);

void pocket_advance(Pocket *pocket, int64_t ms);

#endif

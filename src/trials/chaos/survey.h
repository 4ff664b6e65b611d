// Asks every node's admin port what it simulates, round after round.
#ifndef TRIALS_CHAOS_SURVEY_H
#define TRIALS_CHAOS_SURVEY_H

#include "base/idmap.h"
#include "net/fetch.h"
#include "trials/chaos/cluster.h"

// What one round found.
typedef struct Census {
    int64_t began_ms;
    bool serving[2 * CHAOS_NODES_MAX]; // by node; false if it did not answer
    int32_t players[2 * CHAOS_NODES_MAX];
    // Different ones, on all sims. Among a thousand, one is always on its way between two, so
    // those that a sim which still answers named in the round before count too.
    int32_t characters;
} Census;

// The Node that named a thing, by the hash of its name, in this round and the one before.
typedef struct Sightings {
    IdMap seen, seen_before;
    IdMap doubled, doubled_before;
} Sightings;

// A zeroed survey has not begun.
typedef struct Survey {
    Census last; // of the last round that ended
    int64_t rounds;

    Fetcher *fetcher;
    Census current;
    int32_t awaited;
    Sightings characters, regions;
} Survey;

// Never blocks. The nodes do not answer at one instant, so a round may see something that is on
// its way in two places. False if two rounds in a row see the same thing so.
bool survey_poll(Survey *survey, Cluster *cluster, Error *err);

void survey_free(Survey *survey);

#endif

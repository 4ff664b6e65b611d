// A chaos run in progress, and the moves that its faults are made of. Each move lets the bots
// play and keeps the survey going, and returns false once the run has a problem.
#ifndef TRIALS_CHAOS_TRIAL_H
#define TRIALS_CHAOS_TRIAL_H

#include "store/store.h"
#include "trials/chaos/survey.h"

typedef struct Trial {
    const ChaosDesc *desc;
    ChaosReport report;
    Cluster cluster;
    Survey survey;
    Swarm *swarm;
    int32_t gateway_turn;

    ChaosEpisode episode; // the one that is under way
    int64_t began_ms;     // its blow, or the end of its outage
} Trial;

// Of a zeroed trial with a `desc`. Starts every node and waits until they serve, with no swarm yet.
bool trial_start_cluster(Trial *trial);
void trial_free(Trial *trial); // all but its report

// Yields false, and keeps the problem.
bool trial_fail(Trial *trial, const Error *problem);

bool trial_step(Trial *trial); // a few milliseconds
bool trial_play(Trial *trial, int64_t ms);

// Steps until `is_done` holds. After a minute, whatever `what` then says is a problem.
bool trial_await(Trial *trial, bool (*is_done)(Trial *trial, void *subject), void *subject,
                 const char *what);

bool trial_await_exit(Trial *trial, Node *node);
bool trial_await_serving(Trial *trial); // every node that is up and awake

void trial_begin_episode(Trial *trial, const char *name, const Node *target);

// Waits until every bot is answered and on exactly one sim, plays on, records the episode and
// audits the store. Raises *worst_pause_ms, unless it is NULL, to the episode's longest pause.
bool trial_end_episode(Trial *trial, int64_t *worst_pause_ms);

// A connection of our own; NULL, and a problem, on failure.
Store *trial_open_store(Trial *trial);
bool trial_audit(Trial *trial);

#endif

// A place where one simulated server process runs, dies and is started again.
#ifndef TRIALS_SIMULATE_NODE_H
#define TRIALS_SIMULATE_NODE_H

#include "server/gateway/gateway.h"
#include "server/sim/sim.h"
#include "trials/simulate/fake_connection.h"

typedef struct Simulation Simulation;

typedef struct Node {
    char name[KEY_SIZE];
    int port;
    bool is_sim;

    // What has befallen it. Each lasts until its time.
    int64_t down_until, paused_until;
    int64_t store_cut_until;  // every call fails
    int64_t store_hung_until; // no call returns
    char usurped[KEY_SIZE];   // another sim's stream, under which it next starts

    // The process. All are zero while it is down.
    NodeId id;
    char stream[KEY_SIZE];
    Sim *sim;
    Gateway *gateway;
    StoreQueue *queue, *pulse;
    Bus *bus;
    int64_t clock_ms, clock_offset_ms; // no two processes agree on the time
    int64_t tick_at_ms;
    bool draining;
    ARRAY(FakeConnection *) abandoned; // hung up, which it has yet to notice
} Node;

// Starts it if it is time, and lets it do what it would in one step.
void node_step(Simulation *run, Node *node);

bool node_is_running(const Simulation *run, const Node *node); // neither down nor paused
void node_begin_drain(Node *node);                             // it ends once it has
void node_end(Simulation *run, Node *node, int64_t down_ms);   // at once, saving nothing

#endif

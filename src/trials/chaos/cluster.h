// The processes of a cluster on loopback: PostgreSQL, NATS, sims and gateways.
#ifndef TRIALS_CHAOS_CLUSTER_H
#define TRIALS_CHAOS_CLUSTER_H

#include "base/process.h"
#include "trials/chaos/chaos.h"
#include "trials/services/services.h"

typedef struct Node {
    char name[KEY_SIZE]; // "sim-1", which is also its stream's
    bool is_sim;
    int port, admin_port;
    FilePath log;
    Process *process; // NULL while it is down
    bool frozen;
    bool may_exit; // it has been told to, or has lost its place
} Node;

typedef struct Cluster {
    const ChaosDesc *desc;
    FilePath folder, world;
    Service *database, *bus;
    Node nodes[2 * CHAOS_NODES_MAX]; // the sims, then the gateways
    int32_t node_count;
    Buffer gateway_urls;
} Cluster;

#define CLUSTER_FOR_EACH(node, cluster) \
    for (Node *node = (cluster)->nodes; node < (cluster)->nodes + (cluster)->node_count; node++)

// Bakes the world and starts the services, but no node. Close it even if this fails.
bool cluster_open(Cluster *cluster, const ChaosDesc *desc, Error *err);
void cluster_close(Cluster *cluster); // kills what still runs

bool cluster_start_node(Cluster *cluster, Node *node, Error *err); // does not wait for it
void node_kill(Node *node);
void node_freeze(Node *node, bool frozen);
void node_drain(Node *node);

// False if it has ended in a way that it should not have. One that has ended is down from then on.
bool node_reap(Node *node, Error *err);

#endif

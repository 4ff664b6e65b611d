// What the parts of a shard share.
//
//   shard      its ports and its thread
//   nodes      its stores, bus, sim and gateway, and their turns on the loop
//   phases     starting, draining and stopping
//   roll_call  whether it belongs in this cluster
#ifndef SERVER_SHARD_STATE_H
#define SERVER_SHARD_STATE_H

#include <stdatomic.h>

#include "base/thread.h"
#include "server/admin/admin.h"
#include "server/http/public_files.h"
#include "server/shard/roll_call.h"
#include "server/shard/shard.h"

// A shard passes through these in order.
typedef enum Phase {
    PHASE_STARTING,
    PHASE_SERVING,
    PHASE_ANSWERING, // the gateway sends the replies that it owes, then closes each connection
    PHASE_SAVING,    // the sim hands its regions to the others, or saves them
    PHASE_DRAINED,
    PHASE_CLOSING, // last words leave the sockets
    PHASE_STOPPED,
} Phase;

// In a cluster each user of the store has its own connection, so that logins never delay a
// commit, nor a commit a heartbeat.
typedef struct StoreLine {
    Store *store;
    StoreQueue *queue;
} StoreLine;

struct Shard {
    ShardRole role;
    bool dev, behind_proxy, embedded;
    const char *proxies;
    Endpoint admin_endpoint; // as bound
    Loop *loop;
    Listener *admin_listener;
    AdminSubject admin;

    ARRAY(StoreLine) store_lines;
    Bus *bus;
    RollCall *roll_call; // in a cluster, until it drains
    char sim_name[KEY_SIZE];

    // Those that its role lacks are NULL.
    Sim *sim;
    Recorder *recorder; // if asked for
    Backups *backups;   // likewise
    Gateway *gateway;
    Listener *listener;
    PublicFiles *files;

    Thread *thread;
    Monitor *monitor; // other threads read `phase` under it
    Phase phase;
    int64_t phase_began_ms;
    BusSubscription *closing;
    int64_t started_ms;
    bool drain_wanted, restart_wanted;
    atomic_bool stop_wanted;
    atomic_bool failed;
    Error failure;
};

void shard_wake(void *shard); // from any thread

bool nodes_create(Shard *shard, const ShardDesc *desc, Error *err);
void nodes_destroy(Shard *shard);
void nodes_tick(Shard *shard);
void nodes_poll(Shard *shard); // between ticks

void phases_enter(Shard *shard, Phase phase);
void phases_check_standing(Shard *shard); // fails it if the cluster has put it out
void phases_advance(Shard *shard);

#endif

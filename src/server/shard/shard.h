// A whole shard, or one node of a cluster: ports, gateway, bus, sim and store on one event loop,
// which runs on a thread of its own.
#ifndef SERVER_SHARD_SHARD_H
#define SERVER_SHARD_SHARD_H

#include "catalog/catalog.h"
#include "net/url.h"
#include "server/recording.h"
#include "server/staff/backups.h"
#include "world/baked.h"

typedef struct Shard Shard;

typedef enum ShardRole {
    SHARD_ROLE_ALL,
    SHARD_ROLE_GATEWAY,
    SHARD_ROLE_SIM,
    SHARD_ROLE_COUNT,
} ShardRole;

const char *shard_role_name(ShardRole role); // "all"

typedef struct ShardPorts {
    ShardRole role;
    Endpoint listen;       // unused by a sim
    const Endpoint *admin; // NULL for none
    bool dev;              // refused unless `listen` is loopback
    bool behind_proxy;
    const char *proxies; // as in ListenerDesc
    bool stop_on_signal; // and when a countdown runs out
} ShardPorts;

typedef struct ShardDesc {
    const char *name;
    const char *store_url;  // NULL to save nothing
    const char *art_folder; // NULL to serve no art
    const char *owner;      // an account that is an owner; may be NULL
    int max_players;        // of its gateway; 0 for no limit
    const char *bus_url;    // as in bus/nats.h; NULL for a shard that is this process alone
    // Names a cluster's sim across its restarts. NULL makes one from the machine and admin port.
    const char *sim_name;
    int threads;            // as in SimDesc
    RecorderDesc recording; // nothing is recorded unless it has a path
    BackupsDesc backups;    // none are made unless it has a folder
    // Borrowed until the shard is destroyed.
    const Catalog *catalog;
    const struct BuildingLore *lore; // optional: for blueprints
    const BakedWorld *world;
} ShardDesc;

// Takes the ports and nothing else, so that a busy one is reported before any slow work.
// NULL on failure.
Shard *shard_create(const ShardPorts *ports, Error *err);
void shard_destroy(Shard *shard); // once it has stopped, or if it never started; accepts NULL

// Each is 0 if it has none.
int shard_port(const Shard *shard);
int shard_admin_port(const Shard *shard);

// Opens the store after all else that it can check alone. Returns once it serves.
bool shard_start(Shard *shard, const ShardDesc *desc, Error *err);

// Asks the shard to answer what it owes, hand over or save everything, and stop.
// Safe on any thread.
void shard_request_stop(Shard *shard);

// Waits until it has stopped. False if something could not be saved, or the cluster put it out.
bool shard_wait(Shard *shard, Error *err);

bool shard_wants_restart(const Shard *shard); // once it has stopped: an owner asked for that

#endif

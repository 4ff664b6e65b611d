// A whole shard in one process: ports, gateway, bus, sim and store on one event loop, which runs
// on a thread of its own.
#ifndef SERVER_SHARD_SHARD_H
#define SERVER_SHARD_SHARD_H

#include "catalog/catalog.h"
#include "net/url.h"
#include "world/baked.h"

typedef struct Shard Shard;

typedef struct ShardPorts {
    Endpoint listen;
    const Endpoint *admin; // NULL for none
    bool dev;              // refused unless `listen` is loopback
    bool behind_proxy;
    bool stop_on_signal;
} ShardPorts;

typedef struct ShardDesc {
    const char *name;
    const char *store_url;
    const char *art_folder; // NULL to serve no art
    const char *owner;      // an account that is a game master; may be NULL
    // Borrowed until the shard is destroyed.
    const Catalog *catalog;
    const BakedWorld *world;
} ShardDesc;

// Takes the ports and nothing else, so that a busy one is reported before any slow work.
// NULL on failure.
Shard *shard_create(const ShardPorts *ports, Error *err);
void shard_destroy(Shard *shard); // once it has stopped, or if it never started; accepts NULL

int shard_port(const Shard *shard);
int shard_admin_port(const Shard *shard); // 0 if it has none

// Opens the store last, when nothing else can fail. Returns once players can enter.
bool shard_start(Shard *shard, const ShardDesc *desc, Error *err);

// Asks the shard to answer what it owes, save everything and stop. Safe on any thread.
void shard_request_stop(Shard *shard);

// Waits until it has stopped. False if something could not be saved.
bool shard_wait(Shard *shard, Error *err);

#endif

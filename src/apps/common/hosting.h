// A shard or a node of one, with its content, world and art, for felucca-server and the client.
#ifndef APPS_COMMON_HOSTING_H
#define APPS_COMMON_HOSTING_H

#include <stdbool.h>

#include "apps/common/assets.h"
#include "base/error.h"
#include "server/shard/shard.h"

typedef struct Hosting Hosting;

typedef struct HostingDesc {
    AssetFolders folders;
    const char *name;    // NULL selects "Felucca"
    const char *store;   // a URL; NULL selects this world's SQLite file in the data folder
    const char *listen;  // "HOST:PORT"; NULL selects a free port on loopback
    const char *admin;   // "HOST:PORT"; NULL for no admin port
    const char *owner;   // an account that is an owner; may be NULL
    bool without_art;    // serves none: for a shard that only programs play on
    bool throwaway;      // has no store, and saves nothing
    bool dev;            // refused unless listening on loopback
    bool behind_proxy;   // believe X-Forwarded-For from loopback
    bool stop_on_signal; // SIGINT and SIGTERM save and stop it

    // As in ShardPorts and ShardDesc.
    ShardRole role;
    const char *bus, *sim_name;
    int threads, max_players;
    RecorderDesc recording;
    const char *proxies;
    BackupsDesc backups;
} HostingDesc;

// Checks everything and binds the ports before it creates or migrates the store, then serves on a
// thread of its own. NULL on failure.
Hosting *hosting_start(const HostingDesc *desc, Error *err);

// The ports really bound; 0 for one that it lacks.
int hosting_port(const Hosting *hosting);
int hosting_admin_port(const Hosting *hosting);

// Waits until a signal, the admin port or a countdown stops the shard, then frees it.
// False if something could not be saved. `restart` may be NULL.
bool hosting_wait(Hosting *hosting, bool *restart, Error *err);

// Saves everything, stops the shard and frees it. Accepts NULL.
bool hosting_stop(Hosting *hosting, Error *err);

#endif

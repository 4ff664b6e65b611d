// Reaching a shard as a player, and running one inside the client.
#ifndef APPS_CLIENT_SHARDS_H
#define APPS_CLIENT_SHARDS_H

#include "apps/client/profile.h"
#include "apps/common/hosting.h"
#include "net/url.h"
#include "sdk/network.h"
#include "sdk/player.h"

typedef struct Visit {
    Network *network;
    Player *player;
} Visit;

// `desc` need only say who plays. End the visit even if it fails to begin.
bool visit_begin(Visit *visit, const char *url, PlayerDesc desc, Error *err);
void visit_end(Visit *visit);

// A zeroed one is stopped. It must stay where it is while it runs.
typedef struct OwnShard {
    Hosting *hosting;
    char owner[NAME_SIZE], listen[URL_SIZE], url[URL_SIZE];
    char secret[PROFILE_SECRET_SIZE]; // the owner's password
} OwnShard;

bool own_shard_start(OwnShard *own, HostingDesc desc, Error *err);
bool own_shard_stop(OwnShard *own, Error *err); // false if something could not be saved

#endif

// The transport to a real shard, over a WebSocket and HTTP.
#ifndef SDK_NETWORK_H
#define SDK_NETWORK_H

#include "base/error.h"
#include "sdk/transport.h"

typedef struct Network Network;

// Sends nothing yet. NULL unless the URL is a ws:// or wss:// one.
Network *network_create(const char *url, Error *err);
void network_destroy(Network *network); // accepts NULL

Transport network_transport(Network *network);

#endif

// The transport to a real shard, over a WebSocket and HTTP.
#ifndef SDK_NETWORK_H
#define SDK_NETWORK_H

#include "base/error.h"
#include "sdk/transport.h"

typedef struct Network Network;

// Takes the ws:// or wss:// URLs of a shard's gateways, with commas between. It starts with any
// of them; each new link goes to the next, and so does a GET that finds its gateway away.
// Sends nothing yet. NULL if a URL is malformed.
Network *network_create(const char *urls, Error *err);
void network_destroy(Network *network); // accepts NULL

Transport network_transport(Network *network);

#endif

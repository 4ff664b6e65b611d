// Once a tick: watches the regions around the players, and sends each a snapshot or a delta.
#ifndef SERVER_GATEWAY_UPDATES_H
#define SERVER_GATEWAY_UPDATES_H

#include "server/gateway/state.h"

void updates_send(Gateway *gateway, int64_t now_ms);

#endif

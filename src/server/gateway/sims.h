// What a gateway does with the bundles that sims send it, and with their silence.
#ifndef SERVER_GATEWAY_SIMS_H
#define SERVER_GATEWAY_SIMS_H

#include "server/gateway/state.h"

// A BusHandler, whose context is the gateway.
void sims_receive(void *context, Reader bundle);

// The players of a sim that has gone quiet join again, wherever they are taken.
void sims_forget_silent(Gateway *gateway);

#endif

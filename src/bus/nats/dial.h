// Connects to one NATS server. The connection never reconnects by itself, since libnats would
// then replay what it had buffered.
#ifndef BUS_NATS_DIAL_H
#define BUS_NATS_DIAL_H

#include <nats/nats.h>

#include "bus/nats/address.h"

// Blocks for up to two seconds. Reads the certificates afresh, so they can be renewed under a
// running node. NULL on failure.
natsConnection *nats_dial(const NatsAddress *address, const Endpoint *server, const char *name,
                          Error *err);

#endif

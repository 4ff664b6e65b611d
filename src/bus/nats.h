// The bus of a cluster. Its owner uses it from one thread, and no call but create and destroy
// waits for the network.
//
// When the server goes away it tries the URL's servers in turn for ever. What is published
// meanwhile is lost, never sent late.
#ifndef BUS_NATS_H
#define BUS_NATS_H

#include <stdint.h>

#include "base/worker.h"
#include "bus/bus.h"

enum {
    BUS_NATS_MESSAGE_MAX = 64 << 20, // whatever the server's max_payload; larger ones are lost
};

typedef struct BusNatsDesc {
    // nats:// or tls://, then [USER:PASSWORD@ or TOKEN@]HOST[:PORT], more servers after commas,
    // and ?ca=FILE&cert=FILE&key=FILE&creds=FILE&prefix=NAME. No error or log line repeats it.
    const char *url;
    const char *name; // shown by the server's monitoring; may be NULL
    Waker waker;      // asks for a bus_poll; may be zeroed
    // Bytes that may wait in each direction before the oldest are lost; 0 selects 128 MiB.
    size_t queue_size;
} BusNatsDesc;

bool bus_nats_check_url(const char *url, Error *err); // its form alone

// NULL unless one of the servers lets us in now.
Bus *bus_nats_create(const BusNatsDesc *desc, Error *err);

typedef struct BusNatsStatus {
    bool connected;
    uint64_t reconnects;
    uint64_t sent_messages, sent_bytes, received_messages, received_bytes;
    uint64_t dropped; // messages that this end had no connection or no room for
} BusNatsStatus;

BusNatsStatus bus_nats_status(const Bus *bus);

#endif

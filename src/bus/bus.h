// Messages between the nodes of a shard, by subject. A node gets a sender's messages in order,
// whatever their subjects, and at most once, but any of them may be lost. A subject is words of
// letters, digits, - and _, with dots between.
#ifndef BUS_BUS_H
#define BUS_BUS_H

#include <stddef.h>

#include "base/buffer.h"

enum {
    BUS_SUBJECT_SIZE = 64
};

typedef struct Bus Bus;
typedef struct BusSubscription BusSubscription;

// The message is borrowed for the call. A handler may publish, subscribe and unsubscribe.
typedef void (*BusHandler)(void *context, Reader message);

void bus_destroy(Bus *bus); // after every subscription has ended; accepts NULL

BusSubscription *bus_subscribe(Bus *bus, const char *subject, BusHandler handler, void *context);
void bus_unsubscribe(Bus *bus, BusSubscription *subscription); // accepts NULL

// Copies the bytes and never calls a handler itself.
void bus_publish(Bus *bus, const char *subject, const void *bytes, size_t size);

// Calls the handlers for what has arrived. On a local bus that includes what they publish
// meanwhile.
void bus_poll(Bus *bus);

#endif

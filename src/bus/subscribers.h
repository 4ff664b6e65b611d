// Who listens to what, for any kind of bus.
#ifndef BUS_SUBSCRIBERS_H
#define BUS_SUBSCRIBERS_H

#include "base/array.h"
#include "bus/bus.h"

struct BusSubscription {
    char subject[BUS_SUBJECT_SIZE];
    BusHandler handler;
    void *context;
    uint64_t serial;
};

// A zeroed list is empty.
typedef struct Subscribers {
    ARRAY(BusSubscription *) list; // by rising serial
    uint64_t newest;               // the serial of the last to come
} Subscribers;

BusSubscription *subscribers_add(Subscribers *subscribers, const char *subject, BusHandler handler,
                                 void *context);
void subscribers_remove(Subscribers *subscribers, BusSubscription *subscription); // and frees it
void subscribers_free(Subscribers *subscribers); // once all have left

// Calls those who had come by the time that `newest` was noted. They may add and remove others.
void subscribers_deliver(const Subscribers *subscribers, uint64_t newest, const char *subject,
                         Reader message);

#endif

// What a kind of bus implements. bus/bus.h says what each call must do.
#ifndef BUS_BACKEND_H
#define BUS_BACKEND_H

#include "bus/bus.h"

typedef struct BusMethods {
    void (*destroy)(Bus *bus);
    BusSubscription *(*subscribe)(Bus *bus, const char *subject, BusHandler handler, void *context);
    void (*unsubscribe)(Bus *bus, BusSubscription *subscription);
    void (*publish)(Bus *bus, const char *subject, const void *bytes, size_t size);
    void (*poll)(Bus *bus);
} BusMethods;

// The first member of every kind of bus.
struct Bus {
    const BusMethods *methods;
};

#endif

#include "bus/bus.h"

#include <string.h>

#include "bus/backend.h"

void bus_destroy(Bus *bus)
{
    if (bus)
        bus->methods->destroy(bus);
}

BusSubscription *bus_subscribe(Bus *bus, const char *subject, BusHandler handler, void *context)
{
    ASSERT(strlen(subject) < BUS_SUBJECT_SIZE);
    return bus->methods->subscribe(bus, subject, handler, context);
}

void bus_unsubscribe(Bus *bus, BusSubscription *subscription)
{
    if (subscription)
        bus->methods->unsubscribe(bus, subscription);
}

void bus_publish(Bus *bus, const char *subject, const void *bytes, size_t size)
{
    ASSERT(strlen(subject) < BUS_SUBJECT_SIZE);
    bus->methods->publish(bus, subject, bytes, size);
}

void bus_poll(Bus *bus)
{
    bus->methods->poll(bus);
}

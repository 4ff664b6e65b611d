// A subscriber that keeps what it hears, and ways to wait for a bus.
#ifndef TESTS_BUS_HEARER_H
#define TESTS_BUS_HEARER_H

#include "bus/bus.h"

typedef struct Hearer {
    Bus *bus;
    BusSubscription *subscription;
    Buffer heard;
    size_t messages;
    struct Hearer *victim; // is unsubscribed when this one hears anything
    const char *echo_to;
} Hearer;

void hearer_start(Hearer *hearer, Bus *bus, const char *subject);
void hearer_stop(Hearer *hearer, const char *expected); // all that it has heard; NULL for anything
void hearer_await(Hearer *hearer, size_t messages);     // polls until it has had that many

void bus_say(Bus *bus, const char *subject, const char *text);

// Polls until a message has gone round: the server then has all that this bus gave it before.
void bus_settle(Bus *bus);

#endif

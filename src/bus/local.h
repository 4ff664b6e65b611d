// The bus of a shard that lives in one process, for use from one thread.
#ifndef BUS_LOCAL_H
#define BUS_LOCAL_H

#include <stdint.h>

#include "base/clock.h"
#include "bus/bus.h"

// It loses nothing, and delivers at the next bus_poll.
Bus *bus_local_create(void);

typedef struct BusFaults {
    Clock clock; // needed for delays alone
    uint64_t seed;
    int32_t max_delay_ms; // messages still arrive in order
    int32_t lost_percent;
} BusFaults;

// For tests: makes a local bus treat what is published from now on as a bad network would.
// Zeroed faults mend it.
void bus_local_set_faults(Bus *bus, BusFaults faults);

#endif

// A store in memory, for tests and simulations. It stands for the disk, so to simulate a crash,
// destroy the queue and the nodes and start new ones on the same store.
#ifndef STORE_MEMORY_H
#define STORE_MEMORY_H

#include "base/clock.h"
#include "store/store.h"

// The clock expires tokens and members. Close it with store_close.
Store *store_memory_create(Clock clock);

typedef enum StoreFault {
    STORE_FAULT_NONE,
    STORE_FAULT_REFUSED,         // befalls commits alone
    STORE_FAULT_FAILED,          // befalls any call
    STORE_FAULT_UNKNOWN_LOST,    // a write gives STORE_UNKNOWN, and did not happen
    STORE_FAULT_UNKNOWN_APPLIED, // a write gives STORE_UNKNOWN, and did happen
} StoreFault;

// Of the calls that each can befall.
typedef struct StoreFaults {
    uint64_t seed;
    int32_t refused_percent, failed_percent;
    int32_t unknown_percent; // half of these are applied
} StoreFaults;

// Zeroed faults mend it; a failed_percent of 100 is a store that is down.
void store_memory_set_faults(Store *store, StoreFaults faults);

// Chooses the fate of the next store_commit.
void store_memory_fail_next_commit(Store *store, StoreFault fault);

// How many writes have been accepted. While it stays the same, so do the contents.
uint64_t store_memory_writes(Store *store);

#endif

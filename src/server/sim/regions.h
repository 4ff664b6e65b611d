// The regions that a sim runs: started when someone is near, retired when nobody has been.
#ifndef SERVER_SIM_REGIONS_H
#define SERVER_SIM_REGIONS_H

#include "server/sim/state.h"

typedef struct SimRegion {
    Sim *sim;
    RegionId id;
    int64_t wanted_at;

    // Until it runs.
    bool claiming; // the store's thread has the three below
    StoreRegionClaim claim;
    StoreResult result;
    Error error;
    int64_t retry_at;
    bool complained;

    // While it runs.
    Arena *arena;
    uint64_t epoch;
    JournalMark mark; // of its last change
    BusSubscription *borders;
} SimRegion;

// Keeps a region running, or starts it. NULL until it runs, and for one outside the world.
SimRegion *regions_demand(Sim *sim, RegionId id);
SimRegion *regions_running(const Sim *sim, RegionId id);

void regions_demand_watched(Sim *sim);
void regions_exchange_borders(Sim *sim);
void regions_retire_idle(Sim *sim);

// Destroys the arena with everything in it, saved or not. Demand starts the region afresh.
void region_stop(SimRegion *region);
void regions_free(Sim *sim);

#endif

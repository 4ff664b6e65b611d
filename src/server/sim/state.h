// The inside of a sim, shared by the files of this folder and by nothing else.
#ifndef SERVER_SIM_STATE_H
#define SERVER_SIM_STATE_H

#include "server/sim/id_pool.h"
#include "server/sim/journal.h"
#include "server/sim/outbox.h"
#include "server/sim/sim.h"

struct Sim {
    SimDesc desc;
    BusSubscription *to_all, *to_this;
    Journal *journal;
    IdPool ids;
    Outbox outbox;
    WorldMap *map;
    Pathfinder *pathfinder;

    IdMap regions; // SimRegion
    IdMap seats;   // Seat, by character

    bool ready;
    bool stopping;
    int64_t stop_began_at;
    int64_t now; // shard time
    uint64_t ticks, reloads, handoffs;
};

#endif

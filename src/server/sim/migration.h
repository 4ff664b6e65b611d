// Moves a running region to the sim that it belongs on, when that is another: to balance, and to
// drain. The region freezes, its last changes commit, and the heir is offered it with its live
// state. Its players follow as in any handoff, and the heir starts it when they are there.
#ifndef SERVER_SIM_MIGRATION_H
#define SERVER_SIM_MIGRATION_H

#include "server/sim/regions.h"

// Before the regions report: chooses those that move, and takes their players out.
void migration_choose(Sim *sim);

// After they have: freezes the chosen, and offers those whose changes have committed.
void migration_update(Sim *sim);

// On the heir.
bool migration_party_is_here(const SimRegion *region);
bool migration_unpack(SimRegion *region, Error *err); // does nothing if it came without luggage

#endif

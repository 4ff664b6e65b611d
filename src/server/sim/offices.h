// Owners without tiles. Each is a SimRegion with an office in place of an arena, so it is claimed,
// placed, moved and failed over as any region is. All of them are always in demand.
#ifndef SERVER_SIM_OFFICES_H
#define SERVER_SIM_OFFICES_H

#include "server/sim/regions.h"

bool offices_load(SimRegion *region, Error *err); // from its claim
Office *offices_running(const Sim *sim, RegionId id);

// Steps those that run here, and gives their changes to the journal.
void offices_step(Sim *sim);

#endif

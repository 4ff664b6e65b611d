// Owners without tiles. Each is a SimRegion with an office in place of an arena, so it is claimed,
// moved, reloaded and retired by the same code. A standing office is always wanted, and any other
// for as long as petitions or parcels are sent to it.
#ifndef SERVER_SIM_OFFICES_H
#define SERVER_SIM_OFFICES_H

#include "server/sim/regions.h"

bool offices_load(SimRegion *region, Error *err); // from its claim
Office *offices_running(const Sim *sim, RegionId id);

// Passes on an arena's petitions, and wakes the owners that it has sent parcels to.
void offices_hear(Sim *sim, const ArenaOutput *out);
void offices_wake(Sim *sim, RegionId owner); // a region too

// Has each that runs here answer and step, and gives its changes to the journal. An answer leaves
// once all that it tells of has been committed.
void offices_step(Sim *sim);

void offices_on_petition(Sim *sim, Note *note);
void offices_on_answer(Sim *sim, Note *note);

void offices_drop_answers(SimRegion *region);

#endif

// Brings a character from the store, or from another sim, into an arena.
#ifndef SERVER_SIM_ARRIVAL_H
#define SERVER_SIM_ARRIVAL_H

#include "server/sim/seats.h"

// Claims a seat that is CLAIMING, by the right of `offered` unless that is 0.
void arrival_claim(Seat *seat, uint64_t offered);

// For a seat that owns its body.
void arrival_begin(Seat *seat, RegionId bound_for);
void arrival_admit(Seat *seat, SimRegion *region);

void arrival_update(Seat *seat); // every tick while it is CLAIMING or ARRIVING

void arrival_on_ask(Sim *sim, Note *note);
void arrival_on_offer(Sim *sim, Note *note);

#endif

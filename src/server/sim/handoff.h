// Bodies that cross a border.
//
// Within a sim a body just changes arena, since both commit in one stream. A creature goes to
// another sim in a note. A character goes once its changes have committed, and is offered at its
// generation: the store grants that once, to the other sim or, if that is slow, back to this one.
// Whichever it is plays on from the same packed body, so no command is lost or run twice.
#ifndef SERVER_SIM_HANDOFF_H
#define SERVER_SIM_HANDOFF_H

#include "server/sim/seats.h"

// After the arenas step.
void handoff_cross_borders(Sim *sim);

// Takes a player out of its arena, for a region that is or will be on another sim.
void handoff_take_out(Seat *seat, RegionId bound_for);

// After the arenas report: sends the characters that may go, and places the creatures that came.
void handoff_update(Sim *sim);

void handoff_on_transfer(Sim *sim, Note *note);
void handoff_on_taken(Sim *sim, Note *note);
void handoff_on_creature(Sim *sim, Note *note);

void handoff_drop_wanderers(Sim *sim);

#endif

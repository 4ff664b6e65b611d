// Who is online, for the gazette. Each sim tells the others whom it has; a character stays online
// across a handoff, and across the loss of its sim if it is back within a few seconds.
#ifndef SERVER_SIM_ATTENDANCE_H
#define SERVER_SIM_ATTENDANCE_H

#include "server/sim/state.h"

void attendance_note(Sim *sim, Id character, const char *name); // a session plays it here
void attendance_update(Sim *sim);                               // every tick
void attendance_on_roll(Sim *sim, Note *note);

#endif

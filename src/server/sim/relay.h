// Carries dispatches (rules/offices/dispatch.h). One for a character that is not here goes to every
// sim, and each keeps it for a while, until one says that it has delivered it.
#ifndef SERVER_SIM_RELAY_H
#define SERVER_SIM_RELAY_H

#include "server/sim/state.h"

void relay_send(Sim *sim, Reader dispatches);
void relay_deliver(Sim *sim); // before the owners step
void relay_free(Sim *sim);

void relay_on_dispatch(Sim *sim, Note *note);
void relay_on_delivered(Sim *sim, Note *note);

#endif

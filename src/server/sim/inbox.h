// Passes what gateways and other sims say to the part of the sim that it is for.
#ifndef SERVER_SIM_INBOX_H
#define SERVER_SIM_INBOX_H

#include "server/sim/state.h"

void inbox_open(Sim *sim);
void inbox_close(Sim *sim);

#endif

// Sims greet each other with the regions that they run. That routes borders and handoffs, and may
// be out of date: who owns a region is the store's to say.
#ifndef SERVER_SIM_DIRECTORY_H
#define SERVER_SIM_DIRECTORY_H

#include "server/sim/state.h"

typedef struct Listed {
    RegionId region;
    NodeId node;
    uint64_t epoch;
    int64_t heard_at;
    bool mentioned; // by the greeting being read
} Listed;

const Listed *directory_find(const Sim *sim, RegionId id); // NULL unless another sim runs it

// Forgets what has not been mentioned lately, and greets when that is due.
void directory_update(Sim *sim);
void directory_greet_soon(Sim *sim); // what it would say has changed

void directory_on_greeting(Sim *sim, Note *note);

#endif

// One tick of every running region. What concerns one arena alone runs on the crew, and reads
// nothing but that arena and the map; all else happens between, on the caller's thread.
#ifndef SERVER_SIM_STEPPING_H
#define SERVER_SIM_STEPPING_H

#include "server/sim/regions.h"

void stepping_begin(Sim *sim);  // lists the running regions in `active`
void stepping_step(Sim *sim);   // borders in, then the rules
void stepping_report(Sim *sim); // changes to the journal; replies, frames and borders out

void stepping_on_border(Sim *sim, Note *note);

#endif

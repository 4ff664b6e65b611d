// Keeps this sim's copy of the gazette in step with the offices that write it. An office's changes
// are numbered within its epoch; a sim that finds a gap asks for the whole.
#ifndef SERVER_SIM_EDITIONS_H
#define SERVER_SIM_EDITIONS_H

#include "server/sim/regions.h"

// For an office that runs here, once the news has committed. Its first is its whole gazette.
void editions_publish(SimRegion *office, Reader news);
void editions_remind(SimRegion *office); // every tick: now and then it repeats the last number

void editions_on_news(Sim *sim, Note *note);
void editions_on_ask(Sim *sim, Note *note);

#endif

// Fetches the parcels that wait for this sim's players, regions and offices, and looks up the names
// that players write on them. Parcels travel through the store alone, so no lost message can strand
// one.
#ifndef SERVER_SIM_MAIL_H
#define SERVER_SIM_MAIL_H

#include "rules/arena.h"
#include "server/sim/sim.h"

typedef struct Mailroom Mailroom;

Mailroom *mail_create(void);
void mail_destroy(Mailroom *mailroom); // after the queue; accepts NULL

void mail_deliver(Sim *sim);                         // before the owners step
void mail_inquire(Sim *sim, const ArenaOutput *out); // with each arena's output
void mail_fetch(Sim *sim);                           // once the journal has the tick's changes

// After the output has gone to the journal: if it sent parcels, the next fetch comes sooner.
void mail_expect(Sim *sim, const ArenaOutput *out);

#endif

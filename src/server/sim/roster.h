// Which sims there are, and which of them a region or a character belongs on.
//
// The store decides who is a member, and so whose leases hold. The bus only tells who can take
// work now. A lone sim joins once and has no heartbeat.
#ifndef SERVER_SIM_ROSTER_H
#define SERVER_SIM_ROSTER_H

#include "server/sim/sim.h"

enum {
    ROSTER_BEAT_MS = 250,    // of heartbeats to the store, and of greetings on the bus
    ROSTER_QUIET_MS = 1000,  // a sim that has not greeted for this long is given no work
    ROSTER_EXPIRY_MS = 1500, // and one without a heartbeat for this long is evicted
};

typedef struct Roster Roster;

typedef enum RosterPhase {
    ROSTER_JOINING,
    ROSTER_LISTENING, // a member that has yet to learn what the others run
    ROSTER_SERVING,
    ROSTER_EVICTED, // its leases are void; it stays so until roster_rejoin
    ROSTER_LEAVING,
    ROSTER_LEFT,
} RosterPhase;

// What a sim says of itself in its greeting.
typedef struct RosterHealth {
    bool beating;  // its heartbeats reach the store
    bool willing;  // to take regions and characters
    uint64_t name; // the hash of its stream
} RosterHealth;

Roster *roster_create(const SimDesc *desc);
void roster_destroy(Roster *roster); // after the queues; accepts NULL

void roster_update(Roster *roster, int64_t uptime); // every tick
void roster_hear(Roster *roster, NodeId node, RosterHealth health);

void roster_begin_drain(Roster *roster);
void roster_rejoin(Roster *roster); // does nothing until it is clear that nobody has superseded it
void roster_leave(Roster *roster);

RosterPhase roster_phase(const Roster *roster);
RosterHealth roster_health(const Roster *roster);
size_t roster_member_count(const Roster *roster);

// Whether it is evicted and another sim has its stream. To rejoin would evict that one in turn.
bool roster_is_superseded(const Roster *roster);

// The willing sim that ranks the key highest, or 0 if none is willing. When a sim comes or goes,
// only the keys that it wins or had change place.
NodeId roster_place(const Roster *roster, uint64_t key);

#endif

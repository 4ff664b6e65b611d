// Which sims there are, and which of them a region or a character belongs on.
//
// The store decides who is a member, and so whose leases hold. The bus only tells who can take
// work now. A lone sim joins once and has no heartbeat.
#ifndef SERVER_SIM_MEMBERSHIP_H
#define SERVER_SIM_MEMBERSHIP_H

#include "server/sim/sim.h"

enum {
    MEMBERSHIP_BEAT_MS = 250,    // of heartbeats to the store, and of greetings on the bus
    MEMBERSHIP_QUIET_MS = 1000,  // a sim that has not greeted for this long is given no work
    MEMBERSHIP_EXPIRY_MS = 1500, // and one without a heartbeat for this long is evicted
};

typedef struct Membership Membership;

typedef enum MembershipPhase {
    MEMBERSHIP_JOINING,
    MEMBERSHIP_LISTENING, // a member that has yet to learn what the others run
    MEMBERSHIP_SERVING,
    MEMBERSHIP_EVICTED, // its leases are void; it stays so until membership_rejoin
    MEMBERSHIP_LEAVING,
    MEMBERSHIP_LEFT,
} MembershipPhase;

// What a sim says of itself in its greeting.
typedef struct MembershipHealth {
    bool beating;  // its heartbeats reach the store
    bool willing;  // to take regions and characters
    uint64_t name; // the hash of its stream
} MembershipHealth;

Membership *membership_create(const SimDesc *desc);
void membership_destroy(Membership *membership); // after the queues; accepts NULL

void membership_update(Membership *membership, int64_t uptime); // every tick
void membership_hear(Membership *membership, NodeId node, MembershipHealth health);

void membership_begin_drain(Membership *membership);
void membership_rejoin(
    Membership *membership); // does nothing until it is clear that nobody has superseded it
void membership_leave(Membership *membership);

MembershipPhase membership_phase(const Membership *membership);
MembershipHealth membership_health(const Membership *membership);
size_t membership_member_count(const Membership *membership);
bool membership_has_staying_peer(const Membership *membership); // another member, not draining

// Whether it is evicted and another sim has its stream. To rejoin would evict that one in turn.
bool membership_is_superseded(const Membership *membership);

// The willing sim that ranks the key highest, or 0 if none is willing. When a sim comes or goes,
// only the keys that it wins or had change place.
NodeId membership_place(const Membership *membership, uint64_t key);

#endif

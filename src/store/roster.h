// The members of a store that one process serves, and the rule by which claims are granted.
// Members live no longer than that process, so they need no disk.
#ifndef STORE_ROSTER_H
#define STORE_ROSTER_H

#include "base/clock.h"
#include "store/records.h"

typedef struct RosterRow {
    StoreMember member;
    int64_t stamp_ms;
} RosterRow;

typedef struct Roster {
    Clock clock;
    ARRAY(RosterRow) rows; // by rising node
} Roster;

void roster_free(Roster *roster);

// As store_join, store_heartbeat and store_leave.
void roster_join(Roster *roster, const StoreMember *self);
bool roster_heartbeat(Roster *roster, const StoreMember *self, int32_t expiry_ms,
                      StoreMembers *out);
void roster_leave(Roster *roster, NodeId node);

bool roster_has(const Roster *roster, NodeId node);
void roster_list(const Roster *roster, StoreMembers *out);

typedef struct Lease {
    uint64_t number; // the epoch or generation
    NodeId holder;
    uint64_t ticket;
} Lease;

// Updates the lease if the claim is granted. Either way, gives the member that now holds it, or 0.
bool roster_claim(const Roster *roster, StoreClaimant claimant, Lease *lease, NodeId *holder);

#endif

// The inside of a sim, shared by the files of this folder and by nothing else.
//
//   membership which sims there are        directory  what the others run
//   regions    claiming and retiring       migration  giving a running region to another sim
//   seats      sessions and commands       arrival    bringing a character into an arena
//   stepping   a tick of every region      handoff    bodies that cross a border
//   receipts   replies, kept to be repeated
//   journal    commits                     outbox, courier  messages to gateways and to sims
//   offices    owners without tiles        mail       parcels, and the names on them
//   editions   copies of the gazette       attendance who is online
//   relay      dispatches
#ifndef SERVER_SIM_STATE_H
#define SERVER_SIM_STATE_H

#include "base/crew.h"
#include "base/rng.h"
#include "rules/offices/office.h"
#include "server/sim/courier.h"
#include "server/sim/id_pool.h"
#include "server/sim/journal.h"
#include "server/sim/mail.h"
#include "server/sim/membership.h"
#include "server/sim/outbox.h"

enum {
    SIM_SUBJECTS = 4
};

// A creature from another sim, whose region is not running here at the moment.
typedef struct Wanderer {
    Body *body;
    RegionId bound_for;
    uint64_t hops;
    int64_t expires_at;
} Wanderer;

// How far this sim's copy of one office's part of the gazette has come.
typedef struct Edition {
    uint64_t epoch, number;
} Edition;

// A dispatch that has yet to be delivered; without its bytes, the word that another sim has.
typedef struct Relayed {
    uint64_t serial; // 0 unless several sims keep it
    bool shared;     // the others have been sent it
    int64_t expires_at;
    Buffer packed;
} Relayed;

struct Sim {
    SimDesc desc;
    BusSubscription *subscriptions[SIM_SUBJECTS];
    Membership *membership;
    Journal *journal;
    Mailroom *mailroom;
    IdPool ids;
    Outbox outbox;
    Courier courier;
    WorldMap *map;
    Crew *crew;
    ARRAY(Pathfinder *) pathfinders; // one for each hand of the crew
    Rng rng;                         // for tickets and seatings, never for the rules

    IdMap regions;                    // SimRegion
    ARRAY(struct SimRegion *) active; // those being stepped, within a tick
    IdMap directory;                  // what other sims run, by region
    int64_t greet_at;
    IdMap seats; // Seat, by character
    ARRAY(Wanderer) wanderers;

    Gazette *gazette;
    Edition editions[OFFICE_KIND_COUNT];
    IdMap attendees;
    ARRAY(Relayed) relayed;

    bool open; // shard time is known
    bool store_failing;
    bool draining;       // it is giving its work away
    bool saving;         // nobody took it, so play has stopped and everyone is being saved
    int64_t progress_at; // of the drain

    int64_t now;    // shard time, for the rules. It may leap ahead to match the other sims'.
    int64_t uptime; // for the sim's own timers. It counts ticks, so a pause times nothing out.
    uint64_t ticks, reloads, handoffs, transfers, migrations;
};

static inline bool sim_is_serving(const Sim *sim)
{
    return sim->open && membership_phase(sim->membership) == MEMBERSHIP_SERVING;
}

#endif

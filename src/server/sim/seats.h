// A seat is the one live copy of a character: loaded once, played by one session at a time, and
// let go only after all that it did is committed.
#ifndef SERVER_SIM_SEATS_H
#define SERVER_SIM_SEATS_H

#include "server/sim/regions.h"

typedef enum SeatPhase {
    SEAT_CLAIMING, // being read from the store
    SEAT_ARRIVING, // waits for its region, and owns the body meanwhile
    SEAT_PLAYING,  // an arena owns the body
    SEAT_LEAVING,  // waits for its last commit, and owns the body meanwhile
    SEAT_VACANT,   // about to be freed
} SeatPhase;

typedef struct Seat {
    Sim *sim;
    Id character;
    SeatPhase phase;
    Body *body;
    SimRegion *region; // while playing
    JournalMark mark;  // of its last change

    NodeId gateway;
    uint64_t session; // 0 if nobody is playing it
    bool game_master;
    bool logging_out;
    int64_t deadline; // to get into the world, or with no session to leave it

    bool claiming; // the store's thread has the three below
    StoreCharacterClaim claim;
    StoreResult result;
    Error error;
    int64_t retry_at;
} Seat;

// What gateways ask.
void seats_attach(Sim *sim, NodeId gateway, const LinkMessage *message);
void seats_detach(Sim *sim, NodeId gateway, const LinkMessage *message);
void seats_submit(Sim *sim, NodeId gateway, const LinkMessage *message);

// Before the arenas step: brings characters in, takes them out, and keeps their regions running.
void seats_update(Sim *sim);

void seats_follow(Sim *sim, const Body *player, SimRegion *to); // after a handoff

// Sends the replies in an arena's output, or holds them for the commit, and clears them.
void seats_route_replies(Sim *sim, Arena *arena);

// After a failed commit. `doomed` maps the ids of regions about to be stopped to the regions. Adds
// those where a character has unsaved changes, then drops all such characters and all in them.
void seats_discard_unsaved(Sim *sim, IdMap *doomed);

void seats_free(Sim *sim);

#endif

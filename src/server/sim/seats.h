// A seat is the one live copy of a character: loaded once, played by one session at a time, and
// let go only after all that it did is committed.
#ifndef SERVER_SIM_SEATS_H
#define SERVER_SIM_SEATS_H

#include "server/sim/receipts.h"
#include "server/sim/regions.h"

typedef enum SeatPhase {
    SEAT_CLAIMING, // being read from the store
    SEAT_ARRIVING, // owns the body, which is on its way to `bound_for`
    SEAT_PLAYING,  // an arena owns the body
    SEAT_SENT,     // offered to another sim, which may have it already
    SEAT_LEAVING,  // waits for its last commit, and owns the body meanwhile
    SEAT_VACANT,   // about to be freed
} SeatPhase;

// Who plays a character. It goes along to another sim.
typedef struct Binding {
    NodeId gateway;
    uint64_t session;      // 0 if nobody does
    uint64_t rank;         // of the session, or of the last one
    uint64_t seating;      // see LINK_PLACED
    uint64_t last_command; // the number of the last that was accepted
    bool game_master;
    char people[KEY_SIZE], calling[KEY_SIZE]; // these four are for a new character
    char points[PROTO_POINTS_MAX + 1];
    int64_t look;
    bool logging_out;
    bool has_entered;     // so with no session it lingers
    int64_t linger_until; // in shard time
} Binding;

typedef struct Seat {
    Sim *sim;
    Id character;
    SeatPhase phase;
    int64_t phase_began_at;
    Binding binding;
    Receipts receipts;   // of the binding's session
    uint64_t generation; // 0 until it is claimed
    Body *body;
    SimRegion *region; // while playing
    JournalMark mark;  // of its last change

    RegionId bound_for, came_from;
    bool can_turn_back; // to `came_from`

    int64_t due_at;           // of the next claim or transfer
    uint64_t offered, ticket; // for the next claim
    bool awaiting_offer;      // from the sim that holds it
    Buffer luggage;           // its packed body, on the way from one sim to another
    NodeId partner;           // that other sim

    bool claiming; // the store's thread has the four below
    StoreClaimant claimant;
    StoreCharacterClaim claim;
    StoreResult result;
    Error error;
} Seat;

// What gateways ask.
void seats_attach(Sim *sim, NodeId gateway, const LinkMessage *message);
void seats_detach(Sim *sim, NodeId gateway, const LinkMessage *message);
void seats_submit(Sim *sim, NodeId gateway, const LinkMessage *message);

// Before the arenas step: brings characters in, takes them out, and keeps their regions running.
void seats_update(Sim *sim);

// Sends the replies in an arena's output, or holds them for the commit, and clears them.
void seats_route_replies(Sim *sim, Arena *arena);

Seat *seats_add(Sim *sim, Id character);
void seat_enter_phase(Seat *seat, SeatPhase phase);
void seat_tell_place(const Seat *seat);
void seat_dismiss(Seat *seat, LinkDetachReason why);

// Whether the store has yet to decide between this sim and another. Neither speaks for it then.
bool seat_is_in_doubt(const Seat *seat);

// These drop characters, saved or not. The second tells their sessions to attach again.
void seat_vacate(Seat *seat);
void seat_discard(Seat *seat);
void seats_discard_in(Sim *sim, const SimRegion *region); // which must then be stopped

void seats_free(Sim *sim);

#endif

// The regions that belong on this sim: claimed when someone is near, retired when nobody has been.
// A retired region's lease stays; whoever wants it next asks, and is offered it.
#ifndef SERVER_SIM_REGIONS_H
#define SERVER_SIM_REGIONS_H

#include "rules/offices/office.h"
#include "server/sim/state.h"

typedef enum RegionPhase {
    REGION_WANTED,
    REGION_CLAIMING, // the store's thread has `claimant`, `claim`, `result` and `error`
    REGION_CLAIMED,  // waits for the players who are moving here with it
    REGION_RUNNING,
    REGION_FROZEN,  // packed for `heir`, and waiting for its last commit
    REGION_OFFERED, // until the heir is heard to run it
} RegionPhase;

// An office's reply to a petition. It leaves once `mark` has committed, and is kept for repeats.
typedef struct HeldAnswer {
    JournalMark mark;
    NodeId to;
    Id character;
    int64_t deadline, seq;
    bool sent;
    Buffer bytes;
} HeldAnswer;

// What an office had to tell after one step, until `mark` has committed.
typedef struct HeldNews {
    JournalMark mark;
    Buffer gazette, dispatches;
} HeldNews;

typedef struct SimRegion {
    Sim *sim;
    RegionId id;
    RegionPhase phase;
    int64_t wanted_at;
    int64_t phase_began_at;
    int64_t due_at; // of the next claim or offer

    uint64_t offered, ticket; // for the next claim
    Buffer luggage;           // its live state, on the way from one sim to another
    NodeId heir;

    StoreClaimant claimant;
    StoreRegionClaim claim;
    StoreResult result;
    Error error;
    bool complained;

    uint64_t epoch;   // once it is claimed
    JournalMark mark; // of its last change

    // While it runs.
    Office *office; // in place of the arena, for an owner without tiles
    ARRAY(HeldAnswer) answers;
    ARRAY(HeldNews) held_news;
    Arena *arena;
    uint64_t patch_digest;
    size_t pieces_told;              // in frames, since its estates were last told whole
    uint64_t claims_known;           // the gazette's revision that `landlords` was found from
    uint8_t landlords;               // as in a LinkFrame
    Buffer inbox;                    // for its next step: borders, or an office's petitions
    Buffer borders[DIRECTION_COUNT]; // this tick's, for each neighbour
    Buffer news;                     // this tick's frame
} SimRegion;

SimRegion *regions_running(const Sim *sim, RegionId id); // never an office
RegionId regions_beside(RegionId id, Direction direction);

// The sim to which a body that is bound for the region should go; 0 while there is none.
NodeId regions_host(const Sim *sim, RegionId id);

// Keeps a region running, or has the sim that it belongs on start it.
void regions_demand(Sim *sim, RegionId id);
void regions_demand_watched(Sim *sim);

// Claims, starts and retires.
void regions_update(Sim *sim);

void regions_on_demand(Sim *sim, Note *note);
void regions_on_ask(Sim *sim, Note *note);
void regions_on_offer(Sim *sim, Note *note);

void region_enter_phase(SimRegion *region, RegionPhase phase);

// Drops all that it has, saved or not, its players included. Demand starts it afresh.
void region_stop(SimRegion *region);
void regions_free(Sim *sim);

#endif

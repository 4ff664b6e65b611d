// Those who live in a region's part of a town, and their daily round: out of the door in the
// morning, work and errands, a seat in the evening, and indoors for the night. They belong to that
// region wherever they walk.
#ifndef RULES_FOLK_ROUND_H
#define RULES_FOLK_ROUND_H

#include "rules/arena.h"
#include "rules/carrier.h"

// Somewhere to stand or sit.
typedef struct Haunt {
    Place place;
    Direction facing;
    Posture posture;
} Haunt;

typedef ARRAY(Haunt) Haunts;

typedef struct Resident {
    const KeeperDef *role;
    uint64_t seed;
    uint32_t company; // two who share it run their errands together
    Id claim;         // of a chartered town; 0 in any other
    bool posted;      // it is of that town's staff, and always at work
    bool hiding;      // from an enemy
    Place door;
    Haunt work, rest;
    Id body; // 0 while it is indoors

    Haunt bound;     // where it is going, or is
    bool arrived;    // or has given up
    int64_t pastime; // the number of what it is doing
} Resident;

typedef struct Residents {
    ARRAY(Resident) list;
    Haunts errands; // which they share
    int64_t murmurs_at;
    uint64_t counted;  // census_digest, when it was last taken
    int64_t counts_at; // no sooner
} Residents;

void round_tend(Arena *arena, bool first); // chooses what each does next
void round_step(Arena *arena, Body *body);
void round_free(Residents *residents);
void round_carry(Carrier carrier, Residents *residents);

#endif

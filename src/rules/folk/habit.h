// What one of the folk keeps in mind. A field here needs a line in folk_carry.
#ifndef RULES_FOLK_HABIT_H
#define RULES_FOLK_HABIT_H

#include "base/place.h"

typedef enum Posture {
    POSTURE_NONE,
    POSTURE_WORK,
    POSTURE_PERCH, // on a seat
    POSTURE_COUNT
} Posture;

typedef struct Habit {
    Posture posture;
    int64_t waits_until; // for someone who talks to it, or for a fight to end
    uint32_t told;       // lines, so that it does not repeat itself
    Id claim;            // the holding that it serves, or besieges
    uint64_t lineage;    // of the arena that enrolled it there

    // On the road.
    Id ahead, leader;     // whom it follows, and whom if that one is lost; 0 for a leader
    int64_t seen_at;      // when it last saw them, or a leader any player
    uint32_t point, last; // of the RoadMap: where it is going, and where it was
    bool marked;          // by raiders, who have yet to strike
    int64_t raided_at;    // 0 unless it still owes its thanks
} Habit;

#endif

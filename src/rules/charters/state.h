// What a tenure holds of its town. The tier is its claim's, and the treasury its coffer.
#ifndef RULES_CHARTERS_STATE_H
#define RULES_CHARTERS_STATE_H

#include "catalog/charters.h"

enum {
    WARBAND_MAX_RAIDERS = 64 // at once
};

// One that the stone's arena has sent out, and keeps an eye on.
typedef struct Levy {
    Id body; // 0 if there is none
    int64_t seen_at;
} Levy;

typedef enum WarbandPhase {
    WARBAND_NONE,
    WARBAND_COMING,
    WARBAND_FIGHTING,
    WARBAND_PHASE_COUNT
} WarbandPhase;

typedef struct Warband {
    WarbandPhase phase;
    int32_t wave;       // how many have come
    int64_t next_at;    // the next wave; after the last, when they give up
    int32_t held_ms;    // for which they have had the stone
    int64_t watched_at; // when a member was last near
    Place muster;
    Levy raiders[WARBAND_MAX_RAIDERS];
} Warband;

typedef struct Charter {
    int32_t guards, victories;
    int64_t tithes;  // in all
    int64_t lure_ms; // for which members have been at home since the last warband
    int64_t horn_at; // from when the horn can be sounded

    // Not stored: a warband that a restart cuts short comes again.
    Levy garrison[CHARTER_MAX_GUARDS];
    Warband warband;
} Charter;

#endif

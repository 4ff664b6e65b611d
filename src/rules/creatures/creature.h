// What a creature's body has and a player's has not. A field here needs a line in creature.c.
#ifndef RULES_CREATURES_CREATURE_H
#define RULES_CREATURES_CREATURE_H

#include "catalog/powers.h"
#include "catalog/species.h"

enum {
    CREATURE_THREATS_MAX = 6
};

typedef enum Mood {
    MOOD_IDLE,
    MOOD_CHASING,
    MOOD_FLEEING,
    MOOD_RETURNING,
    MOOD_COUNT
} Mood;

// See combat/threat.h.
typedef struct Threat {
    Id who;
    Id credit; // itself, or its master
    int32_t amount;
} Threat;

typedef struct Creature {
    const SpeciesDef *species;
    Id master;                 // the player that it fights for, or 0
    const PowerDef *conjuring; // that summoned it, or NULL. See follower.h.
    int64_t fades_at;
    Id bidden;      // whom its master attacks
    int64_t bid_at; // when it last heard that
    Place home;
    int32_t roam_radius;
    RegionId home_region;  // which keeps its place in a spawn, unless it was summoned
    uint64_t home_lineage; // 0 if it was summoned
    Mood mood;
    int64_t mood_until; // the end of a pause or a flight
    int64_t flees_again_at;
    int64_t looks_at; // when it next looks for players
    bool running;
} Creature;

#endif

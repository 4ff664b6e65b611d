// What a creature's body has and a player's has not. A field here needs a line in creature.c.
#ifndef RULES_CREATURES_CREATURE_H
#define RULES_CREATURES_CREATURE_H

#include "catalog/definitions.h"
#include "rules/effect.h"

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

// What a mind keeps from one turn of a fight to the next. A player has it too, for autoplay.
typedef struct Tactics {
    Place anchor;        // where a player's fight began
    int64_t provoked_at; // when it was last attacked
    int64_t thinks_at;   // after a turn in which there was nothing to do
    int64_t shifts_at;   // when it may next give ground
    int64_t covers_at;   // and look for cover, or for a window
    bool shifting;       // its route leads to better footing
    bool fell_back;      // from the keg that is burning
    int64_t breaches_at; // when it may next look for something to break
    StaticName barrier;  // that it means to break
    Place doorstep;      // the tile before that

    // For each of its KnownPowers.
    int64_t ready_at[SPECIES_MAX_POWERS];
    uint8_t uses[SPECIES_MAX_POWERS];
} Tactics;

// Of one of the folk. See folk/folk.h.
typedef struct Keeping {
    const KeeperDef *def; // NULL for any other creature
    Life life;            // LIFE_POST for any other, too
    const PeopleDef *people;
    int64_t look;
    const struct Catalog *catalog; // which has its name and its colours
} Keeping;

typedef struct Creature {
    const SpeciesDef *species;
    Keeping keeper;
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
    uint8_t danger; // of its spawn; 0 if it has none
    int32_t band;   // shared by those who answer each other's alarm; 0 if there are none
    int32_t round;  // one more than the index of the spawn in its home whose patrol it walks
} Creature;

#endif

// A status lies on a body for a time, with an amount: a poison, a shield, a blessing, a chill.
#ifndef CATALOG_STATUSES_H
#define CATALOG_STATUSES_H

#include <stdbool.h>

#include "base/place.h"
#include "catalog/stats.h"

// Damage at each tick: the status's amount, or else a share of the hits that are left.
typedef struct HarmDef {
    DamageChannel channel;
    int32_t permille; // of current hits, plus one; 0 selects the amount
    int32_t min, max; // bounds on that share
} HarmDef;

typedef enum TickKind {
    TICK_NOTHING,
    TICK_HARMS,
    TICK_HEALS,  // by its amount
    TICK_PULSES, // its bearer, while in a fight, sets off `pulse`
    TICK_KIND_COUNT
} TickKind;

typedef enum Absorbs {
    ABSORBS_NOTHING,
    ABSORBS_MELEE,
    ABSORBS_ALL,
    ABSORBS_COUNT
} Absorbs;

typedef struct StatusDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char text[SENTENCE_SIZE];
    char look[KEY_SIZE]; // for clients
    bool harmful;
    int32_t elite; // of an elite modifier: the smallest band that may have it

    // A body has one status of a group. A new one takes its place unless its rank is lower.
    char group[KEY_SIZE];
    int32_t rank;

    StatBlock bonus;
    StatBlock each; // added once for each point of its amount
    SkillBonus skills[SKILL_MAX_BONUSES];
    int32_t skills_count;
    int32_t slow;    // percent of speed lost; only the strongest counts
    Absorbs absorbs; // its amount is a pool, and it ends when that is spent
    bool stuns, roots, silences, hides;
    bool ends_on_harm, ends_on_act;
    bool lasts_fight;      // it does not run out until its bearer's fight is over
    bool undying;          // nothing takes the last hit
    bool reflects;         // spells, until their circles add up to its amount
    int32_t reach;         // tiles added to a player's reach for items and doors
    int32_t light;         // percent of the darkness that its bearer's client lifts
    char alias[NAME_SIZE]; // a player goes by this name, and shows another face
    char form[KEY_SIZE];   // a player looks like this species

    TickKind tick;
    int32_t tick_ms;
    HarmDef harm;

    // Powers that cost its bearer nothing.
    char pulse[KEY_SIZE];
    char rider[KEY_SIZE];    // follows each of its blows that wounds
    char on_death[KEY_SIZE]; // goes off where it falls
} StatusDef;

// The key of the effect that shows it.
static inline const char *status_look(const StatusDef *status)
{
    return status->look[0] ? status->look : status->key;
}

#endif

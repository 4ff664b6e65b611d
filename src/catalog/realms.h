// What content says of fealty and war. content/ruleset.lua explains each field.
#ifndef CATALOG_REALMS_H
#define CATALOG_REALMS_H

#include "base/place.h"

enum {
    REALMS_MAX_PEERAGES = 12,
    FIEF_MAX_DEPOSITS = 3, // of one resource that count
};

typedef struct PeerageDef {
    int32_t subjects; // at least
    char vassal[KEY_SIZE], sovereign[KEY_SIZE];
} PeerageDef;

// Part of the ruleset.
typedef struct RealmsDef {
    int32_t found_gold, renounce_gold, forsworn_hours, absence_hours;
    int32_t tribute_percent, most_tribute_percent, collectors_percent;
    int32_t upkeep_gold, member_gold, fief_upkeep_gold;
    int32_t fief_gold, fief_yield, fief_hours;
    char poor_yield[KEY_SIZE];
    int32_t plunder_gold, vassalage_gold, annexation_gold;
    int32_t notice_minutes, window_minutes, war_hours, truce_hours;
    int32_t plunder_percent, reparation_percent;
    PeerageDef peerages[REALMS_MAX_PEERAGES]; // by rising subjects
    int32_t peerages_count;
} RealmsDef;

int32_t realms_price_of_war(const RealmsDef *rules, const char *aim); // -1 if there is no such aim

// How much of a resource waits for the holder of a fief.
int32_t realms_yield(const RealmsDef *rules, int32_t deposits, int64_t uncollected_ms);

#endif

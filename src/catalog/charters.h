// How a holding grows into a city, and who comes to sack it. docs/realms.md explains each field.
#ifndef CATALOG_CHARTERS_H
#define CATALOG_CHARTERS_H

#include "base/place.h"

enum {
    CHARTER_MAX_TIERS = 6,
    CHARTER_MAX_STAFF = 6, // that one tier adds
    CHARTER_MAX_GUARDS = 12,
    WARBAND_MAX_WAVES = 8,
    WAVE_MAX_TROOPS = 6,
};

typedef struct StaffLine {
    char role[KEY_SIZE];
} StaffLine;

typedef struct CharterTier {
    char name[NAME_SIZE];
    int32_t homes, members, victories; // that it takes
    int32_t fee, upkeep;
    int32_t guards; // that may be hired
    int32_t waves;  // of a warband
    StaffLine staff[CHARTER_MAX_STAFF];
    int32_t staff_count;
} CharterTier;

typedef struct TroopLine {
    char species[KEY_SIZE];
    int32_t count;
    int32_t more; // hundredths of one, for each defender after the first
} TroopLine;

typedef struct WaveDef {
    TroopLine troops[WAVE_MAX_TROOPS];
    int32_t troops_count;
} WaveDef;

// Part of the ruleset.
typedef struct CharterRules {
    CharterTier tiers[CHARTER_MAX_TIERS]; // the first is a holding with no charter
    int32_t tiers_count;
    int32_t settlers; // to a home
    int32_t tithe_percent;
    char guard[KEY_SIZE]; // a role
    int32_t guard_fee, guard_wage, guard_seconds;

    WaveDef waves[WARBAND_MAX_WAVES];
    int32_t waves_count;
    int32_t lure_pieces, lure_minutes, horn_minutes;
    int32_t warning_seconds, wave_seconds, hold_seconds, patience_seconds;
    int32_t plunder_percent;
} CharterRules;

// The highest, for a tier that the content has dropped.
static inline const CharterTier *charter_tier(const CharterRules *rules, int32_t tier)
{
    return &rules->tiers[tier < rules->tiers_count ? tier : rules->tiers_count - 1];
}

#endif

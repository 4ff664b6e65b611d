// The kinds of damage, and the numbers that gear, statuses and a creature's nature can change.
#ifndef CATALOG_STATS_H
#define CATALOG_STATS_H

#include <stdint.h>

#include "base/place.h"

enum {
    SENTENCE_SIZE = 192, // a sentence or two for players, with its NUL
    SKILL_MAX_BONUSES = 2,
};

// clang-format off
// Armour works against the first three.
#define DAMAGE_CHANNELS(X) \
    X(SLASHING, slashing) X(PIERCING, piercing) X(BLUDGEONING, bludgeoning) \
    X(FIRE, fire)         X(COLD, cold)         X(LIGHTNING, lightning) \
    X(FORCE, force)       X(RADIANT, radiant)   X(NECROTIC, necrotic) \
    X(BLOOD, blood)       X(POISON, poison)     X(ACID, acid)

// Each is the sum of what its sources add. docs/combat.md says what each does.
#define STATS(X) \
    X(STRENGTH, strength)             X(DEXTERITY, dexterity) \
    X(INTELLIGENCE, intelligence)     X(ARMOUR, armour) \
    X(MORE_HITS, more_hits)           X(MORE_DAMAGE, more_damage) \
    X(TOUGHNESS, toughness)           X(ACCURACY, accuracy) \
    X(EVASION, evasion)               X(CRITICAL, critical) \
    X(SWING_SPEED, swing_speed)       X(FASTER_CASTING, faster_casting) \
    X(FASTER_RECOVERY, faster_recovery) X(COOLDOWN_SPEED, cooldown_speed) \
    X(HASTE, haste)                   X(POISE, poise) \
    X(FOCUS, focus)                   X(LEECH, leech) \
    X(THORNS, thorns)                 X(THREAT, threat) \
    X(HITS_REGAIN, hits_regain)       X(MANA_REGAIN, mana_regain)

#define DAMAGE_CONSTANT(NAME, name) DAMAGE_##NAME,
#define STAT_CONSTANT(NAME, name) STAT_##NAME,
#define STAT_MEMBER(NAME, name) int32_t name;
#define STAT_RESIST_MEMBER(NAME, name) int32_t resist_##name;

typedef enum DamageChannel {
    DAMAGE_CHANNELS(DAMAGE_CONSTANT)
    DAMAGE_CHANNEL_COUNT,
    DAMAGE_LAST_PHYSICAL = DAMAGE_BLUDGEONING,
} DamageChannel;

typedef enum Stat {
    STATS(STAT_CONSTANT)
    STAT_FIRST_RESIST, // one for each channel, in their order
    STAT_COUNT = STAT_FIRST_RESIST + DAMAGE_CHANNEL_COUNT,
    STAT_BASE_COUNT = STAT_INTELLIGENCE + 1, // those that a character has of its own
} Stat;

typedef union StatBlock {
    struct { STATS(STAT_MEMBER) DAMAGE_CHANNELS(STAT_RESIST_MEMBER) };
    int32_t values[STAT_COUNT];
} StatBlock;
// clang-format on

// A skill is (what was trained + every `add`) * (100 + every `percent`) / 100.
typedef struct SkillBonus {
    char skill[KEY_SIZE]; // empty is every skill
    int32_t add, percent; // `add` is in tenths
} SkillBonus;

Stat stat_from_key(const char *key);                   // STAT_COUNT if there is no such stat
const char *stat_key(Stat stat);                       // "strength", "resist_fire"
const char *damage_channel_key(DamageChannel channel); // "fire"

void stats_add(StatBlock *sum, const StatBlock *added, int32_t times);

#endif

// What gear is composed of besides its base: a material, a quality and affixes.
#ifndef CATALOG_MAKINGS_H
#define CATALOG_MAKINGS_H

#include <stdbool.h>

#include "base/place.h"
#include "catalog/stats.h"

enum {
    TIER_MAX = 5
};

typedef enum Family {
    FAMILY_NONE,
    FAMILY_METAL,
    FAMILY_WOOD,
    FAMILY_LEATHER,
    FAMILY_CLOTH,
    FAMILY_COUNT
} Family;

// Each is also how many affixes an item has room for.
typedef enum Rarity {
    RARITY_COMMON,
    RARITY_UNCOMMON,
    RARITY_RARE,
    RARITY_EPIC,
    RARITY_LEGENDARY,
    RARITY_COUNT
} Rarity;

// A dye, or the colour of a material.
typedef struct TintDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char ramp[KEY_SIZE]; // in the art's palette
    int32_t shade;       // tenths of a tone, added
} TintDef;

// Percents of a base's numbers.
typedef struct Scales {
    int32_t damage, armour, weight, durability, value;
} Scales;

typedef struct MaterialDef {
    TintDef tint; // with its key and name
    Family family;
    int32_t tier;
    char stock[KEY_SIZE]; // the item that crafters work: an ingot, a board
    int32_t rarity;       // added
    Scales scales;
    StatBlock bonus;        // of each piece that is not a weapon
    StatBlock weapon_bonus; // of one that is
} MaterialDef;

typedef struct QualityDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE]; // empty for the quality that goes unsaid
    int32_t rank;         // from 0, the worst
    int32_t rarity;       // added
    Scales scales;
} QualityDef;

typedef struct AffixDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE]; // "keen", "of warding"
    bool suffix;
    bool weapons, armour, shields, jewels; // what it can be on
    int32_t tier;                          // the least at which it is rolled
    int32_t frequency;                     // among those that could be; 0 if only a shard gives it
    bool binds;                            // the item to whoever has it put on
    int32_t value;                         // gold, added
    StatBlock bonus;
} AffixDef;

const char *family_key(Family family); // "metal"
const char *rarity_key(Rarity rarity); // "uncommon"

#endif

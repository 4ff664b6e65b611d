// What a kind of creature is.
#ifndef CATALOG_SPECIES_H
#define CATALOG_SPECIES_H

#include "catalog/attack.h"

enum {
    CATALOG_MAX_LOOT_LINES = 16,
    SPECIES_MAX_SKILLS = 6,
    SPECIES_MAX_POWERS = 12,
};

// A creature type or an armour class: what all the species that name it inherit.
typedef struct NatureDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    StatBlock bonus;
} NatureDef;

typedef enum Behaviour {
    BEHAVIOUR_PREY,   // runs from anyone within its aggro range and never strikes back
    BEHAVIOUR_PACK,   // attacks, and runs when hurt
    BEHAVIOUR_HUNTER, // attacks
    BEHAVIOUR_COUNT
} Behaviour;

typedef struct LootLine {
    char item[KEY_SIZE];
    int32_t percent; // the chance that this line drops
    int32_t min, max;
} LootLine;

typedef struct KnownPower {
    char power[KEY_SIZE];
} KnownPower;

typedef struct SpeciesDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char figure[KEY_SIZE]; // in the art pack
    char sound[KEY_SIZE];  // it makes SOUND_call, _attack, _hurt, _death and _step
    Behaviour behaviour;
    int32_t danger;       // 1 (a first hunt) to 5 (bring friends)
    int32_t aggro_range;  // tiles within which it notices players
    int32_t flee_percent; // runs below this share of its hits
    int32_t leash_range;  // tiles from home at which it gives up
    int32_t walk_step_ms, run_step_ms;
    int32_t respawn_seconds;
    bool tame; // it belongs with the townsfolk, and is never picked as a target unbidden

    int32_t hits;
    int32_t strength, dexterity, intelligence;
    int32_t skill; // tenths, in every skill that `skills` does not list
    SkillValue skills[SPECIES_MAX_SKILLS];
    int32_t skills_count;
    int32_t armour;
    char type[KEY_SIZE], armour_class[KEY_SIZE]; // natures
    StatBlock bonus;
    AttackDef attack;
    KnownPower powers[SPECIES_MAX_POWERS];
    int32_t powers_count;

    LootLine loot[CATALOG_MAX_LOOT_LINES];
    int32_t loot_count;
} SpeciesDef;

#endif

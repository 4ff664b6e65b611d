// What a kind of creature is.
#ifndef CATALOG_SPECIES_H
#define CATALOG_SPECIES_H

#include "catalog/attack.h"
#include "catalog/husbandry.h"
#include "catalog/siege.h"

enum {
    CATALOG_MAX_LOOT_LINES = 16,
    SPECIES_MAX_SKILLS = 6,
    SPECIES_MAX_POWERS = 12,
    SPECIES_MAX_GEAR = 10,
    DANGER_MAX = 5,
};

// A creature type or an armour class: what all the species that name it inherit.
typedef struct NatureDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    StatBlock bonus;
} NatureDef;

// The archetypes. rules/creatures/tactics.c has what each does in a fight.
typedef enum Behaviour {
    BEHAVIOUR_PREY,    // runs from anyone within its aggro range and never strikes back
    BEHAVIOUR_PACK,    // a beast that runs when it is hurt
    BEHAVIOUR_BEAST,   // closes in, and breaks nothing
    BEHAVIOUR_BRUTE,   // closes in, and breaks what is in the way
    BEHAVIOUR_ARCHER,  // keeps its distance, and shoots from cover
    BEHAVIOUR_CASTER,  // likewise with spells
    BEHAVIOUR_RAIDER,  // a brute that goes for the weakest foe in sight
    BEHAVIOUR_MONSTER, // breathes from afar, and bites when it is close
    BEHAVIOUR_SAPPER,  // a brute that blows doors and walls in
    BEHAVIOUR_RANGER,  // an archer that holds a house
    BEHAVIOUR_COUNT
} Behaviour;

typedef struct LootLine {
    char item[KEY_SIZE];
    int32_t percent; // the chance that this line drops
    int32_t min, max;
    int32_t tier;  // of gear: its material, quality and affixes are rolled for this; 0 is plain
    bool finished; // it drops only under the ruleset's `finished_loot`
} LootLine;

typedef enum PowerUse {
    POWER_USE_PLAIN,  // on the foe; or if it is helpful, on a friend who needs it
    POWER_USE_ESCAPE, // when a foe is upon it; a leap is aimed away
    POWER_USE_WALL,   // across the foe's way in
    POWER_USE_KEG,    // at a door or a wall that is in the way
    POWER_USE_COUNT
} PowerUse;

// A power, and when a mind reaches for it. The first in a list that fits is used.
typedef struct KnownPower {
    char power[KEY_SIZE];
    PowerUse use;
    int32_t below_percent; // of its own hits; for a heal, of the patient's
    int32_t min_range;     // to the foe
    int32_t foes;          // that its shape must hold
    int32_t every_ms;      // on top of the power's own cooldown
    int32_t uses;          // in one fight; 0 is any number
} KnownPower;

// What a creature with the figure of a person is seen to wear.
typedef struct GearLine {
    char item[KEY_SIZE];
    char dye[KEY_SIZE];
} GearLine;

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
    bool boss; // it grows with the danger of its lair, and leaves a boss's loot
    TamingDef taming;
    EngineDef engine;
    GearLine gear[SPECIES_MAX_GEAR];
    int32_t gear_count;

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

// What a level of danger brings. Its key is "danger_" and the level.
typedef struct DangerDef {
    char key[KEY_SIZE];
    int32_t elite_percent; // of the bands that roam there
    int32_t min_modifiers, max_modifiers;
    char elite_status[KEY_SIZE]; // which every elite has, beside its modifiers
    char boss_status[KEY_SIZE];  // its amount is 1 at the boss's own danger, and 1 more for each
                                 // above
    int32_t chest_seconds;       // from being robbed to being stocked again
    int32_t chest_lock;          // the Lockpicking that opens it half the time; 0 if it has no lock
    char chest_trap[KEY_SIZE];   // a power, whose skill is the lock's
    int32_t chest_trap_percent;
    LootLine elite_loot[CATALOG_MAX_LOOT_LINES];
    int32_t elite_loot_count;
    LootLine boss_loot[CATALOG_MAX_LOOT_LINES];
    int32_t boss_loot_count;
    LootLine chest_loot[CATALOG_MAX_LOOT_LINES];
    int32_t chest_loot_count;
} DangerDef;

const char *behaviour_key(Behaviour behaviour); // "brute"

#endif

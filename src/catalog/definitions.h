// What content defines. All numbers are integers, already checked against the ranges in
// catalog/fields.c. An optional group (container, weapon) that content leaves out is all zeros.
#ifndef CATALOG_DEFINITIONS_H
#define CATALOG_DEFINITIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/place.h"

enum {
    CATALOG_MAX_SKILLS = 64,
    CATALOG_MAX_LOOT_LINES = 16,
    CATALOG_MAX_KIT_LINES = 24,
    CATALOG_MAX_EMOTES = 24,
    SENTENCE_SIZE = 192,
    CATALOG_MAX_FOOTPRINT = 8, // tiles along either side of a prop
};

typedef struct SkillDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
} SkillDef;

typedef enum Faction {
    FACTION_KARRAK,
    FACTION_AELWYN,
    FACTION_COUNT
} Faction;

// What a character can be born as. The figure "person" has a choice with its key.
typedef struct PeopleDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    Faction faction;
    char description[SENTENCE_SIZE];
} PeopleDef;

// A material or a dye, and the colour that it gives to what is worn.
typedef struct TintDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char ramp[KEY_SIZE]; // in the art's palette
    int32_t shade;       // tenths of a tone, added
} TintDef;

typedef enum Slot {
    SLOT_NONE,
    SLOT_BACKPACK,
    SLOT_MAIN_HAND,
    SLOT_OFF_HAND,
    SLOT_HEAD,
    SLOT_CHEST,
    SLOT_LEGS,
    SLOT_FEET,
    SLOT_CLOAK,
    SLOT_HANDS,
    SLOT_NECK,
    SLOT_RING,
    SLOT_ARMS,
    SLOT_ROBE, // over all else but the cloak
    SLOT_WAIST,
    SLOT_WRIST,
    SLOT_COUNT
} Slot;

// A weapon, a pair of fists or a creature's bite.
typedef struct AttackDef {
    int32_t damage_min, damage_max;
    int32_t ap;           // recovery after a blow, in action points; 0 if there is no attack
    int32_t reach;        // tiles
    char skill[KEY_SIZE]; // empty for a creature, which has one skill for everything
    char sound[KEY_SIZE]; // it makes swing_SOUND and hit_SOUND
} AttackDef;

typedef struct ContainerDef {
    int32_t max_items;  // 0 if the item is not a container
    int32_t max_weight; // tenths of a stone
} ContainerDef;

typedef struct BonusDef {
    int32_t strength, dexterity, intelligence;
} BonusDef;

// What using up one of an item does.
typedef struct UseDef {
    char verb[NAME_SIZE];    // "Drink"; empty if the item has no use
    int32_t ms;              // until it works; one such thing is used at a time
    char cooldown[KEY_SIZE]; // shared by all the items that name it
    int32_t cooldown_ms;
    int32_t heal_min, heal_max, stamina;
    BonusDef bonus;
    int32_t bonus_seconds;
} UseDef;

typedef struct ItemDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char plural[NAME_SIZE];
    int32_t weight; // of one, in tenths of a stone
    bool stackable; // never together with a container or a slot
    bool fixed;     // cannot be picked up
    ContainerDef container;
    Slot slot; // where it is worn
    AttackDef weapon;
    int32_t armour;
    BonusDef bonus; // while it is worn
    UseDef use;
    char sound[KEY_SIZE]; // handling it makes item_SOUND
} ItemDef;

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

typedef struct SpeciesDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char figure[KEY_SIZE]; // in the art pack
    char sound[KEY_SIZE];  // it makes SOUND_call, _attack, _hurt, _death and _step
    Behaviour behaviour;
    int32_t danger; // 1 (a first hunt) to 5 (bring friends)
    int32_t hits;
    int32_t skill; // tenths
    int32_t armour;
    AttackDef attack;
    int32_t aggro_range;  // tiles within which it notices players
    int32_t flee_percent; // runs below this share of its hits
    int32_t leash_range;  // tiles from home at which it gives up
    int32_t walk_step_ms, run_step_ms;
    int32_t respawn_seconds;
    LootLine loot[CATALOG_MAX_LOOT_LINES];
    int32_t loot_count;
} SpeciesDef;

typedef enum PropRole {
    PROP_ROLE_OBJECT,
    PROP_ROLE_WALL,  // a piece of a building's wall, cut away when it hides the player's room
    PROP_ROLE_FLOOR, // can be stood on whatever lies beneath: boards, a jetty
    PROP_ROLE_ROOF,  // roof, gable or chimney: hidden while the player is in its building
    PROP_ROLE_STAIR, // a floor from which a step may reach the level above or below
    PROP_ROLE_COUNT
} PropRole;

typedef enum PropBlocks {
    PROP_BLOCKS_NOTHING,
    PROP_BLOCKS_TILE, // every tile of its footprint
    PROP_BLOCKS_NORTH_EDGE,
    PROP_BLOCKS_WEST_EDGE,
    PROP_BLOCKS_COUNT
} PropBlocks;

typedef enum PropCover {
    PROP_COVER_NONE,
    PROP_COVER_LOW,
    PROP_COVER_FULL,
    PROP_COVER_COUNT
} PropCover;

// The rules of a static. Its sprite has the same key.
typedef struct PropDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    PropRole role;
    PropBlocks blocks;
    int32_t size_x, size_y; // the footprint in tiles, east and south of the static's own tile
    bool blocks_sight;      // wherever it blocks steps
    int32_t hits;           // blows that break it; 0 if nothing does
    PropBlocks hangs_on;    // it breaks with whatever blocks that in its own tile
    int32_t harm;           // of a trap: the blow dealt to whoever steps on its tile
    PropCover cover;
    char sound[KEY_SIZE]; // it makes strike_SOUND, break_SOUND and, underfoot, step_SOUND
} PropDef;

typedef struct StartingSkill {
    char skill[KEY_SIZE];
    int32_t value; // tenths
} StartingSkill;

typedef struct KitLine {
    char item[KEY_SIZE];
    int32_t amount;
    bool worn; // in the item's slot, which no other line fills; otherwise in the backpack
} KitLine;

typedef struct EmoteDef {
    char key[KEY_SIZE];   // a clip of the figure "person"
    char verb[NAME_SIZE]; // "waves"
} EmoteDef;

typedef struct Ruleset {
    char starting_people[KEY_SIZE]; // of a character that names none
    EmoteDef emotes[CATALOG_MAX_EMOTES];
    int32_t emotes_count;
    int32_t starting_strength, starting_dexterity, starting_intelligence;
    StartingSkill starting_skills[CATALOG_MAX_SKILLS];
    int32_t starting_skills_count;
    KitLine starting_kit[CATALOG_MAX_KIT_LINES]; // the first line is a worn backpack
    int32_t starting_kit_count;
    AttackDef fists;
    int32_t stack_limit;
    int32_t container_depth_limit; // containers within one another, the outermost included
    int32_t item_reach;            // tiles
    int32_t post_seconds;          // for which the post office holds an item
    int32_t corpse_seconds;
    int32_t loot_rights_seconds; // how long remains belong to the killer
    int32_t seconds_per_hit, seconds_per_stamina, seconds_per_mana;
    int32_t wake_seconds;   // from death to waking at the shrine
    int32_t wake_percent;   // of full hits
    int32_t linger_seconds; // how long a body stays after its connection is lost
    int32_t day_minutes;    // real minutes in a day and a night
    int32_t starting_hour;  // of a new shard
} Ruleset;

#endif

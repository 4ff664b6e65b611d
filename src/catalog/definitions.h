// What content defines. All numbers are integers, already checked against the ranges in
// catalog/fields.c. An optional group (container, weapon) that content leaves out is all zeros.
#ifndef CATALOG_DEFINITIONS_H
#define CATALOG_DEFINITIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/make.h"
#include "catalog/charters.h"
#include "catalog/commerce.h"
#include "catalog/earth.h"
#include "catalog/land.h"
#include "catalog/law.h"
#include "catalog/makings.h"
#include "catalog/powers.h"
#include "catalog/progress.h"
#include "catalog/realms.h"
#include "catalog/roguery.h"
#include "catalog/species.h"
#include "catalog/statuses.h"

enum {
    CATALOG_MAX_SKILLS = 64,
    CATALOG_MAX_KIT_LINES = 32,
    CATALOG_MAX_BAR_LINES = 16,
    CATALOG_MAX_EMOTES = 24,
    CATALOG_MAX_FOOTPRINT = 8, // tiles along either side of a prop
};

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

// A line of abilities, which a character learns as its pillar rises.
typedef struct SchoolDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    Pillar pillar;
    bool exclusive; // to the peoples of `faction`
    Faction faction;
} SchoolDef;

typedef enum Slot {
    SLOT_NONE,
    SLOT_BANK,     // the bank box, which is held but not carried
    SLOT_BACKPACK, // all after this are worn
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
    SLOT_FOCUS, // the only one that does not show on the figure
    SLOT_COUNT
} Slot;

typedef struct ContainerDef {
    int32_t max_items;  // 0 if the item is not a container
    int32_t max_weight; // tenths of a stone
} ContainerDef;

// What using up one of an item does.
typedef struct UseDef {
    char verb[NAME_SIZE];    // "Drink"; empty if the item has no use
    int32_t ms;              // until it works; one such thing is used at a time
    char cooldown[KEY_SIZE]; // shared by all the items that name it
    int32_t cooldown_ms;
    int32_t heal_min, heal_max, stamina, mana;
    bool dressing;        // Healing and Anatomy add to it, and it may be used on another
    bool teaches;         // the recipes that name it as their design
    char cures[KEY_SIZE]; // a group of statuses
    char status[KEY_SIZE];
    int32_t status_seconds;
    char power[KEY_SIZE]; // it is aimed and wound up as that is, and spent in place of reagents
    char skill[KEY_SIZE]; // using it is using that skill, on it if the skill is aimed at an item
} UseDef;

typedef struct ItemDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char plural[NAME_SIZE];
    char piece[NAME_SIZE];   // what follows a material's name, if not its own: "cap"
    int32_t weight;          // of one, in tenths of a stone
    int32_t value;           // of a plain one, in gold
    Family family;           // of the materials that it can be made of
    int32_t rarity;          // of a plain one
    int32_t durability;      // 0 if it never wears
    int32_t strength;        // needed to put it on
    bool binds;              // to whoever first puts it on
    char imprints[KEY_SIZE]; // of a shard: the affix that it gives
    bool stackable;          // never together with a container or a slot
    bool fixed;              // cannot be picked up
    ContainerDef container;
    Slot slot; // where it is worn
    AttackDef weapon;
    int32_t armour;
    StatBlock bonus;                      // while it is worn
    SkillBonus skills[SKILL_MAX_BONUSES]; // likewise
    int32_t skills_count;
    UseDef use;
    VenomDef venom;
    int32_t practice; // it teaches Lockpicking and Remove Trap up to this
    bool spellbook, rune;
    int32_t circles;       // of a spellbook: it is made with all the spells up to this circle
    char grants[KEY_SIZE]; // a power that whoever carries it knows
    char sound[KEY_SIZE];  // handling it makes item_SOUND
} ItemDef;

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
    PROP_BLOCKS_ENDS, // of its longer side: the posts of an arch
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
    bool shrine;            // whoever prays beside it wakes there after death
    bool bank;              // bank boxes are reached from near it
    char toggles[KEY_SIZE]; // of a door: the same door, shut if this is open
    char touch[KEY_SIZE];   // a power for whoever is on its tile, once it has been placed
    char blast[KEY_SIZE];   // a power that any blow sets off, as does the end of its time
    bool springs;           // its first touch uses it up
    bool locks;             // the doors and the items on its tile
    char group[KEY_SIZE];   // by which a power clears it away
    char sound[KEY_SIZE];   // it makes strike_SOUND, break_SOUND and, underfoot, step_SOUND
} PropDef;

typedef struct KitAffix {
    char key[KEY_SIZE];
} KitAffix;

typedef struct KitLine {
    char item[KEY_SIZE];
    int32_t amount;
    bool worn; // in the item's slot, which no other line fills; otherwise in the backpack

    // How a build's gear is made. A calling's is always plain.
    char material[KEY_SIZE], quality[KEY_SIZE];
    KitAffix affixes[ITEM_MAX_AFFIXES];
    int32_t affixes_count;
} KitLine;

// Has one or the other.
typedef struct SlotDef {
    char power[KEY_SIZE], item[KEY_SIZE];
} SlotDef;

// What a new character starts as.
typedef struct CallingDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char description[SENTENCE_SIZE];
    int32_t strength, dexterity, intelligence;
    SkillValue skills[CATALOG_MAX_SKILLS];
    int32_t skills_count;
    KitLine kit[CATALOG_MAX_KIT_LINES]; // the first line is a worn backpack
    int32_t kit_count;
    SlotDef bar[CATALOG_MAX_BAR_LINES]; // for the client, which skips what cannot be used
    int32_t bar_count;
} CallingDef;

// A player's character as a whole, and how a mind plays it: for duels and demonstrations.
typedef struct BuildDef {
    char key[KEY_SIZE];
    char calling[KEY_SIZE]; // that it starts from in a duel
    Behaviour behaviour;
    int32_t strength, dexterity, intelligence; // 0 leaves the character's own
    SkillValue skills[CATALOG_MAX_SKILLS];
    int32_t skills_count;
    KitLine kit[CATALOG_MAX_KIT_LINES];
    int32_t kit_count;
    char status[KEY_SIZE]; // without an end
    KnownPower powers[SPECIES_MAX_POWERS];
    int32_t powers_count;
} BuildDef;

typedef struct EmoteDef {
    char key[KEY_SIZE];   // a clip of the figure "person"
    char verb[NAME_SIZE]; // "waves"
} EmoteDef;

typedef struct Questing {
    int32_t levels_ahead; // that a quest may be of whoever takes it
    int32_t reach;        // tiles, to a person or a place
    int32_t at_once;
    int32_t kill_range;   // tiles from a step's place, within which kills count
    int32_t wave_seconds; // from a kill to the next foe that a step brings
} Questing;

typedef struct Ruleset {
    char starting_people[KEY_SIZE], starting_calling[KEY_SIZE]; // of a character that names none
    EmoteDef emotes[CATALOG_MAX_EMOTES];
    int32_t emotes_count;
    AttackDef fists;
    Commerce commerce;
    Townlife townlife;
    CharterRules charters;
    int32_t stack_limit;
    int32_t container_depth_limit;        // containers within one another, the outermost included
    int32_t item_reach;                   // tiles
    int32_t decay_seconds;                // for which a dropped item lies
    int32_t load_base, load_per_strength; // tenths of a stone that are carried at full pace
    int32_t overload_slow;                // percent added to a step for each percent more
    int32_t wear_percent; // of blows that take a point from the weapon, and from the armour
    int32_t post_seconds; // for which the post office holds an item
    int32_t party_range;  // tiles from a kill within which a party shares it
    int32_t party_absence_seconds, invitation_seconds, roll_seconds;
    int32_t market_fee_percent;    // of a sale, which the seller does not get
    int32_t market_order_hours;    // for which an order stands
    int32_t market_orders_each;    // that one character may have in one town
    int32_t market_period_minutes; // that one point of a price chart covers
    int32_t corpse_seconds;
    int32_t loot_rights_seconds; // how long remains belong to the killer
    bool finished_loot;          // creatures also drop coin and gear
    int32_t seconds_per_hit, stamina_per_second;
    int32_t seconds_per_mana; // at the slowest
    int32_t critical_percent, critical_damage_percent;
    int32_t player_damage_percent; // of what one player deals to another
    int32_t spell_damage_percent;  // of what a player's spell deals to a creature
    int32_t stagger_percent;       // of full hits, that one blow must take to stagger
    int32_t block_front_percent, block_flank_percent, block_stamina_per_second;
    int32_t parry_ms, parry_stamina;
    int32_t low_cover_percent; // of shots that it stops
    int32_t sweep_hits;
    int32_t swing_speed_cap, faster_casting_cap, faster_recovery_cap;
    RogueryDef roguery;
    EarthRules earth;
    LawDef law;
    RealmsDef realms;
    SiegeDef siege;
    int32_t wake_seconds;       // from death to waking at the shrine
    int32_t corpse_run_seconds; // in which reaching one's corpse restores one
    int32_t wake_percent;       // of full hits
    int32_t unstuck_seconds;    // of standing still
    int32_t unstuck_rest_minutes;
    int32_t linger_seconds; // how long a body stays after its connection is lost
    int32_t day_minutes;    // real minutes in a day and a night
    int32_t starting_hour;  // of a new shard
    ProgressDef progress;
    Questing quests;
    HusbandryDef pets;
    MusicDef music;
    LandDef land;
} Ruleset;

#endif

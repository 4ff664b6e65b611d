// What a player's character is and has, apart from where it stands and what it is doing.
#ifndef RULES_CHARACTER_H
#define RULES_CHARACTER_H

#include "proto/field.h"
#include "rules/crafting/workshop.h"
#include "rules/items/belt.h"
#include "rules/items/item.h"
#include "rules/law/record.h"
#include "rules/quests/book.h"
#include "rules/social/circle.h"
#include "rules/trade/wallet.h"

enum {
    CHARACTER_BASE_HITS = 50,    // and half its Strength
    CHARACTER_BASE_STAMINA = 50, // and its Dexterity
};

// A bandage that is being put on. It is stored with the character.
typedef struct Using {
    int64_t ends_at; // 0 if there is none
    Id patient;
    char key[KEY_SIZE];
} Using;

// Where it last died, until it has been back there or the time is up.
typedef struct Fall {
    int64_t ends_at; // 0 if there is none
    Place place;
    Id corpse; // 0 if the ground had no room for one
} Fall;

// Which way a skill or a stat may go.
typedef enum Lock {
    LOCK_UP,
    LOCK_DOWN, // to make room under the cap
    LOCK_LOCKED,
    LOCK_COUNT
} Lock;

typedef struct Skill {
    char key[KEY_SIZE];
    int32_t tenths;
    Lock lock;
} Skill;

typedef struct Character {
    uint32_t revision; // grows whenever what it wears changes
    Fall fall;
    Using using;

    // What is above is read every tick, and what is below seldom.
    char name[NAME_SIZE];
    char people[KEY_SIZE];
    char calling[KEY_SIZE]; // read once, when it first enters the world; empty is the ruleset's
    char allotment[PROTO_POINTS_MAX + 1]; // likewise: points in place of the calling's own
    int64_t look; // as chosen at its making; only clients know what it means
    int32_t base[STAT_BASE_COUNT];
    Lock stat_locks[STAT_BASE_COUNT];
    int64_t stat_rests_until[STAT_BASE_COUNT]; // use raises none before then
    int32_t level, experience;                 // the second is toward the next level
    int32_t points, points_spent;              // that levels gave for its stats
    ARRAY(Skill) skills; // those it has trained, even if the content has since dropped them
    Holdings holdings;
    Belt belt;
    Wallet wallet;
    Workshop workshop;
    Circle circle;
    LawRecord record;
    QuestBook quests;
    bool declines_post;
    bool has_shrine; // else it wakes where new characters start
    Place shrine;

    // The rest comes from character_refresh.
    int32_t pillars[PILLAR_COUNT]; // in tenths: the mean of its three best skills in each
    const TitleDef *title;         // NULL if it has none
    bool gear_has_skills;          // something that it wears has a SkillBonus
    AttackDef weapon;              // as its make leaves it; zeros if it holds none
    StatBlock gear;                // what all that it wears adds
    int32_t load, max_load;        // tenths of a stone; fighter_refresh sets the second
    ProtoKeys worn;
    ProtoKeys tints; // of each worn item, its dye or else its material; none if all are plain
} Character;

void character_free(Character *character);

// Gives a new character a calling's stats and skills.
void character_begin(Character *character, const CallingDef *calling);

// For fighter_refresh.
void character_refresh(Character *character, const Catalog *catalog);

const ItemDef *character_worn(const Character *character, Slot slot); // NULL if there is nothing
StatBlock character_stats(const Character *character);                // with what it wears

int32_t character_skill(const Character *character, const char *key); // trained, in tenths
void character_set_skill(Character *character, const char *key, int32_t tenths);

// Of a skill or a stat.
Lock character_lock(const Character *character, const char *key);
void character_set_lock(Character *character, const char *key, Lock lock);

const char *lock_name(Lock lock); // "up", "down" or "locked"
bool lock_from_name(const char *name, Lock *lock);

#endif

// What a player's character is and has, apart from where it stands and what it is doing.
#ifndef RULES_CHARACTER_H
#define RULES_CHARACTER_H

#include "proto/field.h"
#include "rules/items/item.h"

typedef enum Attribute {
    ATTRIBUTE_STRENGTH,
    ATTRIBUTE_DEXTERITY,
    ATTRIBUTE_INTELLIGENCE,
    ATTRIBUTE_ARMOUR,
    ATTRIBUTE_COUNT
} Attribute;

typedef struct Modifier {
    Attribute attribute;
    int32_t added;
    char source[KEY_SIZE]; // the item that grants it, worn or used
    int64_t ends_at;       // 0 if it lasts while that is worn
} Modifier;

typedef enum TimerKind {
    TIMER_COOLDOWN, // `key` names the cooldown
    TIMER_USING,    // the item `key` works when it ends
    TIMER_BONUS,    // from the item `key`
    TIMER_KIND_COUNT
} TimerKind;

// It is stored with the character, and runs on while the player is away.
typedef struct Timer {
    TimerKind kind;
    char key[KEY_SIZE];
    int64_t ends_at;
    int32_t total_ms;
    BonusDef bonus;
} Timer;

typedef struct Skill {
    char key[KEY_SIZE];
    int32_t tenths;
} Skill;

typedef struct Character {
    int32_t base[ATTRIBUTE_COUNT];
    int32_t stamina, mana;

    // These follow from its skills and what it wears: see character_refresh.
    int32_t added[ATTRIBUTE_COUNT]; // by all the modifiers
    int32_t attack_skill;
    uint32_t revision; // grows with each refresh
    const AttackDef *attack;
    int64_t timers_due_at; // when the first ends; 0 if there is none

    // What is above is read every tick, and what is below seldom.
    char name[NAME_SIZE];
    char people[KEY_SIZE];
    int64_t look;        // as chosen at its making; only clients know what it means
    ARRAY(Skill) skills; // those it has trained, even if the content has since dropped them
    Holdings holdings;
    bool declines_post;
    ARRAY(Timer) timers;
    ARRAY(Modifier) modifiers; // these three come from character_refresh as well
    ProtoKeys worn;
    ProtoKeys tints; // of each worn item, its dye or else its material; none if all are plain
} Character;

const char *attribute_key(Attribute attribute); // "strength"

void character_free(Character *character);

// Gives a new character the ruleset's stats and skills.
void character_begin(Character *character, const Ruleset *ruleset);

// Call whenever its skills, its timers or what it wears may have changed.
void character_refresh(Character *character, const Ruleset *ruleset);

int32_t character_attribute(const Character *character, Attribute attribute); // with modifiers
int32_t character_skill(const Character *character, const char *key);         // in tenths
int32_t character_max_hits(const Character *character);
int32_t character_max_stamina(const Character *character);
int32_t character_max_mana(const Character *character);

#endif

// Quests and orders. A quest names roles and kinds of place, and rules/quests/binding.h finds
// those in whatever world was baked.
#ifndef CATALOG_QUESTS_H
#define CATALOG_QUESTS_H

#include "base/make.h"
#include "catalog/catalog.h"

enum {
    QUEST_MAX_STEPS = 12,
    QUEST_MAX_PLACES = 8,
    QUEST_MAX_REWARDS = 20,
    QUEST_MAX_GIFTS = 6,
    QUEST_MAX_EXTRAS = 4,
    QUEST_TEXT_SIZE = 501,
    QUEST_TASK_SIZE = 96,
    ORDER_MAX_SCHOOLS = 4,
};

typedef enum QuestKind {
    QUEST_SIDE,
    QUEST_CHAIN,
    QUEST_CONTRACT,
    QUEST_KIND_COUNT
} QuestKind;

typedef enum StepKind {
    STEP_TALK,
    STEP_DELIVER,
    STEP_KILL,
    STEP_GATHER,
    STEP_CRAFT,
    STEP_INVESTIGATE,
    STEP_ESCORT,
    STEP_KIND_COUNT
} StepKind;

typedef struct QuestPlace {
    char key[KEY_SIZE];
    char kinds[SENTENCE_SIZE]; // words, the best first
    char name[NAME_SIZE];      // of a spot in the wild, if none of those is near
    int32_t tiles;             // of walking, that it should lie from the town
    int32_t danger;            // the most, there or on the way
} QuestPlace;

typedef struct RewardAffix {
    char affix[KEY_SIZE];
} RewardAffix;

typedef struct RewardLine {
    char item[KEY_SIZE];
    int32_t amount;
    char material[KEY_SIZE], quality[KEY_SIZE], dye[KEY_SIZE];
    RewardAffix affixes[ITEM_MAX_AFFIXES];
    int32_t affixes_count;
    Pillar pillar;        // if set, only for those whose highest it is
    char skill[KEY_SIZE]; // of the lines that have one, only those of the best are given
} RewardLine;

typedef struct QuestFoe {
    char species[KEY_SIZE];
    int32_t count;
} QuestFoe;

typedef struct QuestProp {
    char prop[KEY_SIZE];
    int32_t count;
} QuestProp;

typedef struct QuestStep {
    StepKind kind;
    char task[QUEST_TASK_SIZE];
    char text[QUEST_TEXT_SIZE], done[QUEST_TEXT_SIZE];
    char button[NAME_SIZE];
    char hint[SENTENCE_SIZE];

    char to[KEY_SIZE];   // the role that it ends with; without one it ends on the spot
    char town[KEY_SIZE]; // a place's key: where that person is, if not in the giver's town
    char at[KEY_SIZE];   // likewise: where the work is
    int32_t count;
    char item[KEY_SIZE]; // of a craft step, a recipe's key
    bool keep;           // what was gathered
    char species[KEY_SIZE];
    int32_t pack; // of that species, alive at once
    char follower[KEY_SIZE];
    QuestFoe foes[QUEST_MAX_EXTRAS];
    QuestProp props[QUEST_MAX_EXTRAS];
    int32_t foes_count, props_count;

    RewardLine gives[QUEST_MAX_GIFTS], reward[QUEST_MAX_REWARDS];
    int32_t gives_count, reward_count;
    int32_t gold, xp;
} QuestStep;

struct QuestDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    QuestKind kind;
    int32_t level;
    char giver[KEY_SIZE];
    char offer[QUEST_TEXT_SIZE];
    char button[NAME_SIZE];

    // Who is offered it, and where.
    char people[KEY_SIZE]; // those who began in that people's town
    char faction[KEY_SIZE], realm[KEY_SIZE];
    int32_t towns; // percent
    char after[KEY_SIZE], order[KEY_SIZE];

    char joins[KEY_SIZE];
    int32_t repeat_minutes;
    QuestPlace places[QUEST_MAX_PLACES];
    QuestStep steps[QUEST_MAX_STEPS];
    int32_t places_count, steps_count;
};

typedef struct OrderSchool {
    char key[KEY_SIZE];
} OrderSchool;

struct OrderDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char text[SENTENCE_SIZE];
    char faction[KEY_SIZE]; // empty if it takes anyone
    OrderSchool schools[ORDER_MAX_SCHOOLS];
    int32_t schools_count;
};

// Each returns NULL if there is none.
const QuestDef *catalog_quest(const Catalog *catalog, const char *key);
const OrderDef *catalog_order(const Catalog *catalog, const char *key);
const QuestPlace *quest_place(const QuestDef *quest, const char *key);
bool order_teaches(const OrderDef *order, const char *school);

const char *quest_kind_name(QuestKind kind); // "chain"
const char *step_kind_name(StepKind kind);   // "deliver"

// Finds the next {word} of a text. Returns its brace, or NULL; `word` is empty if it is malformed.
const char *quest_text_next_word(const char *text, char word[KEY_SIZE]);

bool quest_check(const Catalog *catalog, const QuestDef *quest, Error *err);

#endif

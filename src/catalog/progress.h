// Skills, and how a character grows. Skills are in tenths.
#ifndef CATALOG_PROGRESS_H
#define CATALOG_PROGRESS_H

#include "catalog/powers.h"

enum {
    SKILL_MAX_CHOICES = 4,
    SKILL_MAX_TOOLS = 10,
    PROGRESS_MAX_TITLES = 15,
    PROGRESS_MAX_SHARES = 8,
    PROGRESS_MAX_FIRST_SKILLS = 5,
};

typedef enum SkillGroup {
    SKILL_GROUP_COMBAT,
    SKILL_GROUP_MAGIC,
    SKILL_GROUP_CRAFTS,
    SKILL_GROUP_GATHERING,
    SKILL_GROUP_WILDS,
    SKILL_GROUP_MUSIC,
    SKILL_GROUP_ROGUERY,
    SKILL_GROUP_LORE,
    SKILL_GROUP_COUNT
} SkillGroup;

typedef enum SkillAim {
    SKILL_AIM_NONE,
    SKILL_AIM_SELF, // there is nothing to point at
    SKILL_AIM_BODY,
    SKILL_AIM_ITEM, // held or on the ground
    SKILL_AIM_TILE,
    SKILL_AIM_THING, // any of those three
    SKILL_AIM_COUNT
} SkillAim;

// The items that a skill is offered for.
typedef enum SkillSuit {
    SKILL_SUITS_GOODS, // whatever can be carried
    SKILL_SUITS_REMAINS,
    SKILL_SUITS_CHARTS,
    SKILL_SUITS_LOCKS,
    SKILL_SUITS_ARMS,
    SKILL_SUITS_FOOD,
    SKILL_SUITS_VENOMS,
    SKILL_SUIT_COUNT
} SkillSuit;

typedef struct SkillChoice {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
} SkillChoice;

// What the `skill` command takes. A skill that only works through other deeds has no aim.
typedef struct SkillUseDef {
    SkillAim aim, second;
    SkillSuit suits;
    int32_t range;    // to the first
    int32_t delay_ms; // until any skill can be used again
    char prompt[SENTENCE_SIZE], second_prompt[SENTENCE_SIZE];
    SkillChoice choices[SKILL_MAX_CHOICES];
    int32_t choices_count;
} SkillUseDef;

typedef struct SkillTool {
    char item[KEY_SIZE];
    int32_t amount;
} SkillTool;

typedef struct SkillDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char text[SENTENCE_SIZE];
    SkillGroup group;
    Pillar pillar; // which is the mean of a character's three best skills that name it
    int32_t strength, dexterity, intelligence; // its pull on each stat, in hundredths
    int32_t gain_percent;                      // of the usual chance to rise
    SkillUseDef use;
    SkillTool kit[SKILL_MAX_TOOLS]; // for a new character that starts with it
    int32_t kit_count;
} SkillDef;

// A place in the triangle of the pillars, whose three shares add up to 100.
typedef struct TitleDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char karrak[NAME_SIZE], aelwyn[NAME_SIZE]; // what each faction calls it
    int32_t might, finesse, arcana;
} TitleDef;

typedef struct ShareDef {
    int32_t percent;
} ShareDef;

// The limits of a character that is made by points. Its skills are whole points.
typedef struct CreationDef {
    int32_t stat_points, stat_min, stat_max;
    int32_t skill_points, skill_max;
} CreationDef;

typedef struct ProgressDef {
    int32_t skill_cap, skill_total_cap;
    int32_t stat_floor, stat_cap, stat_total_cap;
    int32_t gain_percent;      // of every skill's chance to rise
    int32_t stat_gain_seconds; // between two gains of one stat

    int32_t level_cap, points_per_level;
    int32_t level_cost, level_cost_step, level_cost_curve; // see growth_level_cost
    int32_t levels_per_danger, boss_levels;
    int32_t kill_percent, prey_percent; // of a creature's full hits, as experience
    int32_t gap_bonus_percent, gap_bonus_levels, gap_grey_levels;
    ShareDef shares[PROGRESS_MAX_SHARES]; // of a helper, by how many took part
    int32_t shares_count;

    CreationDef creation;
    TitleDef titles[PROGRESS_MAX_TITLES];
    int32_t titles_count;
} ProgressDef;

#endif

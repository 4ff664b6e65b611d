#include "catalog/field_tables.h"

enum {
    MAX_STAT = 1000,
    MAX_LEVEL = 200,
    MAX_COST = 10000, // with MAX_LEVEL, keeps a level's cost within 32 bits
};

static const char *const GROUPS[SKILL_GROUP_COUNT] = {"combat", "magic", "crafts",  "gathering",
                                                      "wilds",  "music", "roguery", "lore"};
static const char *const AIMS[SKILL_AIM_COUNT] = {"none", "self", "body", "item", "tile", "thing"};
static const char *const SUITS[SKILL_SUIT_COUNT] = {"goods", "remains", "charts", "locks",
                                                    "arms",  "food",    "venoms"};

static const SchemaField BONUS_FIELDS[] = {
    {FIELD_KEY(SkillBonus, skill), .optional = true, .refers_to = SECTION_SKILLS},
    {FIELD_INT(SkillBonus, add, -MAX_SKILL, MAX_SKILL), .optional = true},
    {FIELD_INT(SkillBonus, percent, -100, 100), .optional = true},
};
const Schema skill_bonus_schema = {SCHEMA_OF(SkillBonus, "skill", BONUS_FIELDS)};

static const SchemaField CHOICE_FIELDS[] = {
    {FIELD_KEY(SkillChoice, key)},
    {FIELD_NAME(SkillChoice, name)},
};
static const Schema CHOICE = {SCHEMA_OF(SkillChoice, "choice", CHOICE_FIELDS)};

static bool check_use(const void *record, Error *err)
{
    const SkillUseDef *use = record;
    if (use->second == SKILL_AIM_SELF || (use->second && use->aim <= SKILL_AIM_SELF))
        return error_set(err, "second is what is pointed at after the aim");
    return use->aim != SKILL_AIM_TILE || use->second != SKILL_AIM_TILE ||
           error_set(err, "only one of aim and second can be a tile");
}

static const SchemaField USE_FIELDS[] = {
    {FIELD_CHOICE(SkillUseDef, aim, AIMS)},
    {FIELD_CHOICE(SkillUseDef, second, AIMS), .optional = true},
    {FIELD_CHOICE(SkillUseDef, suits, SUITS), .optional = true},
    {FIELD_INT(SkillUseDef, range, 1, MAX_RANGE), .optional = true, .fallback = 1},
    {FIELD_INT(SkillUseDef, delay_ms, 0, MAX_MS), .optional = true},
    {FIELD_NAME(SkillUseDef, prompt), .optional = true},
    {FIELD_NAME(SkillUseDef, second_prompt), .optional = true},
    {FIELD_LIST(SkillUseDef, choices, &CHOICE), .optional = true},
};
static const Schema USE = {SCHEMA_OF(SkillUseDef, "use", USE_FIELDS), .check = check_use};

static const SchemaField TOOL_FIELDS[] = {
    {FIELD_KEY(SkillTool, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(SkillTool, amount, 1, 1000), .optional = true, .fallback = 1},
};
static const Schema TOOL = {SCHEMA_OF(SkillTool, "kit", TOOL_FIELDS)};

static const SchemaField SKILL_FIELDS[] = {
    {FIELD_KEY(SkillDef, key)},
    {FIELD_NAME(SkillDef, name)},
    {FIELD_NAME(SkillDef, text), .optional = true},
    {FIELD_CHOICE(SkillDef, group, GROUPS), .optional = true},
    {FIELD_CHOICE(SkillDef, pillar, pillar_keys), .optional = true},
    {FIELD_INT(SkillDef, strength, 0, 10000), .optional = true},
    {FIELD_INT(SkillDef, dexterity, 0, 10000), .optional = true},
    {FIELD_INT(SkillDef, intelligence, 0, 10000), .optional = true},
    {FIELD_INT(SkillDef, gain_percent, 0, 1000), .optional = true, .fallback = 100},
    {FIELD_GROUP(SkillDef, use, &USE), .optional = true},
    {FIELD_LIST(SkillDef, kit, &TOOL), .optional = true},
};
const Schema skill_schema = {SCHEMA_OF(SkillDef, "skill", SKILL_FIELDS)};

static bool check_title(const void *record, Error *err)
{
    const TitleDef *title = record;
    return title->might + title->finesse + title->arcana == 100 ||
           error_set(err, "might, finesse and arcana must add up to 100");
}

static const SchemaField TITLE_FIELDS[] = {
    {FIELD_KEY(TitleDef, key)},
    {FIELD_NAME(TitleDef, name)},
    {FIELD_NAME(TitleDef, karrak), .optional = true},
    {FIELD_NAME(TitleDef, aelwyn), .optional = true},
    {FIELD_INT(TitleDef, might, 0, 100), .optional = true},
    {FIELD_INT(TitleDef, finesse, 0, 100), .optional = true},
    {FIELD_INT(TitleDef, arcana, 0, 100), .optional = true},
};
static const Schema TITLE = {SCHEMA_OF(TitleDef, "title", TITLE_FIELDS), .check = check_title};

static const SchemaField SHARE_FIELDS[] = {
    {FIELD_INT(ShareDef, percent, 0, 100)},
};
static const Schema SHARE = {SCHEMA_OF(ShareDef, "share", SHARE_FIELDS)};

static bool check_creation(const void *record, Error *err)
{
    const CreationDef *creation = record;
    if (creation->stat_min > creation->stat_max)
        return error_set(err, "stat_min is more than stat_max");
    return creation->stat_points >= STAT_BASE_COUNT * creation->stat_min ||
           error_set(err, "stat_points do not cover stat_min for each stat");
}

static const SchemaField CREATION_FIELDS[] = {
    {FIELD_INT(CreationDef, stat_points, 1, 3 * MAX_STAT)},
    {FIELD_INT(CreationDef, stat_min, 1, MAX_STAT)},
    {FIELD_INT(CreationDef, stat_max, 1, MAX_STAT)},
    {FIELD_INT(CreationDef, skill_points, 0, MAX_SKILL)},
    {FIELD_INT(CreationDef, skill_max, 1, MAX_SKILL / 10)},
};
static const Schema CREATION = {SCHEMA_OF(CreationDef, "creation", CREATION_FIELDS),
                                .check = check_creation};

static const SchemaField PROGRESS_FIELDS[] = {
    {FIELD_INT(ProgressDef, skill_cap, 1, MAX_SKILL)},
    {FIELD_INT(ProgressDef, skill_total_cap, 1, CATALOG_MAX_SKILLS *MAX_SKILL)},
    {FIELD_INT(ProgressDef, stat_floor, 1, MAX_STAT)},
    {FIELD_INT(ProgressDef, stat_cap, 1, MAX_STAT)},
    {FIELD_INT(ProgressDef, stat_total_cap, 1, 3 * MAX_STAT)},
    {FIELD_INT(ProgressDef, gain_percent, 0, 10000)},
    {FIELD_INT(ProgressDef, stat_gain_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(ProgressDef, level_cap, 1, MAX_LEVEL)},
    {FIELD_INT(ProgressDef, points_per_level, 0, 100)},
    {FIELD_INT(ProgressDef, level_cost, 1, MAX_AMOUNT)},
    {FIELD_INT(ProgressDef, level_cost_step, 0, MAX_AMOUNT)},
    {FIELD_INT(ProgressDef, level_cost_curve, 0, MAX_COST)},
    {FIELD_INT(ProgressDef, levels_per_danger, 1, MAX_LEVEL)},
    {FIELD_INT(ProgressDef, boss_levels, 0, MAX_LEVEL)},
    {FIELD_INT(ProgressDef, kill_percent, 0, 10000)},
    {FIELD_INT(ProgressDef, prey_percent, 0, 10000)},
    {FIELD_INT(ProgressDef, gap_bonus_percent, 0, 1000)},
    {FIELD_INT(ProgressDef, gap_bonus_levels, 1, MAX_LEVEL)},
    {FIELD_INT(ProgressDef, gap_grey_levels, 1, MAX_LEVEL)},
    {FIELD_LIST(ProgressDef, shares, &SHARE)},
    {FIELD_GROUP(ProgressDef, creation, &CREATION)},
    {FIELD_LIST(ProgressDef, titles, &TITLE), .optional = true},
};
const Schema progress_schema = {SCHEMA_OF(ProgressDef, "progress", PROGRESS_FIELDS)};

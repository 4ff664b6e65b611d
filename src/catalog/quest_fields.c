// The field tables of quests and orders.
#include "base/text.h"
#include "catalog/field_tables.h"
#include "catalog/quests.h"

enum {
    MAX_WALK = 4096,
    MAX_BROUGHT = 8, // of one species or prop
};

static const char *const QUEST_KINDS[QUEST_KIND_COUNT] = {"side", "chain", "contract"};
static const char *const STEP_KINDS[STEP_KIND_COUNT] = {"talk",  "deliver",     "kill",  "gather",
                                                        "craft", "investigate", "escort"};

const char *quest_kind_name(QuestKind kind)
{
    return QUEST_KINDS[kind];
}

const char *step_kind_name(StepKind kind)
{
    return STEP_KINDS[kind];
}

static const SchemaField PLACE_FIELDS[] = {
    {FIELD_KEY(QuestPlace, key)},
    {FIELD_NAME(QuestPlace, kinds), .optional = true},
    {FIELD_NAME(QuestPlace, name), .optional = true},
    {FIELD_INT(QuestPlace, tiles, 0, MAX_WALK), .optional = true, .fallback = 150},
    {FIELD_INT(QuestPlace, danger, 1, DANGER_MAX), .optional = true, .fallback = 2},
};
static const Schema PLACE = {SCHEMA_OF(QuestPlace, "place", PLACE_FIELDS)};

static const SchemaField AFFIX_FIELDS[] = {
    {FIELD_KEY(RewardAffix, affix), .refers_to = SECTION_AFFIXES}};
static const Schema AFFIX = {SCHEMA_OF(RewardAffix, "affix", AFFIX_FIELDS)};

static const SchemaField REWARD_FIELDS[] = {
    {FIELD_KEY(RewardLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(RewardLine, amount, 1, MAX_AMOUNT), .optional = true, .fallback = 1},
    {FIELD_KEY(RewardLine, material), .optional = true, .refers_to = SECTION_MATERIALS},
    {FIELD_KEY(RewardLine, quality), .optional = true, .refers_to = SECTION_QUALITIES},
    {FIELD_KEY(RewardLine, dye), .optional = true, .refers_to = SECTION_DYES},
    {FIELD_LIST(RewardLine, affixes, &AFFIX), .optional = true},
    {FIELD_CHOICE(RewardLine, pillar, pillar_keys), .optional = true},
    {FIELD_KEY(RewardLine, skill), .optional = true, .refers_to = SECTION_SKILLS},
};
static const Schema REWARD = {SCHEMA_OF(RewardLine, "reward", REWARD_FIELDS)};

static const SchemaField FOE_FIELDS[] = {
    {FIELD_KEY(QuestFoe, species), .refers_to = SECTION_SPECIES},
    {FIELD_INT(QuestFoe, count, 1, MAX_BROUGHT), .optional = true, .fallback = 1},
};
static const Schema FOE = {SCHEMA_OF(QuestFoe, "foe", FOE_FIELDS)};

static const SchemaField PROP_FIELDS[] = {
    {FIELD_KEY(QuestProp, prop), .refers_to = SECTION_PROPS},
    {FIELD_INT(QuestProp, count, 1, MAX_BROUGHT), .optional = true, .fallback = 1},
};
static const Schema PROP = {SCHEMA_OF(QuestProp, "prop", PROP_FIELDS)};

static bool check_step(const void *record, Error *err)
{
    const QuestStep *step = record;
    StepKind kind = step->kind;
    const char *lacks = NULL;
    if ((kind == STEP_TALK || kind == STEP_DELIVER || step->town[0]) && !step->to[0])
        lacks = "to";
    if ((kind == STEP_GATHER || kind == STEP_CRAFT) && !step->item[0])
        lacks = "item";
    if (kind == STEP_KILL && !step->species[0])
        lacks = "species";
    if (kind == STEP_ESCORT && !step->follower[0])
        lacks = "follower";
    bool brings_foes = step->species[0] || step->foes_count;
    if (!step->at[0] &&
        (kind == STEP_ESCORT ? !step->to[0] : kind == STEP_INVESTIGATE || brings_foes))
        lacks = "at";
    return !lacks || error_set(err, "%s is missing", lacks);
}

static const SchemaField STEP_FIELDS[] = {
    {FIELD_CHOICE(QuestStep, kind, STEP_KINDS)},
    {FIELD_NAME(QuestStep, task)},
    {FIELD_NAME(QuestStep, text), .optional = true},
    {FIELD_NAME(QuestStep, done), .optional = true},
    {FIELD_NAME(QuestStep, button), .optional = true},
    {FIELD_NAME(QuestStep, hint), .optional = true},
    {FIELD_KEY(QuestStep, to), .optional = true, .refers_to = SECTION_KEEPERS},
    {FIELD_KEY(QuestStep, town), .optional = true},
    {FIELD_KEY(QuestStep, at), .optional = true},
    {FIELD_INT(QuestStep, count, 1, 1000), .optional = true, .fallback = 1},
    {FIELD_KEY(QuestStep, item), .optional = true},
    {FIELD_BOOL(QuestStep, keep)},
    {FIELD_KEY(QuestStep, species), .optional = true, .refers_to = SECTION_SPECIES},
    {FIELD_INT(QuestStep, pack, 1, MAX_BROUGHT), .optional = true, .fallback = 1},
    {FIELD_KEY(QuestStep, follower), .optional = true, .refers_to = SECTION_KEEPERS},
    {FIELD_LIST(QuestStep, foes, &FOE), .optional = true},
    {FIELD_LIST(QuestStep, props, &PROP), .optional = true},
    {FIELD_LIST(QuestStep, gives, &REWARD), .optional = true},
    {FIELD_LIST(QuestStep, reward, &REWARD), .optional = true},
    {FIELD_INT(QuestStep, gold, 0, MAX_AMOUNT), .optional = true},
    {FIELD_INT(QuestStep, xp, 0, MAX_AMOUNT), .optional = true},
};
static const Schema STEP = {SCHEMA_OF(QuestStep, "step", STEP_FIELDS), .check = check_step};

static bool check_faction(const char *faction, Error *err)
{
    return !faction[0] || text_equal(faction, faction_name(FACTION_KARRAK)) ||
           text_equal(faction, faction_name(FACTION_AELWYN)) ||
           error_set(err, "faction: there is no faction \"%s\"", faction);
}

static bool check_quest(const void *record, Error *err)
{
    const QuestDef *quest = record;
    if (!quest->steps_count)
        return error_set(err, "it has no steps");
    if ((quest->kind == QUEST_CONTRACT) != (quest->repeat_minutes > 0))
        return error_set(err, "a contract, and nothing else, has repeat_minutes");
    for (const QuestPlace *each = quest->places; each < quest->places + quest->places_count; each++)
        if (quest_place(quest, each->key) != each)
            return error_set(err, "it has two places \"%s\"", each->key);
    return check_faction(quest->faction, err);
}

static const SchemaField QUEST_FIELDS[] = {
    {FIELD_KEY(QuestDef, key)},
    {FIELD_NAME(QuestDef, name)},
    {FIELD_CHOICE(QuestDef, kind, QUEST_KINDS), .optional = true},
    {FIELD_INT(QuestDef, level, 1, 1000), .optional = true, .fallback = 1},
    {FIELD_KEY(QuestDef, giver), .refers_to = SECTION_KEEPERS},
    {FIELD_NAME(QuestDef, offer)},
    {FIELD_NAME(QuestDef, button), .optional = true},
    {FIELD_KEY(QuestDef, people), .optional = true, .refers_to = SECTION_PEOPLES},
    {FIELD_KEY(QuestDef, faction), .optional = true},
    {FIELD_KEY(QuestDef, realm), .optional = true},
    {FIELD_INT(QuestDef, towns, 1, 100), .optional = true, .fallback = 100},
    {FIELD_KEY(QuestDef, after), .optional = true, .refers_to = SECTION_QUESTS},
    {FIELD_KEY(QuestDef, order), .optional = true, .refers_to = SECTION_ORDERS},
    {FIELD_KEY(QuestDef, joins), .optional = true, .refers_to = SECTION_ORDERS},
    {FIELD_INT(QuestDef, repeat_minutes, 0, MAX_SECONDS / 60), .optional = true},
    {FIELD_LIST(QuestDef, places, &PLACE), .optional = true},
    {FIELD_LIST(QuestDef, steps, &STEP)},
};
const Schema quest_schema = {SCHEMA_OF(QuestDef, "quest", QUEST_FIELDS), .check = check_quest};

static const SchemaField SCHOOL_FIELDS[] = {
    {FIELD_KEY(OrderSchool, key), .refers_to = SECTION_SCHOOLS}};
static const Schema SCHOOL = {SCHEMA_OF(OrderSchool, "school", SCHOOL_FIELDS)};

static bool check_order(const void *record, Error *err)
{
    return check_faction(((const OrderDef *)record)->faction, err);
}

static const SchemaField ORDER_FIELDS[] = {
    {FIELD_KEY(OrderDef, key)},
    {FIELD_NAME(OrderDef, name)},
    {FIELD_NAME(OrderDef, text), .optional = true},
    {FIELD_KEY(OrderDef, faction), .optional = true},
    {FIELD_LIST(OrderDef, schools, &SCHOOL), .optional = true},
};
const Schema order_schema = {SCHEMA_OF(OrderDef, "order", ORDER_FIELDS), .check = check_order};

static const SchemaField QUESTING_FIELDS[] = {
    {FIELD_INT(Questing, levels_ahead, 0, 1000)}, {FIELD_INT(Questing, reach, 1, 8)},
    {FIELD_INT(Questing, at_once, 1, 32)},        {FIELD_INT(Questing, kill_range, 8, 256)},
    {FIELD_INT(Questing, wave_seconds, 1, 3600)},
};
const Schema questing_schema = {SCHEMA_OF(Questing, "quests", QUESTING_FIELDS)};

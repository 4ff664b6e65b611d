#include "catalog/husbandry.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/field_tables.h"

enum {
    MAX_SLOTS = 5,
    MAX_MINUTES = MAX_SECONDS / 60,
};

static const char *const DIETS[DIET_COUNT] = {"greens", "meat", "any"};

static const SchemaField TAMING_FIELDS[] = {
    {FIELD_INT(TamingDef, slots, 1, MAX_SLOTS), .optional = true, .fallback = 1},
    {FIELD_INT(TamingDef, skill, -MAX_SKILL, MAX_SKILL)},
    {FIELD_CHOICE(TamingDef, diet, DIETS)},
    {FIELD_INT(TamingDef, ride_step_ms, 100, 250), .optional = true},
};
const Schema taming_schema = {SCHEMA_OF(TamingDef, "taming", TAMING_FIELDS)};

static const SchemaField FOOD_FIELDS[] = {
    {FIELD_KEY(FoodDef, item), .refers_to = SECTION_ITEMS},
    {FIELD_CHOICE(FoodDef, diet, DIETS)},
};
static const Schema FOOD = {SCHEMA_OF(FoodDef, "food", FOOD_FIELDS)};

static const SchemaField HUSBANDRY_FIELDS[] = {
    {FIELD_INT(HusbandryDef, taming_span, 1, MAX_SKILL)},
    {FIELD_INT(HusbandryDef, taming_ms, 250, 60000)},
    {FIELD_KEY(HusbandryDef, taming_status), .refers_to = SECTION_STATUSES},
    {FIELD_INT(HusbandryDef, docile_below, 0, MAX_SKILL)},
    {FIELD_INT(HusbandryDef, loyalty_minutes, 1, MAX_MINUTES)},
    {FIELD_INT(HusbandryDef, meal_percent, 1, 100)},
    {FIELD_LIST(HusbandryDef, foods, &FOOD)},
    {FIELD_INT(HusbandryDef, stalls, 0, HUSBANDRY_MAX_PETS - MAX_SLOTS)},
    {FIELD_INT(HusbandryDef, stable_fee, 0, MAX_AMOUNT)},
    {FIELD_INT(HusbandryDef, revival_fee, 0, MAX_AMOUNT)},
    {FIELD_INT(HusbandryDef, revival_skill, 0, MAX_SKILL)},
    {FIELD_KEY(HusbandryDef, dressing), .refers_to = SECTION_ITEMS},
    {FIELD_KEY(HusbandryDef, crook), .refers_to = SECTION_ITEMS},
};
const Schema husbandry_schema = {SCHEMA_OF(HusbandryDef, "pets", HUSBANDRY_FIELDS)};

static const SchemaField INSTRUMENT_FIELDS[] = {
    {FIELD_KEY(InstrumentDef, item), .refers_to = SECTION_ITEMS},
};
static const Schema INSTRUMENT = {SCHEMA_OF(InstrumentDef, "instrument", INSTRUMENT_FIELDS)};

static const SchemaField MUSIC_FIELDS[] = {
    {FIELD_LIST(MusicDef, instruments, &INSTRUMENT)},
    {FIELD_KEY(MusicDef, peace_status), .refers_to = SECTION_STATUSES},
    {FIELD_KEY(MusicDef, discord_status), .refers_to = SECTION_STATUSES},
    {FIELD_INT(MusicDef, peace_ms, 250, MAX_MS)},
    {FIELD_INT(MusicDef, crowd_peace_ms, 250, MAX_MS)},
    {FIELD_INT(MusicDef, discord_ms, 250, MAX_MS)},
};
const Schema music_schema = {SCHEMA_OF(MusicDef, "music", MUSIC_FIELDS)};

bool husbandry_eats(const HusbandryDef *rules, Diet diet, const char *item)
{
    for (const FoodDef *food = rules->foods; food < rules->foods + rules->foods_count; food++)
        if (text_equal(food->item, item))
            return diet == DIET_ANY || food->diet == DIET_ANY || food->diet == diet;
    return false;
}

int32_t husbandry_taming_percent(const HusbandryDef *rules, const TamingDef *taming, int32_t skill)
{
    return maths_clamp((skill - taming->skill) * 100 / rules->taming_span, 0, 100);
}

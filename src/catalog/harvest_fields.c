// The field tables of harvests, charts and fuels.
#include "catalog/field_tables.h"
#include "catalog/harvests.h"

static const char *const WORKS[HARVEST_WORK_COUNT] = {"pick", "mine", "chop", "dig", "fish", "cut"};

const char *harvest_work_key(HarvestWork work)
{
    return WORKS[work];
}

static const SchemaField PROP_FIELDS[] = {{FIELD_KEY(KeyLine, key), .refers_to = SECTION_PROPS}};
const Schema prop_line_schema = {SCHEMA_OF(KeyLine, "prop", PROP_FIELDS)};

static const SchemaField TOOL_FIELDS[] = {{FIELD_KEY(KeyLine, key), .refers_to = SECTION_ITEMS}};
const Schema tool_line_schema = {SCHEMA_OF(KeyLine, "tool", TOOL_FIELDS)};

static const SchemaField BEAST_FIELDS[] = {{FIELD_KEY(KeyLine, key), .refers_to = SECTION_SPECIES}};
static const Schema BEAST = {SCHEMA_OF(KeyLine, "species", BEAST_FIELDS)};

#define WINDOW(Type, edge) FIELD_INT(Type, edge, -MAX_SKILL, MAX_SKILL), .optional = true

static bool check_yield(const void *record, Error *err)
{
    const YieldLine *line = record;
    if (line->low > line->high)
        return error_set(err, "low is more than high");
    return line->min <= line->max || error_set(err, "min is more than max");
}

static const SchemaField YIELD_FIELDS[] = {
    {FIELD_KEY(YieldLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(YieldLine, min, 1, 1000), .optional = true, .fallback = 1},
    {FIELD_INT(YieldLine, max, 1, 1000), .optional = true, .fallback = 1},
    {FIELD_INT(YieldLine, chance, 1, YIELD_CERTAIN), .optional = true, .fallback = YIELD_CERTAIN},
    {FIELD_INT(YieldLine, skill, 0, MAX_SKILL), .optional = true},
    {WINDOW(YieldLine, low)},
    {WINDOW(YieldLine, high)},
};
const Schema yield_schema = {SCHEMA_OF(YieldLine, "yield", YIELD_FIELDS), .check = check_yield};

static bool check_harvest(const void *record, Error *err)
{
    const HarvestDef *def = record;
    if (!def->props_count && !def->carcasses_count && !def->animals_count && !def->water)
        return error_set(err, "it needs props, carcasses, animals or water");
    if (def->min_strokes > def->max_strokes)
        return error_set(err, "min_strokes is more than max_strokes");
    if (def->animals_count && !def->marks[0])
        return error_set(err, "what is taken from animals must say what it marks them with");
    if (def->stays && def->leaves[0])
        return error_set(err, "what stays leaves nothing");
    for (int32_t i = 0; i < def->yields_count; i++)
        if (def->yields[i].low != def->yields[i].high && !def->skill[0])
            return error_set(err, "yields[%d] has a window, so it needs a skill", i + 1);
    const YieldLine *last = def->yields_count ? &def->yields[def->yields_count - 1] : NULL;
    return (last && last->chance == YIELD_CERTAIN && last->skill == 0) ||
           error_set(err, "the last of its yields must have no chance and no skill");
}

static const SchemaField HARVEST_FIELDS[] = {
    {FIELD_KEY(HarvestDef, key)},
    {FIELD_NAME(HarvestDef, verb)},
    {FIELD_NAME(HarvestDef, label)},
    {FIELD_CHOICE(HarvestDef, work, WORKS)},
    {FIELD_INT(HarvestDef, ms, 250, 60000)},
    {FIELD_INT(HarvestDef, reach, 1, 8), .optional = true, .fallback = 2},
    {FIELD_LIST(HarvestDef, props, &prop_line_schema), .optional = true},
    {FIELD_LIST(HarvestDef, carcasses, &BEAST), .optional = true},
    {FIELD_LIST(HarvestDef, animals, &BEAST), .optional = true},
    {FIELD_BOOL(HarvestDef, water)},
    {FIELD_KEY(HarvestDef, skill), .optional = true, .refers_to = SECTION_SKILLS},
    {FIELD_LIST(HarvestDef, tools, &tool_line_schema), .optional = true},
    {FIELD_INT(HarvestDef, wear_percent, 0, 100), .optional = true},
    {FIELD_LIST(HarvestDef, yields, &yield_schema)},
    {FIELD_LIST(HarvestDef, extras, &yield_schema), .optional = true},
    {FIELD_INT(HarvestDef, min_strokes, 1, 1000), .optional = true, .fallback = 1},
    {FIELD_INT(HarvestDef, max_strokes, 1, 1000), .optional = true, .fallback = 1},
    {FIELD_INT(HarvestDef, regrow_seconds, 1, MAX_SECONDS)},
    {FIELD_BOOL(HarvestDef, stays)},
    {FIELD_KEY(HarvestDef, leaves), .optional = true, .refers_to = SECTION_PROPS},
    {FIELD_KEY(HarvestDef, marks), .optional = true, .refers_to = SECTION_STATUSES},
    {FIELD_KEY(HarvestDef, click_with), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_BOOL(HarvestDef, not_in_towns)},
};
const Schema harvest_schema = {SCHEMA_OF(HarvestDef, "harvest", HARVEST_FIELDS),
                               .check = check_harvest};

static bool check_chart(const void *record, Error *err)
{
    const ChartDef *def = record;
    if (def->danger && (def->becomes[0] || !def->tool[0] || !def->chest[0]))
        return error_set(err, "with a danger it needs a tool and a chest, and becomes nothing");
    return def->low <= def->high || error_set(err, "low is more than high");
}

static const SchemaField CHART_FIELDS[] = {
    {FIELD_KEY(ChartDef, key), .refers_to = SECTION_ITEMS},
    {WINDOW(ChartDef, low)},
    {WINDOW(ChartDef, high)},
    {FIELD_KEY(ChartDef, becomes), .optional = true, .refers_to = SECTION_CHARTS},
    {FIELD_INT(ChartDef, danger, 0, DANGER_MAX), .optional = true},
    {FIELD_INT(ChartDef, rolls, 1, 4), .optional = true, .fallback = 1},
    {FIELD_KEY(ChartDef, tool), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_KEY(ChartDef, chest), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_LIST(ChartDef, guardians, &BEAST), .optional = true},
};
const Schema chart_schema = {SCHEMA_OF(ChartDef, "chart", CHART_FIELDS), .check = check_chart};

static bool check_fuel(const void *record, Error *err)
{
    const FuelDef *def = record;
    if (def->min_seconds > def->max_seconds)
        return error_set(err, "min_seconds is more than max_seconds");
    return def->low <= def->high || error_set(err, "low is more than high");
}

static const SchemaField FUEL_FIELDS[] = {
    {FIELD_KEY(FuelDef, key), .refers_to = SECTION_ITEMS},
    {WINDOW(FuelDef, low)},
    {WINDOW(FuelDef, high)},
    {FIELD_KEY(FuelDef, prop), .refers_to = SECTION_PROPS},
    {FIELD_INT(FuelDef, burn_seconds, 1, MAX_SECONDS)},
    {FIELD_KEY(FuelDef, status), .refers_to = SECTION_STATUSES},
    {FIELD_INT(FuelDef, radius, 1, MAX_RANGE)},
    {FIELD_INT(FuelDef, min_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(FuelDef, max_seconds, 1, MAX_SECONDS)},
};
const Schema fuel_schema = {SCHEMA_OF(FuelDef, "fuel", FUEL_FIELDS), .check = check_fuel};

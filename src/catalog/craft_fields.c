// The field tables of crafts, recipes, rites and finds.
#include "catalog/crafts.h"
#include "catalog/field_tables.h"

static const SchemaField STATION_FIELDS[] = {
    {FIELD_KEY(StationLine, prop), .refers_to = SECTION_PROPS},
};
static const Schema STATION = {SCHEMA_OF(StationLine, "station", STATION_FIELDS)};

static const SchemaField TIER_FIELDS[] = {{FIELD_INT(TierLine, skill, 0, MAX_SKILL)}};
static const Schema TIER = {SCHEMA_OF(TierLine, "tier", TIER_FIELDS)};

static bool check_craft(const void *record, Error *err)
{
    const CraftDef *craft = record;
    if (craft->stations_count == 0)
        return error_set(err, "it needs a station");
    return craft->tiers_count == TIER_MAX || error_set(err, "it needs %d tiers", TIER_MAX);
}

static const SchemaField CRAFT_FIELDS[] = {
    {FIELD_KEY(CraftDef, key)},
    {FIELD_NAME(CraftDef, name)},
    {FIELD_KEY(CraftDef, skill), .refers_to = SECTION_SKILLS},
    {FIELD_KEY(CraftDef, tool), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_NAME(CraftDef, station)},
    {FIELD_LIST(CraftDef, stations, &STATION)},
    {FIELD_INT(CraftDef, reach, 1, 4)},
    {FIELD_INT(CraftDef, ms, 250, 60000)},
    {FIELD_LIST(CraftDef, tiers, &TIER)},
    {FIELD_INT(CraftDef, hopeless_below, 1, MAX_SKILL)},
    {FIELD_INT(CraftDef, sure_above, 0, MAX_SKILL)},
    {FIELD_INT(CraftDef, waste_percent, 0, 100)},
    {FIELD_INT(CraftDef, salvage_percent, 0, 100)},
    {FIELD_INT(CraftDef, mark_rank, 0, 100)},
};
const Schema craft_schema = {SCHEMA_OF(CraftDef, "craft", CRAFT_FIELDS), .check = check_craft};

static const SchemaField NEED_FIELDS[] = {
    {FIELD_KEY(Need, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(Need, amount, 1, 10000), .optional = true, .fallback = 1},
};
static const Schema NEED = {SCHEMA_OF(Need, "need", NEED_FIELDS)};

static bool check_recipe(const void *record, Error *err)
{
    const RecipeDef *recipe = record;
    return recipe->stock || recipe->needs_count || error_set(err, "it needs stock or needs");
}

static const SchemaField RECIPE_FIELDS[] = {
    {FIELD_KEY(RecipeDef, key)},
    {FIELD_KEY(RecipeDef, craft), .refers_to = SECTION_CRAFTS},
    {FIELD_NAME(RecipeDef, group)},
    {FIELD_KEY(RecipeDef, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(RecipeDef, amount, 1, 1000), .optional = true, .fallback = 1},
    {FIELD_INT(RecipeDef, skill, 0, MAX_SKILL), .optional = true},
    {FIELD_INT(RecipeDef, stock, 0, 10000), .optional = true},
    {FIELD_LIST(RecipeDef, needs, &NEED), .optional = true},
    {FIELD_INT(RecipeDef, mana, 0, 1000), .optional = true},
    {FIELD_KEY(RecipeDef, design), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_BOOL(RecipeDef, by_hand)},
};
const Schema recipe_schema = {SCHEMA_OF(RecipeDef, "recipe", RECIPE_FIELDS), .check = check_recipe};

static const char *const RITE_KINDS[RITE_KIND_COUNT] = {"fill", "reroll", "imprint"};

static bool check_rite(const void *record, Error *err)
{
    return ((const RiteDef *)record)->needs_count > 0 || error_set(err, "it must need something");
}

static const SchemaField RITE_FIELDS[] = {
    {FIELD_KEY(RiteDef, key)},
    {FIELD_NAME(RiteDef, name)},
    {FIELD_CHOICE(RiteDef, kind, RITE_KINDS)},
    {FIELD_INT(RiteDef, skill, 0, MAX_SKILL)},
    {FIELD_INT(RiteDef, tier, 1, TIER_MAX), .optional = true, .fallback = TIER_MAX},
    {FIELD_CHOICE(RiteDef, slot, slot_keys), .optional = true},
    {FIELD_LIST(RiteDef, needs, &NEED)},
};
const Schema rite_schema = {SCHEMA_OF(RiteDef, "rite", RITE_FIELDS), .check = check_rite};

static const SchemaField FIND_LINE_FIELDS[] = {
    {FIELD_KEY(FindLine, item), .refers_to = SECTION_ITEMS},
};
static const Schema FIND_LINE = {SCHEMA_OF(FindLine, "item", FIND_LINE_FIELDS)};

static bool check_find(const void *record, Error *err)
{
    return ((const FindDef *)record)->items_count > 0 || error_set(err, "it needs an item");
}

#define CHANCE(member) FIELD_INT(FindDef, member, 0, 1000), .optional = true
static const SchemaField FIND_FIELDS[] = {
    {FIELD_KEY(FindDef, key)},
    {FIELD_LIST(FindDef, items, &FIND_LINE)},
    {FIELD_KEY(FindDef, species), .optional = true, .refers_to = SECTION_SPECIES},
    {FIELD_INT(FindDef, min_danger, 0, DANGER_MAX), .optional = true},
    {FIELD_BOOL(FindDef, lawless)},
    {CHANCE(plain)},
    {CHANCE(elite)},
    {CHANCE(each_modifier)},
    {CHANCE(boss)},
};
const Schema find_schema = {SCHEMA_OF(FindDef, "find", FIND_FIELDS), .check = check_find};

bool recipe_check(const Catalog *catalog, const RecipeDef *recipe, Error *err)
{
    const ItemDef *item = catalog_item(catalog, recipe->item);
    if (item->fixed)
        return error_set(err, "\"%s\" cannot be picked up", item->key);
    if (recipe->amount > 1 && !item->stackable)
        return error_set(err, "\"%s\" does not stack, so one is made at a time", item->key);
    if (recipe->stock && !recipe_material(catalog, recipe, ""))
        return error_set(err, "it has stock, but \"%s\" is of no family of materials", item->key);
    return !recipe->design[0] || catalog_item(catalog, recipe->design)->use.teaches ||
           error_set(err, "design: the use of \"%s\" does not teach", recipe->design);
}

bool rite_check(const Catalog *catalog, const RiteDef *rite, Error *err)
{
    return rite->kind != RITE_IMPRINT || catalog_item(catalog, rite->needs[0].item)->imprints[0] ||
           error_set(err, "its first need, \"%s\", imprints nothing", rite->needs[0].item);
}

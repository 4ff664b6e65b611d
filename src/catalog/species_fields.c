// The field tables of species, their natures, the levels of danger, and builds.
#include "catalog/field_tables.h"

enum {
    MIN_STEP_MS = 100,
    MAX_STEP_MS = 10000,
    MAX_STAT = 2000,
    USUAL_STAT = 50,
    MAX_MODIFIERS = 4,
};

static const char *const BEHAVIOURS[BEHAVIOUR_COUNT] = {
    "prey", "pack", "beast", "brute", "archer", "caster", "raider", "monster", "sapper", "ranger"};
static const char *const USES[POWER_USE_COUNT] = {"plain", "escape", "wall", "keg"};

const char *behaviour_key(Behaviour behaviour)
{
    return BEHAVIOURS[behaviour];
}

static const SchemaField NATURE_FIELDS[] = {
    {FIELD_KEY(NatureDef, key)},
    {FIELD_NAME(NatureDef, name)},
    {FIELD_GROUP(NatureDef, bonus, &stats_schema), .optional = true},
};
const Schema nature_schema = {SCHEMA_OF(NatureDef, "nature", NATURE_FIELDS)};

static const SchemaField KNOWN_POWER_FIELDS[] = {
    {FIELD_KEY(KnownPower, power), .refers_to = SECTION_POWERS},
    {FIELD_CHOICE(KnownPower, use, USES), .optional = true},
    {FIELD_INT(KnownPower, below_percent, 0, 100), .optional = true},
    {FIELD_INT(KnownPower, min_range, 0, MAX_RANGE), .optional = true},
    {FIELD_INT(KnownPower, foes, 0, 100), .optional = true},
    {FIELD_INT(KnownPower, every_ms, 0, MAX_MS), .optional = true},
    {FIELD_INT(KnownPower, uses, 0, 100), .optional = true},
};
static const Schema KNOWN_POWER = {SCHEMA_OF(KnownPower, "power", KNOWN_POWER_FIELDS)};

static const SchemaField GEAR_FIELDS[] = {
    {FIELD_KEY(GearLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_KEY(GearLine, dye), .optional = true, .refers_to = SECTION_DYES},
};
const Schema gear_line_schema = {SCHEMA_OF(GearLine, "gear", GEAR_FIELDS)};

static bool check_loot_line(const void *record, Error *err)
{
    const LootLine *line = record;
    return line->min <= line->max || error_set(err, "min is more than max");
}

static const SchemaField LOOT_FIELDS[] = {
    {FIELD_KEY(LootLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(LootLine, percent, 1, 100)},
    {FIELD_INT(LootLine, min, 1, MAX_AMOUNT), .optional = true, .fallback = 1},
    {FIELD_INT(LootLine, max, 1, MAX_AMOUNT), .optional = true, .fallback = 1},
    {FIELD_INT(LootLine, tier, 0, DANGER_MAX), .optional = true},
    {FIELD_BOOL(LootLine, finished)},
};
static const Schema LOOT = {SCHEMA_OF(LootLine, "loot", LOOT_FIELDS), .check = check_loot_line};

static bool check_species(const void *record, Error *err)
{
    const SpeciesDef *species = record;
    if (species->engine.crew && !species->powers_count)
        return error_set(err, "an engine needs a power to be its shot");
    if (species->behaviour != BEHAVIOUR_PREY && !species->engine.crew && species->attack.ap == 0)
        return error_set(err, "only prey may have no attack");
    if (species->run_step_ms > species->walk_step_ms)
        return error_set(err, "run_step_ms is more than walk_step_ms");
    return true;
}

static const SchemaField SPECIES_FIELDS[] = {
    {FIELD_KEY(SpeciesDef, key)},
    {FIELD_NAME(SpeciesDef, name)},
    {FIELD_KEY(SpeciesDef, figure)},
    {FIELD_KEY(SpeciesDef, sound), .optional = true},
    {FIELD_CHOICE(SpeciesDef, behaviour, BEHAVIOURS)},
    {FIELD_INT(SpeciesDef, danger, 1, DANGER_MAX)},
    {FIELD_INT(SpeciesDef, hits, 1, MAX_HITS)},
    {FIELD_INT(SpeciesDef, skill, 0, MAX_SKILL)},
    {FIELD_LIST(SpeciesDef, skills, &skill_value_schema), .optional = true},
    {FIELD_INT(SpeciesDef, strength, 1, MAX_STAT), .optional = true, .fallback = USUAL_STAT},
    {FIELD_INT(SpeciesDef, dexterity, 1, MAX_STAT), .optional = true, .fallback = USUAL_STAT},
    {FIELD_INT(SpeciesDef, intelligence, 1, MAX_STAT), .optional = true, .fallback = USUAL_STAT},
    {FIELD_BOOL(SpeciesDef, tame)},
    {FIELD_BOOL(SpeciesDef, boss)},
    {FIELD_GROUP(SpeciesDef, taming, &taming_schema), .optional = true},
    {FIELD_GROUP(SpeciesDef, engine, &engine_schema), .optional = true},
    {FIELD_LIST(SpeciesDef, gear, &gear_line_schema), .optional = true},
    {FIELD_KEY(SpeciesDef, type), .optional = true, .refers_to = SECTION_NATURES},
    {FIELD_KEY(SpeciesDef, armour_class), .optional = true, .refers_to = SECTION_NATURES},
    {FIELD_GROUP(SpeciesDef, bonus, &stats_schema), .optional = true},
    {FIELD_LIST(SpeciesDef, powers, &KNOWN_POWER), .optional = true},
    {FIELD_INT(SpeciesDef, armour, 0, MAX_ARMOUR), .optional = true},
    {FIELD_GROUP(SpeciesDef, attack, &attack_schema), .optional = true},
    {FIELD_INT(SpeciesDef, aggro_range, 0, MAX_RANGE)},
    {FIELD_INT(SpeciesDef, flee_percent, 0, 100), .optional = true},
    {FIELD_INT(SpeciesDef, leash_range, 1, MAX_RANGE)},
    {FIELD_INT(SpeciesDef, walk_step_ms, MIN_STEP_MS, MAX_STEP_MS)},
    {FIELD_INT(SpeciesDef, run_step_ms, MIN_STEP_MS, MAX_STEP_MS)},
    {FIELD_INT(SpeciesDef, respawn_seconds, 1, MAX_SECONDS)},
    {FIELD_LIST(SpeciesDef, loot, &LOOT), .optional = true},
};
const Schema species_schema = {SCHEMA_OF(SpeciesDef, "species", SPECIES_FIELDS),
                               .check = check_species};

static bool check_danger(const void *record, Error *err)
{
    const DangerDef *danger = record;
    return danger->min_modifiers <= danger->max_modifiers ||
           error_set(err, "min_modifiers is more than max_modifiers");
}

static const SchemaField DANGER_FIELDS[] = {
    {FIELD_KEY(DangerDef, key)},
    {FIELD_INT(DangerDef, elite_percent, 0, 100)},
    {FIELD_INT(DangerDef, min_modifiers, 0, MAX_MODIFIERS)},
    {FIELD_INT(DangerDef, max_modifiers, 0, MAX_MODIFIERS)},
    {FIELD_KEY(DangerDef, elite_status), .refers_to = SECTION_STATUSES},
    {FIELD_KEY(DangerDef, boss_status), .refers_to = SECTION_STATUSES},
    {FIELD_INT(DangerDef, chest_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(DangerDef, chest_lock, 0, MAX_SKILL), .optional = true},
    {FIELD_KEY(DangerDef, chest_trap), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_INT(DangerDef, chest_trap_percent, 0, 100), .optional = true},
    {FIELD_LIST(DangerDef, elite_loot, &LOOT), .optional = true},
    {FIELD_LIST(DangerDef, boss_loot, &LOOT), .optional = true},
    {FIELD_LIST(DangerDef, chest_loot, &LOOT), .optional = true},
};
const Schema danger_schema = {SCHEMA_OF(DangerDef, "danger", DANGER_FIELDS), .check = check_danger};

static const SchemaField BUILD_FIELDS[] = {
    {FIELD_KEY(BuildDef, key)},
    {FIELD_KEY(BuildDef, calling), .refers_to = SECTION_CALLINGS},
    {FIELD_CHOICE(BuildDef, behaviour, BEHAVIOURS)},
    {FIELD_INT(BuildDef, strength, 0, MAX_STAT), .optional = true},
    {FIELD_INT(BuildDef, dexterity, 0, MAX_STAT), .optional = true},
    {FIELD_INT(BuildDef, intelligence, 0, MAX_STAT), .optional = true},
    {FIELD_LIST(BuildDef, skills, &skill_value_schema), .optional = true},
    {FIELD_LIST(BuildDef, kit, &kit_schema), .optional = true},
    {FIELD_KEY(BuildDef, status), .optional = true, .refers_to = SECTION_STATUSES},
    {FIELD_LIST(BuildDef, powers, &KNOWN_POWER), .optional = true},
};
const Schema build_schema = {SCHEMA_OF(BuildDef, "build", BUILD_FIELDS)};

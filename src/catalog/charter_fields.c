// The field tables of the ruleset's charters.
#include "catalog/field_tables.h"

static const SchemaField STAFF_FIELDS[] = {
    {FIELD_KEY(StaffLine, role), .refers_to = SECTION_KEEPERS},
};
static const Schema STAFF = {SCHEMA_OF(StaffLine, "staff", STAFF_FIELDS)};

static const SchemaField TIER_FIELDS[] = {
    {FIELD_NAME(CharterTier, name)},
    {FIELD_INT(CharterTier, homes, 0, 100), .optional = true},
    {FIELD_INT(CharterTier, members, 0, 65), .optional = true},
    {FIELD_INT(CharterTier, victories, 0, 100), .optional = true},
    {FIELD_INT(CharterTier, fee, 0, MAX_AMOUNT), .optional = true},
    {FIELD_INT(CharterTier, upkeep, 0, MAX_AMOUNT), .optional = true},
    {FIELD_INT(CharterTier, guards, 0, CHARTER_MAX_GUARDS), .optional = true},
    {FIELD_INT(CharterTier, waves, 0, WARBAND_MAX_WAVES), .optional = true},
    {FIELD_LIST(CharterTier, staff, &STAFF), .optional = true},
};
static const Schema TIER = {SCHEMA_OF(CharterTier, "tier", TIER_FIELDS)};

static const SchemaField TROOP_FIELDS[] = {
    {FIELD_KEY(TroopLine, species), .refers_to = SECTION_SPECIES},
    {FIELD_INT(TroopLine, count, 0, 20)},
    {FIELD_INT(TroopLine, more, 0, 500), .optional = true},
};
static const Schema TROOP = {SCHEMA_OF(TroopLine, "troop", TROOP_FIELDS)};

static const SchemaField WAVE_FIELDS[] = {{FIELD_LIST(WaveDef, troops, &TROOP)}};
static const Schema WAVE = {SCHEMA_OF(WaveDef, "wave", WAVE_FIELDS)};

static bool check_charters(const void *record, Error *err)
{
    const CharterRules *rules = record;
    for (int32_t i = 0; i < rules->tiers_count; i++) {
        if (rules->tiers[i].waves > rules->waves_count)
            return error_set(err, "a %s has more waves than there are", rules->tiers[i].name);
        if (rules->tiers[i].guards && !rules->guard[0])
            return error_set(err, "a %s has guards, but no role is named", rules->tiers[i].name);
    }
    return rules->tiers_count > 0 || error_set(err, "it needs a tier for a plain holding");
}

static const SchemaField CHARTER_FIELDS[] = {
    {FIELD_LIST(CharterRules, tiers, &TIER)},
    {FIELD_INT(CharterRules, settlers, 0, 8)},
    {FIELD_INT(CharterRules, tithe_percent, 0, 25)},
    {FIELD_KEY(CharterRules, guard), .optional = true, .refers_to = SECTION_KEEPERS},
    {FIELD_INT(CharterRules, guard_fee, 0, MAX_AMOUNT)},
    {FIELD_INT(CharterRules, guard_wage, 0, MAX_AMOUNT)},
    {FIELD_INT(CharterRules, guard_seconds, 1, MAX_SECONDS)},
    {FIELD_LIST(CharterRules, waves, &WAVE), .optional = true},
    {FIELD_INT(CharterRules, lure_pieces, 0, MAX_AMOUNT)},
    {FIELD_INT(CharterRules, lure_minutes, 1, 10000)},
    {FIELD_INT(CharterRules, horn_minutes, 0, 10000)},
    {FIELD_INT(CharterRules, warning_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(CharterRules, wave_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(CharterRules, hold_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(CharterRules, patience_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(CharterRules, plunder_percent, 0, 100)},
};
const Schema charter_schema = {SCHEMA_OF(CharterRules, "charters", CHARTER_FIELDS),
                               .check = check_charters};

// The field tables of materials, dyes, qualities and affixes.
#include "catalog/field_tables.h"

const char *const family_keys[FAMILY_COUNT] = {"none", "metal", "wood", "leather", "cloth"};

const char *family_key(Family family)
{
    return family_keys[family];
}

const char *rarity_key(Rarity rarity)
{
    static const char *const keys[RARITY_COUNT] = {"common", "uncommon", "rare", "epic",
                                                   "legendary"};
    return keys[rarity];
}

#define SCALE(member) FIELD_INT(Scales, member, 1, 10000), .optional = true, .fallback = 100
static const SchemaField SCALES_FIELDS[] = {
    {SCALE(damage)}, {SCALE(armour)}, {SCALE(weight)}, {SCALE(durability)}, {SCALE(value)},
};
static const Schema SCALES = {SCHEMA_OF(Scales, "scales", SCALES_FIELDS)};

static const SchemaField DYE_FIELDS[] = {
    {FIELD_KEY(TintDef, key)},
    {FIELD_NAME(TintDef, name)},
    {FIELD_KEY(TintDef, ramp)},
    {FIELD_INT(TintDef, shade, -30, 30), .optional = true},
};
const Schema dye_schema = {SCHEMA_OF(TintDef, "dye", DYE_FIELDS)};

_Static_assert(offsetof(MaterialDef, tint) == 0, "a material has a tint's fields as its own");
static const SchemaField MATERIAL_FIELDS[] = {
    {FIELD_KEY(TintDef, key)},
    {FIELD_NAME(TintDef, name)},
    {FIELD_KEY(TintDef, ramp)},
    {FIELD_INT(TintDef, shade, -30, 30), .optional = true},
    {FIELD_CHOICE(MaterialDef, family, family_keys)},
    {FIELD_INT(MaterialDef, tier, 1, TIER_MAX)},
    {FIELD_KEY(MaterialDef, stock), .refers_to = SECTION_ITEMS},
    {FIELD_INT(MaterialDef, rarity, 0, RARITY_LEGENDARY), .optional = true},
    {FIELD_GROUP(MaterialDef, scales, &SCALES)},
    {FIELD_GROUP(MaterialDef, bonus, &stats_schema), .optional = true},
    {FIELD_GROUP(MaterialDef, weapon_bonus, &stats_schema), .optional = true},
};
const Schema material_schema = {SCHEMA_OF(MaterialDef, "material", MATERIAL_FIELDS)};

static const SchemaField QUALITY_FIELDS[] = {
    {FIELD_KEY(QualityDef, key)},
    {FIELD_NAME(QualityDef, name), .optional = true},
    {FIELD_INT(QualityDef, rank, 0, 100)},
    {FIELD_INT(QualityDef, rarity, -RARITY_LEGENDARY, RARITY_LEGENDARY), .optional = true},
    {FIELD_GROUP(QualityDef, scales, &SCALES)},
};
const Schema quality_schema = {SCHEMA_OF(QualityDef, "quality", QUALITY_FIELDS)};

static bool check_affix(const void *record, Error *err)
{
    const AffixDef *affix = record;
    if (affix->binds && affix->frequency)
        return error_set(err, "what binds comes only from a shard, so it has no frequency");
    return affix->weapons || affix->armour || affix->shields || affix->jewels ||
           error_set(err, "it must be for weapons, armour, shields or jewels");
}

static const SchemaField AFFIX_FIELDS[] = {
    {FIELD_KEY(AffixDef, key)},
    {FIELD_NAME(AffixDef, name)},
    {FIELD_BOOL(AffixDef, suffix)},
    {FIELD_BOOL(AffixDef, weapons)},
    {FIELD_BOOL(AffixDef, armour)},
    {FIELD_BOOL(AffixDef, shields)},
    {FIELD_BOOL(AffixDef, jewels)},
    {FIELD_INT(AffixDef, tier, 1, TIER_MAX), .optional = true, .fallback = 1},
    {FIELD_INT(AffixDef, frequency, 0, 1000), .optional = true},
    {FIELD_BOOL(AffixDef, binds)},
    {FIELD_INT(AffixDef, value, 0, MAX_AMOUNT), .optional = true},
    {FIELD_GROUP(AffixDef, bonus, &stats_schema)},
};
const Schema affix_schema = {SCHEMA_OF(AffixDef, "affix", AFFIX_FIELDS), .check = check_affix};

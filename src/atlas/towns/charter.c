#include "atlas/towns/charter.h"

#include <string.h>

#include "atlas/towns/building_lore.h"
#include "catalog/builder.h"
#include "content/record.h"

static const char *const FILES[] = {"towns/yards.lua", "towns/premises.lua", "towns/tiers.lua",
                                    "towns/cultures.lua"};
static const char *const TIERS[TIER_COUNT] = {"capital", "city", "town", "village", "fort"};
static const char *const CULTURES[CULTURE_COUNT] = {"karrish", "aelwyn", "imperial", "orcish"};
static const char *const DISTRICTS[DISTRICT_COUNT] = {"civic", "rich",   "gate",
                                                      "craft", "common", "outer"};
static const char *const SEATS[] = {"castle", "great_tree"};
static const char *const OWN_YARDS[] = {"field", "orchard", "garden", "drill"}; // named in C

static const SchemaField PICK_FIELDS[] = {
    {FIELD_KEY(Pick, key)},
    {FIELD_INT(Pick, count, 1, 100)},
};
static const Schema PICK = {SCHEMA_OF(Pick, "pick", PICK_FIELDS)};
static const SchemaField PICKS_FIELDS[] = {{FIELD_LIST(Picks, of, &PICK)}};
static const Schema PICKS = {SCHEMA_OF(Picks, "picks", PICKS_FIELDS)};

static const SchemaField YARD_FIELDS[] = {
    {FIELD_KEY(YardDef, key)},
    {FIELD_CHOICE(YardDef, terrain, TERRAIN_KEYS)},
    {FIELD_KEY(YardDef, fence), .optional = true},
    {FIELD_GROUP(YardDef, props, &PICKS)},
    {FIELD_INT(YardDef, density, 0, 100)},
    {FIELD_INT(YardDef, spacing, 1, 8), .optional = true, .fallback = 2},
    {FIELD_BOOL(YardDef, rows)},
};
static const Schema YARD = {SCHEMA_OF(YardDef, "yard", YARD_FIELDS)};

static const SchemaField PREMISES_FIELDS[] = {
    {FIELD_KEY(PremisesDef, key)},
    {FIELD_KEY(PremisesDef, building), .optional = true},
    {FIELD_INT(PremisesDef, width, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE), .optional = true},
    {FIELD_INT(PremisesDef, depth, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE), .optional = true},
    {FIELD_CHOICE(PremisesDef, district, DISTRICTS), .optional = true},
    {FIELD_KEY(PremisesDef, sign), .optional = true, .refers_to = SECTION_PROPS},
    {FIELD_GROUP(PremisesDef, yards, &PICKS)},
    {FIELD_GROUP(PremisesDef, frontage, &PICKS), .optional = true},
};
static const Schema PREMISES = {SCHEMA_OF(PremisesDef, "premises", PREMISES_FIELDS)};

static const SchemaField DISTRICT_FIELDS[] = {
    {FIELD_CHOICE(DistrictDef, key, DISTRICTS)},
    {FIELD_GROUP(DistrictDef, premises, &PICKS)},
};
static const Schema DISTRICT = {SCHEMA_OF(DistrictDef, "district", DISTRICT_FIELDS)};

static const SchemaField TIER_FIELDS[] = {
    {FIELD_CHOICE(TierDef, key, TIERS)},
    {FIELD_BOOL(TierDef, walled)},
    {FIELD_BOOL(TierDef, market)},
    {FIELD_BOOL(TierDef, lamps)},
    {FIELD_CHOICE(TierDef, street, TERRAIN_KEYS)},
    {FIELD_CHOICE(TierDef, lane, TERRAIN_KEYS)},
    {FIELD_CHOICE(TierDef, square, TERRAIN_KEYS)},
    {FIELD_INT(TierDef, square_width, 9, 40)},
    {FIELD_INT(TierDef, square_depth, 9, 24)},
    {FIELD_INT(TierDef, band, 9, 20)},
    {FIELD_INT(TierDef, high_band, 9, 24)},
    {FIELD_INT(TierDef, block, 20, 80)},
    {FIELD_INT(TierDef, fields, 0, 80), .optional = true},
    {FIELD_GROUP(TierDef, required, &PICKS)},
    {FIELD_GROUP(TierDef, caps, &PICKS), .optional = true},
    {FIELD_GROUP(TierDef, premises, &PICKS), .optional = true},
};
static const Schema TIER = {SCHEMA_OF(TierDef, "tier", TIER_FIELDS)};

static const SchemaField CULTURE_FIELDS[] = {
    {FIELD_CHOICE(CultureDef, key, CULTURES)},
    {FIELD_KEY(CultureDef, style)},
    {FIELD_KEY(CultureDef, wall)},
    {FIELD_INT(CultureDef, variant, 1, 16)},
    {FIELD_CHOICE(CultureDef, seat, SEATS), .optional = true},
    {FIELD_BOOL(CultureDef, unpaved)},
    {FIELD_KEY(CultureDef, lamp), .refers_to = SECTION_PROPS},
    {FIELD_KEY(CultureDef, tree), .refers_to = SECTION_PROPS},
    {FIELD_KEY(CultureDef, centrepiece), .refers_to = SECTION_PROPS},
};
static const Schema CULTURE = {SCHEMA_OF(CultureDef, "culture", CULTURE_FIELDS)};

const YardDef *charter_yard(const Charter *charter, const char *key)
{
    ARRAY_FOR_EACH (const YardDef, yard, &charter->yards)
        if (strcmp(yard->key, key) == 0)
            return yard;
    return NULL;
}

const PremisesDef *charter_premises(const Charter *charter, const char *key)
{
    ARRAY_FOR_EACH (const PremisesDef, premises, &charter->premises)
        if (strcmp(premises->key, key) == 0)
            return premises;
    return NULL;
}

const BuildingKind *charter_building_kind(const Charter *charter, const PremisesDef *premises)
{
    return building_kind(charter->buildings,
                         premises->building[0] ? premises->building : premises->key);
}

const char *picks_draw(const Picks *picks, Rng *rng)
{
    int32_t total = 0;
    for (int32_t i = 0; i < picks->of_count; i++)
        total += picks->of[i].count;
    int32_t lot = rng_range(rng, 1, MAX(total, 1));
    for (int32_t i = 0; i < picks->of_count; i++) {
        lot -= picks->of[i].count;
        if (lot <= 0)
            return picks->of[i].key;
    }
    return NULL;
}

// The keys are those of `schema`'s records, or of props if it is NULL.
static bool check_picks(const Charter *charter, const Picks *picks, const Schema *schema,
                        Error *err)
{
    for (int32_t i = 0; i < picks->of_count; i++) {
        const char *key = picks->of[i].key;
        bool known = !schema           ? catalog_prop(charter->catalog, key) != NULL
                     : schema == &YARD ? charter_yard(charter, key) != NULL
                                       : charter_premises(charter, key) != NULL;
        if (!known)
            return error_set(err, "there is no %s \"%s\"", schema ? schema->name : "prop", key);
    }
    return true;
}

static bool accept_yard(const Declaration *declaration, const void *record, Error *err)
{
    Charter *charter = declaration->context;
    const YardDef *yard = record;
    if (charter_yard(charter, yard->key))
        return error_set(err, "\"%s\" is declared twice", yard->key);
    ARRAY_PUSH(&charter->yards, *yard);
    return check_picks(charter, &yard->props, NULL, err);
}

static bool accept_premises(const Declaration *declaration, const void *record, Error *err)
{
    Charter *charter = declaration->context;
    const PremisesDef *premises = record;
    if (charter_premises(charter, premises->key))
        return error_set(err, "\"%s\" is declared twice", premises->key);
    const BuildingKind *kind = charter_building_kind(charter, premises);
    if (!kind)
        return error_set(err, "there is no kind of building for \"%s\"", premises->key);
    PremisesDef sized = *premises;
    sized.width = maths_clamp(sized.width, kind->min_frontage, kind->max_frontage);
    sized.depth = maths_clamp(sized.depth, kind->min_depth, kind->max_depth);
    ARRAY_PUSH(&charter->premises, sized);
    return catalog_check_references(charter->catalog, &PREMISES, premises, err) &&
           check_picks(charter, &premises->yards, &YARD, err) &&
           check_picks(charter, &premises->frontage, NULL, err);
}

static bool accept_district(const Declaration *declaration, const void *record, Error *err)
{
    Charter *charter = declaration->context;
    const DistrictDef *district = record;
    charter->districts[district->key] = *district;
    return check_picks(charter, &district->premises, &PREMISES, err);
}

static bool accept_tier(const Declaration *declaration, const void *record, Error *err)
{
    Charter *charter = declaration->context;
    const TierDef *tier = record;
    charter->tiers[tier->key] = *tier;
    return check_picks(charter, &tier->required, &PREMISES, err) &&
           check_picks(charter, &tier->caps, &PREMISES, err) &&
           check_picks(charter, &tier->premises, &PREMISES, err);
}

static bool accept_culture(const Declaration *declaration, const void *record, Error *err)
{
    Charter *charter = declaration->context;
    const CultureDef *culture = record;
    charter->cultures[culture->key] = *culture;
    if (!building_style(charter->buildings, culture->style))
        return error_set(err, "there is no style \"%s\"", culture->style);
    return catalog_check_references(charter->catalog, &CULTURE, culture, err);
}

static bool check_whole(const Charter *charter, Error *err)
{
    for (int i = 0; i < TIER_COUNT; i++)
        if (!charter->tiers[i].band)
            return error_set(err, "towns/tiers.lua lacks the tier \"%s\"", TIERS[i]);
    for (int i = 0; i < CULTURE_COUNT; i++)
        if (!charter->cultures[i].variant)
            return error_set(err, "towns/cultures.lua lacks the culture \"%s\"", CULTURES[i]);
    for (size_t i = 0; i < COUNT_OF(OWN_YARDS); i++)
        if (!charter_yard(charter, OWN_YARDS[i]))
            return error_set(err, "towns/yards.lua lacks the yard \"%s\"", OWN_YARDS[i]);
    if (!charter_premises(charter, "cottage") || !charter_premises(charter, "keep"))
        return error_set(err, "towns/premises.lua must have \"cottage\" and \"keep\"");
    return true;
}

Charter *charter_load(const char *content_folder, const Catalog *catalog, Error *err)
{
    Charter *charter = MEMORY_NEW(Charter);
    charter->catalog = catalog;
    charter->buildings = building_lore_load(content_folder, catalog, err);
    const Declaration declarations[] = {
        {.schema = &YARD, .accept = accept_yard, .context = charter},
        {.schema = &PREMISES, .accept = accept_premises, .context = charter},
        {.schema = &DISTRICT, .accept = accept_district, .context = charter},
        {.schema = &TIER, .accept = accept_tier, .context = charter},
        {.schema = &CULTURE, .accept = accept_culture, .context = charter},
    };
    Script *script = script_create(&(ScriptDesc){.root = content_folder});
    for (size_t i = 0; i < COUNT_OF(declarations); i++)
        record_declare(script, &declarations[i]);
    bool ok = charter->buildings != NULL;
    for (size_t i = 0; ok && i < COUNT_OF(FILES); i++)
        ok = script_run_file(script, FILES[i], 0, err);
    script_destroy(script);
    if (ok && check_whole(charter, err))
        return charter;
    charter_destroy(charter);
    return NULL;
}

void charter_destroy(Charter *charter)
{
    if (!charter)
        return;
    building_lore_destroy(charter->buildings);
    ARRAY_FREE(&charter->yards);
    ARRAY_FREE(&charter->premises);
    free(charter);
}

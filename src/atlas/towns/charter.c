#include "atlas/towns/charter.h"

#include <string.h>

#include "atlas/dressing/records.h"
#include "atlas/towns/building_lore.h"
#include "base/text.h"
#include "catalog/builder.h"
#include "content/record.h"

static const char *const FILES[] = {
    "towns/yards.lua",    "towns/premises.lua",  "towns/tiers.lua",
    "towns/cultures.lua", "towns/commons.lua",   "towns/squares.lua",
    "towns/markets.lua",  "towns/outskirts.lua", "towns/workshops.lua"};
static const char *const TIERS[TIER_COUNT] = {"capital", "city", "town", "village", "fort"};
static const char *const CULTURES[CULTURE_COUNT] = {"karrish", "aelwyn", "imperial", "orcish"};
static const char *const DISTRICTS[DISTRICT_COUNT] = {"civic", "rich",   "gate",
                                                      "craft", "common", "outer"};
static const char *const SEATS[] = {"castle", "great_tree"};
static const char *const SPOTS[TOWN_SPOT_COUNT] = {"centre", "square", "market", "gate",
                                                   "quay",   "green",  "court",  "crafts"};

enum {
    MAX_SHOWINGS = 1000
};

typedef struct TownSceneRecord {
    SceneRecord scene;
    TownSpot at;
    Only only;
    int32_t most;
} TownSceneRecord;

static const SchemaField YARD_FIELDS[] = {
    {FIELD_KEY(YardDef, key)},
    {FIELD_CHOICE(YardDef, terrain, TERRAIN_KEYS)},
    {FIELD_GROUP(YardDef, fence, &PICKS_RECORD), .optional = true},
    {FIELD_GROUP(YardDef, features, &PICKS_RECORD), .optional = true},
    {FIELD_GROUP(YardDef, props, &PICKS_RECORD)},
    {FIELD_INT(YardDef, density, 0, 100)},
    {FIELD_INT(YardDef, spacing, 1, 8), .optional = true, .fallback = 2},
    {FIELD_BOOL(YardDef, rows)},
};
static const Schema YARD = {SCHEMA_OF(YardDef, "yard", YARD_FIELDS)};

static const SchemaField PREMISES_FIELDS[] = {
    {FIELD_KEY(PremisesDef, key)},
    {FIELD_KEY(PremisesDef, building), .optional = true},
    {FIELD_KEY(PremisesDef, room), .optional = true},
    {FIELD_BOOL(PremisesDef, paved)},
    {FIELD_INT(PremisesDef, width, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE), .optional = true},
    {FIELD_INT(PremisesDef, depth, BUILDING_MIN_SIDE, BUILDING_MAX_SIDE), .optional = true},
    {FIELD_CHOICE(PremisesDef, district, DISTRICTS), .optional = true},
    {FIELD_KEY(PremisesDef, sign), .optional = true, .refers_to = SECTION_PROPS},
    {FIELD_GROUP(PremisesDef, yards, &PICKS_RECORD)},
    {FIELD_GROUP(PremisesDef, crown, &PICKS_RECORD), .optional = true},
    {FIELD_GROUP(PremisesDef, frontage, &PICKS_RECORD), .optional = true},
};
static const Schema PREMISES = {SCHEMA_OF(PremisesDef, "premises", PREMISES_FIELDS)};

static const SchemaField DISTRICT_FIELDS[] = {
    {FIELD_CHOICE(DistrictDef, key, DISTRICTS)},
    {FIELD_GROUP(DistrictDef, premises, &PICKS_RECORD)},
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
    {FIELD_GROUP(TierDef, required, &PICKS_RECORD)},
    {FIELD_GROUP(TierDef, caps, &PICKS_RECORD), .optional = true},
    {FIELD_GROUP(TierDef, premises, &PICKS_RECORD), .optional = true},
};
static const Schema TIER = {SCHEMA_OF(TierDef, "tier", TIER_FIELDS)};

static const SchemaField CULTURE_FIELDS[] = {
    {FIELD_CHOICE(CultureDef, key, CULTURES)},
    {FIELD_KEY(CultureDef, style)},
    {FIELD_KEY(CultureDef, wall)},
    {FIELD_INT(CultureDef, variant, 1, 16)},
    {FIELD_CHOICE(CultureDef, seat, SEATS), .optional = true},
    {FIELD_BOOL(CultureDef, unpaved)},
    {FIELD_BOOL(CultureDef, climbable)},
    {FIELD_KEY(CultureDef, lamp), .refers_to = SECTION_PROPS},
};
static const Schema CULTURE = {SCHEMA_OF(CultureDef, "culture", CULTURE_FIELDS)};

static const SchemaField COMMONS_FIELDS[] = {
    {FIELD_GROUP(Commons, verge, &PICKS_RECORD)},  {FIELD_GROUP(Commons, overhead, &PICKS_RECORD)},
    {FIELD_GROUP(Commons, litter, &PICKS_RECORD)}, {FIELD_GROUP(Commons, trees, &PICKS_RECORD)},
    {FIELD_GROUP(Commons, plants, &PICKS_RECORD)}, {FIELD_GROUP(Commons, cargo, &PICKS_RECORD)},
    {FIELD_GROUP(Commons, boats, &PICKS_RECORD)},  {FIELD_GROUP(Commons, lots, &PICKS_RECORD)},
};
static const Schema COMMONS = {SCHEMA_OF(Commons, "commons", COMMONS_FIELDS)};

static const SchemaField SCENE_FIELDS[] = {
    {FIELD_GROUP(TownSceneRecord, scene, &SCENE_RECORD)},
    {FIELD_CHOICE(TownSceneRecord, at, SPOTS)},
    {FIELD_GROUP(TownSceneRecord, only, &ONLY_RECORD)},
    {FIELD_INT(TownSceneRecord, most, 1, MAX_SHOWINGS), .optional = true, .fallback = MAX_SHOWINGS},
};
static const Schema SCENE = {SCHEMA_OF(TownSceneRecord, "town_scene", SCENE_FIELDS)};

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
    for (int32_t i = 0; i < 2 * yard->fence.of_count; i++) {
        char key[2 * KEY_SIZE];
        TEXT_FORMAT(key, "%s_%s", yard->fence.of[i / 2].key, i % 2 ? "y" : "x");
        if (!catalog_prop(charter->catalog, key))
            return error_set(err, "there is no prop \"%s\"", key);
    }
    return check_picks(charter, &yard->features, NULL, err) &&
           check_picks(charter, &yard->props, NULL, err);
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
    if (premises->room[0] && !building_room(charter->buildings, premises->room))
        return error_set(err, "there is no room \"%s\"", premises->room);
    PremisesDef sized = *premises;
    sized.width = maths_clamp(sized.width, kind->min_frontage, kind->max_frontage);
    sized.depth = maths_clamp(sized.depth, kind->min_depth, kind->max_depth);
    ARRAY_PUSH(&charter->premises, sized);
    return catalog_check_references(charter->catalog, &PREMISES, premises, err) &&
           check_picks(charter, &premises->yards, &YARD, err) &&
           check_picks(charter, &premises->crown, NULL, err) &&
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

static bool accept_commons(const Declaration *declaration, const void *record, Error *err)
{
    Charter *charter = declaration->context;
    const Commons *commons = record;
    const Picks *props[] = {&commons->verge,  &commons->overhead, &commons->litter, &commons->trees,
                            &commons->plants, &commons->cargo,    &commons->boats};
    charter->commons = *commons;
    for (size_t i = 0; i < COUNT_OF(props); i++)
        if (!check_picks(charter, props[i], NULL, err))
            return false;
    return check_picks(charter, &commons->lots, &YARD, err);
}

static bool accept_scene(const Declaration *declaration, const void *record, Error *err)
{
    Charter *charter = declaration->context;
    const TownSceneRecord *read = record;
    ARRAY_PUSH(&charter->scenes,
               (TownScene){.at = read->at, .only = read->only, .most = read->most});
    return scene_read(&ARRAY_LAST(&charter->scenes)->scene, &read->scene, charter->catalog, err);
}

static bool check_whole(const Charter *charter, Error *err)
{
    for (int i = 0; i < TIER_COUNT; i++)
        if (!charter->tiers[i].band)
            return error_set(err, "towns/tiers.lua lacks the tier \"%s\"", TIERS[i]);
    for (int i = 0; i < CULTURE_COUNT; i++)
        if (!charter->cultures[i].variant)
            return error_set(err, "towns/cultures.lua lacks the culture \"%s\"", CULTURES[i]);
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
        {.schema = &COMMONS, .accept = accept_commons, .context = charter},
        {.schema = &SCENE, .accept = accept_scene, .context = charter},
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
    ARRAY_FOR_EACH (TownScene, each, &charter->scenes)
        ARRAY_FREE(&each->scene.pieces);
    ARRAY_FREE(&charter->scenes);
    free(charter);
}

#include "atlas/realms/lore.h"

#include "base/text.h"
#include "content/record.h"

#define REALMS_FILE "atlas/lore/realms.lua"
#define FOOTHILL_RELIEF 0.12f

_Static_assert(LAND_COUNT <= 32, "every land has a bit");

static const char *const FILES[] = {REALMS_FILE, "atlas/lore/encounters.lua",
                                    "atlas/lore/resources.lua", "atlas/lore/dungeons.lua"};

static const char *const LANDS[LAND_COUNT] = {CHART_BIOMES(CHART_AS_KEY)
                                                  CHART_REALMS(CHART_AS_KEY) "coast",
                                              "riverside", "roadside", "foothills"};
static const char *const REALMS[REALM_COUNT] = {CHART_REALMS(CHART_AS_KEY)};
static const char *const CULTURES[CULTURE_COUNT] = {"karrish", "aelwyn", "imperial", "orcish"};
static const char *const GROUPS[RESOURCE_GROUP_COUNT] = {"ore",  "rare_ore", "treasure", "stone",
                                                         "wood", "grain",    "reagent"};

static const SchemaField LIKING_FIELDS[] = {
    {FIELD_CHOICE(Liking, land, LANDS)},
    {FIELD_INT(Liking, weight, -1000, 1000)},
};
const Schema LORE_LIKING = {SCHEMA_OF(Liking, "liking", LIKING_FIELDS)};

static const SchemaField REALM_FIELDS[] = {
    {FIELD_CHOICE(RealmDef, key, REALMS)},
    {FIELD_NAME(RealmDef, name)},
    {FIELD_CHOICE(RealmDef, culture, CULTURES)},
    {FIELD_BOOL(RealmDef, lawless)},
    {FIELD_BOOL(RealmDef, contested)},
    {FIELD_BOOL(RealmDef, sanctuary)},
    {FIELD_INT(RealmDef, min_danger, 1, LORE_MAX_DANGER)},
    {FIELD_INT(RealmDef, max_danger, 1, LORE_MAX_DANGER)},
    {FIELD_LIST(RealmDef, hardships, &LORE_LIKING), .optional = true},
};
static const Schema REALM = {SCHEMA_OF(RealmDef, "realm", REALM_FIELDS)};

static const SchemaField ENCOUNTER_FIELDS[] = {
    {FIELD_KEY(Encounter, key)},
    {FIELD_NAME(Encounter, name)},
    {FIELD_INT(Encounter, min_danger, 1, LORE_MAX_DANGER)},
    {FIELD_INT(Encounter, max_danger, 1, LORE_MAX_DANGER)},
};
static const Schema ENCOUNTER = {SCHEMA_OF(Encounter, "encounter", ENCOUNTER_FIELDS)};

static const SchemaField ZONE_ENCOUNTER_FIELDS[] = {
    {FIELD_KEY(ZoneEncounter, key)},
    {FIELD_INT(ZoneEncounter, weight, 1, 1000)},
};
static const Schema ZONE_ENCOUNTER = {SCHEMA_OF(ZoneEncounter, "encounter", ZONE_ENCOUNTER_FIELDS)};

static const SchemaField ZONE_FIELDS[] = {
    {FIELD_KEY(Zone, key)},
    {FIELD_NAME(Zone, name)},
    {FIELD_LIST(Zone, lands, &LORE_LIKING)},
    {FIELD_LIST(Zone, encounters, &ZONE_ENCOUNTER)},
};
static const Schema ZONE = {SCHEMA_OF(Zone, "zone", ZONE_FIELDS)};

static const SchemaField RESOURCE_FIELDS[] = {
    {FIELD_KEY(Resource, key)},
    {FIELD_NAME(Resource, name)},
    {FIELD_CHOICE(Resource, group, GROUPS)},
    {FIELD_KEY(Resource, lode), .optional = true},
    {FIELD_INT(Resource, karrak, 0, 1000), .optional = true},
    {FIELD_INT(Resource, aelwyn, 0, 1000), .optional = true},
    {FIELD_INT(Resource, march, 0, 1000), .optional = true},
    {FIELD_INT(Resource, wilds, 0, 1000), .optional = true},
    {FIELD_INT(Resource, isles, 0, 1000), .optional = true},
    {FIELD_LIST(Resource, lands, &LORE_LIKING)},
};
static const Schema RESOURCE = {SCHEMA_OF(Resource, "resource", RESOURCE_FIELDS)};

static const SchemaField DUNGEON_FIELDS[] = {
    {FIELD_KEY(DungeonKind, key)},
    {FIELD_NAME(DungeonKind, name)},
    {FIELD_BOOL(DungeonKind, greatest)},
    {FIELD_LIST(DungeonKind, lands, &LORE_LIKING), .optional = true},
};
static const Schema DUNGEON = {SCHEMA_OF(DungeonKind, "dungeon", DUNGEON_FIELDS)};

const char *lore_land_key(Land land)
{
    return LANDS[land];
}

const char *lore_realm_key(Realm realm)
{
    return REALMS[realm];
}

const char *lore_culture_key(Culture culture)
{
    return CULTURES[culture];
}

const char *lore_group_key(ResourceGroup group)
{
    return GROUPS[group];
}

Lands lore_lands_of(const Chart *chart, int32_t index)
{
    const ChartCell *cell = &chart->cells[index];
    Lands lands = 1u << cell->biome | 1u << (LAND_FIRST_REALM + cell->realm);
    lands |= (Lands)(cell->inland < 3 * CHART_CELL_TILES) << LAND_COAST;
    lands |= (Lands)(cell->relief > FOOTHILL_RELIEF) << LAND_FOOTHILLS;
    CHART_FOR_EACH_IN (near, chart,
                       chart_span(chart, chart_centre(chart, index), 2 * CHART_CELL_TILES)) {
        lands |= (Lands)(chart->cells[near].river || chart->cells[near].lake > 0) << LAND_RIVERSIDE;
        lands |= (Lands)(chart->cells[near].roads != 0) << LAND_ROADSIDE;
    }
    return lands;
}

int32_t lore_weigh(const Liking *likings, int32_t count, Lands lands)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < count; i++)
        sum += lands >> likings[i].land & 1 ? likings[i].weight : 0;
    return MAX(sum, 0);
}

const Encounter *lore_encounter(const Lore *lore, const char *key)
{
    ARRAY_FOR_EACH (const Encounter, encounter, &lore->encounters)
        if (text_equal(encounter->key, key))
            return encounter;
    return NULL;
}

static bool add_zone(Lore *lore, const Zone *zone, Error *err)
{
    if (lore->zones.count == UINT8_MAX)
        return error_set(err, "there can be at most %d zones", UINT8_MAX);
    for (int32_t i = 0; i < zone->encounters_count; i++)
        if (!lore_encounter(lore, zone->encounters[i].key))
            return error_set(err, "there is no encounter \"%s\"", zone->encounters[i].key);
    ARRAY_PUSH(&lore->zones, *zone);
    return true;
}

static bool accept(const Declaration *declaration, const void *record, Error *err)
{
    Lore *lore = declaration->context;
    if (declaration->schema == &ZONE)
        return add_zone(lore, record, err);
    if (declaration->schema == &REALM)
        lore->realms[((const RealmDef *)record)->key] = *(const RealmDef *)record;
    else if (declaration->schema == &ENCOUNTER)
        ARRAY_PUSH(&lore->encounters, *(const Encounter *)record);
    else if (declaration->schema == &RESOURCE)
        ARRAY_PUSH(&lore->resources, *(const Resource *)record);
    else
        ARRAY_PUSH(&lore->dungeons, *(const DungeonKind *)record);
    return true;
}

static bool check_complete(const Lore *lore, Error *err)
{
    for (Realm realm = REALM_NONE + 1; realm < REALM_COUNT; realm++)
        if (!lore->realms[realm].name[0])
            return error_set(err, REALMS_FILE ":1: the realm \"%s\" is missing", REALMS[realm]);
    return lore->zones.count > 0 || error_set(err, "%s:1: there is no zone", FILES[1]);
}

Lore *lore_load(const char *content_folder, Error *err)
{
    static const Schema *const SCHEMAS[] = {&REALM, &ENCOUNTER, &ZONE, &RESOURCE, &DUNGEON};
    Lore *lore = MEMORY_NEW(Lore);
    Script *script = script_create(&(ScriptDesc){.root = content_folder});
    for (size_t i = 0; i < COUNT_OF(SCHEMAS); i++)
        record_declare(script,
                       &(Declaration){.schema = SCHEMAS[i], .accept = accept, .context = lore});
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(FILES); i++)
        ok = script_run_file(script, FILES[i], 0, err);
    script_destroy(script);
    if (ok && check_complete(lore, err))
        return lore;
    lore_destroy(lore);
    return NULL;
}

void lore_destroy(Lore *lore)
{
    if (!lore)
        return;
    ARRAY_FREE(&lore->encounters);
    ARRAY_FREE(&lore->zones);
    ARRAY_FREE(&lore->resources);
    ARRAY_FREE(&lore->dungeons);
    free(lore);
}

#include "catalog/earthworks.h"

#include "base/text.h"
#include "catalog/field_tables.h"

static const char *const DEEDS[EARTH_DEED_COUNT] = {"dig",     "raise", "level", "moat",  "cover",
                                                    "restore", "sow",   "reap",  "shaft", "tunnel"};

static const SchemaField NEED_FIELDS[] = {
    {FIELD_KEY(Need, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(Need, amount, 1, 1000), .optional = true, .fallback = 1},
};
static const Schema NEED = {SCHEMA_OF(Need, "needs", NEED_FIELDS)};

static bool check_earthwork(const void *record, Error *err)
{
    const EarthworkDef *def = record;
    if ((def->deed == EARTH_COVER) != (def->terrain[0] != '\0'))
        return error_set(err, "a cover needs a terrain, and nothing else has one");
    if (def->deed == EARTH_SOW && (def->stages_count < 2 || !def->grow_minutes))
        return error_set(err, "a crop needs grow_minutes and at least two stages");
    return true;
}

static const SchemaField EARTHWORK_FIELDS[] = {
    {FIELD_KEY(EarthworkDef, key)},
    {FIELD_NAME(EarthworkDef, name)},
    {FIELD_NAME(EarthworkDef, label)},
    {FIELD_NAME(EarthworkDef, text)},
    {FIELD_NAME(EarthworkDef, group)},
    {FIELD_INT(EarthworkDef, rank, 0, 10000)},
    {FIELD_KEY(EarthworkDef, icon)},
    {FIELD_CHOICE(EarthworkDef, deed, DEEDS)},
    {FIELD_KEY(EarthworkDef, terrain), .optional = true},
    {FIELD_BOOL(EarthworkDef, wild)},
    {FIELD_INT(EarthworkDef, ms, 250, 60000)},
    {FIELD_KEY(EarthworkDef, skill), .optional = true, .refers_to = SECTION_SKILLS},
    {FIELD_LIST(EarthworkDef, tools, &tool_line_schema), .optional = true},
    {FIELD_INT(EarthworkDef, wear_percent, 0, 100), .optional = true},
    {FIELD_GROUP(EarthworkDef, needs, &NEED), .optional = true},
    {FIELD_LIST(EarthworkDef, yields, &yield_schema), .optional = true},
    {FIELD_LIST(EarthworkDef, stages, &prop_line_schema), .optional = true},
    {FIELD_INT(EarthworkDef, grow_minutes, 0, 100000), .optional = true},
};
const Schema earthwork_schema = {SCHEMA_OF(EarthworkDef, "earthwork", EARTHWORK_FIELDS),
                                 .check = check_earthwork};

// The upper bounds are what a patch and a region's placed statics have room for.
static const SchemaField EARTH_FIELDS[] = {
    {FIELD_INT(EarthRules, reach, 2, 6)},         {FIELD_INT(EarthRules, step, 1, 64)},
    {FIELD_INT(EarthRules, limit, 1, 255)},       {FIELD_INT(EarthRules, moat_depth, 8, 64)},
    {FIELD_INT(EarthRules, wild_tiles, 0, 1024)}, {FIELD_INT(EarthRules, heal_hours, 1, 100000)},
    {FIELD_INT(EarthRules, crops, 0, 400)},
};
const Schema earth_schema = {SCHEMA_OF(EarthRules, "earth", EARTH_FIELDS)};

const EarthworkDef *catalog_earthwork(const Catalog *catalog, const char *key)
{
    for (size_t i = 0; i < catalog->earthwork_count; i++)
        if (text_equal(catalog->earthworks[i].key, key))
            return &catalog->earthworks[i];
    return NULL;
}

const EarthworkDef *earthwork_of_deed(const Catalog *catalog, EarthDeed deed)
{
    for (size_t i = 0; i < catalog->earthwork_count; i++)
        if (catalog->earthworks[i].deed == deed)
            return &catalog->earthworks[i];
    return NULL;
}

const EarthworkDef *earthwork_of_crop(const Catalog *catalog, const char *prop)
{
    for (size_t i = 0; i < catalog->earthwork_count; i++)
        for (int32_t stage = 0; stage < catalog->earthworks[i].stages_count; stage++)
            if (text_equal(catalog->earthworks[i].stages[stage].key, prop))
                return &catalog->earthworks[i];
    return NULL;
}

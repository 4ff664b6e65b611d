// The field tables of keepers, staples and the ruleset's commerce.
#include "base/text.h"
#include "catalog/field_tables.h"

static const SchemaField STAPLE_FIELDS[] = {
    {FIELD_KEY(StapleDef, key), .refers_to = SECTION_ITEMS},
    {FIELD_KEY(StapleDef, resource)},
    {FIELD_INT(StapleDef, share, 1, 100), .optional = true, .fallback = 100},
};
const Schema staple_schema = {SCHEMA_OF(StapleDef, "staple", STAPLE_FIELDS)};

static const SchemaField WARE_FIELDS[] = {
    {FIELD_KEY(WareLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(WareLine, stock, 1, SHOP_MAX_UNITS / 2)},
    {FIELD_BOOL(WareLine, local)},
};
static const Schema WARE = {SCHEMA_OF(WareLine, "ware", WARE_FIELDS)};

static const SchemaField WANT_FIELDS[] = {
    {FIELD_KEY(WantLine, item), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_CHOICE(WantLine, family, family_keys), .optional = true},
    {FIELD_NAME(WantLine, verb), .optional = true},
    {FIELD_INT(WantLine, percent, 1, 100)},
};
static const Schema WANT = {SCHEMA_OF(WantLine, "want", WANT_FIELDS)};

static const SchemaField FIXTURE_FIELDS[] = {{FIELD_KEY(FixtureLine, prop)}};
static const Schema FIXTURE = {SCHEMA_OF(FixtureLine, "fixture", FIXTURE_FIELDS)};

static bool check_keeper(const void *record, Error *err)
{
    const KeeperDef *keeper = record;
    for (int32_t i = 0; i < keeper->wares_count; i++)
        for (int32_t earlier = 0; earlier < i; earlier++)
            if (text_equal(keeper->wares[earlier].item, keeper->wares[i].item))
                return error_set(err, "it stocks \"%s\" twice", keeper->wares[i].item);
    return !keeper->service[0] || keeper->wares_count + keeper->wants_count == 0 ||
           error_set(err, "it gives a service, so it keeps no shop");
}

static const SchemaField KEEPER_FIELDS[] = {
    {FIELD_KEY(KeeperDef, key)},
    {FIELD_NAME(KeeperDef, name)},
    {FIELD_NAME(KeeperDef, greeting)},
    {FIELD_KEY(KeeperDef, service), .optional = true},
    {FIELD_KEY(KeeperDef, species), .refers_to = SECTION_SPECIES},
    {FIELD_LIST(KeeperDef, gear, &gear_line_schema), .optional = true},
    {FIELD_GROUP(KeeperDef, conduct, &conduct_schema), .optional = true},
    {FIELD_KEY(KeeperDef, premises), .optional = true},
    {FIELD_BOOL(KeeperDef, everywhere)},
    {FIELD_LIST(KeeperDef, fixtures, &FIXTURE), .optional = true},
    {FIELD_LIST(KeeperDef, wares, &WARE), .optional = true},
    {FIELD_LIST(KeeperDef, wants, &WANT), .optional = true},
    {FIELD_INT(KeeperDef, purse, 1, MAX_AMOUNT), .optional = true, .fallback = 600},
    {FIELD_CHOICE(KeeperDef, works, family_keys), .optional = true},
};
const Schema keeper_schema = {SCHEMA_OF(KeeperDef, "keeper", KEEPER_FIELDS), .check = check_keeper};

static const SchemaField COMMERCE_FIELDS[] = {
    {FIELD_INT(Commerce, reach, 1, 6)},
    {FIELD_INT(Commerce, scarce_percent, 100, 500)},
    {FIELD_INT(Commerce, plentiful_percent, 10, 100)},
    {FIELD_INT(Commerce, gear_share, 0, 100)},
    {FIELD_INT(Commerce, local_plenty, 0, 100)},
    {FIELD_INT(Commerce, shortage_percent, 0, 200)},
    {FIELD_INT(Commerce, glut_percent, 0, 100)},
    {FIELD_INT(Commerce, appetite, 1, MAX_AMOUNT)},
    {FIELD_INT(Commerce, restock_seconds, 10, MAX_SECONDS)},
    {FIELD_INT(Commerce, alms, 0, SHOP_MAX_UNITS)},
    {FIELD_INT(Commerce, quality_share, 0, 100)},
    // No less than the worth that the work adds, so that it never pays to have it done and sell.
    {FIELD_INT(Commerce, mend_percent, 100, 1000)},
    {FIELD_INT(Commerce, mend_scars, 0, 100)},
    {FIELD_INT(Commerce, refine_percent, 100, 1000)},
    {FIELD_INT(Commerce, refine_rank, 0, 100)},
    {FIELD_INT(Commerce, dye_percent, 0, 1000)},
};
const Schema commerce_schema = {SCHEMA_OF(Commerce, "commerce", COMMERCE_FIELDS)};

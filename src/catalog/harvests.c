#include "catalog/harvests.h"

#include "base/text.h"
#include "catalog/fields.h"

const HarvestDef *catalog_harvest(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_HARVESTS), key);
}

const ChartDef *catalog_chart(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_CHARTS), key);
}

const FuelDef *catalog_fuel(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_FUELS), key);
}

static bool lists(const KeyLine *lines, int32_t count, const char *key)
{
    for (int32_t i = 0; i < count; i++)
        if (text_equal(lines[i].key, key))
            return true;
    return false;
}

const HarvestDef *harvest_of_prop(const Catalog *catalog, const char *prop)
{
    for (size_t i = 0; i < catalog->harvest_count; i++)
        if (lists(catalog->harvests[i].props, catalog->harvests[i].props_count, prop))
            return &catalog->harvests[i];
    return NULL;
}

const HarvestDef *harvest_of_carcass(const Catalog *catalog, const char *species)
{
    for (size_t i = 0; i < catalog->harvest_count; i++)
        if (lists(catalog->harvests[i].carcasses, catalog->harvests[i].carcasses_count, species))
            return &catalog->harvests[i];
    return NULL;
}

const HarvestDef *harvest_of_animal(const Catalog *catalog, const char *species)
{
    for (size_t i = 0; i < catalog->harvest_count; i++)
        if (lists(catalog->harvests[i].animals, catalog->harvests[i].animals_count, species))
            return &catalog->harvests[i];
    return NULL;
}

const HarvestDef *harvest_of_water(const Catalog *catalog)
{
    for (size_t i = 0; i < catalog->harvest_count; i++)
        if (catalog->harvests[i].water)
            return &catalog->harvests[i];
    return NULL;
}

static bool gives(const YieldLine *lines, int32_t count, const char *item)
{
    for (int32_t i = 0; i < count; i++)
        if (text_equal(lines[i].item, item))
            return true;
    return false;
}

bool catalog_land_yields(const Catalog *catalog, const char *item)
{
    for (size_t i = 0; i < catalog->harvest_count; i++) {
        const HarvestDef *harvest = &catalog->harvests[i];
        if (gives(harvest->yields, harvest->yields_count, item) ||
            gives(harvest->extras, harvest->extras_count, item))
            return true;
    }
    return false;
}

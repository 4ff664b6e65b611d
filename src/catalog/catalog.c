#include "catalog/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "catalog/fields.h"

void catalog_destroy(Catalog *catalog)
{
    if (!catalog)
        return;
    free(catalog->skills);
    free(catalog->items);
    free(catalog->species);
    free(catalog->dangers);
    free(catalog->builds);
    free(catalog->props);
    free(catalog->harvests);
    free(catalog->charts);
    free(catalog->fuels);
    free(catalog->earthworks);
    free(catalog->pieces);
    free(catalog->peoples);
    free(catalog->keepers);
    free(catalog->staples);
    free(catalog->phrases);
    free(catalog->materials);
    free(catalog->dyes);
    free(catalog->qualities);
    free(catalog->affixes);
    free(catalog->powers);
    free(catalog->statuses);
    free(catalog->natures);
    free(catalog->schools);
    free(catalog->crafts);
    free(catalog->recipes);
    free(catalog->rites);
    free(catalog->finds);
    free(catalog->quests);
    free(catalog->orders);
    free(catalog->callings);
    free(catalog);
}

SectionView catalog_section(const Catalog *catalog, Section section)
{
    const Schema *schema = section_schema(section);
    switch (section) {
    case SECTION_SKILLS:
        return (SectionView){"skills", schema, catalog->skills, catalog->skill_count};
    case SECTION_ITEMS:
        return (SectionView){"items", schema, catalog->items, catalog->item_count};
    case SECTION_SPECIES:
        return (SectionView){"species", schema, catalog->species, catalog->species_count};
    case SECTION_DANGERS:
        return (SectionView){"dangers", schema, catalog->dangers, catalog->danger_count};
    case SECTION_BUILDS:
        return (SectionView){"builds", schema, catalog->builds, catalog->build_count};
    case SECTION_HARVESTS:
        return (SectionView){"harvests", schema, catalog->harvests, catalog->harvest_count};
    case SECTION_CHARTS:
        return (SectionView){"charts", schema, catalog->charts, catalog->chart_count};
    case SECTION_PIECES:
        return (SectionView){"pieces", schema, catalog->pieces, catalog->piece_count};
    case SECTION_EARTHWORKS:
        return (SectionView){"earthworks", schema, catalog->earthworks, catalog->earthwork_count};
    case SECTION_FUELS:
        return (SectionView){"fuels", schema, catalog->fuels, catalog->fuel_count};
    case SECTION_PEOPLES:
        return (SectionView){"peoples", schema, catalog->peoples, catalog->people_count};
    case SECTION_KEEPERS:
        return (SectionView){"keepers", schema, catalog->keepers, catalog->keeper_count};
    case SECTION_PHRASES:
        return (SectionView){"phrases", schema, catalog->phrases, catalog->phrases_count};
    case SECTION_STAPLES:
        return (SectionView){"staples", schema, catalog->staples, catalog->staple_count};
    case SECTION_MATERIALS:
        return (SectionView){"materials", schema, catalog->materials, catalog->material_count};
    case SECTION_DYES:
        return (SectionView){"dyes", schema, catalog->dyes, catalog->dye_count};
    case SECTION_QUALITIES:
        return (SectionView){"qualities", schema, catalog->qualities, catalog->quality_count};
    case SECTION_AFFIXES:
        return (SectionView){"affixes", schema, catalog->affixes, catalog->affix_count};
    case SECTION_POWERS:
        return (SectionView){"powers", schema, catalog->powers, catalog->power_count};
    case SECTION_STATUSES:
        return (SectionView){"statuses", schema, catalog->statuses, catalog->status_count};
    case SECTION_NATURES:
        return (SectionView){"natures", schema, catalog->natures, catalog->nature_count};
    case SECTION_SCHOOLS:
        return (SectionView){"schools", schema, catalog->schools, catalog->school_count};
    case SECTION_CRAFTS:
        return (SectionView){"crafts", schema, catalog->crafts, catalog->craft_count};
    case SECTION_RECIPES:
        return (SectionView){"recipes", schema, catalog->recipes, catalog->recipe_count};
    case SECTION_RITES:
        return (SectionView){"rites", schema, catalog->rites, catalog->rite_count};
    case SECTION_QUESTS:
        return (SectionView){"quests", schema, catalog->quests, catalog->quest_count};
    case SECTION_ORDERS:
        return (SectionView){"orders", schema, catalog->orders, catalog->order_count};
    case SECTION_FINDS:
        return (SectionView){"finds", schema, catalog->finds, catalog->find_count};
    case SECTION_CALLINGS:
        return (SectionView){"callings", schema, catalog->callings, catalog->calling_count};
    default:
        ASSERT(section == SECTION_PROPS);
        return (SectionView){"props", schema, catalog->props, catalog->prop_count};
    }
}

const void *section_record(SectionView view, size_t index)
{
    return (const char *)view.records + index * view.schema->size;
}

static int compare_with_key(const void *key, const void *record)
{
    return strcmp(key, record);
}

const void *section_find(SectionView view, const char *key)
{
    if (view.count == 0)
        return NULL;
    return bsearch(key, view.records, view.count, view.schema->size, compare_with_key);
}

const SkillDef *catalog_skill(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_SKILLS), key);
}

const ItemDef *catalog_item(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_ITEMS), key);
}

const SpeciesDef *catalog_species(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_SPECIES), key);
}

const DangerDef *catalog_danger(const Catalog *catalog, int32_t level)
{
    char key[KEY_SIZE];
    TEXT_FORMAT(key, "danger_%d", level);
    return section_find(catalog_section(catalog, SECTION_DANGERS), key);
}

const BuildDef *catalog_build(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_BUILDS), key);
}

const PropDef *catalog_prop(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_PROPS), key);
}

const PeopleDef *catalog_people(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_PEOPLES), key);
}

const KeeperDef *catalog_keeper(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_KEEPERS), key);
}

const StapleDef *catalog_staple(const Catalog *catalog, const char *item)
{
    return section_find(catalog_section(catalog, SECTION_STAPLES), item);
}

const MaterialDef *catalog_material(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_MATERIALS), key);
}

const TintDef *catalog_dye(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_DYES), key);
}

const TintDef *catalog_tint(const Catalog *catalog, const char *key)
{
    const MaterialDef *material = catalog_material(catalog, key);
    return material ? &material->tint : catalog_dye(catalog, key);
}

const QualityDef *catalog_quality(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_QUALITIES), key);
}

const AffixDef *catalog_affix(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_AFFIXES), key);
}

const EmoteDef *catalog_emote(const Catalog *catalog, const char *key)
{
    for (int32_t i = 0; i < catalog->ruleset.emotes_count; i++)
        if (strcmp(catalog->ruleset.emotes[i].key, key) == 0)
            return &catalog->ruleset.emotes[i];
    return NULL;
}

const PowerDef *catalog_power(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_POWERS), key);
}

const SchoolDef *catalog_school(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_SCHOOLS), key);
}

const CallingDef *catalog_calling(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_CALLINGS),
                        key[0] ? key : catalog->ruleset.starting_calling);
}

const StatusDef *catalog_status(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_STATUSES), key);
}

const NatureDef *catalog_nature(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_NATURES), key);
}

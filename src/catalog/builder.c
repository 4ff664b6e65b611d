#include "catalog/builder.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/fields.h"
#include "catalog/pieces.h"
#include "catalog/quests.h"

void catalog_builder_free(CatalogBuilder *builder)
{
    for (Section section = SECTION_SKILLS; section < SECTION_COUNT; section++)
        buffer_free(&builder->sections[section]);
}

bool catalog_builder_add(CatalogBuilder *builder, Section section, const void *record, Error *err)
{
    size_t size = section_schema(section)->size;
    size_t limit = section == SECTION_SKILLS ? CATALOG_MAX_SKILLS : CATALOG_MAX_DEFINITIONS;
    if (builder->sections[section].size / size >= limit)
        return error_set(err, "there may be at most %zu", limit);
    buffer_append(&builder->sections[section], record, size);
    return true;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void *sorted_copy(const CatalogBuilder *builder, Section section, size_t *count)
{
    const Buffer *gathered = &builder->sections[section];
    size_t size = section_schema(section)->size;
    *count = gathered->size / size;
    if (*count == 0)
        return NULL;
    void *records = memory_copy(gathered->bytes, gathered->size);
    array_sort(records, *count, size, compare_keys);
    return records;
}

static bool check_field_references(const Catalog *catalog, const SchemaField *field,
                                   const void *record, Error *err)
{
    const void *member = schema_const_member(field, record, 0);
    if (field->refers_to != SECTION_NONE && !schema_is_default(field, record)) {
        SectionView view = catalog_section(catalog, field->refers_to);
        if (!section_find(view, member))
            return error_set(err, "%s: there is no %s \"%s\"", field->name, view.schema->name,
                             (const char *)member);
    }
    if (field->type == SCHEMA_GROUP &&
        !catalog_check_references(catalog, field->schema, member, err))
        return error_prefix(err, "%s", field->name);
    if (field->type != SCHEMA_LIST)
        return true;
    for (int32_t i = 0; i < schema_get_int(field, record); i++) {
        if (!catalog_check_references(catalog, field->schema, schema_const_member(field, record, i),
                                      err))
            return error_prefix(err, "%s[%d]", field->name, i + 1);
    }
    return true;
}

bool catalog_check_references(const Catalog *catalog, const Schema *schema, const void *record,
                              Error *err)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        if (!check_field_references(catalog, &schema->fields[i], record, err))
            return false;
    }
    return true;
}

// Whether that many of an item can be made as one thing and carried off.
static bool check_portion(const Catalog *catalog, const char *key, int32_t amount, Error *err)
{
    const ItemDef *item = catalog_item(catalog, key);
    int32_t limit = item->stackable ? catalog->ruleset.stack_limit : 1;
    if (item->fixed)
        return error_set(err, "\"%s\" cannot be picked up", key);
    if (amount > limit)
        return error_set(err, "a stack of \"%s\" holds at most %d", key, limit);
    return true;
}

static bool check_loot(const Catalog *catalog, const SpeciesDef *species, Error *err)
{
    for (int32_t i = 0; i < species->loot_count; i++) {
        if (!check_portion(catalog, species->loot[i].item, species->loot[i].max, err))
            return error_prefix(err, "loot[%d]", i + 1);
    }
    return true;
}

static bool check_kit(const Catalog *catalog, const CallingDef *calling, Error *err)
{
    const KitLine *kit = calling->kit;
    const ItemDef *backpack = catalog_item(catalog, kit[0].item);
    if (!backpack || !kit[0].worn || backpack->slot != SLOT_BACKPACK)
        return error_set(err, "kit must begin with a worn backpack");

    bool filled[SLOT_COUNT] = {[SLOT_NONE] = true};
    int64_t packed_items = 0;
    int64_t packed_weight = 0;
    for (int32_t i = 0; i < calling->kit_count; i++) {
        const ItemDef *item = catalog_item(catalog, kit[i].item);
        if (!check_portion(catalog, item->key, kit[i].amount, err))
            return error_prefix(err, "kit[%d]", i + 1);
        if (!kit[i].worn) {
            packed_items++;
            packed_weight += (int64_t)item->weight * kit[i].amount;
        } else if (filled[item->slot]) {
            return error_set(err, "kit[%d]: \"%s\" has no free slot to be worn in", i + 1,
                             item->key);
        } else {
            filled[item->slot] = true;
        }
    }
    if (packed_items > backpack->container.max_items ||
        packed_weight > backpack->container.max_weight)
        return error_set(err, "kit does not fit in the backpack");
    return true;
}

static bool check_page(const Catalog *catalog, const PowerDef *power, Error *err)
{
    for (const PowerDef *other = catalog->powers; power->page && other < power; other++)
        if (other->page == power->page)
            return error_set(err, "page %d is that of \"%s\"", power->page, other->key);
    return true;
}

static bool check_section(const Catalog *catalog, Section section, Culprit *culprit, Error *err)
{
    SectionView view = catalog_section(catalog, section);
    for (size_t i = 0; i < view.count; i++) {
        const void *record = section_record(view, i);
        const char *key = record;
        culprit->section = section;
        TEXT_COPY(culprit->key, key);
        if (i > 0 && text_equal(key, section_record(view, i - 1)))
            return error_set(err, "%s \"%s\" is defined twice", view.schema->name, key);
        if (section == SECTION_DYES && catalog_material(catalog, key))
            return error_set(err, "dye \"%s\" has the key of a material", key);
        if (!catalog_check_references(catalog, view.schema, record, err) ||
            (section == SECTION_CALLINGS && !check_kit(catalog, record, err)) ||
            (section == SECTION_POWERS && !check_page(catalog, record, err)) ||
            (section == SECTION_RECIPES && !recipe_check(catalog, record, err)) ||
            (section == SECTION_QUESTS && !quest_check(catalog, record, err)) ||
            (section == SECTION_PIECES && !piece_def_check(catalog, record, err)) ||
            (section == SECTION_RITES && !rite_check(catalog, record, err)) ||
            (section == SECTION_SPECIES && !check_loot(catalog, record, err)))
            return error_prefix(err, "%s \"%s\"", view.schema->name, key);
    }
    return true;
}

static bool check_catalog(const Catalog *catalog, Culprit *culprit, Error *err)
{
    for (Section section = SECTION_SKILLS; section < SECTION_COUNT; section++) {
        if (!check_section(catalog, section, culprit, err))
            return false;
    }
    *culprit = (Culprit){.section = SECTION_NONE};
    if (!catalog_check_references(catalog, ruleset_schema(), &catalog->ruleset, err))
        return error_prefix(err, "ruleset");
    return true;
}

Catalog *catalog_builder_finish(const CatalogBuilder *builder, Culprit *culprit, Error *err)
{
    Catalog *catalog = MEMORY_NEW(Catalog);
    catalog->ruleset = builder->ruleset;
    catalog->skills = sorted_copy(builder, SECTION_SKILLS, &catalog->skill_count);
    catalog->items = sorted_copy(builder, SECTION_ITEMS, &catalog->item_count);
    catalog->species = sorted_copy(builder, SECTION_SPECIES, &catalog->species_count);
    catalog->dangers = sorted_copy(builder, SECTION_DANGERS, &catalog->danger_count);
    catalog->builds = sorted_copy(builder, SECTION_BUILDS, &catalog->build_count);
    catalog->props = sorted_copy(builder, SECTION_PROPS, &catalog->prop_count);
    catalog->harvests = sorted_copy(builder, SECTION_HARVESTS, &catalog->harvest_count);
    catalog->charts = sorted_copy(builder, SECTION_CHARTS, &catalog->chart_count);
    catalog->pieces = sorted_copy(builder, SECTION_PIECES, &catalog->piece_count);
    catalog->fuels = sorted_copy(builder, SECTION_FUELS, &catalog->fuel_count);
    catalog->earthworks = sorted_copy(builder, SECTION_EARTHWORKS, &catalog->earthwork_count);
    catalog->peoples = sorted_copy(builder, SECTION_PEOPLES, &catalog->people_count);
    catalog->keepers = sorted_copy(builder, SECTION_KEEPERS, &catalog->keeper_count);
    catalog->staples = sorted_copy(builder, SECTION_STAPLES, &catalog->staple_count);
    catalog->phrases = sorted_copy(builder, SECTION_PHRASES, &catalog->phrases_count);
    catalog->materials = sorted_copy(builder, SECTION_MATERIALS, &catalog->material_count);
    catalog->dyes = sorted_copy(builder, SECTION_DYES, &catalog->dye_count);
    catalog->qualities = sorted_copy(builder, SECTION_QUALITIES, &catalog->quality_count);
    catalog->affixes = sorted_copy(builder, SECTION_AFFIXES, &catalog->affix_count);
    catalog->powers = sorted_copy(builder, SECTION_POWERS, &catalog->power_count);
    catalog->statuses = sorted_copy(builder, SECTION_STATUSES, &catalog->status_count);
    catalog->natures = sorted_copy(builder, SECTION_NATURES, &catalog->nature_count);
    catalog->schools = sorted_copy(builder, SECTION_SCHOOLS, &catalog->school_count);
    catalog->crafts = sorted_copy(builder, SECTION_CRAFTS, &catalog->craft_count);
    catalog->recipes = sorted_copy(builder, SECTION_RECIPES, &catalog->recipe_count);
    catalog->rites = sorted_copy(builder, SECTION_RITES, &catalog->rite_count);
    catalog->quests = sorted_copy(builder, SECTION_QUESTS, &catalog->quest_count);
    catalog->orders = sorted_copy(builder, SECTION_ORDERS, &catalog->order_count);
    catalog->finds = sorted_copy(builder, SECTION_FINDS, &catalog->find_count);
    catalog->callings = sorted_copy(builder, SECTION_CALLINGS, &catalog->calling_count);
    if (check_catalog(catalog, culprit, err))
        return catalog;
    catalog_destroy(catalog);
    return NULL;
}

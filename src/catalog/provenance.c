#include "catalog/provenance.h"

#include "base/memory.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/harvests.h"

typedef struct Proof {
    const Catalog *catalog;
    bool *had; // for each of the catalog's items
} Proof;

static bool *had(const Proof *proof, const char *key)
{
    return &proof->had[catalog_item(proof->catalog, key) - proof->catalog->items];
}

static void take_loot(Proof *proof, const LootLine *lines, int32_t count)
{
    for (const LootLine *line = lines; line < lines + count; line++)
        if (line->percent > 0 && (!line->finished || proof->catalog->ruleset.finished_loot))
            *had(proof, line->item) = true;
}

static void take_from_the_world(Proof *proof)
{
    const Catalog *catalog = proof->catalog;
    for (size_t i = 0; i < catalog->item_count; i++)
        proof->had[i] = catalog_land_yields(catalog, catalog->items[i].key) ||
                        text_equal(catalog->items[i].key, "gold"); // which anything can be sold for
    for (size_t i = 0; i < catalog->species_count; i++)
        take_loot(proof, catalog->species[i].loot, catalog->species[i].loot_count);
    for (size_t i = 0; i < catalog->danger_count; i++) {
        const DangerDef *danger = &catalog->dangers[i];
        take_loot(proof, danger->elite_loot, danger->elite_loot_count);
        take_loot(proof, danger->boss_loot, danger->boss_loot_count);
        take_loot(proof, danger->chest_loot, danger->chest_loot_count);
    }
    for (const FindDef *find = catalog->finds; find < catalog->finds + catalog->find_count; find++)
        for (int32_t i = 0; i < find->items_count; i++)
            *had(proof, find->items[i].item) |=
                find->plain || find->elite || find->each_modifier || find->boss;
}

// These two return the first item that is not to be had, or NULL.
static const char *bill_lacks(const Proof *proof, const Need *needs, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (!*had(proof, needs[i].item))
            return needs[i].item;
    return NULL;
}

static const char *recipe_lacks(const Proof *proof, const RecipeDef *recipe)
{
    const char *tool = catalog_craft(proof->catalog, recipe->craft)->tool;
    const MaterialDef *plainest = recipe_material(proof->catalog, recipe, "");
    if (tool[0] && !recipe->by_hand && !*had(proof, tool))
        return tool;
    if (recipe->design[0] && !*had(proof, recipe->design))
        return recipe->design;
    if (plainest && !*had(proof, plainest->stock))
        return plainest->stock;
    return bill_lacks(proof, recipe->needs, recipe->needs_count);
}

static void make_everything(Proof *proof)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < proof->catalog->recipe_count; i++) {
            const RecipeDef *recipe = &proof->catalog->recipes[i];
            if (!*had(proof, recipe->item) && !recipe_lacks(proof, recipe))
                grew = *had(proof, recipe->item) = true;
        }
    }
}

static bool refuse(const char *kind, const char *key, const char *lacked, Error *err)
{
    return error_set(err, "%s \"%s\" needs \"%s\", which cannot be gathered, looted or made", kind,
                     key, lacked);
}

static bool check_all_are_met(const Proof *proof, Error *err)
{
    const Catalog *catalog = proof->catalog;
    for (size_t i = 0; i < catalog->material_count; i++) {
        const MaterialDef *material = &catalog->materials[i];
        if (!*had(proof, material->stock))
            return refuse("material", material->tint.key, material->stock, err);
    }
    // A want that no recipe fills is the cause of the others, so it is the one to name.
    for (int any = 0; any <= 1; any++) {
        for (size_t i = 0; i < catalog->recipe_count; i++) {
            const char *lacked = recipe_lacks(proof, &catalog->recipes[i]);
            if (lacked && (any || !recipe_making(catalog, lacked)))
                return refuse("recipe", catalog->recipes[i].key, lacked, err);
        }
    }
    for (size_t i = 0; i < catalog->rite_count; i++) {
        const RiteDef *rite = &catalog->rites[i];
        const char *lacked = bill_lacks(proof, rite->needs, rite->needs_count);
        if (lacked)
            return refuse("rite", rite->key, lacked, err);
    }
    return true;
}

bool provenance_check(const Catalog *catalog, Error *err)
{
    Proof proof = {catalog, memory_alloc(catalog->item_count, sizeof(bool))};
    take_from_the_world(&proof);
    make_everything(&proof);
    bool proved = check_all_are_met(&proof, err);
    free(proof.had);
    return proved;
}

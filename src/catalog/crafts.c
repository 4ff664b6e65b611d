#include "catalog/crafts.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/fields.h"
#include "catalog/gear.h"

// A piece's rank is a mean, in thousandths, plus two dice that each add or take up to one rank.
enum {
    RANK = 1000,
    RANK_PER_SKILL = 3,
    MARGIN_MAX = 600,
};

const CraftDef *catalog_craft(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_CRAFTS), key);
}

const RecipeDef *catalog_recipe(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_RECIPES), key);
}

const RiteDef *catalog_rite(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_RITES), key);
}

bool craft_works_at(const CraftDef *craft, const char *prop)
{
    for (int32_t i = 0; i < craft->stations_count; i++)
        if (text_equal(craft->stations[i].prop, prop))
            return true;
    return false;
}

const CraftDef *craft_at(const Catalog *catalog, const char *prop)
{
    for (size_t i = 0; i < catalog->craft_count; i++)
        if (craft_works_at(&catalog->crafts[i], prop))
            return &catalog->crafts[i];
    return NULL;
}

const RecipeDef *recipe_making(const Catalog *catalog, const char *item)
{
    const RecipeDef *namesake = catalog_recipe(catalog, item);
    if (namesake && text_equal(namesake->item, item))
        return namesake;
    for (size_t i = 0; i < catalog->recipe_count; i++)
        if (text_equal(catalog->recipes[i].item, item))
            return &catalog->recipes[i];
    return NULL;
}

int32_t craft_tier(const CraftDef *craft, int32_t skill)
{
    int32_t tier = 1;
    while (tier < craft->tiers_count && craft->tiers[tier].skill <= skill)
        tier++;
    return tier;
}

const MaterialDef *recipe_material(const Catalog *catalog, const RecipeDef *recipe, const char *key)
{
    Family family = recipe->stock ? catalog_item(catalog, recipe->item)->family : FAMILY_NONE;
    const MaterialDef *found = NULL;
    for (size_t i = 0; family && i < catalog->material_count; i++) {
        const MaterialDef *material = &catalog->materials[i];
        if (material->family == family &&
            (key[0] ? text_equal(material->tint.key, key) : !found || material->tier < found->tier))
            found = material;
    }
    return found;
}

int32_t recipe_skill(const CraftDef *craft, const RecipeDef *recipe, const MaterialDef *material)
{
    return MAX(recipe->skill, material ? craft->tiers[material->tier - 1].skill : 0);
}

static void add_to_bill(Bill *bill, const char *item, int32_t amount)
{
    for (int32_t i = 0; i < bill->count; i++) {
        if (text_equal(bill->lines[i].item, item)) {
            bill->lines[i].amount += amount;
            return;
        }
    }
    Need *line = &bill->lines[bill->count++];
    TEXT_COPY(line->item, item);
    line->amount = amount;
}

Bill recipe_bill(const RecipeDef *recipe, const MaterialDef *material)
{
    Bill bill = {0};
    if (material)
        add_to_bill(&bill, material->stock, recipe->stock);
    for (int32_t i = 0; i < recipe->needs_count; i++)
        add_to_bill(&bill, recipe->needs[i].item, recipe->needs[i].amount);
    return bill;
}

Bill rite_bill(const RiteDef *rite)
{
    Bill bill = {0};
    for (int32_t i = 0; i < rite->needs_count; i++)
        add_to_bill(&bill, rite->needs[i].item, rite->needs[i].amount);
    return bill;
}

static bool bears_gift_of(const Catalog *catalog, const RiteDef *rite, const ItemMake *make)
{
    const char *gift = catalog_item(catalog, rite->needs[0].item)->imprints;
    for (int32_t i = 0; rite->kind == RITE_IMPRINT && i < make_affix_count(make); i++)
        if (text_equal(make->affixes[i], gift))
            return true;
    return false;
}

const char *rite_objection(const Catalog *catalog, const RiteDef *rite, const ItemDef *def,
                           const ItemMake *make)
{
    if (!gear_kind(def))
        return "That takes no affixes.";
    ResolvedItem piece = item_resolve(catalog, def, make);
    if (rite->slot && rite->slot != def->slot)
        return "That rite is for another kind of piece.";
    if (piece.tier > rite->tier)
        return "That rite is too weak for so fine a piece.";
    if (rite->kind == RITE_REROLL)
        return make_affix_count(make) ? NULL : "That has no affix to change.";
    for (const RiteDef *other = catalog->rites; other < catalog->rites + catalog->rite_count;
         other++)
        if ((other == rite || (rite->slot && other->slot)) && bears_gift_of(catalog, other, make))
            return "That bears such a gift already.";
    return make_affix_count(make) < (int32_t)piece.rarity ? NULL
                                                          : "That has no open slot for an affix.";
}

// What the piece is mostly made of.
static Need main_need(const Catalog *catalog, const RecipeDef *recipe, const ItemMake *make)
{
    const MaterialDef *material = recipe_material(catalog, recipe, make->material);
    return recipe_bill(recipe, material ? material : recipe_material(catalog, recipe, "")).lines[0];
}

int32_t repair_skill(const Catalog *catalog, const RecipeDef *recipe, const ItemMake *make)
{
    const CraftDef *craft = catalog_craft(catalog, recipe->craft);
    const MaterialDef *material = recipe_material(catalog, recipe, make->material);
    return MAX(recipe_skill(craft, recipe, material) - craft->hopeless_below, 0);
}

Bill repair_bill(const Catalog *catalog, const RecipeDef *recipe, const ItemMake *make)
{
    Need need = main_need(catalog, recipe, make);
    int64_t whole = item_resolve(catalog, catalog_item(catalog, recipe->item), make).max_durability;
    int64_t quarters = whole ? (MIN(make->wear, whole) * 4 + whole - 1) / whole : 0;
    need.amount = (int32_t)MIN(quarters, need.amount);
    return (Bill){{need}, need.amount > 0};
}

Need salvage_yield(const Catalog *catalog, const RecipeDef *recipe, const ItemMake *make,
                   int32_t skill)
{
    Need need = main_need(catalog, recipe, make);
    ResolvedItem piece = item_resolve(catalog, catalog_item(catalog, recipe->item), make);
    int64_t sound =
        piece.max_durability ? (int64_t)piece.durability * 100 / piece.max_durability : 100;
    int64_t deft = 50 + maths_clamp(skill, 0, 1000) / 20;
    int64_t share = catalog_craft(catalog, recipe->craft)->salvage_percent * sound * deft;
    need.amount = (int32_t)(need.amount * share / 1000000 / recipe->amount);
    return need;
}

int32_t craft_chance(const CraftDef *craft, int32_t skill, int32_t needed)
{
    int32_t span = craft->hopeless_below + craft->sure_above;
    return maths_clamp(skill - needed + craft->hopeless_below, 0, span) * 1000 / span;
}

bool craft_grades(const ItemDef *def)
{
    return def->durability > 0 || gear_kind(def) != GEAR_NONE;
}

int32_t craft_rank_chance(int32_t skill, int32_t needed, int32_t rank)
{
    int32_t mean = RANK + RANK_PER_SKILL * maths_clamp(skill, 0, 2000) +
                   maths_clamp(skill - needed, 0, MARGIN_MAX) * 3 / 2;
    int32_t short_by = maths_clamp(rank * RANK - RANK / 2 - mean, -2 * RANK, 2 * RANK);
    int32_t tail = 2 * RANK - MAX(short_by, -short_by);
    int32_t chance = tail * tail / (8 * RANK);
    return rank <= 0 ? 1000 : short_by > 0 ? chance : 1000 - chance;
}

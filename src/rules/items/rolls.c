#include "rules/items/rolls.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"

static const Outcome NO_SLOT = {PROTO_ERROR_FULL, "That has no open slot for an affix."};
static const Outcome NO_AFFIX = {PROTO_ERROR_BAD_STATE, "No other affix suits that."};

static bool has_affix(const ItemTraits *traits, const char *key)
{
    for (size_t i = 0; i < ITEM_MAX_AFFIXES; i++)
        if (text_equal(traits->affixes[i], key))
            return true;
    return false;
}

static const AffixDef *pick_affix(const Catalog *catalog, Rng *rng, const ItemDef *def,
                                  const ItemTraits *traits)
{
    int32_t tier = item_resolve(catalog, def, &traits->make).tier;
    const AffixDef *picked = NULL;
    int32_t total = 0;
    for (size_t i = 0; i < catalog->affix_count; i++) {
        const AffixDef *affix = &catalog->affixes[i];
        if (!affix->frequency || affix->tier > tier || !affix_suits(affix, def) ||
            has_affix(traits, affix->key))
            continue;
        total += affix->frequency;
        if (rng_chance(rng, affix->frequency, total))
            picked = affix;
    }
    return picked;
}

int32_t affix_open_slots(const Catalog *catalog, const ItemDef *def, const ItemTraits *traits)
{
    int32_t slots = gear_kind(def) ? (int32_t)item_resolve(catalog, def, &traits->make).rarity : 0;
    return MAX(slots - make_affix_count(&traits->make), 0);
}

static Outcome roll_slot(const Catalog *catalog, Rng *rng, const ItemDef *def, ItemTraits *traits,
                         int32_t slot)
{
    const AffixDef *affix = pick_affix(catalog, rng, def, traits);
    if (!affix)
        return NO_AFFIX;
    TEXT_COPY(traits->affixes[slot], affix->key);
    return (Outcome){0};
}

Outcome affix_fill(const Catalog *catalog, Rng *rng, const ItemDef *def, ItemTraits *traits)
{
    if (!affix_open_slots(catalog, def, traits))
        return NO_SLOT;
    return roll_slot(catalog, rng, def, traits, make_affix_count(&traits->make));
}

Outcome affix_reroll(const Catalog *catalog, Rng *rng, const ItemDef *def, ItemTraits *traits,
                     int32_t slot)
{
    if (slot < 0 || slot >= make_affix_count(&traits->make))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That has no such affix."};
    const AffixDef *old = catalog_affix(catalog, traits->affixes[slot]);
    if (old && !old->frequency)
        return (Outcome){PROTO_ERROR_BAD_STATE, "What a shard has given cannot be changed."};
    return roll_slot(catalog, rng, def, traits, slot);
}

Outcome affix_imprint(const Catalog *catalog, const ItemDef *shard, const ItemDef *def,
                      ItemTraits *traits, Id owner)
{
    const AffixDef *affix = catalog_affix(catalog, shard->imprints);
    if (!affix || !affix_suits(affix, def))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That shard does not suit it."};
    if (has_affix(traits, affix->key))
        return (Outcome){PROTO_ERROR_BAD_STATE, "It has that shard's gift already."};
    if (!affix_open_slots(catalog, def, traits))
        return NO_SLOT;
    int32_t slot = make_affix_count(&traits->make);
    TEXT_COPY(traits->affixes[slot], affix->key);
    if (affix->binds)
        traits->bound_to = owner;
    return (Outcome){0};
}

// Not every family has a material of every tier, so the search goes on downwards.
static const MaterialDef *pick_material(const Catalog *catalog, Rng *rng, Family family,
                                        int32_t tier)
{
    const MaterialDef *picked = NULL;
    for (; tier > 0 && !picked; tier--) {
        int32_t seen = 0;
        for (size_t i = 0; i < catalog->material_count; i++) {
            const MaterialDef *material = &catalog->materials[i];
            if (material->family == family && material->tier == tier && rng_chance(rng, 1, ++seen))
                picked = material;
        }
    }
    return picked;
}

// The mean of two dice, so that the middle qualities are the usual ones.
static int32_t roll_rank(Rng *rng, int32_t best)
{
    int32_t first = rng_range(rng, 0, best);
    return (first + rng_range(rng, 0, best)) / 2;
}

void gear_roll(const Catalog *catalog, Rng *rng, Item *model, int32_t tier, int32_t luck)
{
    const ItemDef *def = model->def;
    const QualityDef *best = quality_of_rank(catalog, 100);
    if (!gear_kind(def) || !best)
        return;
    tier = maths_clamp(tier - rng_range(rng, 0, 1), 1, TIER_MAX);
    const MaterialDef *material = pick_material(catalog, rng, def->family, tier);
    if (material)
        TEXT_COPY(model->traits.material, material->tint.key);
    int32_t rank = 0;
    for (; luck > 0; luck--) {
        int32_t roll = roll_rank(rng, best->rank);
        rank = MAX(rank, roll);
    }
    const QualityDef *quality = quality_of_rank(catalog, rank);
    if (quality->name[0])
        TEXT_COPY(model->traits.quality, quality->key);
    for (int32_t open = affix_open_slots(catalog, def, &model->traits); open > 1; open--)
        affix_fill(catalog, rng, def, &model->traits);
}

#include "rules/trade/works.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/gear.h"

static const char *const KEYS[WORK_COUNT] = {"mend", "refine", "dye"};

const char *work_key(KeeperWork work)
{
    return KEYS[work];
}

KeeperWork work_from_key(const char *key)
{
    KeeperWork work = 0;
    while (work < WORK_COUNT && !text_equal(KEYS[work], key))
        work++;
    return work;
}

static int64_t worth_when_new(const Catalog *catalog, const ItemDef *def, ItemMake make)
{
    make.wear = make.scars = 0;
    return item_resolve(catalog, def, &make).value;
}

static Estimate mend(const Catalog *catalog, Goods piece)
{
    const Commerce *commerce = &catalog->ruleset.commerce;
    Estimate estimate = {.make = *piece.make};
    if (!piece.make->wear)
        return (Estimate){"That needs no mending."};
    estimate.make.scars += (int32_t)(((int64_t)piece.make->wear * commerce->mend_scars + 99) / 100);
    estimate.make.wear = 0;
    int64_t gained = item_resolve(catalog, piece.def, &estimate.make).value -
                     item_resolve(catalog, piece.def, piece.make).value;
    estimate.fee = gained * commerce->mend_percent / 100 + 1;
    return estimate;
}

// A piece that names no quality has the one that goes unsaid.
static int32_t ordinary_rank(const Catalog *catalog)
{
    for (size_t i = 0; i < catalog->quality_count; i++)
        if (!catalog->qualities[i].name[0])
            return catalog->qualities[i].rank;
    return 0;
}

static Estimate refine(const Catalog *catalog, Goods piece)
{
    const Commerce *commerce = &catalog->ruleset.commerce;
    const QualityDef *now = catalog_quality(catalog, piece.make->quality);
    int32_t ordinary = ordinary_rank(catalog), rank = (now ? now->rank : ordinary) + 1;
    const QualityDef *next = quality_of_rank(catalog, rank);
    if (!next || next->rank != rank || rank > commerce->refine_rank)
        return (Estimate){"No keeper can better that."};
    Estimate estimate = {.make = *piece.make};
    TEXT_COPY(estimate.make.quality, next->name[0] ? next->key : "");
    estimate.fee =
        worth_when_new(catalog, piece.def, estimate.make) * commerce->refine_percent / 100 + 1;
    estimate.fee <<= maths_clamp(rank - ordinary, 0, 16);
    return estimate;
}

Estimate work_estimate(const Catalog *catalog, const KeeperDef *keeper, Goods piece,
                       KeeperWork work)
{
    if (!keeper->works || piece.def->family != keeper->works || !craft_grades(piece.def) ||
        piece.def->stackable)
        return (Estimate){"This shop does not work on that."};
    if (work != WORK_DYE)
        return work == WORK_MEND ? mend(catalog, piece) : refine(catalog, piece);
    if (!gear_kind(piece.def) || !catalog->dye_count)
        return (Estimate){"That takes no dye."};
    int64_t worth = worth_when_new(catalog, piece.def, *piece.make);
    return (Estimate){NULL, worth * catalog->ruleset.commerce.dye_percent / 100 + 1, *piece.make};
}

#include "catalog/market.h"

#include "base/text.h"

int64_t market_fee(const Ruleset *ruleset, int64_t gold)
{
    return gold * ruleset->market_fee_percent / 100;
}

// An item that names no quality has the one that goes unsaid.
static int32_t rank_of(const Catalog *catalog, const char *key)
{
    for (size_t i = 0; i < catalog->quality_count; i++) {
        const QualityDef *quality = &catalog->qualities[i];
        if (key[0] ? text_equal(quality->key, key) : !quality->name[0])
            return quality->rank;
    }
    return 0;
}

bool market_make_suits(const Catalog *catalog, const ItemMake *make, const char *material,
                       const char *quality)
{
    return !make->wear && !make->scars && (!material[0] || text_equal(make->material, material)) &&
           (!quality[0] || rank_of(catalog, make->quality) >= rank_of(catalog, quality));
}

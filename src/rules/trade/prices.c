#include "rules/trade/prices.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/trade/purse.h"

enum {
    PAR = PROTO_RATE_SCALE,
    LEAST_APPETITE = 3,
};

_Static_assert((int)SHOP_MAX_UNITS <= (int)PROTO_RATE_AMOUNT_MAX, "a rate covers a whole shelf");

// Gear that names no material is of its family's commonest.
static const MaterialDef *material_of(const Catalog *catalog, Goods goods)
{
    const MaterialDef *material =
        goods.make ? catalog_material(catalog, goods.make->material) : NULL;
    for (size_t i = 0; !material && goods.def->family && i < catalog->material_count; i++)
        if (catalog->materials[i].family == goods.def->family && catalog->materials[i].tier == 1)
            material = &catalog->materials[i];
    return material;
}

// Its price in the town, as parts in PAR of its value.
static int64_t index_of(const Catalog *catalog, const Township *town, Goods goods)
{
    const Commerce *commerce = &catalog->ruleset.commerce;
    const StapleDef *staple = catalog_staple(catalog, goods.def->key);
    const MaterialDef *material = staple ? NULL : material_of(catalog, goods);
    if (material)
        staple = catalog_staple(catalog, material->stock);
    const Plenty *plenty = staple ? township_plenty(town, staple->resource) : NULL;
    if (!plenty)
        return PAR;
    int64_t raw = commerce->scarce_percent * (100 - plenty->percent) +
                  commerce->plentiful_percent * plenty->percent;
    return PAR + (raw - PAR) * staple->share * (material ? commerce->gear_share : 100) / PAR;
}

int32_t prices_stock(const Catalog *catalog, const Township *town, const WareLine *ware)
{
    const StapleDef *staple = catalog_staple(catalog, ware->item);
    const Plenty *plenty = staple ? township_plenty(town, staple->resource) : NULL;
    if (ware->local && (!plenty || plenty->percent < catalog->ruleset.commerce.local_plenty))
        return 0;
    // From a quarter of the line's stock to seven quarters.
    return plenty ? MAX(ware->stock * (50 + 3 * plenty->percent) / 200, 1) : ware->stock;
}

int32_t prices_appetite(const Catalog *catalog, const ItemDef *def)
{
    return maths_clamp(catalog->ruleset.commerce.appetite / MAX(def->value, 1), LEAST_APPETITE,
                       SHOP_MAX_UNITS);
}

// The price moves by `percent` over `full` pieces, of which `gone` have been dealt in.
static ProtoRate rate_of(const ItemDef *def, int64_t price, int32_t percent, int32_t full,
                         int32_t gone)
{
    gone = MIN(gone, full);
    ProtoRate rate = {.amount = full - gone, .step = price * percent / 100 / MAX(full, 1)};
    rate.price = MIN(price + rate.step * gone, PROTO_RATE_MAX);
    TEXT_COPY(rate.key, def->key);
    return rate;
}

ProtoRate prices_ask(const Catalog *catalog, const Township *town, const WareLine *ware,
                     int32_t sold)
{
    Goods goods = {catalog_item(catalog, ware->item)};
    int64_t index = index_of(catalog, town, goods);
    ProtoRate rate = rate_of(
        goods.def, MAX(item_resolve(catalog, goods.def, NULL).value, 1) * index,
        catalog->ruleset.commerce.shortage_percent, prices_stock(catalog, town, ware), sold);
    rate.index = (int32_t)(index * 100 / PAR);
    return rate;
}

static const WantLine *find_want(const KeeperDef *keeper, const ItemDef *def)
{
    for (const WantLine *want = keeper->wants; want < keeper->wants + keeper->wants_count; want++)
        if ((!want->item[0] || text_equal(want->item, def->key)) &&
            (!want->family || want->family == def->family) &&
            (!want->verb[0] || text_equal(want->verb, def->use.verb)))
            return want;
    return NULL;
}

// A keeper pays for only a share of what fine work adds, or a master could live off one counter.
static int64_t worth_to_keeper(const Catalog *catalog, Goods goods)
{
    ItemMake ordinary = goods.make ? *goods.make : (ItemMake){0};
    ordinary.quality[0] = '\0';
    int32_t as_made = item_resolve(catalog, goods.def, goods.make).value;
    int32_t as_ordinary = item_resolve(catalog, goods.def, &ordinary).value;
    int64_t added = MAX(as_made - as_ordinary, 0);
    return MIN(as_made, as_ordinary) + added * catalog->ruleset.commerce.quality_share / 100;
}

bool prices_bid(const Catalog *catalog, const Township *town, const KeeperDef *keeper, Goods goods,
                int32_t bought, ProtoRate *rate)
{
    const WantLine *want = find_want(keeper, goods.def);
    if (!want || text_equal(goods.def->key, PURSE_COIN))
        return false;
    int64_t index = index_of(catalog, town, goods);
    *rate = rate_of(goods.def, worth_to_keeper(catalog, goods) * index * want->percent / 100,
                    -catalog->ruleset.commerce.glut_percent, prices_appetite(catalog, goods.def),
                    bought);
    rate->index = (int32_t)(index * 100 / PAR);
    return true;
}

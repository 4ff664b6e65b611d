#include "rules/trade/loops.h"

#include <math.h>

#include "base/memory.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/gear.h"
#include "rules/trade/prices.h"
#include "rules/trade/purse.h"

enum {
    MOST_ROUNDS = 40, // no chain is this long unless it goes round
    MASTERY = 1000,
    BEST_RANK = 100,
};

#define TOLERANCE 1e-9

// A recipe in one of its materials.
typedef struct Making {
    const RecipeDef *recipe;
    const ItemDef *def;
    ItemMake make; // at its best
    Bill bill;
    Need salvage;
    int32_t tier, slots; // for affixes, when it comes out at its best
} Making;

// The least that a piece can be had for.
typedef struct Cost {
    double gold;
    const char *way, *source; // "bought from keeper", "blacksmith"
    const struct Cost *from;  // of its makings, the one that was last found cheaper
    int64_t order;            // in which costs were found
} Cost;

typedef struct Proof {
    const Catalog *catalog;
    ARRAY(Making) makings;
    const KeeperDef **bidders; // for each item, who pays the most; NULL if none wants it
    Cost *costs;               // for each item, in `town`
    Township town;
    int64_t found; // costs so far
    double worst;  // gold got back for each coin spent
    Error *err;
} Proof;

static Cost *cost_of(const Proof *proof, const char *key)
{
    return &proof->costs[catalog_item(proof->catalog, key) - proof->catalog->items];
}

static double cost_of_bill(const Proof *proof, const Bill *bill)
{
    double gold = 0;
    for (int32_t i = 0; i < bill->count; i++)
        gold += cost_of(proof, bill->lines[i].item)->gold * bill->lines[i].amount;
    return gold;
}

// A piece that was bought counts as one of the commonest material.
static double cost_of_piece(const Proof *proof, const Making *making)
{
    const MaterialDef *material = catalog_material(proof->catalog, making->make.material);
    return !material || material->tier == 1
               ? cost_of(proof, making->def->key)->gold
               : cost_of_bill(proof, &making->bill) / making->recipe->amount;
}

static void add_making(Proof *proof, const RecipeDef *recipe, const MaterialDef *material)
{
    Making making = {recipe, catalog_item(proof->catalog, recipe->item),
                     .bill = recipe_bill(recipe, material)};
    TEXT_COPY(making.make.material, material ? material->tint.key : "");
    making.salvage = salvage_yield(proof->catalog, recipe, &making.make, MASTERY);
    const QualityDef *quality = quality_of_rank(proof->catalog, BEST_RANK);
    TEXT_COPY(making.make.quality, quality && craft_grades(making.def) ? quality->key : "");
    ResolvedItem piece = item_resolve(proof->catalog, making.def, &making.make);
    making.tier = piece.tier;
    making.slots = gear_kind(making.def) ? (int32_t)piece.rarity : 0;
    ARRAY_PUSH(&proof->makings, making);
}

static void list_makings(Proof *proof)
{
    const Catalog *catalog = proof->catalog;
    for (size_t i = 0; i < catalog->recipe_count; i++) {
        const RecipeDef *recipe = &catalog->recipes[i];
        if (!recipe->stock)
            add_making(proof, recipe, NULL);
        for (size_t m = 0; recipe->stock && m < catalog->material_count; m++)
            if (recipe_material(catalog, recipe, catalog->materials[m].tint.key))
                add_making(proof, recipe, &catalog->materials[m]);
    }
}

static double bid_of(const Proof *proof, const KeeperDef *keeper, Goods goods)
{
    ProtoRate rate;
    return keeper && prices_bid(proof->catalog, &proof->town, keeper, goods, 0, &rate)
               ? (double)rate.price / PROTO_RATE_SCALE
               : 0;
}

static void find_bidders(Proof *proof)
{
    const Catalog *catalog = proof->catalog;
    for (size_t i = 0; i < catalog->item_count; i++) {
        double best = 0;
        for (size_t k = 0; k < catalog->keeper_count; k++) {
            double bid = bid_of(proof, &catalog->keepers[k], (Goods){&catalog->items[i]});
            if (bid > best) {
                best = bid;
                proof->bidders[i] = &catalog->keepers[k];
            }
        }
    }
}

// Returns what it has lowered, or else `otherwise`.
static const Cost *cheapen(Proof *proof, const char *key, Cost other, const Cost *otherwise)
{
    Cost *cost = cost_of(proof, key);
    if (other.gold >= cost->gold * (1 - TOLERANCE))
        return otherwise;
    *cost = other;
    cost->order = ++proof->found;
    return cost;
}

static void go_shopping(Proof *proof)
{
    const Catalog *catalog = proof->catalog;
    for (size_t i = 0; i < catalog->item_count; i++)
        proof->costs[i] = (Cost){INFINITY};
    if (catalog_item(catalog, PURSE_COIN))
        *cost_of(proof, PURSE_COIN) = (Cost){1, "paid from", "a purse"};
    for (size_t k = 0; k < catalog->keeper_count; k++) {
        const KeeperDef *keeper = &catalog->keepers[k];
        for (int32_t i = 0; i < keeper->wares_count; i++) {
            WareLine ware = keeper->wares[i];
            ware.local = false;
            double gold = (double)prices_ask(catalog, &proof->town, &ware, 0).price;
            cheapen(proof, ware.item,
                    (Cost){gold / PROTO_RATE_SCALE, "bought from keeper", keeper->key}, NULL);
        }
    }
}

static const Cost *newest_need(const Proof *proof, const Bill *bill)
{
    const Cost *newest = NULL;
    for (int32_t i = 0; i < bill->count; i++) {
        const Cost *cost = cost_of(proof, bill->lines[i].item);
        newest = newest && newest->order > cost->order ? newest : cost;
    }
    return newest;
}

// Returns the last cost that it lowered, or NULL once it finds no cheaper way to anything.
static const Cost *go_crafting(Proof *proof)
{
    const Cost *last = NULL;
    ARRAY_FOR_EACH (const Making, making, &proof->makings) {
        Cost made = {cost_of_bill(proof, &making->bill) / making->recipe->amount, "made by recipe",
                     making->recipe->key, newest_need(proof, &making->bill)};
        last = cheapen(proof, making->def->key, made, last);
        if (making->salvage.amount < 1)
            continue;
        double piece = cost_of_piece(proof, making);
        Cost salvaged = {piece / making->salvage.amount, "salvaged from", making->def->key,
                         piece < made.gold ? cost_of(proof, making->def->key) : made.from};
        last = cheapen(proof, making->salvage.item, salvaged, last);
    }
    return last;
}

// All that is made of such goods gets ever cheaper too, so the cause is found by going back.
static void blame_multiplier(Proof *proof, const Cost *cost)
{
    for (size_t i = 0; i < proof->catalog->item_count && cost->from; i++)
        cost = cost->from;
    proof->worst = INFINITY;
    error_write(proof->err, "a loop multiplies goods without end: it goes through %s, %s \"%s\"",
                proof->catalog->items[cost - proof->costs].name, cost->way, cost->source);
}

static void weigh(Proof *proof, Goods goods, Cost cost, const char *scarce)
{
    if (isinf(cost.gold))
        return;
    const KeeperDef *bidder = proof->bidders[goods.def - proof->catalog->items];
    double bid = bid_of(proof, bidder, goods);
    if (bid <= cost.gold * proof->worst)
        return;
    proof->worst = bid / fmax(cost.gold, TOLERANCE);
    error_write(
        proof->err,
        "a loop prints gold in a town short of %s: %s, %s \"%s\" for %.1f gold, sells to keeper "
        "\"%s\" for %.1f",
        scarce, item_resolve(proof->catalog, goods.def, goods.make).name, cost.way, cost.source,
        cost.gold, bidder->key, bid);
}

// The dearest affix that a rite could give a piece; NULL if it can give none.
static const AffixDef *luckiest_affix(const Catalog *catalog, const RiteDef *rite,
                                      const Making *making)
{
    if (rite->kind == RITE_IMPRINT)
        return catalog_affix(catalog, catalog_item(catalog, rite->needs[0].item)->imprints);
    const AffixDef *best = NULL;
    for (size_t i = 0; i < catalog->affix_count; i++) {
        const AffixDef *affix = &catalog->affixes[i];
        if (affix->frequency && affix->tier <= making->tier && affix_suits(affix, making->def) &&
            (!best || affix->value > best->value))
            best = affix;
    }
    return best;
}

// Every slot is filled with the best at the first try, so a rite that rerolls can add nothing.
static void weigh_rite(Proof *proof, const RiteDef *rite, const char *scarce)
{
    Bill bill = rite_bill(rite);
    double gold = cost_of_bill(proof, &bill);
    if (isinf(gold) || rite->kind == RITE_REROLL)
        return;
    ARRAY_FOR_EACH (const Making, making, &proof->makings) {
        bool suits = making->slots && making->tier <= rite->tier;
        const AffixDef *affix = suits ? luckiest_affix(proof->catalog, rite, making) : NULL;
        if (!affix)
            continue;
        ItemMake make = making->make;
        for (int32_t slot = 0; slot < making->slots; slot++)
            TEXT_COPY(make.affixes[slot], affix->key);
        Cost cost = {cost_of_piece(proof, making) + making->slots * gold, "enchanted by rite",
                     rite->key};
        weigh(proof, (Goods){making->def, &make}, cost, scarce);
    }
}

static void try_town(Proof *proof, const char *scarce)
{
    const Catalog *catalog = proof->catalog;
    go_shopping(proof);
    const Cost *falling = go_crafting(proof);
    for (int round = 1; falling && round < MOST_ROUNDS; round++)
        falling = go_crafting(proof);
    if (falling) {
        blame_multiplier(proof, falling);
        return;
    }
    for (size_t i = 0; i < catalog->item_count; i++)
        weigh(proof, (Goods){&catalog->items[i]}, proof->costs[i], scarce);
    ARRAY_FOR_EACH (const Making, making, &proof->makings) {
        Cost cost = {cost_of_bill(proof, &making->bill) / making->recipe->amount, "made by recipe",
                     making->recipe->key};
        weigh(proof, (Goods){making->def, &making->make}, cost, scarce);
    }
    for (size_t i = 0; i < catalog->rite_count; i++)
        weigh_rite(proof, &catalog->rites[i], scarce);
}

bool loops_check(const Catalog *catalog, Error *err)
{
    Proof proof = {catalog, .worst = 1 + TOLERANCE, .err = err};
    Township *town = &proof.town;
    for (size_t i = 0; i < catalog->staple_count; i++) {
        const char *resource = catalog->staples[i].resource;
        if (!township_plenty(town, resource) && town->plenty_count == TOWNSHIP_MAX_RESOURCES)
            return error_set(err, "staples may follow at most %d resources",
                             TOWNSHIP_MAX_RESOURCES);
        township_set_plenty(town, resource, 100);
    }
    proof.bidders = MEMORY_NEW_ARRAY(const KeeperDef *, catalog->item_count);
    proof.costs = MEMORY_NEW_ARRAY(Cost, catalog->item_count);
    list_makings(&proof);
    find_bidders(&proof);
    try_town(&proof, "nothing");
    for (Plenty *each = town->plenty; each < town->plenty + town->plenty_count; each++) {
        each->percent = 0;
        try_town(&proof, each->resource);
        each->percent = 100;
    }
    ARRAY_FREE(&proof.makings);
    free((void *)proof.bidders);
    free(proof.costs);
    return proof.worst <= 1 + TOLERANCE;
}

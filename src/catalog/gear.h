// Works out what an item is from its base and its make. The shard and the client both do this, so
// only keys are stored and sent, and a change of content reaches the items that exist.
#ifndef CATALOG_GEAR_H
#define CATALOG_GEAR_H

#include "base/error.h"
#include "base/make.h"
#include "catalog/catalog.h"

enum {
    ITEM_NAME_SIZE = 160
};

typedef enum GearKind {
    GEAR_NONE, // takes no affixes
    GEAR_WEAPON,
    GEAR_ARMOUR, // clothes too
    GEAR_SHIELD,
    GEAR_JEWEL, // focus runes too
} GearKind;

typedef struct ResolvedItem {
    char name[ITEM_NAME_SIZE]; // of one: "fine keen bronze longsword of the bear"
    Rarity rarity;
    int32_t tier;
    int32_t weight;                     // of one, in tenths of a stone
    int32_t value;                      // of one, in gold; wear lowers it
    int32_t durability, max_durability; // both 0 if it never wears

    // What is nearly worn out hits and protects less.
    AttackDef weapon;
    StatBlock bonus; // with its armour
} ResolvedItem;

// `make` may be NULL. A key in it that the content has dropped counts for nothing.
ResolvedItem item_resolve(const Catalog *catalog, const ItemDef *def, const ItemMake *make);
int32_t item_resolve_weight(const Catalog *catalog, const ItemDef *def, const ItemMake *make);

// Whether the keys exist and suit the base, and the affixes are distinct and have room.
bool item_check_make(const Catalog *catalog, const ItemDef *def, const ItemMake *make, Error *err);

GearKind gear_kind(const ItemDef *def);
bool affix_suits(const AffixDef *affix, const ItemDef *def);

// The nearest there is; NULL only if the content has no qualities.
const QualityDef *quality_of_rank(const Catalog *catalog, int32_t rank);

// In tenths of a stone.
int32_t load_limit(const Ruleset *ruleset, int32_t strength);
int32_t load_slow_percent(const Ruleset *ruleset, int32_t load, int32_t limit); // added to a step

#endif

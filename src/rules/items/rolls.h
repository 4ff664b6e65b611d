// The dice of gear: affixes for rites, and whole pieces for loot. These change only a model or a
// copy of traits; item_create and item_set_traits do the rest.
#ifndef RULES_ITEMS_ROLLS_H
#define RULES_ITEMS_ROLLS_H

#include "base/rng.h"
#include "rules/items/item.h"
#include "rules/outcome.h"

int32_t affix_open_slots(const Catalog *catalog, const ItemDef *def, const ItemTraits *traits);

// Each changes nothing if it refuses.
Outcome affix_fill(const Catalog *catalog, Rng *rng, const ItemDef *def, ItemTraits *traits);
Outcome affix_reroll(const Catalog *catalog, Rng *rng, const ItemDef *def, ItemTraits *traits,
                     int32_t slot); // into another; a shard's stays
Outcome affix_imprint(const Catalog *catalog, const ItemDef *shard, const ItemDef *def,
                      ItemTraits *traits, Id owner); // and binds it to the owner

// Gives a model of gear a material of that tier or the one below, a quality whose rank is the best
// of `luck` rolls, and affixes in all of its slots but one. Anything else is left as it is.
void gear_roll(const Catalog *catalog, Rng *rng, Item *model, int32_t tier, int32_t luck);

#endif

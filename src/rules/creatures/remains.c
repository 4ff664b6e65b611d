#include "rules/creatures/remains.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/threat.h"

void remains_leave(Arena *arena, const Body *creature)
{
    const Catalog *catalog = arena->desc.catalog;
    const SpeciesDef *species = creature->creature.species;
    const ItemDef *corpse_def = catalog_item(catalog, "corpse");
    if (!corpse_def)
        return;
    Item corpse = item_model(corpse_def, 1);
    corpse.remains = (Remains){
        .facing = creature->facing,
        .rots_at = arena->now + arena->ruleset->corpse_seconds * 1000,
        .looter = threat_top_credit(creature),
        .shared_at = arena->now + arena->ruleset->loot_rights_seconds * 1000,
    };
    TEXT_COPY(corpse.remains.species, species->key);

    // Where the ground or the corpse is full, what has no room is never made.
    ItemSpot spot = {.holdings = &arena->ground, .place = creature->place};
    if (item_create(&arena->out.items, &corpse, spot, "death", &spot.container) != PROTO_OK)
        return;
    for (int32_t i = 0; i < species->loot_count; i++) {
        const LootLine *line = &species->loot[i];
        if (!rng_chance(&arena->rng, line->percent, 100))
            continue;
        int32_t amount = rng_range(&arena->rng, line->min, line->max);
        Item loot = item_model(catalog_item(catalog, line->item), amount);
        item_create(&arena->out.items, &loot, spot, "loot", NULL);
    }
}

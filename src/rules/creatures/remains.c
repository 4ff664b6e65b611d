#include "rules/creatures/remains.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/threat.h"
#include "rules/crafting/finds.h"
#include "rules/creatures/elite.h"
#include "rules/items/rolls.h"
#include "rules/social/spoils.h"

enum {
    GEAR_LUCK = 2
};

void remains_roll_loot(Arena *arena, const LootLine *lines, int32_t count, ItemSpot into)
{
    for (const LootLine *line = lines; line < lines + count; line++) {
        if ((line->finished && !arena->ruleset->finished_loot) ||
            !rng_chance(&arena->rng, line->percent, 100))
            continue;
        int32_t amount = rng_range(&arena->rng, line->min, line->max);
        Item loot = item_model(catalog_item(arena->desc.catalog, line->item), amount);
        if (line->tier)
            gear_roll(arena->desc.catalog, &arena->rng, &loot, line->tier, GEAR_LUCK);
        item_create(&arena->out.items, &loot, into, "loot", NULL);
    }
}

void remains_leave(Arena *arena, const Body *creature, Demise demise)
{
    const Catalog *catalog = arena->desc.catalog;
    const SpeciesDef *species = creature->creature.species;
    const ItemDef *corpse_def = catalog_item(catalog, "corpse");
    if (!corpse_def)
        return;
    Item corpse = item_model(corpse_def, 1);
    corpse.remains = (Remains){
        .facing = creature->facing,
        .demise = demise,
        .rots_at = arena->now + arena->ruleset->corpse_seconds * 1000,
        .looter = threat_top_credit(creature),
        .shared_at = arena->now + arena->ruleset->loot_rights_seconds * 1000,
    };
    TEXT_COPY(corpse.remains.species, species->key);

    // Where the ground or the corpse is full, what has no room is never made.
    ItemSpot spot = {.holdings = &arena->ground, .place = creature->place};
    if (item_create(&arena->out.items, &corpse, spot, "death", &spot.container) != PROTO_OK)
        return;
    bool is_elite = elite_modifier_count(creature) > 0;
    for (int rolls = is_elite ? 2 : 1; rolls > 0; rolls--)
        remains_roll_loot(arena, species->loot, species->loot_count, spot);
    finds_leave(arena, creature, spot);
    int32_t land = creature->creature.danger;
    const DangerDef *danger =
        catalog_danger(catalog, species->boss ? land : MAX(species->danger, land));
    if (danger && is_elite)
        remains_roll_loot(arena, danger->elite_loot, danger->elite_loot_count, spot);
    if (!species->boss && species->danger != DANGER_MAX)
        return;
    if (danger)
        remains_roll_loot(arena, danger->boss_loot, danger->boss_loot_count, spot);
    spoils_offer(arena, spot.container);
}

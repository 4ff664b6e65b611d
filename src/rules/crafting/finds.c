#include "rules/crafting/finds.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "rules/arena_state.h"
#include "rules/creatures/elite.h"

static int32_t chance_of(const Arena *arena, const FindDef *find, const Body *creature)
{
    const SpeciesDef *species = creature->creature.species;
    int32_t danger = species->boss ? creature->creature.danger : 0;
    if (MAX(danger, species->danger) < find->min_danger ||
        (find->species[0] && !text_equal(find->species, species->key)) ||
        (find->lawless && !world_is_lawless(arena->desc.map, creature->place)))
        return 0;
    if (species->boss || species->danger == DANGER_MAX)
        return find->boss;
    int32_t modifiers = elite_modifier_count(creature);
    return modifiers > 0 ? find->elite + find->each_modifier * modifiers : find->plain;
}

void finds_leave(Arena *arena, const Body *creature, ItemSpot remains)
{
    const Catalog *catalog = arena->desc.catalog;
    for (const FindDef *find = catalog->finds; find < catalog->finds + catalog->find_count;
         find++) {
        int32_t chance = creature->creature.master ? 0 : chance_of(arena, find, creature);
        if (chance == 0 || !rng_chance(&arena->rng, chance, 1000))
            continue;
        const char *key = find->items[rng_range(&arena->rng, 0, find->items_count - 1)].item;
        Item found = item_model(catalog_item(catalog, key), 1);
        item_create(&arena->out.items, &found, remains, "loot", NULL);
    }
}

Outcome finds_study(Arena *arena, Body *player, Holdings *holdings, const Item *design)
{
    Workshop *workshop = &player->player->character.workshop;
    if (workshop_knows(workshop, design->key))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You know that design already."};
    ProtoDesign learned = {0};
    TEXT_COPY(learned.key, design->key);
    ARRAY_PUSH(&workshop->designs, learned);
    ProtoEvent event = {PROTO_EVENT_CRAFTED, player->id, .amount = 1, .how = "study"};
    TEXT_COPY(event.key, design->key);
    arena_emit(arena, event);
    item_consume(&arena->out.items, holdings, design->id, 1, "use");
    player->player->unsaved = true;
    return (Outcome){.durable = true};
}

#include "rules/combat/death.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/items/use.h"
#include "rules/movement.h"

static Id top_threat(const Creature *creature)
{
    const Threat *top = &creature->threats[0];
    for (size_t i = 1; i < CREATURE_THREATS_MAX; i++)
        if (creature->threats[i].damage > top->damage)
            top = &creature->threats[i];
    return top->who;
}

static void leave_remains(Arena *arena, const Body *body)
{
    const Catalog *catalog = arena->desc.catalog;
    const SpeciesDef *species = body->creature.species;
    const ItemDef *corpse_def = catalog_item(catalog, "corpse");
    if (!corpse_def)
        return;
    Item corpse = item_model(corpse_def, 1);
    corpse.remains = (Remains){
        .facing = body->facing,
        .rots_at = arena->now + arena->ruleset->corpse_seconds * 1000,
        .looter = top_threat(&body->creature),
        .shared_at = arena->now + arena->ruleset->loot_rights_seconds * 1000,
    };
    TEXT_COPY(corpse.remains.species, species->key);

    // Where the ground or the corpse is full, what has no room is never made.
    ItemSpot spot = {.holdings = &arena->ground, .place = body->place};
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

void death_befall(Arena *arena, Body *body)
{
    arena_emit(arena, (ProtoEvent){.type = PROTO_EVENT_DIED, .who = body->id});
    body_forget_target(body);
    body_clear_route(body);
    body->blow_at = body->fight_until = 0;
    if (body->player) {
        movement_cancel_steps(arena, body);
        use_interrupt(arena, body);
        body->player->wakes_at = arena->now + arena->ruleset->wake_seconds * 1000;
        body->player->unsaved = true;
        return;
    }
    leave_remains(arena, body);
    spawns_report_death(arena, body);
    body->removed = true;
}

void death_wait_to_wake(Arena *arena, Body *player)
{
    Player *state = player->player;
    if (arena->now < state->wakes_at)
        return;
    // It stays dead until it is there, so that a crash on the way cannot leave it among wolves.
    if (place_distance(player->place, arena->desc.shrine) > ARENA_OVERHANG ||
        player->place.level != arena->desc.shrine.level) {
        movement_jump(arena, player, arena->desc.shrine);
        return;
    }
    player->hits = MAX(1, body_max_hits(player) * arena->ruleset->wake_percent / 100);
    state->unsaved = true;
    arena_emit(arena, (ProtoEvent){.type = PROTO_EVENT_WOKE, .who = player->id});
}

static const Item *find_rotten(const Arena *arena)
{
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items)
        if (item_is_remains(item) && arena->now >= item->remains.rots_at)
            return item;
    return NULL;
}

void death_rot_remains(Arena *arena)
{
    for (const Item *rotten; (rotten = find_rotten(arena));)
        item_destroy(&arena->out.items, &arena->ground, rotten->id, "rot");
}

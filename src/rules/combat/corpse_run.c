#include "rules/combat/corpse_run.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/player.h"
#include "world/sight.h"

typedef ARRAY(Id) Ids;

// What lies right in the container, and what is worn but the backpack. The caller frees the list.
static Ids list_loose(const Holdings *holdings, Id container)
{
    Ids ids = {0};
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (item->slot > SLOT_BACKPACK || (container && item->container == container))
            ARRAY_PUSH(&ids, item->id);
    return ids;
}

// What has no room stays with the player.
static void despoil(Arena *arena, Body *player, Id corpse)
{
    Holdings *holdings = &player->player->character.holdings;
    Ids ids = list_loose(holdings, player_backpack(player).container);
    ARRAY_FOR_EACH (const Id, id, &ids)
        if (!holdings_find(holdings, *id)->traits.bound_to)
            item_transfer(&arena->out.items, holdings, *id, 0, (ItemSpot){&arena->ground, corpse});
    ARRAY_FREE(&ids);
    arena_notify(arena, player, "This land is lawless: your things stay on your corpse.");
}

void corpse_run_begin(Arena *arena, Body *player, Demise demise)
{
    Character *character = &player->player->character;
    Fall *fall = &character->fall;
    *fall = (Fall){arena->now + (int64_t)arena->ruleset->corpse_run_seconds * 1000, player->place};
    const ItemDef *def = catalog_item(arena->desc.catalog, "corpse");
    if (!def)
        return;
    Item corpse = item_model(def, 1);
    corpse.remains = (Remains){REMAINS_OF_A_PLAYER, player->facing,          fall->ends_at,
                               .owner = player->id, .look = character->look, .demise = demise};
    TEXT_COPY(corpse.remains.name, character->name);
    TEXT_COPY(corpse.remains.people, character->people);
    ItemSpot spot = {&arena->ground, .place = player->place};
    if (item_create(&arena->out.items, &corpse, spot, "death", &fall->corpse) == PROTO_OK &&
        world_is_lawless(arena->desc.map, player->place))
        despoil(arena, player, fall->corpse);
}

// What binds was not worn before, or it would have stayed with its owner.
static bool may_wear(const Body *player, const ItemDef *def)
{
    const Holdings *holdings = &player->player->character.holdings;
    if (def->binds || def->strength > player->fighter.stats.strength)
        return false;
    const Item *main = holdings_in_slot(holdings, SLOT_MAIN_HAND);
    if (def->weapon.two_handed)
        return !holdings_in_slot(holdings, SLOT_OFF_HAND);
    return def->slot != SLOT_OFF_HAND || !main || !main->def || !main->def->weapon.two_handed;
}

// Gear goes back on wherever a slot is free. The corpse stays only if something finds no room.
static void take_back(Arena *arena, Body *player, Id corpse)
{
    Holdings *holdings = &player->player->character.holdings;
    ItemBook *book = &arena->out.items;
    Ids ids = list_loose(&arena->ground, corpse);
    bool emptied = true;
    ARRAY_FOR_EACH (const Id, id, &ids) {
        const ItemDef *def = holdings_find(&arena->ground, *id)->def;
        bool worn =
            def && may_wear(player, def) &&
            !item_transfer(book, &arena->ground, *id, 0, (ItemSpot){holdings, .slot = def->slot});
        if (!worn && item_transfer(book, &arena->ground, *id, 0, player_backpack(player)))
            emptied = false;
    }
    ARRAY_FREE(&ids);
    if (emptied)
        item_destroy(book, &arena->ground, corpse, "recovery");
}

static void end_fall(Body *player)
{
    player->player->character.fall = (Fall){0};
    player->player->unsaved = player->fighter.unshown = true;
}

void corpse_run_step(Arena *arena, Body *player)
{
    Player *state = player->player;
    Fall fall = state->character.fall;
    if (state->inbox.count) // a command that waits may have an errand of its own
        return;
    state->on_errand = false;
    if (arena->now >= fall.ends_at) {
        end_fall(player);
        return;
    }
    if (arena->store_failing || player->place.level != fall.place.level ||
        place_distance(player->place, fall.place) > arena->ruleset->item_reach ||
        !world_can_handle(arena->desc.map, player->place, fall.place))
        return;
    if (holdings_find(&arena->ground, fall.corpse)) {
        take_back(arena, player, fall.corpse);
    } else if (border_find_item(arena, fall.corpse, &state->errand)) {
        state->on_errand = true;
        return;
    }
    end_fall(player);
    fighter_refresh(player, arena->desc.catalog);
    fighter_restore(player);
    arena_emit(arena, (ProtoEvent){PROTO_EVENT_RECOVERED, player->id});
}

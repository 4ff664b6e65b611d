#include "rules/items/bank.h"

#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "world/sight.h"

enum {
    BANK_REACH = 4 // tiles from a counter
};

static bool has_counter(const Arena *arena, Place place)
{
    size_t count = 0;
    for (const Static *each = world_statics_at(arena->desc.map, place, &count); count > 0;
         count--, each++) {
        const PropDef *prop = catalog_prop(arena->desc.catalog, each->kind->key);
        if (prop && prop->bank && !each->broken)
            return true;
    }
    return false;
}

Outcome bank_check_reach(const Arena *arena, const Body *player)
{
    Place at = player->place;
    if (charter_serves(arena, charter_near(arena, at, BANK_REACH), "bank"))
        return (Outcome){0};
    for (int32_t y = at.y - BANK_REACH; y <= at.y + BANK_REACH; y++) {
        for (int32_t x = at.x - BANK_REACH; x <= at.x + BANK_REACH; x++) {
            Place place = {x, y, at.level};
            if (has_counter(arena, place) && world_can_handle(arena->desc.map, at, place))
                return (Outcome){0};
        }
    }
    return (Outcome){PROTO_ERROR_TOO_FAR, "Your bank box is only to be had at a bank's counter."};
}

Outcome bank_find_box(Arena *arena, Body *player, Id *box)
{
    Holdings *holdings = &player->player->character.holdings;
    const Item *held = holdings_in_slot(holdings, SLOT_BANK);
    if (held) {
        *box = held->id;
        return (Outcome){0};
    }
    const ItemDef *def = catalog_item(arena->desc.catalog, "bank_box");
    if (!def)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, "This shard has no bank boxes."};
    Item model = item_model(def, 1);
    ItemSpot slot = {holdings, .slot = SLOT_BANK};
    return (Outcome){item_create(&arena->out.items, &model, slot, "bank", box)};
}

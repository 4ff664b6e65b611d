#include "rules/items/custody.h"

bool item_is_bound_elsewhere(const Holdings *holdings, const Item *item, Id character)
{
    ARRAY_FOR_EACH (const Item, each, &holdings->items)
        if (each->traits.bound_to && each->traits.bound_to != character &&
            holdings_depth_within(holdings, each, item->id) >= 0)
            return true;
    return false;
}

Outcome item_may_change_hands(const Holdings *holdings, const Item *item)
{
    if (holdings_is_banked(holdings, item))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Take that out of your bank box first."};
    if (item->slot == SLOT_BACKPACK)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Your backpack stays on your back."};
    if (item->slot != SLOT_NONE)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Take that off first."};
    if (item->def && item->def->fixed)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "That cannot be picked up."};
    if (item_is_bound_elsewhere(holdings, item, 0))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "What is soulbound cannot change hands."};
    return (Outcome){0};
}

#include "rules/items/decay.h"

#include "rules/arena_state.h"

ItemSpot decay_spot(Arena *arena, Place place)
{
    return (ItemSpot){&arena->ground, .place = place,
                      .decays_at = arena->now + (int64_t)arena->ruleset->decay_seconds * 1000};
}

void decay_step(Arena *arena)
{
    ARRAY(Id) due = {0};
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items)
        if (item->decays_at && arena->now >= item->decays_at)
            ARRAY_PUSH(&due, item->id);
    ARRAY_FOR_EACH (const Id, id, &due)
        item_destroy(&arena->out.items, &arena->ground, *id, "decay");
    ARRAY_FREE(&due);
}
